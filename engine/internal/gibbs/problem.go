package gibbs

import (
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
)

// problem is a model with its evidence worked in.
type problem struct {
	// plain says that no variable is summed out or put in a block.
	plain bool
	sizes []int
	// fixed holds the state of each variable that has only one possible, and Unobserved for the others.
	fixed []int
	// forward draws the variables that are summed out of the factors, parents first.
	forward []step
	// factors hold no fixed variable. Those over one variable are merged.
	factors []factor.Factor
	// around lists the factors that hold each variable.
	around [][]int
	// zeros are the constraints that a state of positive probability must meet.
	zeros *constraints
	// ranks is scratch space for one block at a time: each member's place from 1, and 0 for other variables.
	ranks []int
	// listed is scratch space, false for every factor.
	listed []bool
}

func errImpossible() error {
	return fault.ImpossibleEvidence.Because("impossible-evidence")
}

func newProblem(model *factor.Model, evidence factor.Evidence, plain bool) (*problem, error) {
	n := len(model.Variables)
	p := &problem{plain: plain, sizes: make([]int, n), fixed: slices.Clone(evidence.States), ranks: make([]int, n)}
	for v, variable := range model.Variables {
		if p.sizes[v] = len(variable.States); p.sizes[v] == 1 {
			p.fixed[v] = 0
		}
	}
	p.factors = slices.Concat(model.Factors, evidence.Likelihoods)
	for i, f := range p.factors {
		p.factors[i] = f.Condition(p.fixed)
	}
	if !plain {
		p.sumOutBarren(model, evidence)
	}
	p.zeros = newConstraints(p.sizes, p.factors, func(f *factor.Factor) constraint { return constraint{f, f.Values, 0} })
	if !p.zeros.propagateAll() {
		return nil, errImpossible()
	}
	for v, left := range p.zeros.left {
		if left == 1 {
			p.fixed[v] = p.zeros.after(v, -1)
		}
	}
	p.mergeFactors()
	for _, s := range p.forward {
		s.factors[0] = s.factors[0].Condition(p.fixed)
	}
	p.around, p.listed = graph.Invert(n, scopesOf(p.factors)), make([]bool, len(p.factors))
	return p, nil
}

// leastSlack is the least probability that a variable's barren children all ignore it, below which they hold it so
// tightly that it would seldom move.
const leastSlack = 1.0 / 32

// sumOutBarren finds the variables to draw forward, and takes their tables out of the factors. A barren variable has
// no evidence at or below it, so it can be summed out, along with its descendants. That is done only where it would
// hold a parent tightly, as a deterministic table or a crowd of children does: elsewhere the sweep is the textbook's.
func (p *problem) sumOutBarren(model *factor.Model, evidence factor.Evidence) {
	informed, slack := make([]bool, len(p.sizes)), slices.Repeat([]float64{1}, len(p.sizes))
	for _, f := range evidence.Likelihoods {
		informed[f.Scope[0]] = true
	}
	for _, v := range slices.Backward(model.ParentsFirst) {
		if informed[v] = informed[v] || evidence.States[v] != factor.Unobserved; informed[v] {
			for _, parent := range model.Factors[v].Scope {
				informed[parent] = true
			}
		} else if table := p.factors[v]; p.sizes[v] > 1 {
			shared := overlap(table.Relative().Values, p.sizes[v])
			for _, parent := range table.Scope[:len(table.Scope)-1] {
				slack[parent] *= shared
			}
		}
	}
	forward := make([]bool, len(p.sizes))
	for _, v := range model.ParentsFirst {
		if informed[v] {
			continue
		}
		table := p.factors[v]
		forward[v] = slices.ContainsFunc(table.Scope, func(u int) bool { return u != v && (forward[u] || slack[u] < leastSlack) })
		if forward[v] || p.sizes[v] == 1 {
			p.factors[v] = factor.Ones(nil, nil)
		}
		if forward[v] && p.sizes[v] > 1 {
			p.forward = append(p.forward, step{variable: v, kind: Forward, factors: []factor.Factor{table}})
		}
	}
}

// overlap returns Σₛ minᵣ table[r][s], the share that all the rows of a table have in common.
func overlap(table []float64, states int) (shared float64) {
	for state, least := range table[:states] {
		for i := state; i < len(table); i += states {
			if table[i] < least {
				least = table[i]
			}
		}
		shared += least
	}
	return shared
}

// mergeFactors conditions on the fixed variables, drops the constants, and leaves each variable at most one factor of
// its own.
func (p *problem) mergeFactors() {
	merged := make([]factor.Factor, 0, len(p.factors)) // not in place: the constraints point into the factors
	own := slices.Repeat([]int{-1}, len(p.sizes))
	for i := range p.factors {
		switch f := p.factors[i].Condition(p.fixed); {
		case len(f.Scope) > 1:
			merged = append(merged, f)
		case len(f.Scope) == 0:
		case own[f.Scope[0]] >= 0:
			merged[own[f.Scope[0]]].Multiply(f)
		default:
			own[f.Scope[0]], merged = len(merged), append(merged, f.Clone())
		}
	}
	p.factors = merged
}

func (p *problem) freeCount() (count int) {
	for _, state := range p.fixed {
		if state == factor.Unobserved {
			count++
		}
	}
	return count
}

// touching returns the factors that hold any of the variables, each once.
func (p *problem) touching(variables ...int) []factor.Factor {
	indexes := make([]int, 0, 2*len(variables))
	for _, v := range variables {
		for _, i := range p.around[v] {
			if !p.listed[i] {
				indexes, p.listed[i] = append(indexes, i), true
			}
		}
	}
	slices.Sort(indexes)
	factors := make([]factor.Factor, len(indexes))
	for k, i := range indexes {
		factors[k], p.listed[i] = p.factors[i], false
	}
	return factors
}
