package exact

import (
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// Best is the most probable assignment of some variables.
type Best struct {
	// States has one for each variable of the model: those of the query and the evidence, and otherwise Unobserved.
	States []int
	// LogWeight is the logarithm of the product of all factors and likelihoods, summed over the other variables.
	LogWeight float64
}

// MostProbable sums out the hidden variables that are not queried, maximises over those that are, and traces the
// maximum back. Of assignments that tie, it gives the first in the table of their joint. It ignores Joint and Method.
func MostProbable(job *work.Job, model *factor.Model, question Question) (Best, error) {
	p := newProblem(job, model, question)
	order, cost := p.findOrder(p.part, nil, p.query, 1)
	var err error
	if p.ranks != nil {
		err = job.Afford(cost, "other-order")
	} else {
		err = job.Afford(cost, "dense-maximum")
	}
	if err == nil {
		err = question.approve(MaxProduct)
	}
	if err != nil {
		return Best{}, err
	}
	m, sums := &meter{Meter: progress.New(job, cost.Operations, 1)}, len(order)-len(p.query)
	buckets, err := p.sweep(p.part, order, sums, m)
	if err != nil {
		return Best{}, err
	}
	best := Best{States: p.states, LogWeight: factor.Product(buckets[len(order)]...).Log(0)}
	if math.IsInf(best.LogWeight, -1) {
		return Best{}, fault.ImpossibleEvidence.Because("impossible-evidence")
	}
	return best, p.traceBack(order, sums, buckets, m)
}

// maxTied is the most entries that are held to break ties. Past it, the variables that are open are settled at once:
// the assignment is then still a best one, but perhaps not the first.
const maxTied = 1 << 22

// tie is a variable that differs between best assignments, and so is left open on the way back.
type tie struct {
	// best is 1 for the joint states that some best assignment has, and otherwise 0. Its scope is the variable, and the
	// open ones of its bucket. The tables of all the ties form a junction forest.
	best  factor.Factor
	count int // of the ones in best
	links []link
}

type link struct {
	to        *tie
	separator []int
}

// traceBack gives each maximised variable the state that maximises its bucket, from the last to the first.
func (p *problem) traceBack(order []int, sums int, buckets [][]factor.Factor, m *meter) error {
	ties, held := make([]*tie, len(p.sizes)), 0
	for i := len(order) - 1; i >= sums; i-- {
		v := order[i]
		for k := range buckets[i] {
			buckets[i][k] = buckets[i][k].Condition(p.states)
		}
		best := factor.Product(buckets[i]...).Maximizers(v)
		separator := slices.DeleteFunc(slices.Clone(best.Scope), func(member int) bool { return member == v })
		var parent *tie
		if len(separator) > 0 {
			parent = ties[order[p.firstOf(separator)]]
			best.Multiply(parent.best.Project(factor.Max, separator))
		}
		if state, only := firstState(best, v); only {
			p.states[v] = state
		} else {
			ties[v], held = &tie{best: best, count: ones(best)}, held+len(best.Values)
			if parent != nil {
				ties[v].links, parent.links = []link{{parent, separator}}, append(parent.links, link{ties[v], separator})
			}
		}
		if err := m.pass(len(buckets[i])+2, &best); err != nil {
			return err
		}
		if buckets[i] = nil; held > maxTied || (i == sums && held > 0) {
			if err := p.settle(ties, m); err != nil {
				return err
			}
			held = 0
		}
	}
	return nil
}

// settle gives each open variable in turn the first state that is left to it, and strikes from the other tables what
// that rules out. In a forest whose tables agree, whatever is left extends to a whole assignment.
func (p *problem) settle(ties []*tie, m *meter) error {
	var changed []*tie
	restrict := func(t *tie, allowed factor.Factor) {
		t.best.Multiply(allowed)
		if left := ones(t.best); left < t.count {
			t.count, changed = left, append(changed, t)
		}
	}
	for _, v := range p.query {
		if ties[v] == nil {
			continue
		}
		chosen := factor.Factor{Scope: []int{v}, Sizes: p.sizes[v : v+1], Values: make([]float64, p.sizes[v])}
		p.states[v], _ = firstState(ties[v].best, v)
		chosen.Values[p.states[v]] = 1
		restrict(ties[v], chosen)
		for ties[v] = nil; len(changed) > 0; {
			t := changed[len(changed)-1]
			changed = changed[:len(changed)-1]
			for _, l := range t.links {
				restrict(l.to, t.best.Project(factor.Max, l.separator))
			}
			if err := m.pass(3*len(t.links), &t.best); err != nil {
				return err
			}
		}
	}
	return nil
}

// firstState returns the first state of v that has a 1 in a table of zeros and ones, and whether no other has.
func firstState(table factor.Factor, v int) (state int, only bool) {
	if len(table.Scope) > 1 {
		table = table.Project(factor.Max, []int{v})
	}
	return slices.Index(table.Values, 1), ones(table) == 1
}

func ones(table factor.Factor) int { return int(numeric.Sum(table.Values)) }
