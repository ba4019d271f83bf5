package exact

import (
	"math"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/work"
)

// Planner makes junction trees that are calibrated many times, with new numbers in the same scopes, as in learning.
type Planner struct{ problem problem }

// NewPlanner returns a planner for variables with these numbers of states.
func NewPlanner(job *work.Job, sizes []int) *Planner {
	return &Planner{problem{job: job, sizes: sizes, numbers: make([]int, len(sizes))}}
}

// Plan returns a tree for factors over some variables, and the cost of one use, which the caller must check. It reads
// only their scopes.
func (p *Planner) Plan(variables []int, factors []factor.Factor, uses float64) (*graph.JunctionTree, work.Cost) {
	p.problem.part = part{variables, factors}
	tree, cost := p.problem.findTree(nil, uses)
	return &tree, cost
}

// Posteriors returns the logarithm of the total of the factors' product. Unless that is −Inf, it gives visit the
// distribution of each factor's scope.
func (p *Planner) Posteriors(tree *graph.JunctionTree, factors []factor.Factor, visit func(i int, posterior []float64)) float64 {
	p.problem.factors = factors
	j, _ := p.problem.calibrate(*tree, &meter{}) // a meter without a job never stops
	for i := 0; i < len(factors) && !math.IsInf(j.logZ, -1); i++ {
		visit(i, distribution(*j.table(tree.Homes[i]), factors[i].Scope))
	}
	return j.logZ
}
