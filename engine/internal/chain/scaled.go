package chain

import (
	"math"

	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
)

// A scaled sweep keeps each entry of "before", the row before a step's node weights, between floor and 2^ceiling,
// by powers of two, which round nothing. Whatever underflows on the way to such an entry is under 2⁴⁰⁰ × 2⁻¹⁰²⁰, far
// too small to matter. So only a zero is in doubt, and it can be trusted if one step shrinks no weight by more than
// safeShrink: then nothing underflows at all.
const (
	ceiling    = 400
	floor      = 0x1p-400
	safeShrink = 0x1p-600
	// safeTotal is the least sum of a row whose underflowed terms cannot matter.
	safeTotal = 0x1p-560
)

// block is a run of steps that a scaled sweep has finished. Its rows are in the sweep's order, and are to be
// multiplied by 2^exponent, and by whatever the plain weights so far were divided by.
type block struct {
	done, steps   int
	before, after []float64
	// previous holds the row of after that each step was computed from. It is nil for the step that the sweep starts from.
	previous []float64
	exponent int
	// shift is the logarithm of that divisor for the first row of before.
	shift float64
}

// scaledSweep computes α (after) going forward, or β (before) going backward, and shows each block to visit, which
// may be nil. A block's moves all take the same edges. Where it cannot vouch for every entry, it moves the place on to
// the last row that it can, and returns errHandOver.
func (c *Chain) scaledSweep(direction Direction, at *place, meter *progress.Meter, visit func(*block) error) (Total, error) {
	layout, limit := c.layout, c.nodes.blockSteps()
	c.rows = sized(c.rows, 2*(limit+1)*layout.Stride)
	sweep := kernel.Sweep{Layout: layout, Before: c.rows[:len(c.rows)/2], After: c.rows[len(c.rows)/2:], Reversed: direction == Backward}
	first, _ := c.ends(direction)
	if at.logs != nil {
		first = new(Scores(at.logs))
	}
	if first.least < safeShrink {
		return Total{}, errHandOver
	}
	b := &c.block
	*b = block{done: at.done, steps: 1, before: sweep.Before, after: sweep.After, shift: first.shift + at.offset}
	b.exponent = restart(&sweep, first.plain, c.nodes.row(plain, c.time(direction, b.done)))
	var shift float64 // of row 0 of the sweep
	for err := error(nil); ; {
		if visit != nil && (b.previous != nil || at.logs == nil) {
			err = visit(b)
		}
		if step := c.deadEnd(direction, b); step >= 0 {
			return Total{Log: math.Inf(-1), DeadEnd: step}, nil
		}
		if err != nil {
			if b.previous != nil {
				at.moveTo(b.done-1, layout.Row(sweep.Before, 0), b.exponent, shift)
			}
			return Total{}, err
		}
		done := b.done + b.steps
		if shift = b.shift; b.steps > 1 {
			shift += c.nodes.shift(c.time(direction, b.done), c.time(direction, done-2))
			shift += float64(float64(b.steps-1) * c.Edges.At(c.move(direction, b.done)).shift)
		}
		t, row := c.time(direction, done-1), layout.Row(b.before, b.steps-1)
		b.shift = shift + c.nodes.shift(t, t)
		if done == c.Len() {
			total, err := c.finish(direction, b)
			if err != nil {
				at.moveTo(done-1, row, b.exponent, shift)
			}
			return total, err
		}
		if err := meter.Advance(float64(b.steps)); err != nil {
			return Total{}, err
		}
		b.exponent += restart(&sweep, row, c.nodes.row(plain, t))
		move := c.move(direction, done)
		edges := c.Edges.At(move)
		c.nodes.window(&sweep, plain, c.time(direction, done), c.Edges.run(move, direction, min(limit, c.Len()-done)))
		b.done, b.shift = done, b.shift+edges.shift
		b.before, b.after, b.previous = sweep.Before[layout.Stride:], sweep.After[layout.Stride:], sweep.After
		if b.steps = edges.sumProduct(&sweep, direction, edges.least*c.nodes.least >= safeShrink); b.steps == 0 {
			at.moveTo(done-1, layout.Row(sweep.Before, 0), b.exponent, shift)
			return Total{}, errHandOver
		}
	}
}

// moveTo takes a row of before from a scaled sweep.
func (p *place) moveTo(done int, before []float64, exponent int, shift float64) {
	_, own := math.Frexp(numeric.Max(before))
	*p = place{done, make([]float64, len(before)), shift + float64(float64(own+exponent)*math.Ln2)}
	for i, x := range before {
		p.logs[i] = scaledLog(x, -own)
	}
}

// restart sets row 0 of a sweep from a row of before, raised to the ceiling, and returns the exponent that undoes that.
func restart(sweep *kernel.Sweep, before, node []float64) int {
	_, exponent := math.Frexp(numeric.Max(before))
	scale := math.Ldexp(1, ceiling-exponent)
	for i, x := range before {
		sweep.Before[i] = x * scale
		sweep.After[i] = sweep.Before[i] * node[i]
	}
	return exponent - ceiling
}

// deadEnd returns the block's first step at which no state is possible, or −1.
func (c *Chain) deadEnd(direction Direction, b *block) int {
	step := -1
	for r := b.steps - 1; r >= 0; r-- {
		t := c.time(direction, b.done+r)
		if c.alive(c.layout.Row(b.before, r), t, nil) {
			break
		}
		step = t
	}
	return step
}

// alive reports whether some state has weight in a row of before, at its step, and in the last weights if there are
// any. A plain weight of 0 may have underflowed, so its logarithm is asked.
func (c *Chain) alive(before []float64, t int, last *Weights) bool {
	for i, weight := range c.nodes.row(plain, t) {
		if before[i] > 0 && (weight > 0 || c.nodes.table == nil && !math.IsInf(c.nodes.row(logarithmic, t)[i], -1)) &&
			(last == nil || last.plain[i] > 0 || !math.IsInf(last.log(i), -1)) {
			return true
		}
	}
	return false
}

func (c *Chain) finish(direction Direction, b *block) (Total, error) {
	_, last := c.ends(direction)
	if t := c.time(direction, c.Len()-1); !c.alive(c.layout.Row(b.before, b.steps-1), t, last) {
		return Total{Log: math.Inf(-1), DeadEnd: t}, nil
	}
	sum := 0.0
	for i, x := range c.layout.Row(b.after, b.steps-1) {
		sum += float64(x * last.plain[i])
	}
	if sum < safeTotal {
		return Total{}, errHandOver
	}
	shift := b.shift + last.shift
	log := scaledLog(sum, b.exponent) + shift
	if shift != 0 {
		return Total{Log: log, Value: math.Exp(log)}, nil
	}
	return Total{Log: log, Value: math.Ldexp(sum, b.exponent)}, nil
}

// scaledLog returns ln(x × 2^exponent), exactly 0 where that product is 1.
func scaledLog(x float64, exponent int) float64 {
	fraction, own := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, own = 2*fraction, own-1
	}
	return math.Log(fraction) + float64(own+exponent)*math.Ln2
}
