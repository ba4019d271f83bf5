package exact

import (
	"math"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// planElimination plans one run that sums out everything but the query.
func (p *problem) planElimination() plan {
	order, cost := p.findOrder(p.part, p.query, nil, 1)
	return plan{method: VariableElimination, cost: cost, run: func(m *meter) (Answer, error) {
		table, err := p.eliminate(p.part, order, m)
		if err != nil {
			return Answer{}, err
		}
		return p.readTable(table), nil
	}}
}

// eliminate sums the variables out of a part one at a time, and returns the product of what is left.
func (p *problem) eliminate(of part, order []int, m *meter) (factor.Factor, error) {
	buckets, err := p.sweep(of, order, len(order), m)
	if err != nil {
		return factor.Factor{}, err
	}
	return factor.Product(buckets[len(order)]...), nil
}

// sweep removes the variables in order: the first sums of them by summing, and the rest by maximising. Each factor
// waits in the bucket of the first of its variables to go. It returns the buckets, of which it keeps those of the
// maxima, and a last one that holds what is left.
func (p *problem) sweep(of part, order []int, sums int, m *meter) ([][]factor.Factor, error) {
	p.number(of, order)
	buckets := make([][]factor.Factor, len(order)+1)
	put := func(f factor.Factor) {
		i := min(p.firstOf(f.Scope), len(order))
		buckets[i] = append(buckets[i], f)
	}
	for _, f := range of.factors {
		put(f)
	}
	for i, v := range order {
		product, by := factor.Product(buckets[i]...), factor.Max
		if err := m.pass(len(buckets[i])+2, &product); err != nil {
			return nil, err
		}
		if i < sums {
			by, buckets[i] = factor.Sum, nil
		}
		tau := product.Reduce(by, v)
		m.record(tau)
		put(tau)
	}
	return buckets, nil
}

// number sets p.numbers to each variable's place in the order, or to len(order) if it has none.
func (p *problem) number(of part, order []int) {
	for _, v := range of.variables {
		p.numbers[v] = len(order)
	}
	for i, v := range order {
		p.numbers[v] = i
	}
}

// firstOf returns the least of p.numbers in a scope.
func (p *problem) firstOf(scope []int) int {
	first := math.MaxInt
	for _, v := range scope {
		first = min(first, p.numbers[v])
	}
	return first
}

// findOrder returns a good order in which to remove all of a part but the kept variables, and the cost of doing so.
// The maximised variables come last; one of the two lists is empty. Effort is as [graph.Search.Uses].
func (p *problem) findOrder(of part, kept, maximised []int, effort float64) ([]int, work.Cost) {
	g := p.interaction(of, kept)
	if g.Last = g.Scopes[len(of.factors)]; len(kept) == 0 && len(maximised) < len(of.variables) {
		g.Last = numeric.Pick(p.numbers, maximised)
	}
	e := g.Eliminate(graph.Search{MaxEntries: p.maxEntries(), Uses: effort})
	if e.Order == nil {
		return nil, work.Cost{Bytes: p.tableBytes(e.Largest)}
	}
	vertices := e.Order[:len(e.Order)-len(kept)]
	order := numeric.Pick(of.variables, vertices)

	// Run through the buckets, counting the factors in each and the entries of the messages among them.
	p.number(of, order)
	factors, waiting := make([]float64, len(order)+1), make([]float64, len(order)+1)
	for i := range of.factors {
		factors[min(p.firstOf(of.factors[i].Scope), len(order))]++
	}
	var operations, live, peak, tied float64
	for i, vertex := range vertices {
		message, next := graph.Entries(g.Sizes, e.Later[vertex]), len(order)
		if e.Next[vertex] != graph.None {
			next = p.numbers[of.variables[e.Next[vertex]]]
		}
		product := message * float64(g.Sizes[vertex])
		operations += (factors[i] + 2) * (product + passOverhead)
		if peak, live = max(peak, live+product+message), live+message; i < len(order)-len(maximised) {
			live -= waiting[i]
		} else { // the way back needs this bucket
			tied, operations = min(tied+product, maxTied), operations+(factors[i]+2)*passOverhead
		}
		factors[next], waiting[next] = factors[next]+1, waiting[next]+message
	}
	last := graph.Entries(p.sizes, kept)
	operations += (factors[len(order)] + float64(len(kept)) + 2) * (last + passOverhead)
	return order, work.Cost{Bytes: bytesPerEntry * (max(peak, live+last) + tied), Operations: operations}
}
