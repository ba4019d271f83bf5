package chain

import (
	"errors"
	"math"
	"slices"

	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// Sum returns the total weight of all paths. It keeps O(N) memory.
func (c *Chain) Sum(job *work.Job, direction Direction) (Total, error) {
	if err := c.afford(job, 1, 0); err != nil {
		return Total{}, err
	}
	return c.sweep(direction, c.meter(job, 1), nil, nil)
}

// place is where one kind of sweep takes over from the other: a row of before, in logarithms less the offset, at the
// step that follows so many others. That step has been shown. The zero place is the start, where none has.
type place struct {
	done   int
	logs   []float64
	offset float64
}

// errHandOver sends a sweep from rescaled weights to logarithms, or back.
var errHandOver = errors.New("hand over")

// sweep runs scaled where it can, and in logarithms where that would underflow. A block that scaled refuses with
// errHandOver is done again in logarithms.
func (c *Chain) sweep(direction Direction, meter *progress.Meter, scaled func(*block) error, logs func(*logStep)) (total Total, err error) {
	if c.Len() == 0 {
		return Total{Value: 1}, nil
	}
	var at place
	for inLogs := c.onlyLogs; ; inLogs = !inLogs {
		if inLogs {
			total, err = c.logSweep(direction, &at, meter, logs)
		} else {
			total, err = c.scaledSweep(direction, &at, meter, scaled)
		}
		if !errors.Is(err, errHandOver) {
			return total, err
		}
	}
}

// Table returns the same total as Sum, and the T×N table of ln α going forward, or of ln β going backward.
func (c *Chain) Table(job *work.Job, direction Direction) (Total, []float64, error) {
	n := c.layout.States
	if err := c.afford(job, 1, job.RowBytes(c.Len(), n)); err != nil {
		return Total{}, nil, err
	}
	table := slices.Repeat([]float64{math.Inf(-1)}, c.Len()*n)
	// Both come from the rows before the node weights, which are the ones that a sweep vouches for.
	write := func(t int, logBefore func(i int) float64) {
		for i, weight := range c.nodes.row(logarithmic, t) {
			if direction == Backward {
				weight = 0
			}
			table[t*n+i] = logBefore(i) + weight
		}
	}
	total, err := c.sweep(direction, c.meter(job, 1), func(b *block) error {
		shift := b.shift
		for r := range b.steps {
			row, t := c.layout.Row(b.before, r), c.time(direction, b.done+r)
			if r > 0 {
				shift += c.Edges.At(c.move(direction, b.done)).shift
			}
			write(t, func(i int) float64 { return scaledLog(row[i], b.exponent) + shift })
			shift += c.nodes.shift(t, t)
		}
		return nil
	}, func(step *logStep) {
		write(step.t, func(i int) float64 { return step.before[i] + step.offset })
	})
	return total, table, err
}

// Predictions returns, from the table of ln α, the same table before each step's node weights.
func (c *Chain) Predictions(logAlpha []float64) []float64 {
	n := c.layout.States
	table := make([]float64, len(logAlpha))
	for i := range min(n, len(table)) {
		table[i] = c.Start.log(i)
	}
	for t := 1; t < c.Len(); t++ {
		copy(table[t*n:], c.Edges.At(t-1).Advance(logAlpha[(t-1)*n:t*n]))
	}
	return table
}
