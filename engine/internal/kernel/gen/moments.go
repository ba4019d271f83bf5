package main

import (
	"math"

	"pgmkit/engine/internal/kernel/gen/asm"
)

func momentKernels() []*asm.Function {
	return []*asm.Function{
		scoreWindows("scoreWindows", false), scoreWindows("scoreDiagonal", true),
		sumMoments("sumMoments", false), sumMoments("sumSquares", true),
	}
}

// inGroups works through a count in groups of each size in turn, while they fit. The last size must be 1.
func inGroups(f *asm.Function, count asm.Expr, sizes []int, body func(size int)) {
	for _, size := range sizes {
		fits := count.AtLeast(asm.I(int64(size)))
		f.If(fits, func() {
			f.Do(func() {
				body(size)
				f.Increase(count, asm.I(int64(-size)))
			}, fits)
		})
	}
}

// lets declares so many variables.
func lets(f *asm.Function, count int, value func(i int) asm.Expr) []asm.Expr {
	variables := make([]asm.Expr, count)
	for i := range variables {
		variables[i] = f.Let(value(i))
	}
	return variables
}

func zeros(f *asm.Function, count int) []asm.Expr {
	return lets(f, count, func(int) asm.Expr { return asm.F(0).Splat() })
}

// scoreWindows takes four windows at once, which share the loads of a form.
func scoreWindows(name string, diagonal bool) *asm.Function {
	f := asm.NewFunction(name)
	dst, forms, window := f.Parameter("dst", "*float64"), f.Argument("forms", "*float64"), f.Parameter("values", "*float64")
	pairs, step, width := f.Parameter("pairs", "int"), f.Parameter("step", "int"), f.Argument("width", "int")
	half, impossible := f.Let(asm.F(0.5).Splat()), f.Let(asm.F(math.Inf(-1)).Splat())
	// addTerms adds the next terms of a form, or their squares, to the sum of each window.
	addTerms := func(sums []asm.Expr, form, terms asm.Expr) {
		numbers := lets(f, len(sums), func(r int) asm.Expr { return window.Add(step.Times(8 * r)) })
		f.Repeat(terms, func() {
			weight, centre, term := f.Let(form.Vector(16)), f.Let(form.Vector(32)), f.Let(half)
			for r, z := range numbers {
				if f.Set(term, weight.Mul(z.Both(0).Sub(centre))); diagonal {
					f.Set(term, term.Mul(term))
				}
				f.Increase(sums[r], term)
				f.Increase(z, asm.I(8))
			}
			f.Increase(form, asm.I(32))
		})
	}
	inGroups(f, f.Parameter("count", "int"), []int{4, 1}, func(rows int) {
		form := f.Let(forms)
		f.Repeat(pairs, func() {
			peak, squares := f.Let(form.Vector(0)), zeros(f, rows)
			if diagonal {
				addTerms(squares, form, step)
			} else {
				terms := f.Let(width.Sub(step))
				f.Do(func() {
					f.Increase(terms, asm.I(1))
					sums := zeros(f, rows)
					addTerms(sums, form, terms)
					for r, sum := range sums {
						f.Increase(squares[r], sum.Mul(sum))
					}
				}, terms.Differs(width))
			}
			for r, square := range squares {
				f.Store(dst.Add(pairs.Times(16*r)), 0, impossible.Max(peak.Sub(half.Mul(square))))
			}
			f.Increase(form, asm.I(16))
			f.Increase(dst, asm.I(16))
		})
		f.Increase(dst, pairs.Times(16*(rows-1)))
		f.Increase(window, step.Times(8*rows))
	})
	return f
}

// sumMoments takes two pairs of columns at once, which share the loads of a number. For squares, b is a.
func sumMoments(name string, squares bool) *asm.Function {
	f := asm.NewFunction(name)
	dst, weights, rowBytes := f.Parameter("dst", "*float64"), f.Parameter("weights", "*float64"), f.Parameter("rowBytes", "int")
	firstA, centresA := f.Argument("a", "*float64"), f.Parameter("centresA", "*float64")
	firstB, centresB := f.Argument("b", "*float64"), f.Parameter("centresB", "*float64")
	stepBytes, rows, pairs := f.Parameter("stepBytes", "int"), f.Argument("rows", "int"), f.Argument("pairs", "int")
	inGroups(f, f.Let(pairs), []int{2, 1}, func(tile int) {
		centreA := lets(f, tile, func(k int) asm.Expr { return centresA.Vector(16 * k) })
		centreB := lets(f, tile, func(k int) asm.Expr { return centresB.Vector(16 * k) })
		sums, weight, a, b := zeros(f, 3*tile), f.Let(weights), f.Let(firstA), f.Let(firstB)
		f.Repeat(rows, func() {
			x, gap, term := f.Let(a.Both(0)), f.Let(sums[0]), f.Let(sums[0])
			y := x
			if !squares {
				y = f.Let(b.Both(0))
			}
			for k := range tile {
				f.Set(term, weight.Vector(16*k))
				f.Increase(sums[3*k], term)
				f.Set(gap, x.Sub(centreA[k]))
				f.Set(term, term.Mul(gap))
				if f.Increase(sums[3*k+1], term); !squares {
					f.Set(gap, y.Sub(centreB[k]))
				}
				f.Increase(sums[3*k+2], term.Mul(gap))
			}
			f.Increase(weight, rowBytes)
			f.Increase(a, stepBytes)
			f.Increase(b, stepBytes)
		})
		for i, sum := range sums {
			f.Store(dst.Add(pairs.Times(16*(i%3))), 16*(i/3), sum)
		}
		for _, pointer := range []asm.Expr{dst, weights, centresA, centresB} {
			f.Increase(pointer, asm.I(int64(16*tile)))
		}
	})
	return f
}
