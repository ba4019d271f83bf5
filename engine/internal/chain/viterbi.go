package chain

import (
	"math"
	"slices"

	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// tieSlack is the relative gap under which two sums of logarithms tie: 0.1 × 0.6 and 0.2 × 0.3 are equal to a
// student, though their logarithms round apart.
const tieSlack = 0x1p-49

// ties reports whether a sum of logarithms is as good as the best.
func ties(x, best float64) bool { return x >= best-float64((math.Abs(best)+kernel.TieFloor)*tieSlack) }

// Best is the path of greatest weight.
type Best struct {
	Path []int32
	Log  float64
	// Table is ln δ, T×N, if it was asked for.
	Table []float64
}

// decoder runs δₜ(j) = maxᵢ δₜ₋₁(i) Edges[i][j] × Nodes[t][j] in logarithms. It stores δ and finds each arg max again
// on the way back, which is faster than storing pointers. A sequence too long for that is cut into segments, of
// which only the first rows are kept, and each is computed a second time.
type decoder struct {
	*Chain
	meter *progress.Meter
	span  int       // steps in a segment
	rows  []float64 // of the current segment: span + 1
}

// Viterbi returns the path of greatest weight, and with withTable all of δ.
func (c *Chain) Viterbi(job *work.Job, withTable bool) (Best, error) {
	layout, steps := c.layout, c.Len()-1
	if steps < 0 {
		return Best{}, nil
	}
	rowBytes := 8 * float64(layout.Stride)
	span := max(1, min(steps, int(job.Memory()/4/rowBytes)))
	segments := max(1, (steps+span-1)/span)
	bytes := rowBytes*float64(span+segments) + 4*float64(steps)
	if withTable {
		bytes += job.RowBytes(c.Len(), layout.States)
	}
	if err := c.afford(job, 1, bytes); err != nil {
		return Best{}, err
	}
	d := decoder{Chain: c, meter: c.meter(job, min(segments, 2)), span: span, rows: make([]float64, (span+1)*layout.Stride)}
	best := Best{Path: make([]int32, c.Len())}
	if withTable {
		best.Table = make([]float64, c.Len()*layout.States)
	}
	starts, err := d.forward(segments, best.Table)
	if err != nil {
		return Best{}, err
	}
	last := c.withFinal(layout.Row(d.rows, steps-(segments-1)*span))
	if best.Log = numeric.Max(last); math.IsInf(best.Log, -1) {
		return Best{}, possible(c.Sum(job, Forward))
	}
	best.Path[steps] = int32(slices.IndexFunc(last, func(x float64) bool { return ties(x, best.Log) }))
	return best, d.backward(starts, best.Path)
}

// withFinal returns the last row of ln δ, with the final weights.
func (c *Chain) withFinal(logDelta []float64) []float64 {
	logs := make([]float64, len(logDelta))
	for i, x := range logDelta {
		logs[i] = x + c.Final.log(i)
	}
	return logs
}

// forward returns the first row of each segment, and leaves the last segment in d.rows.
func (d *decoder) forward(segments int, table []float64) ([][]float64, error) {
	starts := make([][]float64, segments)
	next := slices.Repeat([]float64{math.Inf(-1)}, d.layout.Stride)
	for i, weight := range d.nodes.row(logarithmic, 0) {
		next[i] = d.Start.log(i) + weight
	}
	for segment := range starts {
		starts[segment] = next
		steps, err := d.fill(segment, next)
		if err != nil {
			return nil, err
		}
		for r := 0; table != nil && r <= steps; r++ {
			copy(table[(segment*d.span+r)*d.layout.States:], d.layout.Row(d.rows, r))
		}
		next = slices.Clone(d.rows[steps*d.layout.Stride:][:d.layout.Stride])
	}
	return starts, nil
}

// fill computes a segment from its first row, and returns its number of steps.
func (d *decoder) fill(segment int, start []float64) (int, error) {
	copy(d.rows, start)
	first, sweep := segment*d.span, kernel.Sweep{Layout: d.layout}
	steps := min(d.span, d.Len()-1-first)
	for done := 0; done < steps; done += len(sweep.Index) {
		move := first + done
		sweep.After = d.rows[done*d.layout.Stride:]
		d.nodes.window(&sweep, logarithmic, move+1, d.Edges.run(move, Forward, min(d.nodes.blockSteps(), steps-done)))
		d.Edges.At(move).maxSum(&sweep)
		if err := d.meter.Advance(float64(len(sweep.Index))); err != nil {
			return 0, err
		}
	}
	return steps, nil
}

func (d *decoder) backward(starts [][]float64, path []int32) error {
	for segment, start := range slices.Backward(starts) {
		if segment < len(starts)-1 {
			if _, err := d.fill(segment, start); err != nil {
				return err
			}
		}
		first := segment * d.span
		d.backtrack(path, d.rows, first, min(first+d.span, len(path)-1))
	}
	return nil
}

// backtrack fills a path from the step before end back to the first, whose row of ln δ starts the padded rows.
func (c *Chain) backtrack(path []int32, rows []float64, first, end int) {
	for end > first {
		from := end - c.Edges.run(end-1, Backward, min(rowsPerCall, end-first))
		c.Edges.At(from).backtrack(path[from:end], rows[(from-first)*c.layout.Stride:], int(path[end]))
		end = from
	}
}

// Predecessor returns the state from which the best path reaches the given one by a move, given the row of ln δ
// before that move.
func (c *Chain) Predecessor(move int, logDelta []float64, state int) int {
	row := slices.Repeat([]float64{math.Inf(-1)}, c.layout.Stride)
	copy(row, logDelta)
	var from [1]int32
	c.Edges.At(move).backtrack(from[:], row, state)
	return int(from[0])
}
