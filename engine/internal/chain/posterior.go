package chain

import (
	"math"

	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// Posterior is what the paths say about the states, in proportion to their weights.
type Posterior struct {
	Total Total
	// Beliefs is T×N. Each row sums to 1.
	Beliefs []float64
	// Moves has the expected number of the moves of each cell.
	Moves []float64
	// Pairs has the same for each of the T − 1 moves in turn, if it was asked for.
	Pairs []float64
}

// Smooth returns each step's beliefs given all the steps, and the expected moves, of which there are so many cells.
func (c *Chain) Smooth(job *work.Job, cells int, withPairs bool) (Posterior, error) {
	moves := max(0, c.Len()-1)
	bytes := job.RowBytes(c.Len(), c.layout.States) + c.ExpectBytes(c.Len())
	if withPairs {
		bytes += float64(moves) * (8*float64(cells) + job.RowBytes(int(math.Sqrt(float64(cells)))+1, 0))
	}
	if err := c.afford(job, 3, bytes); err != nil {
		return Posterior{}, err
	}
	result := Posterior{Beliefs: make([]float64, c.Len()*c.layout.States), Moves: make([]float64, cells)}
	if withPairs {
		result.Pairs = make([]float64, moves*cells)
	}
	tally := &Tally{pairs: result.Pairs, cells: cells}
	var err error
	if result.Total, err = c.Expect(job, result.Beliefs, tally); err != nil {
		return Posterior{}, err
	}
	for slot := range c.Edges.Edges {
		tally.AddCounts(result.Moves, slot)
	}
	return result, nil
}

// ExpectBytes is the memory that Expect takes for so many steps, if they are scored, beyond the beliefs.
func (c *Chain) ExpectBytes(steps int) float64 {
	if c.nodes.table != nil {
		return 0
	}
	return 8 * float64(steps) * float64(c.layout.Stride+1)
}

// Expect fills the T×N beliefs with γₜ ∝ αₜ βₜ, and adds to the tally each ξₜ(i, j) ∝ αₜ(i) Edges[i][j] Nodes[t+1][j]
// βₜ₊₁(j). It is for a learner, which prices the work itself: three sweeps.
func (c *Chain) Expect(job *work.Job, beliefs []float64, tally *Tally) (Total, error) {
	if c.Len() == 0 {
		return Total{Value: 1}, nil
	}
	c.nodes.keep, c.nodes.pages[plain].from, c.nodes.pages[plain].to = true, 0, 0
	tally.open(c)
	meter, n, mixed := c.meter(job, 2), c.layout.States, false
	total, err := c.sweep(Forward, meter, func(b *block) error { return c.normalize(beliefs, b) }, func(step *logStep) {
		mixed = true
		keepLogs(beliefs[step.t*n:][:n], step.after)
	})
	if err = possible(total, err); err != nil {
		return total, err
	}
	_, err = c.sweep(Backward, meter, func(b *block) error { return c.smoothBlock(beliefs, mixed, b, tally) }, func(step *logStep) {
		if !step.again {
			c.smoothStep(beliefs[step.t*n:][:n], step, tally)
		}
	})
	if err == nil {
		tally.commit()
	}
	return total, err
}

// keepLogs stores a row of ln α among rows of normalised α. It makes every entry negative, which tells the two apart.
func keepLogs(dst, logs []float64) {
	largest := finiteOrZero(numeric.Max(logs))
	for i, x := range logs {
		dst[i] = x - largest - 1
	}
}

func holdsLogs(row []float64) bool { return row[0] < 0 }

// smoothBlock turns the rows of α of a backward block into γ, or leaves them and returns errHandOver. Mixed says that
// some may hold logarithms.
func (c *Chain) smoothBlock(beliefs []float64, mixed bool, b *block, tally *Tally) error {
	n, end, size := c.layout.States, c.Len()-b.done, c.nodes.blockSteps()*c.layout.Stride
	c.shares = sized(c.shares, 2*size)
	rows, saved := beliefs[(end-b.steps)*n:end*n], c.shares[size:]
	copy(saved, rows)
	for at := 0; mixed && at < len(rows); at += n {
		if holdsLogs(rows[at:]) {
			c.softmax(rows[at:][:n])
		}
	}
	if kernel.PosteriorRows(c.layout, rows, b.before, c.shares) < safeTotal {
		copy(rows, saved)
		return errHandOver
	}
	if b.previous != nil {
		tally.addProducts(end-1, c.shares, b.previous, b.steps)
	}
	return nil
}

// smoothStep does the same for a step in logarithms. What underflowed in a plain row of α cannot matter, whatever β is:
// it was too small to change any entry of the next row.
func (c *Chain) smoothStep(belief []float64, step *logStep, tally *Tally) {
	isPlain := !holdsLogs(belief)
	for i, beta := range step.before {
		if isPlain {
			belief[i] = numeric.Log(belief[i])
		}
		belief[i] += beta
	}
	c.softmax(belief)
	if step.sums != nil {
		tally.addShares(step.t, belief, step.sums)
	}
}

// rowsPerCall keeps a kernel's call short, which lets the host swap in its optimised code.
const rowsPerCall = 4096

// Likeliest returns the likeliest state of each row of beliefs. A later state must win by more than rounding can explain.
func Likeliest(beliefs []float64, states int) []int32 {
	path := make([]int32, len(beliefs)/states)
	for from := 0; from < len(path); from += rowsPerCall {
		kernel.ArgMaxRows(path[from:min(from+rowsPerCall, len(path))], beliefs[from*states:], states, 1-0x1p-44)
	}
	return path
}
