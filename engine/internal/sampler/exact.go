package sampler

import (
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

const (
	// bytesPerEntry allows for a table with an exponent for each entry, and for its thresholds.
	bytesPerEntry = 24
	// maxEntries is the most that the tables of an elimination may hold together: 2 GiB, the highest limit of a module.
	maxEntries = 1 << 31 / bytesPerEntry
)

// ancestors marks some variables of a Bayesian network, those with evidence, and all their ancestors.
func ancestors(model *factor.Model, evidence factor.Evidence, variables []int) []bool {
	marked := make([]bool, len(model.Variables))
	for _, v := range variables {
		marked[v] = true
	}
	for i := range evidence.Likelihoods {
		marked[evidence.Likelihoods[i].Scope[0]] = true
	}
	for _, v := range slices.Backward(model.ParentsFirst) {
		if marked[v] || evidence.States[v] != factor.Unobserved {
			for _, member := range model.Factors[v].Scope {
				marked[member] = true
			}
		}
	}
	return marked
}

// Exact plans draws of some variables from their posterior. In a Bayesian network, a variable with no evidence at or
// below it is drawn from its own table. All others are eliminated, and then drawn backward.
func Exact(job *work.Job, model *factor.Model, evidence factor.Evidence, variables []int) (*Plan, error) {
	p, directed := newPlan(model, evidence.States), model.ParentsFirst != nil
	informed := ancestors(model, evidence, nil)
	var hidden []int
	for v, state := range p.fixed {
		if state == factor.Unobserved && (informed[v] || !directed) {
			hidden = append(hidden, v)
		}
	}
	var factors []factor.Factor
	for i := range model.Factors {
		if !directed || informed[i] {
			factors = append(factors, model.Factors[i].Condition(p.fixed))
		}
	}
	for i := range evidence.Likelihoods {
		factors = append(factors, evidence.Likelihoods[i].Condition(p.fixed))
	}
	if err := p.addBackward(job, hidden, factors); err != nil {
		return nil, err
	}
	needed := ancestors(model, evidence, variables)
	for _, v := range model.ParentsFirst {
		if needed[v] && !informed[v] && p.fixed[v] == factor.Unobserved {
			p.addDraw(model.Factors[v].Condition(p.fixed))
		}
	}
	return p, nil
}

// addBackward eliminates the hidden variables, which are all that the factors hold, and draws the last to go first.
func (p *Plan) addBackward(job *work.Job, hidden []int, factors []factor.Factor) error {
	scopes, err := p.order(job, hidden, factors)
	if err != nil {
		return err
	}
	buckets := factor.Buckets{Ranks: make([]int, len(p.sizes)), Held: make([][]factor.Factor, len(hidden)+1)}
	for i, scope := range scopes {
		buckets.Ranks[scope[len(scope)-1]] = i + 1
	}
	buckets.File(factors...)
	done, reported := 0, 0
	for i, scope := range scopes {
		product := factor.Ones(scope, numeric.Pick(p.sizes, scope))
		for _, f := range buckets.Held[i] {
			product.Multiply(f)
		}
		buckets.Held[i] = nil
		buckets.File(product.Project(factor.Sum, scope[:len(scope)-1]))
		p.addDraw(product)
		if done += len(product.Values); done-reported >= costPerReport/drawCost {
			if err := job.Progress(0, 1); err != nil { // progress is counted in draws, and none is made yet
				return err
			}
			reported = done
		}
	}
	for _, constant := range buckets.Held[len(hidden)] {
		if math.IsInf(constant.Log(0), -1) {
			return fault.ImpossibleEvidence.Because("impossible-evidence")
		}
	}
	slices.Reverse(p.Drawn)
	slices.Reverse(p.draws)
	p.Eliminated = len(hidden)
	return nil
}

// order returns the scope of each product of an affordable elimination, with the variable that goes last in it.
func (p *Plan) order(job *work.Job, hidden []int, factors []factor.Factor) (scopes [][]int, err error) {
	if len(hidden) == 0 {
		return nil, nil
	}
	vertices := make([]int, len(p.sizes))
	for i, v := range hidden {
		vertices[v] = i
	}
	g := graph.Interaction{Sizes: numeric.Pick(p.sizes, hidden), Scopes: make([][]int, len(factors))}
	for i := range factors {
		g.Scopes[i] = numeric.Pick(vertices, factors[i].Scope)
	}
	// The search does not depend on the job's limits, since the order decides what a seed draws.
	e := g.Eliminate(graph.Search{MaxEntries: maxEntries, Together: true, Uses: 4})
	entries := 0.0
	for _, vertex := range e.Order {
		scope := append(numeric.Pick(hidden, e.Later[vertex]), hidden[vertex])
		scopes, entries = append(scopes, scope), entries+graph.Entries(p.sizes, scope)
	}
	if e.Order == nil {
		entries = max(e.Largest, maxEntries+1)
	}
	limits := work.Job{MaxMemory: min(job.Memory(), bytesPerEntry*maxEntries), MaxOperations: job.Operations()}
	return scopes, limits.Afford(work.Cost{Bytes: bytesPerEntry * entries, Operations: drawCost * entries}, "sample-by-gibbs")
}
