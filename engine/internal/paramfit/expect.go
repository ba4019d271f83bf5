package paramfit

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
)

// expect sets counts to the expected count of each entry, where the tables' entries have these logarithms. It returns
// Σ ln (the total weight of a row's completions), which in a Bayesian network is the log-likelihood. A row without
// any weight is an error.
func (p *Pool) expect(m *progress.Meter, logs, counts []float64) (float64, error) {
	copy(counts, p.Known)
	e := expectation{Pool: p, logs: logs, counts: counts, total: weighted(p.Known, logs), factors: make([]factor.Factor, len(p.Shapes))}
	if math.IsInf(e.total, -1) {
		return 0, p.data.ruledOut(p.firstRuledOut(logs))
	}
	for _, g := range p.gaps {
		solve := e.calibrate
		if g.tree == nil {
			e.list(g)
			solve = e.enumerate
		}
		for c, count := range g.counts {
			logWeight := solve(g, c)
			if math.IsInf(logWeight, -1) {
				return 0, p.data.ruledOut(int(g.rows[c]))
			}
			e.total += float64(count * logWeight)
			if err := m.Advance(g.operations); err != nil {
				return 0, err
			}
		}
	}
	return e.total, m.Advance(p.operations() - p.cost.Operations)
}

// operations returns the cost of expect, and of an update from its counts.
func (p *Pool) operations() float64 { return p.cost.Operations + 40*float64(len(p.Known)) + 1000 }

// firstRuledOut returns the first row that shows an entry of 0, or the number of rows.
func (p *Pool) firstRuledOut(logs []float64) int {
	first, entries := p.data.Rows, make([]int32, p.data.Rows)
	for i := range p.Shapes {
		p.locate(i, entries)
		part := p.Part(logs, i)
		if row := slices.IndexFunc(entries[:first], func(entry int32) bool { return entry >= 0 && math.IsInf(part[entry], -1) }); row >= 0 {
			first = row
		}
	}
	return first
}

// expectation is one pass over the gaps.
type expectation struct {
	*Pool
	logs, counts []float64
	total        float64
	// factors holds each table that a junction tree has needed so far.
	factors []factor.Factor
	// offsets has, for each table of the gap at hand, the distance from a case's first entry to that of each joint state.
	offsets []int32
	buffer  [mostListed]int32
	weights [mostListed]float64
}

func (e *expectation) list(g *gap) {
	e.offsets = e.offsets[:0]
	for _, i := range g.tables {
		e.offsets = append(e.offsets, e.Shapes[i].Entries(g.variables, g.sizes, e.buffer[:])...)
	}
}

// enumerate adds the counts of one case by listing its completions, and returns the logarithm of their total weight.
func (e *expectation) enumerate(g *gap, c int) float64 {
	tables := len(g.tables)
	joint := len(e.offsets) / tables
	firsts, weights := g.firsts[c*tables:][:tables], e.weights[:joint]
	for j := range weights {
		sum, offsets := 0.0, e.offsets[j:]
		for k, first := range firsts {
			sum += e.logs[first+offsets[k*joint]]
		}
		weights[j] = sum
	}
	if math.IsInf(numeric.Max(weights), -1) {
		return math.Inf(-1)
	}
	logWeight := numeric.Softmax(weights)
	for j, share := range weights {
		count, offsets := float64(share*g.counts[c]), e.offsets[j:]
		for k, first := range firsts {
			e.counts[first+offsets[k*joint]] += count
		}
	}
	return logWeight
}

// calibrate does the same by the gap's junction tree.
func (e *expectation) calibrate(g *gap, c int) float64 {
	states, given := e.States(int(g.rows[c])), make([]factor.Factor, len(g.tables))
	for k, i := range g.tables {
		if e.factors[i].Values == nil {
			e.factors[i] = e.Shapes[i]
			e.factors[i].SetEnergies(Negated(e.Part(e.logs, i)))
		}
		given[k] = e.factors[i].Condition(states)
	}
	return e.planner.Posteriors(g.tree, given, func(k int, posterior []float64) {
		counts := e.counts[g.firsts[c*len(given)+k]:]
		for j, offset := range e.Shapes[g.tables[k]].Entries(given[k].Scope, given[k].Sizes, e.buffer[:]) {
			counts[offset] += float64(posterior[j] * g.counts[c])
		}
	})
}

// Negated turns logarithms into energies, or back.
func Negated(xs []float64) []float64 {
	negated := make([]float64, len(xs))
	for i, x := range xs {
		negated[i] = 0 - x // never −0
	}
	return negated
}
