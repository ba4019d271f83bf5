package main

import (
	"math"

	"pgmkit/engine/internal/kernel/gen/asm"
)

func quadKernels() []*asm.Function {
	return []*asm.Function{centreQuads(), scoreQuads(), addOuterQuads()}
}

func centreQuads() *asm.Function {
	f := asm.NewFunction("centreQuads")
	dst, src, centre := f.Parameter("dst", "*float64"), f.Parameter("src", "*float64"), f.Parameter("centre", "*float64")
	weights, stepBytes, quads := f.Parameter("weights", "*float64"), f.Parameter("stepBytes", "int"), f.Parameter("quads", "int")
	f.Repeat(f.Argument("rows", "int"), func() {
		root, at := f.Let(asm.Op(asm.Float, "F64Sqrt", weights.Float(0)).Splat()), f.Let(centre)
		f.Repeat(quads, func() {
			for _, offset := range []int{0, 16} {
				f.Store(dst, offset, src.Vector(offset).Sub(at.Vector(offset)).Mul(root))
			}
			for _, pointer := range []asm.Expr{dst, src, at} {
				f.Increase(pointer, asm.I(32))
			}
		})
		f.Increase(weights, stepBytes)
	})
	return f
}

// quadTile sums, over some steps, each of four numbers times a run of four. It returns each number's two vectors.
func quadTile(f *asm.Function, steps, run asm.Expr, number func(i int) asm.Expr, advance func()) (sums [8]asm.Expr) {
	for i := range sums {
		sums[i] = f.Let(asm.F(0).Splat())
	}
	f.Repeat(steps, func() {
		low, high, factor := f.Let(run.Vector(0)), f.Let(run.Vector(16)), f.Let(asm.F(0).Splat())
		for i := range 4 {
			f.Set(factor, number(i))
			f.Increase(sums[2*i], factor.Mul(low))
			f.Increase(sums[2*i+1], factor.Mul(high))
		}
		advance()
	})
	return sums
}

func scoreQuads() *asm.Function {
	f := asm.NewFunction("scoreQuads")
	dst, stepBytes := f.Parameter("dst", "*float64"), f.Argument("stepBytes", "int")
	points, upper, width := f.Parameter("points", "*float64"), f.Argument("upper", "*float64"), f.Parameter("width", "int")
	quads, peak, rowBytes := f.Argument("quads", "int"), f.Argument("peak", "float64"), f.Let(width.Times(8))
	f.Repeat(quads, func() {
		zero, terms := asm.F(0).Splat(), f.Let(asm.I(0))
		squares := []asm.Expr{f.Let(zero), f.Let(zero), f.Let(zero), f.Let(zero)}
		f.Do(func() {
			run, rows := f.Let(upper.Add(terms.Times(8))), make([]asm.Expr, 4)
			for i := range rows {
				rows[i] = f.Let(points.Add(rowBytes.Times(i)))
			}
			f.Increase(terms, asm.I(4))
			sums := quadTile(f, terms, run, func(i int) asm.Expr { return rows[i].Both(0) }, func() {
				f.Increase(run, rowBytes)
				for _, row := range rows {
					f.Increase(row, asm.I(8))
				}
			})
			for i, sum := range sums {
				f.Increase(squares[i/2], sum.Mul(sum))
			}
		}, terms.Differs(width))
		for _, square := range squares {
			score := peak.Sub(asm.F(0.5).Mul(square.Lane(0).Add(square.Lane(1))))
			f.Store(dst, 0, asm.F(math.Inf(-1)).Splat().Max(score.Splat()).Lane(0))
			f.Increase(dst, stepBytes)
		}
		f.Increase(points, rowBytes.Times(4))
	})
	return f
}

func addOuterQuads() *asm.Function {
	f := asm.NewFunction("addOuterQuads")
	lower, points, width := f.Parameter("lower", "*float64"), f.Parameter("points", "*float64"), f.Argument("width", "int")
	rows, rowBytes := f.Argument("rows", "int"), f.Let(width.Times(8))
	// A tile's first row and first column, in bytes along a point.
	down := f.Let(asm.I(0))
	f.Do(func() {
		across := f.Let(asm.I(0))
		f.Do(func() {
			numbers, run := f.Let(points.Add(down)), f.Let(points.Add(across))
			sums := quadTile(f, rows, run, func(i int) asm.Expr { return numbers.Both(8 * i) }, func() {
				f.Increase(numbers, rowBytes)
				f.Increase(run, rowBytes)
			})
			cell := f.Let(lower.Add(down.Mul(width)).Add(across))
			for i, sum := range sums {
				if f.Store(cell, 16*(i%2), cell.Vector(16*(i%2)).Add(sum)); i%2 == 1 {
					f.Increase(cell, rowBytes)
				}
			}
			f.Increase(across, asm.I(32))
		}, down.AtLeast(across))
		f.Increase(down, asm.I(32))
	}, down.Differs(rowBytes))
	return f
}
