package exact

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// linkOverhead is the cost of planning and running a part, in operations for each link that pruning follows.
const linkOverhead = 1e4

// planSeparately plans one elimination for the evidence alone, which gives Z, and one for each variable of the query,
// over just the factors that bear on it. It stops as soon as the cost passes the budget of operations or the job's
// memory. The only error is that the caller stopped it.
func (p *problem) planSeparately(budget float64) (plan, error) {
	chosen, pruner := plan{method: VariableElimination}, newPruner(p)
	cost, overheads := &chosen.cost, make([]float64, len(p.query))
	for i, v := range p.query {
		overheads[i] = linkOverhead * float64(pruner.visit(v))
		if cost.Operations += overheads[i]; cost.Operations > budget {
			return chosen, nil
		}
	}
	add := func(of part, kept []int) []int {
		// The searches share their effort, so that a refusal comes quickly however many there are.
		order, own := p.findOrder(of, kept, nil, 1/(1+cost.Operations/worthComparing))
		*cost = work.Cost{Bytes: max(cost.Bytes, own.Bytes), Operations: cost.Operations + own.Operations}
		return order
	}
	evidence := pruner.evidencePart()
	evidenceOrder, orders := add(evidence, nil), make([][]int, len(p.query))
	planning := progress.New(p.job, math.Inf(1), 1) // can be stopped, but reports no headway
	for _, i := range largestFirst(overheads) {     // the largest part is the likeliest not to fit
		if cost.Operations > budget || !p.fits(*cost) {
			return chosen, nil
		}
		if err := planning.Advance(overheads[i]); err != nil {
			return chosen, err
		}
		orders[i] = add(pruner.partFor(p.query[i]), p.query[i:i+1])
	}
	chosen.run = func(m *meter) (Answer, error) {
		total, err := p.eliminate(evidence, evidenceOrder, m)
		if err != nil || math.IsInf(total.Log(0), -1) {
			return Answer{LogZ: math.Inf(-1)}, err
		}
		answer := Answer{LogZ: total.Log(0), Marginals: make([][]float64, len(p.query))}
		for i, v := range p.query {
			m.Done += overheads[i]
			table, err := p.eliminate(pruner.partFor(v), orders[i], m)
			if err != nil {
				return Answer{}, err
			}
			answer.Marginals[i] = distribution(table, table.Scope)
		}
		return answer, nil
	}
	return chosen, nil
}

func largestFirst(sizes []float64) []int {
	indexes := make([]int, len(sizes))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(sizes[b], sizes[a]) })
	return indexes
}
