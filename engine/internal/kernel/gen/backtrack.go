package main

import (
	"fmt"
	"math"

	"pgmkit/engine/internal/kernel/gen/asm"
)

// tieFloor is kernel.TieFloor.
const tieFloor = 8

// backtrack walks back along so many neighbouring stretches of a path, one step of each in turn. The path and the row
// are the last of the first stretch, and next holds the state after each stretch.
func backtrack(tile int) *asm.Function {
	f := asm.NewFunction(fmt.Sprint("backtrack", tile))
	lastPath, lastRow, incoming := f.Parameter("path", "*int32"), f.Parameter("row", "*float64"), f.Parameter("incoming", "*float64")
	next, stretches := f.Argument("next", "*int32"), f.Argument("stretches", "int")
	rowBytes, steps := f.Parameter("rowBytes", "int"), f.Parameter("steps", "int")
	slack, floor := f.Let(f.Argument("slack", "float64").Splat()), f.Let(asm.F(tieFloor).Splat())
	lowered := func(top asm.Expr) {
		f.Set(top, top.Max(top.Lane(1).Splat()).Lane(0).Splat())
		f.Set(top, top.Sub(asm.Op(asm.Vector, "F64x2Abs", top).Add(floor).Mul(slack)))
	}
	// firstTie returns the first of a tile's scores that reaches the top, or 64 if none does.
	firstTie := func(scores []asm.Expr, top asm.Expr) asm.Expr {
		var bits asm.Expr
		for k, score := range scores {
			pair := asm.Op(asm.Int, "I64ExtendI32U", asm.Op(asm.Bool, "I64x2Bitmask", score.AtLeast(top)))
			if k > 0 {
				pair = bits.Add(pair.Times(1 << (2 * k)))
			}
			bits = pair
		}
		return asm.Op(asm.Int, "I64Ctz", bits)
	}
	walk := func(choose func(row, edges asm.Expr) asm.Expr) {
		f.Repeat(steps, func() {
			path, row, state := f.Let(lastPath), f.Let(lastRow), f.Let(next)
			f.Repeat(stretches, func() {
				chosen := f.Let(choose(row, f.Let(incoming.Add(state.Int32(0).Mul(rowBytes)))))
				f.StoreInt32(state, 0, chosen)
				f.StoreInt32(path, 0, chosen)
				f.Increase(state, asm.I(4))
				f.Increase(path, steps.Times(4))
				f.Increase(row, steps.Mul(rowBytes))
			})
			f.Increase(lastPath, asm.I(-4))
			f.Set(lastRow, lastRow.Sub(rowBytes))
		})
	}
	f.Labelled("walk", func() {
		f.If(rowBytes.Equal(asm.I(int64(16*tile))), func() {
			walk(func(row, edges asm.Expr) asm.Expr {
				scores := make([]asm.Expr, tile)
				for k := range scores {
					scores[k] = f.Let(row.Vector(16 * k).Add(edges.Vector(16 * k)))
				}
				top := f.Let(largestOf(scores))
				lowered(top)
				return firstTie(scores, top)
			})
			f.Break("walk")
		})
		if 2*tile <= maxTile { // a row of several tiles has wider ones
			return
		}
		walk(func(row, edges asm.Expr) asm.Expr {
			scoresAt := func(offset asm.Expr) []asm.Expr {
				scores, left, right := make([]asm.Expr, tile), row.Add(offset), edges.Add(offset)
				for k := range scores {
					scores[k] = left.Vector(16 * k).Add(right.Vector(16 * k))
				}
				return scores
			}
			top, chosen := f.Let(asm.F(math.Inf(-1)).Splat()), f.Let(asm.I(0))
			eachTile(f, tile, rowBytes, func(offset asm.Expr) { f.Set(top, largestOf(scoresAt(offset)).Max(top)) })
			lowered(top)
			offset := f.Let(rowBytes)
			f.Do(func() {
				f.Increase(offset, asm.I(int64(-16*tile)))
				first := f.Let(firstTie(scoresAt(offset), top))
				f.Set(chosen, asm.Select(first.Less(asm.I(64)), first.Add(asm.Op(asm.Int, "I64ShrU", offset, asm.I(3))), chosen))
			}, offset.Differs(asm.I(0)))
			return chosen
		})
	})
	return f
}

// largestOf pairs the values off, so that few of the comparisons wait for each other.
func largestOf(values []asm.Expr) asm.Expr {
	if half := len(values) / 2; half > 0 {
		return largestOf(values[:half]).Max(largestOf(values[half:]))
	}
	return values[0]
}
