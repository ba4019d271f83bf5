package main

import (
	"math"

	"pgmkit/engine/internal/kernel/gen/asm"
)

func rowKernels() []*asm.Function {
	return []*asm.Function{normalizeRows(), posteriorRows(), argMaxRows(), largestIndex(), translate()}
}

// loader reads a vector or a float at the current place of a row.
type loader func(row asm.Expr) asm.Expr

// width is the number of columns in a row. Where it is known to the generator too, a row needs no loop.
type width struct {
	asm.Expr
	known int
}

// narrowRows are the widths at which the loop across a row would cost more than its work.
var narrowRows = []int{2, 3, 4, 5, 6, 7}

// eachRow repeats the body, in a version of its own for each narrow width.
func eachRow(f *asm.Function, rows, columns asm.Expr, narrow []int, body func(columns width)) {
	f.Labelled("rows", func() {
		for _, known := range narrow {
			f.If(columns.Equal(asm.I(int64(known))), func() {
				f.Repeat(rows, func() { body(width{columns, known}) })
				f.Break("rows")
			})
		}
		f.Repeat(rows, func() { body(width{Expr: columns}) })
	})
}

// acrossRow runs the body on each pair of a row of floats, and then on an odd last one. It passes the offset in bytes.
func acrossRow(f *asm.Function, columns width, body func(offset asm.Expr, load loader, lanes int)) {
	for i := 0; i < columns.known; i += 2 {
		if i+1 < columns.known {
			body(asm.I(int64(8*i)), func(row asm.Expr) asm.Expr { return row.Vector(8 * i) }, 2)
		} else {
			body(asm.I(int64(8*i)), func(row asm.Expr) asm.Expr { return row.Float(8 * i) }, 1)
		}
	}
	if columns.known > 0 {
		return
	}
	offset := f.Let(asm.I(0))
	for _, pairs := range []int{4, 1} { // V8 unrolls no loop, and checks for interrupts in each pass
		fits := offset.Plus(16*pairs - 8).Less(columns.Times(8))
		f.If(fits, func() {
			f.Do(func() {
				for k := range pairs {
					body(offset.Plus(16*k), func(row asm.Expr) asm.Expr { return row.Add(offset).Vector(16 * k) }, 2)
				}
				f.Increase(offset, asm.I(int64(16*pairs)))
			}, fits)
		})
	}
	f.If(offset.Less(columns.Times(8)), func() {
		body(offset, func(row asm.Expr) asm.Expr { return row.Add(offset).Float(0) }, 1)
	})
}

// rowSum adds a term over a row: the even places, then the odd ones, then the last of an odd number.
func rowSum(f *asm.Function, columns width, term func(loader) asm.Expr) asm.Expr {
	pairs, last := f.Let(asm.F(0).Splat()), f.Let(asm.F(0))
	acrossRow(f, columns, func(_ asm.Expr, load loader, lanes int) {
		if lanes == 2 {
			f.Increase(pairs, term(load))
		} else {
			f.Set(last, term(load))
		}
	})
	return f.Let(pairs.Lane(0).Add(pairs.Lane(1)).Add(last))
}

func widen(x asm.Expr, lanes int) asm.Expr {
	if lanes == 2 {
		return x.Splat()
	}
	return x
}

func normalizeRows() *asm.Function {
	f := asm.NewFunction("normalizeRows")
	dst, src := f.Parameter("dst", "*float64"), f.Parameter("src", "*float64")
	columns, rowBytes, rows := f.Parameter("columns", "int"), f.Parameter("rowBytes", "int"), f.Argument("rows", "int")
	least := f.Let(asm.F(math.Inf(1)).Splat())
	eachRow(f, rows, columns, narrowRows, func(columns width) {
		total := rowSum(f, columns, func(load loader) asm.Expr { return load(src) })
		f.Set(least, least.Min(total.Splat()))
		acrossRow(f, columns, func(offset asm.Expr, load loader, lanes int) {
			f.Store(dst.Add(offset), 0, load(src).Div(widen(total, lanes)))
		})
		f.Increase(dst, columns.Times(8))
		f.Increase(src, rowBytes)
	})
	f.Return(least.Lane(0))
	return f
}

