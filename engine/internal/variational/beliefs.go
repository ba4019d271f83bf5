package variational

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
)

// believe sets a row to own × Π m, scaled to sum to 1, and multiplies z by the total. It reports whether that is positive.
func (m *messages) believe(v int, row []float64, z *logSum) bool {
	if x, y, ok := m.multiplyBinary(v); ok && x+y > 0 {
		row[0], row[1] = x/(x+y), y/(x+y)
		z.multiply(x + y)
		return true
	}
	if !m.variableIsSafe(v) {
		product := m.ownTable(v)
		for _, e := range m.Around(v) {
			m.hear(&product, e)
		}
		shares, logTotal := product.Normalize()
		copy(row, shares.Values)
		z.add(logTotal)
		return !math.IsInf(logTotal, -1)
	}
	edges, total := m.Around(v), 0.0
	for state, weight := range m.plain(m.ownSlot(v)) {
		for _, e := range edges {
			weight *= m.values[int(m.slots[toVariable(int(e))].start)+state]
		}
		row[state], total = weight, total+weight
	}
	for state := 0; state < len(row) && total > 0; state++ {
		row[state] /= total
	}
	z.multiply(total)
	return total > 0
}

// bethe fills in the beliefs, and returns the Bethe estimate, which is ln Z on a forest:
//
//	Σ ln Σ φ Π n, over the links  +  Σ ln Σ own Π m, over the variables  −  Σ ln Σ m n, over the edges
//
// A message is zero only for a state that is impossible, so if any of those sums is zero, so is Z.
func (m *messages) bethe(beliefs [][]float64) (float64, error) {
	nodes, edges := logSum{product: 1, sum: m.logScale}, logSum{product: 1}
	for v := range m.States {
		if m.empty || (m.IsFree(v) && !m.believe(v, beliefs[v], &nodes)) {
			return 0, errImpossible()
		}
	}
	for link := range m.tables {
		if !m.sumSquareLink(&m.tables[link], &nodes, &edges) {
			m.sumLink(link, &nodes, &edges)
		}
	}
	estimate := nodes.total() - edges.total()
	if math.IsInf(estimate, 0) || math.IsNaN(estimate) {
		return 0, errImpossible()
	}
	return estimate, nil
}

// sumLink multiplies in a link's and its edges' terms of the Bethe estimate.
func (m *messages) sumLink(link int, nodes, edges *logSum) {
	if m.gather(link) {
		nodes.multiply(numeric.Dot(m.inputs[0], m.contract(link, 0)))
	} else {
		nodes.add(m.linkProduct(link, -1).Project(factor.Sum, nil).Log(0))
	}
	for k, heard := range m.inputs {
		e := m.tables[link].firstEdge + k
		in, out := toVariable(e), toLink(e)
		if m.slots[in].low*m.slots[out].low >= safe {
			edges.multiply(numeric.Dot(heard, m.plain(in)))
			continue
		}
		terms := m.result[:len(heard)]
		for state := range terms {
			terms[state] = m.log(in, state) + m.log(out, state)
		}
		edges.add(numeric.LogSumExp(terms))
	}
}

// disagreement returns the largest difference between a variable's belief and what a link's belief gives it.
func (m *messages) disagreement(beliefs [][]float64) (most float64) {
	for link := range m.Links {
		plain, scope := m.gather(link), m.Links[link].Scope
		for k, v := range scope {
			var marginal []float64
			if plain {
				marginal = m.contract(link, k)
				for state, weight := range m.inputs[k] {
					marginal[state] *= weight
				}
			} else {
				shares, _ := m.linkProduct(link, -1).Project(factor.Sum, scope[k:k+1]).Normalize()
				marginal = shares.Values
			}
			total := numeric.Sum(marginal)
			for state, weight := range marginal {
				most = max(most, math.Abs(weight/total-beliefs[v][state]))
			}
		}
	}
	return most
}

// Holder returns the first link that has all of some free variables, or −1.
func (g *Graph) Holder(variables []int) int {
	for _, e := range g.Around(variables[0]) {
		link := int(g.Edges[e].Link)
		if !slices.ContainsFunc(variables, func(v int) bool { return !slices.Contains(g.Links[link].Scope, v) }) {
			return link
		}
	}
	return -1
}
