package main

import (
	"math"

	"pgmkit/engine/internal/kernel/gen/asm"
)

func factorKernels() []*asm.Function {
	return []*asm.Function{multiplyPlaces(), sumPlaces(), maxPlaces(), positiveRange(), dividePositive(), multiplySparse(), sumSparse()}
}

// acrossIndexes moves a pointer to int32s up to its end, and one to floats along with it. It runs the body on each
// item, four to a turn while they last, passing the item's distance from the pointers. The body loads, and returns
// what stores: a turn does all its loads first, so that none waits to learn where an earlier store will go.
func acrossIndexes(f *asm.Function, indexes, end, values asm.Expr, body func(k int) (store func())) {
	for _, width := range []int{4, 1} {
		fits := end.AtLeast(indexes.Plus(4 * width))
		f.If(fits, func() {
			f.Do(func() {
				var stores []func()
				for k := range width {
					stores = append(stores, body(k))
				}
				for _, store := range stores {
					store()
				}
				f.Increase(indexes, asm.I(int64(4*width)))
				f.Increase(values, asm.I(int64(8*width)))
			}, fits)
		})
	}
}

// acrossPlaces declares the parameters of a Places, and runs the body on each entry. The body gets the addresses of its
// value and of its place in the other table.
func acrossPlaces(f *asm.Function, other, values asm.Expr, body func(value, place asm.Expr) (store func())) {
	rows, rowCount := f.Parameter("rows", "*int32"), f.Argument("rowCount", "int")
	columns, columnCount := f.Argument("columns", "*int32"), f.Argument("columnCount", "int")
	end := f.Let(columns.Add(columnCount.Times(4)))
	f.Repeat(rowCount, func() {
		base, column := f.Let(other.Add(rows.Int32(0).Times(8))), f.Let(columns)
		acrossIndexes(f, column, end, values, func(k int) func() {
			return body(values.Plus(8*k), base.Add(column.Int32(4*k).Times(8)))
		})
		f.Increase(rows, asm.I(4))
	})
}

// acrossSparse declares the parameters of a Sparse and its places, and runs the body on each entry. The body gets its
// value, its number, and the address of an entry's place in the other table.
func acrossSparse(f *asm.Function, other asm.Expr, body func(value, entry asm.Expr, place func(entry asm.Expr) asm.Expr) (store func())) {
	values, entries := f.Parameter("values", "*float64"), f.Parameter("entries", "*int32")
	end, places := f.Let(entries.Add(f.Argument("count", "int").Times(4))), f.Parameter("places", "*int32")
	place := func(entry asm.Expr) asm.Expr { return other.Add(places.Add(entry.Times(4)).Int32(0).Times(8)) }
	acrossIndexes(f, entries, end, values, func(k int) func() { return body(values.Float(8*k), entries.Int32(4*k), place) })
}

// addTo loads a term and the address to add it at.
func addTo(f *asm.Function, place, term asm.Expr) (store func()) {
	place, term = f.Let(place), f.Let(term)
	return func() { f.Store(place, 0, place.Float(0).Add(term)) }
}

// clearedTable declares the parameters of a table, and fills it with zeros.
func clearedTable(f *asm.Function) asm.Expr {
	dst, size := f.Parameter("dst", "*float64"), f.Parameter("size", "int")
	acrossRow(f, width{Expr: size}, func(offset asm.Expr, _ loader, lanes int) { f.Store(dst.Add(offset), 0, widen(asm.F(0), lanes)) })
	return dst
}

func multiplyPlaces() *asm.Function {
	f := asm.NewFunction("multiplyPlaces")
	dst, weights := f.Parameter("dst", "*float64"), f.Parameter("weights", "*float64")
	acrossPlaces(f, weights, dst, func(value, place asm.Expr) func() {
		product := f.Let(value.Float(0).Mul(place.Float(0)))
		return func() { f.Store(value, 0, product) }
	})
	return f
}

func sumPlaces() *asm.Function {
	f := asm.NewFunction("sumPlaces")
	dst, src := clearedTable(f), f.Parameter("src", "*float64")
	acrossPlaces(f, dst, src, func(value, place asm.Expr) func() { return addTo(f, place, value.Float(0)) })
	return f
}

func maxPlaces() *asm.Function {
	f := asm.NewFunction("maxPlaces")
	dst, src := clearedTable(f), f.Parameter("src", "*float64")
	acrossPlaces(f, dst, src, func(value, place asm.Expr) func() {
		place, value = f.Let(place), f.Let(value.Float(0))
		return func() { f.Store(place, 0, place.Both(0).Max(value.Splat()).Lane(0)) } // F64Max would branch
	})
	return f
}

func positiveRange() *asm.Function {
	f := asm.NewFunction("positiveRange")
	values, count, least := f.Parameter("values", "*float64"), f.Parameter("count", "int"), f.Parameter("low", "*float64")
	zero := f.Let(asm.F(0).Splat())
	low, high := f.Let(asm.F(math.Inf(1)).Splat()), f.Let(zero)
	acrossRow(f, width{Expr: count}, func(_ asm.Expr, load loader, lanes int) {
		x := f.Let(widen(load(values), 3-lanes))
		f.Set(high, x.Max(high))
		f.Set(low, low.Min(asm.Op(asm.Vector, "V128Or", x, x.Equal(zero)))) // a zero becomes NaN, which Min passes over
	})
	f.Store(least, 0, low.Min(low.Lane(1).Splat()).Lane(0))
	f.Return(high.Max(high.Lane(1).Splat()).Lane(0))
	return f
}

func dividePositive() *asm.Function {
	f := asm.NewFunction("dividePositive")
	dst, divisors, count := f.Parameter("dst", "*float64"), f.Parameter("divisors", "*float64"), f.Parameter("count", "int")
	zero := f.Let(asm.F(0).Splat())
	acrossRow(f, width{Expr: count}, func(offset asm.Expr, load loader, lanes int) {
		divisor := f.Let(widen(load(divisors), 3-lanes))
		quotient := asm.Op(asm.Vector, "V128And", widen(load(dst), 3-lanes).Div(divisor), zero.Less(divisor))
		if lanes == 1 {
			quotient = quotient.Lane(0)
		}
		f.Store(dst.Add(offset), 0, quotient)
	})
	return f
}

func multiplySparse() *asm.Function {
	f := asm.NewFunction("multiplySparse")
	values, entries, weights := f.Parameter("dstValues", "*float64"), f.Parameter("dstEntries", "*int32"), f.Parameter("weights", "*float64")
	kept := f.Let(asm.I(0))
	acrossSparse(f, weights, func(value, entry asm.Expr, place func(asm.Expr) asm.Expr) func() {
		entry = f.Let(entry)
		product := f.Let(value.Mul(place(entry).Float(0)))
		return func() {
			f.Store(values.Add(kept.Times(8)), 0, product)
			f.StoreInt32(entries.Add(kept.Times(4)), 0, entry)
			f.Increase(kept, asm.Op(asm.Int, "I64ExtendI32U", asm.F(0).Less(product))) // no branch to mispredict
		}
	})
	f.Return(kept)
	return f
}

func sumSparse() *asm.Function {
	f := asm.NewFunction("sumSparse")
	acrossSparse(f, clearedTable(f), func(value, entry asm.Expr, place func(asm.Expr) asm.Expr) func() {
		return addTo(f, place(entry), value)
	})
	return f
}