func posteriorRows() *asm.Function {
	f := asm.NewFunction("posteriorRows")
	belief, future, weights := f.Parameter("lastBelief", "*float64"), f.Parameter("future", "*float64"), f.Parameter("weights", "*float64")
	columns, rowBytes, rows := f.Parameter("columns", "int"), f.Parameter("rowBytes", "int"), f.Argument("rows", "int")
	least := f.Let(asm.F(math.Inf(1)).Splat())
	eachRow(f, rows, columns, narrowRows, func(columns width) {
		joint := func(load loader) asm.Expr { return load(belief).Mul(load(future)) }
		total := rowSum(f, columns, joint)
		f.Set(least, least.Min(total.Splat()))
		inverse := f.Let(asm.F(1).Div(total))
		acrossRow(f, columns, func(offset asm.Expr, load loader, lanes int) {
			f.Store(weights.Add(offset), 0, load(belief).Mul(widen(inverse, lanes)))
			f.Store(belief.Add(offset), 0, joint(load).Div(widen(total, lanes)))
		})
		f.Set(belief, belief.Sub(columns.Times(8)))
		f.Increase(future, rowBytes)
		f.Increase(weights, rowBytes)
	})
	f.Return(least.Lane(0))
	return f
}

func argMaxRows() *asm.Function {
	f := asm.NewFunction("argMaxRows")
	dst, src := f.Parameter("dst", "*int32"), f.Parameter("src", "*float64")
	columns, rows, share := f.Parameter("columns", "int"), f.Argument("rows", "int"), f.Parameter("share", "float64")
	eachRow(f, rows, columns, narrowRows, func(columns width) {
		best := f.Let(src.Both(0))
		acrossRow(f, columns, func(_ asm.Expr, load loader, lanes int) {
			f.Set(best, widen(load(src), 3-lanes).Max(best))
		})
		top := f.Let(best.Max(best.Lane(1).Splat()).Lane(0).Mul(share).Splat())
		// Each pair's bits go in at its place, so the lowest bit is the first to reach the top.
		first, bits := f.Let(asm.I(0)), f.Let(asm.I(0))
		collect := func(offset asm.Expr, load loader, lanes int) {
			reached := asm.Op(asm.Int, "I64ExtendI32U", asm.Op(asm.Bool, "I64x2Bitmask", widen(load(src), 3-lanes).AtLeast(top)))
			f.Set(bits, asm.Op(asm.Int, "I64Or", bits, asm.Op(asm.Int, "I64Shl", reached, asm.Op(asm.Int, "I64ShrU", offset, asm.I(3)))))
		}
		fitsBits := func() {
			acrossRow(f, columns, collect)
			f.Set(first, asm.Op(asm.Int, "I64And", asm.Op(asm.Int, "I64Ctz", bits), asm.I(63))) // in range even for NaN
		}
		if columns.known > 0 {
			fitsBits()
		} else {
			f.If(columns.Less(asm.I(65)), fitsBits)
			f.If(asm.I(64).Less(columns.Expr), func() {
				passed := src.Add(first.Times(8)).Float(0).Less(top.Lane(0))
				f.If(passed, func() { f.Do(func() { f.Increase(first, asm.I(1)) }, passed) })
			})
		}
		f.StoreInt32(dst, 0, first)
		f.Increase(dst, asm.I(4))
		f.Increase(src, columns.Times(8))
	})
	return f
}

func largestIndex() *asm.Function {
	f := asm.NewFunction("largestIndex")
	src, quads := f.Parameter("src", "*int32"), f.Argument("quads", "int")
	largest := f.Let(src.Vector(0))
	f.Repeat(quads, func() {
		f.Set(largest, asm.Op(asm.Vector, "I32x4MaxU", largest, src.Vector(0)))
		f.Increase(src, asm.I(16))
	})
	result := f.Let(asm.I(0))
	for _, lane := range []string{"0", "1", "2", "3"} {
		value := f.Let(asm.Op(asm.Int, "I64ExtendI32U", asm.Op(asm.Bool, "I32x4ExtractLane $0, $"+lane, largest)))
		f.Set(result, asm.Select(result.Less(value), value, result))
	}
	f.Return(result)
	return f
}

func translate() *asm.Function {
	f := asm.NewFunction("translate")
	dst, codes, table := f.Parameter("dst", "*int32"), f.Parameter("codes", "*int32"), f.Parameter("table", "*int32")
	f.Repeat(f.Argument("count", "int"), func() {
		f.StoreInt32(dst, 0, table.Add(codes.Int32(0).Times(4)).Int32(0))
		f.Increase(dst, asm.I(4))
		f.Increase(codes, asm.I(4))
	})
	return f
}
