package exact

import (
	"math"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

const (
	// bytesPerEntry allows for a table that needs an exponent for each entry.
	bytesPerEntry = 16
	// passOverhead is the cost of starting a pass over a table, in operations.
	passOverhead = 200
	// variableOverhead is the cost of ordering and eliminating one variable whose tables are tiny.
	variableOverhead = 5000
	// worthComparing is the cost past which it pays to look for a second plan.
	worthComparing = 2e7
)

// plan is a way to answer a problem, and its price. One that is past the job's limits may lack run.
type plan struct {
	method Method
	cost   work.Cost
	// run answers for the hidden variables of the query. Impossible evidence gives a LogZ of −Inf.
	run func(*meter) (Answer, error)
}

// choose returns an affordable plan that uses the method.
func (p *problem) choose(method Method) (plan, error) {
	switch {
	case method == Enumeration:
		chosen := p.planEnumeration()
		return chosen, p.job.Afford(chosen.cost, "use-auto")
	case method == JunctionTree:
		return p.affordable(p.planJunctionTree())
	case method == Auto && p.enumerationCost().Operations <= variableOverhead*float64(len(p.variables)):
		if chosen := p.planEnumeration(); p.fits(chosen.cost) {
			return chosen, nil
		}
	}
	switch {
	case p.joint || len(p.query) <= 1:
		return p.affordable(p.planElimination())
	case method == Auto:
		return p.cheaperOfTreeAndParts()
	}
	chosen, err := p.planSeparately(p.job.Operations())
	if err != nil {
		return chosen, err
	}
	if chosen.cost.Bytes <= p.job.Memory() && p.ranks == nil {
		return chosen, p.job.Afford(chosen.cost, "use-auto")
	}
	return p.affordable(chosen)
}

// cheaperOfTreeAndParts plans many marginals. One tree usually serves them best. But each variable by itself needs
// only its own ancestors and those of the evidence, which may be far easier than the whole.
func (p *problem) cheaperOfTreeAndParts() (plan, error) {
	tree, budget := p.planJunctionTree(), p.job.Operations()
	if p.fits(tree.cost) {
		if budget = tree.cost.Operations; budget < worthComparing+variableOverhead*float64(len(p.variables)) {
			return tree, nil
		}
	}
	if !p.directed && linkOverhead*float64(len(p.query))*float64(len(p.variables)) > budget { // nothing would be pruned
		return p.affordable(tree)
	}
	parts, err := p.planSeparately(budget)
	if err != nil || (p.fits(parts.cost) && parts.cost.Operations <= budget) {
		return parts, err
	}
	return p.affordable(tree)
}

func (p *problem) affordable(chosen plan) (plan, error) {
	switch {
	case p.ranks != nil:
		return chosen, p.job.Afford(chosen.cost, "other-order")
	case p.directed:
		return chosen, p.job.Afford(chosen.cost, "dense-network")
	}
	return chosen, p.job.Afford(chosen.cost, "dense-markov-network")
}

func (p *problem) fits(cost work.Cost) bool {
	return cost.Bytes <= p.job.Memory() && cost.Operations <= p.job.Operations()
}

// maxEntries returns the size of the largest table that could fit.
func (p *problem) maxEntries() float64 { return min(p.job.Memory()/bytesPerEntry, factor.MaxEntries) }

// tableBytes returns the memory of one table. One that is too large to index is past the limit, however high that is.
func (p *problem) tableBytes(entries float64) float64 {
	if bytes := entries * bytesPerEntry; entries <= factor.MaxEntries || bytes > p.job.Memory() {
		return bytes
	}
	return math.Inf(1)
}

// meter reports progress through a plan, and shows its tables to a recorder.
type meter struct {
	*progress.Meter
	*recorder
}

// pass records some passes over a table.
func (m *meter) pass(passes int, table *factor.Factor) error {
	return m.Advance(float64(passes) * float64(len(table.Values)+passOverhead))
}
