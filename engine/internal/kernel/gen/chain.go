package main

import (
	"fmt"

	"pgmkit/engine/internal/kernel/gen/asm"
)

// maxTile is the most vector accumulators in a tile. V8 loads a whole row of a tile before it multiplies, so seven
// of each and the broadcast fill its fifteen registers. It must match the constant in layout.go.
const maxTile = 7

// semiring is how the terms of a matrix product are formed and combined.
type semiring struct {
	times, plus func(a, b asm.Expr) asm.Expr
}

var (
	sumProduct = semiring{asm.Expr.Mul, asm.Expr.Add}
	maxSum     = semiring{asm.Expr.Add, func(total, term asm.Expr) asm.Expr { return term.Max(total) }}
)

func chainKernels() []*asm.Function {
	var functions []*asm.Function
	for tile := 1; tile <= maxTile; tile++ {
		functions = append(functions, sweep("sumProduct", sumProduct, tile, true), sweep("maxSum", maxSum, tile, false), addProducts(tile), backtrack(tile))
	}
	return functions
}

// tileProduct returns accumulators that hold one tile of ⊕ᵢ x[i] ⊗ matrix[i], for i below count. Successive x are
// xStep bytes apart, and rows rowBytes apart.
func tileProduct(f *asm.Function, ring semiring, tile int, x, xStep, matrix, rowBytes, count asm.Expr) []asm.Expr {
	x, row := f.Let(x), f.Let(matrix)
	scalar := f.Let(x.Both(0))
	totals := make([]asm.Expr, tile)
	for k := range totals {
		totals[k] = f.Let(ring.times(scalar, row.Vector(16*k)))
	}
	f.If(asm.I(1).Less(count), func() {
		f.Repeat(count.Plus(-1), func() {
			f.Increase(x, xStep)
			f.Increase(row, rowBytes)
			f.Set(scalar, x.Both(0))
			for k, total := range totals {
				f.Set(total, ring.plus(total, ring.times(scalar, row.Vector(16*k))))
			}
		})
	})
	return totals
}

// mostHeld is the most states whose row stays in registers through a sweep. With so few, waiting for the row to be stored
// and loaded again would double the time.
const mostHeld = 6

// heldProduct is tileProduct for a whole row that is in registers.
func heldProduct(f *asm.Function, ring semiring, row []asm.Expr, matrix asm.Expr, states int) []asm.Expr {
	totals := make([]asm.Expr, len(row))
	for k := range totals {
		term := func(i int) asm.Expr { return ring.times(row[i/2].Lane(i%2).Splat(), matrix.Vector(16*(i*len(row)+k))) }
		total := term(0)
		for i := 1; i < states; i++ {
			total = ring.plus(total, term(i))
		}
		totals[k] = f.Let(total)
	}
	return totals
}

// eachTile runs the body with the offset in bytes of each tile of a row.
func eachTile(f *asm.Function, tile int, rowBytes asm.Expr, body func(offset asm.Expr)) {
	offset := f.Let(asm.I(0))
	f.Do(func() {
		body(offset)
		f.Increase(offset, asm.I(int64(16*tile)))
	}, offset.Less(rowBytes))
}

// sweep is SumProduct, or MaxSum if it is not guarded against underflow.
func sweep(name string, ring semiring, tile int, guarded bool) *asm.Function {
	f := asm.NewFunction(fmt.Sprint(name, tile))
	after, matrix, table := f.Parameter("after", "*float64"), f.Parameter("matrix", "*float64"), f.Parameter("table", "*float64")
	index, indexBytes := f.Parameter("index", "*int32"), f.Argument("indexBytes", "int")
	states, rowBytes, steps := f.Parameter("states", "int"), f.Parameter("rowBytes", "int"), f.Parameter("steps", "int")
	var before, floor, bias asm.Expr
	if guarded {
		before, floor = f.Parameter("before", "*float64"), f.Let(f.Argument("floor", "float64").Splat())
		bias = f.Let(asm.Op(asm.Vector, "I64x2Splat", f.Argument("bias", "int")))
	}
	// walk takes the steps. products gives visit each pair of a step's row, and visit returns it with its node weights.
	walk := func(products func(visit func(offset asm.Expr, k int, total asm.Expr) asm.Expr)) {
		f.Do(func() {
			node := f.Let(table.Add(index.Int32(0).Mul(rowBytes)))
			var least asm.Expr
			if guarded {
				least = f.Let(floor)
				f.Increase(before, rowBytes)
			}
			products(func(offset asm.Expr, k int, total asm.Expr) asm.Expr {
				weighed := ring.times(total, node.Add(offset).Vector(16*k))
				f.Store(after.Add(rowBytes).Add(offset), 16*k, weighed)
				if guarded {
					f.Store(before.Add(offset), 16*k, total)
					// Taking 1 from the bits of a zero gives a NaN, which Min passes over.
					f.Set(least, least.Min(asm.Op(asm.Vector, "I64x2Sub", total, bias)))
				}
				return weighed
			})
			if guarded {
				f.BreakIf(asm.Op(asm.Bool, "V128AnyTrue", least.Less(floor)), "sweep")
			}
			f.Increase(after, rowBytes)
			f.Increase(index, indexBytes)
			f.Increase(steps, asm.I(-1))
		}, steps.Differs(asm.I(0)))
	}
	f.Labelled("sweep", func() {
		for known := max(2, 2*tile-1); known <= min(2*tile, mostHeld); known++ {
			f.If(states.Equal(asm.I(int64(known))), func() {
				row := make([]asm.Expr, tile)
				for k := range row {
					row[k] = f.Let(after.Vector(16 * k))
				}
				walk(func(visit func(asm.Expr, int, asm.Expr) asm.Expr) {
					for k, total := range heldProduct(f, ring, row, matrix, known) {
						f.Set(row[k], visit(asm.I(0), k, total))
					}
				})
				f.Break("sweep")
			})
		}
		walk(func(visit func(asm.Expr, int, asm.Expr) asm.Expr) {
			eachTile(f, tile, rowBytes, func(offset asm.Expr) {
				for k, total := range tileProduct(f, ring, tile, after, asm.I(8), matrix.Add(offset), rowBytes, states) {
					visit(offset, k, total)
				}
			})
		})
	})
	if guarded {
		f.Return(steps)
	}
	return f
}

func addProducts(tile int) *asm.Function {
	f := asm.NewFunction(fmt.Sprint("addProducts", tile))
	dst, left, right := f.Parameter("dst", "*float64"), f.Parameter("left", "*float64"), f.Parameter("right", "*float64")
	states, rowBytes, steps := f.Argument("states", "int"), f.Parameter("rowBytes", "int"), f.Parameter("steps", "int")
	f.Repeat(states, func() {
		eachTile(f, tile, rowBytes, func(offset asm.Expr) {
			for k, total := range tileProduct(f, sumProduct, tile, left, rowBytes, right.Add(offset), rowBytes, steps) {
				f.Store(dst.Add(offset), 16*k, dst.Add(offset).Vector(16*k).Add(total))
			}
		})
		f.Increase(dst, rowBytes)
		f.Increase(left, asm.I(8))
	})
	return f
}
