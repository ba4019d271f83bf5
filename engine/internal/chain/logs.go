package chain

import (
	"math"

	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
)

// logStep is one step that a sweep in logarithms has finished. Add offset to its rows for their true values.
type logStep struct {
	t             int
	before, after []float64
	offset        float64
	// sums are those that gave before. They are nil for the step that the sweep starts from.
	sums *logSums
	// again says that a scaled sweep has shown this step, and vouched for its row of before but not for that of after.
	again bool
}

const (
	// stint is how many steps are taken in logarithms between looks at whether the weights fit a scaled sweep.
	stint = 16
	// narrow is the logarithm of the least ratio of two weights that does fit, about 2⁻⁵⁰⁰.
	narrow = -346
)

// logSweep computes what scaledSweep does, for any weights at all, at the price of a logarithm a state and an
// exponential an edge. It shows each step to visit, which may be nil, up to and including a dead end. Once the weights
// are close enough for a scaled sweep, it moves the place on and returns errHandOver.
func (c *Chain) logSweep(direction Direction, at *place, meter *progress.Meter, visit func(*logStep)) (Total, error) {
	first, last := c.ends(direction)
	n := c.layout.States
	step := &logStep{before: at.logs, after: make([]float64, n), offset: at.offset, again: at.logs != nil}
	previous, sums := make([]float64, n), &logSums{}
	if !step.again {
		step.before = make([]float64, n)
		for i := range n {
			step.before[i] = first.log(i)
		}
	}
	for done := at.done; done < c.Len(); done++ {
		step.t = c.time(direction, done)
		if done > at.done {
			sums.multiply(step.before, previous, c.Edges.At(c.move(direction, done)), direction)
			step.sums, step.again = sums, false
		}
		for i, weight := range c.nodes.row(logarithmic, step.t) {
			step.after[i] = step.before[i] + weight
		}
		if visit != nil {
			visit(step)
		}
		largest := numeric.Max(step.after)
		if math.IsInf(largest, -1) {
			return Total{Log: largest, DeadEnd: step.t}, nil
		}
		if (done-at.done)%stint == stint-1 && done+stint < c.Len() && !c.onlyLogs && isNarrow(step.before) {
			*at = place{done, step.before, step.offset}
			return Total{}, errHandOver
		}
		// Keeping the rows near 0 keeps their differences exact over a million steps.
		for i, x := range step.after {
			previous[i] = x - largest
		}
		step.offset += largest
		if err := meter.Advance(1); err != nil {
			return Total{}, err
		}
	}
	for i := range n {
		previous[i] += last.log(i)
	}
	log := step.offset + numeric.LogSumExp(previous)
	return Total{Log: log, Value: math.Exp(log), DeadEnd: step.t}, nil
}

func isNarrow(logs []float64) bool {
	least := numeric.Max(logs) + narrow
	for _, x := range logs {
		if x < least && !math.IsInf(x, -1) {
			return false
		}
	}
	return true
}

// logSums are the sums over the links into each state, in units of each sum's largest term.
type logSums struct {
	terms  []float64 // by link
	totals []float64 // by state
}

// multiply sets dst to a row times the edges, in logarithms.
func (s *logSums) multiply(dst, row []float64, e *Edges, direction Direction) {
	links := e.incoming(logarithmic, direction)
	s.terms, s.totals = sized(s.terms, len(links.Items)+len(links.Items)%2), sized(s.totals, len(dst))
	kernel.ShiftLinks(links, s.terms, dst, row)
	clear(s.terms[len(links.Items):])
	kernel.Exp(s.terms)
	kernel.TotalLinks(links, s.totals, s.terms)
	for j, total := range s.totals {
		if total > 1 {
			dst[j] += math.Log(total)
		}
	}
}

// Advance returns the logarithms of the weights one move after those given.
func (e *Edges) Advance(logs []float64) []float64 {
	next := make([]float64, len(logs))
	new(logSums).multiply(next, logs, e, Forward)
	return next
}

// softmax turns logarithms of weights into probabilities, in place. At least one must be finite.
func (c *Chain) softmax(logs []float64) {
	c.spare = sized(c.spare, c.layout.Stride)
	largest := numeric.Max(logs)
	for i, x := range logs {
		c.spare[i] = x - largest
	}
	clear(c.spare[len(logs):])
	kernel.Exp(c.spare)
	kernel.NormalizeRows(c.layout, logs, c.spare)
}
