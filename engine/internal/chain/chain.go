// Package chain is the one core of every sequence model with discrete states. It knows only weights: a path z has
//
//	Start[z₀] × Π Nodes[t][zₜ] × Π Edges[t][zₜ][zₜ₊₁] × Final[last z].
//
// Sums over paths run on rescaled weights, in SIMD kernels. Where that could lose a possible state to underflow,
// they go on in logarithms, until the weights are close enough again.
package chain

import (
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// Chain is a model laid over a sequence, which [Chain.LookUp] or [Chain.Score] gives it. It may be given one sequence
// after another, and keeps its scratch space. Its weights may be replaced by others for as many states.
type Chain struct {
	Start, Final Weights
	Edges        Schedule

	layout kernel.Layout
	nodes  nodes
	// Scratch space:
	rows, shares, spare []float64
	block               block
	// onlyLogs keeps every sweep in logarithms, which makes an oracle for the kernels.
	onlyLogs bool
}

// New returns a chain whose final weights are all 1.
func New(start Weights, edges Schedule) *Chain {
	layout := edges.Edges[0].layout
	final := Weights{plain: slices.Repeat([]float64{1}, layout.States), least: 1}
	return &Chain{Start: start, Final: final, Edges: edges, layout: layout, nodes: nodes{layout: layout}}
}

// LookUp lays the chain over steps that each take the row of the table that the index gives.
func (c *Chain) LookUp(table *Table, index []int32) {
	n := &c.nodes
	n.length, n.table, n.index, n.least = len(index), table, index, table.least
}

// Score lays the chain over steps whose weights are computed when a sweep comes to them, perhaps more than once.
func (c *Chain) Score(length int, score Scorer) {
	n := &c.nodes
	n.length, n.table, n.score, n.least, n.keep = length, nil, score, 1, false
	n.pages = [2]page{{rows: n.pages[0].rows}, {rows: n.pages[1].rows}}
}

// Len returns the number of steps.
func (c *Chain) Len() int { return c.nodes.length }

// Direction is the way that a sweep runs along a chain.
type Direction int

// The directions.
const (
	Forward Direction = iota
	Backward
)

// Total is the summed weight of all paths.
type Total struct {
	Log float64
	// Value is exp(Log), which may underflow or overflow.
	Value float64
	// DeadEnd is, where the total is zero, the first step of the sweep that no path reaches.
	DeadEnd int
}

// time returns the step that a sweep reaches after so many others.
func (c *Chain) time(direction Direction, done int) int {
	if direction == Backward {
		return c.Len() - 1 - done
	}
	return done
}

// move returns the move by which a sweep reaches that step.
func (c *Chain) move(direction Direction, done int) int {
	return c.time(direction, done) - 1 + int(direction)
}

// ends returns the weights that a sweep starts from, and those that it is summed against at its end.
func (c *Chain) ends(direction Direction) (first, last *Weights) {
	if direction == Backward {
		return &c.Final, &c.Start
	}
	return &c.Start, &c.Final
}

// SweepCost is about the arithmetic of one sweep over so many steps.
func (c *Chain) SweepCost(steps int) float64 { return float64(steps) * float64(c.Edges.At(0).cost()) }

// afford checks the cost of some sweeps, and of the results that they keep.
func (c *Chain) afford(job *work.Job, sweeps, bytes float64) error {
	return job.Afford(work.Cost{Bytes: bytes, Operations: sweeps * c.SweepCost(c.Len())}, "shorter-sequence")
}

func impossibleAt(t int) error {
	return fault.ImpossibleEvidence.Because("impossible-sequence", "step", t+1).At("observations", t)
}

// meter counts the steps of so many sweeps.
func (c *Chain) meter(job *work.Job, sweeps int) *progress.Meter {
	return progress.New(job, float64(sweeps*c.Len()), float64(c.Edges.At(0).cost()+16))
}
