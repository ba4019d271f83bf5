package exact

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// planJunctionTree plans one calibration that gives every marginal.
func (p *problem) planJunctionTree() plan {
	asked := singletons(p.query)
	if p.joint {
		asked = [][]int{p.query}
	}
	tree, cost := p.findTree(asked, 1)
	return plan{method: JunctionTree, cost: cost, run: func(m *meter) (Answer, error) {
		j, err := p.calibrate(tree, m)
		if err != nil || math.IsInf(j.logZ, -1) {
			return Answer{LogZ: j.logZ}, err
		}
		homes := tree.Homes[len(p.factors):]
		answer := Answer{Marginals: make([][]float64, len(p.query))}
		if p.joint {
			answer = p.readTable(*j.table(homes[0]))
		} else {
			for i, scope := range asked {
				answer.Marginals[i] = distribution(*j.table(homes[i]), scope)
			}
		}
		answer.LogZ = j.logZ
		return answer, nil
	}}
}

func singletons(variables []int) [][]int {
	scopes := make([][]int, len(variables))
	for i := range variables {
		scopes[i] = variables[i : i+1]
	}
	return scopes
}

// findTree returns a junction tree that houses the factors and then the asked scopes, and the cost of calibrating it.
// Effort is as [graph.Search.Uses].
func (p *problem) findTree(asked [][]int, effort float64) (graph.JunctionTree, work.Cost) {
	g := p.interaction(p.part, asked...)
	e := g.Eliminate(graph.Search{MaxEntries: p.maxEntries(), Together: true, Uses: effort})
	if e.Order == nil {
		return graph.JunctionTree{}, work.Cost{Bytes: p.tableBytes(e.Largest)}
	}
	tree := e.JunctionTree(g.Sizes, g.Scopes).WithRelays(g.Sizes, g.Scopes)
	var cost work.Cost
	entries := make([]float64, len(tree.Cliques))
	for c, vertices := range slices.Backward(tree.Cliques) {
		tree.Cliques[c] = numeric.Pick(p.variables, vertices)
		tree.Separators[c] = tree.Cliques[c][:len(tree.Separators[c])]
		entries[c] = graph.Entries(g.Sizes, vertices)
		separator := graph.Entries(p.sizes, tree.Separators[c])
		cost.Bytes += bytesPerEntry * (entries[c] + separator)
		cost.Operations += 3*entries[c] + 3*separator + 6*passOverhead
		if parent := tree.Parents[c]; parent != graph.None {
			cost.Operations += 2 * entries[parent]
		}
	}
	for _, home := range tree.Homes {
		if home != graph.None {
			cost.Operations += entries[home] + passOverhead
		}
	}
	return tree, cost
}

// junction is a junction tree with its tables, under the Hugin scheme.
type junction struct {
	graph.JunctionTree
	// beliefs holds each clique's table. Once calibrated, it is in proportion to the posterior of the clique.
	beliefs []factor.Factor
	// upward holds the message that each clique sent to its parent.
	upward []factor.Factor
	// total stands for the parent of the roots, and for the home of an empty scope. It comes to hold Z.
	total factor.Factor
	logZ  float64
}

func (j *junction) table(clique int) *factor.Factor {
	if clique == graph.None {
		return &j.total
	}
	return &j.beliefs[clique]
}

// calibrate multiplies each factor into its home, collects messages to the roots, and distributes them back.
func (p *problem) calibrate(tree graph.JunctionTree, m *meter) (*junction, error) {
	n := len(tree.Cliques)
	j := &junction{JunctionTree: tree, beliefs: make([]factor.Factor, n), upward: make([]factor.Factor, n), total: factor.Ones(nil, nil)}
	for c, clique := range tree.Cliques {
		j.beliefs[c] = factor.Ones(clique, p.sizesOf(clique))
	}
	for i, f := range p.factors {
		if err := j.deliver(f, tree.Homes[i], m); err != nil {
			return j, err
		}
	}
	m.record(j.beliefs...)
	for c, parent := range tree.Parents {
		j.upward[c] = j.beliefs[c].Project(factor.Sum, j.Separators[c])
		if err := j.deliver(j.upward[c], parent, m); err != nil {
			return j, err
		}
	}
	m.record(j.upward...)
	if j.logZ = j.total.Log(0); math.IsInf(j.logZ, -1) {
		return j, nil
	}
	for c, parent := range slices.Backward(tree.Parents) {
		if parent == graph.None {
			continue
		}
		if err := j.deliver(j.downward(c), c, m); err != nil {
			return j, err
		}
	}
	m.record(j.beliefs...)
	return j, nil
}

// downward returns the message to a clique from its calibrated parent: their shared marginal, with what the clique
// itself sent divided out.
func (j *junction) downward(c int) factor.Factor {
	message := j.beliefs[j.Parents[c]].Project(factor.Sum, j.Separators[c])
	message.Divide(j.upward[c])
	return message
}

func (j *junction) deliver(message factor.Factor, clique int, m *meter) error {
	j.table(clique).Multiply(message)
	return m.pass(2, j.table(clique))
}
