package graph

import (
	"math"
	"math/rand/v2"
	"slices"
)

// attempt is one greedy run, and the limits at which it gives up.
type attempt struct {
	rule                 heuristic
	noise                *rand.PCG // nil for the plain rule
	maxEntries, maxTotal float64
	maxSteps             int
}

// run returns the elimination, with an infinite Total if it gave up, and the steps that it took.
func (a attempt) run(g Interaction) (Elimination, int) {
	n, failed := len(g.Sizes), Elimination{Total: math.Inf(1)}
	graph := newFilling(g.Sizes, a.rule)
	for _, scope := range g.Scopes {
		if failed.Largest = Entries(g.Sizes, scope); failed.Largest > a.maxEntries || graph.steps > a.maxSteps {
			return failed, graph.steps
		}
		graph.connect(scope)
		graph.relinked = graph.relinked[:0]
	}
	score, waiting := a.scorer(graph, &g), newQueue(n)
	for v := range n {
		waiting.set(v, score(v))
	}
	e := Elimination{Order: make([]int, n), Later: make([][]int, n)}
	lists, total, edges := make([]int, 0, 3*n), 0.0, graph.edges.count
	for i := range n {
		v, start := waiting.pop(), len(lists)
		for _, neighbor := range graph.neighbors(v) {
			lists = append(lists, int(neighbor))
		}
		e.Order[i], e.Later[v] = v, slices.Clip(lists[start:])
		entries := float64(g.Sizes[v]) * Entries(g.Sizes, e.Later[v])
		e.Largest, total = max(e.Largest, entries), total+entries
		// The cliques nested in a maximal one at least halve each time, so they add less than it does.
		if entries > a.maxEntries || total > 2*a.maxTotal || graph.steps > a.maxSteps {
			failed.Largest = max(e.Largest, total/2)
			return failed, graph.steps
		}
		graph.eliminate(v, e.Later[v])
		for _, changed := range e.Later[v] {
			waiting.set(changed, score(changed))
		}
		for _, changed := range graph.relinked {
			if int(changed) != v {
				waiting.set(int(changed), score(int(changed)))
			}
		}
	}
	e.finish(g.Sizes)
	e.perfect = graph.edges.count == edges
	return e, graph.steps
}

// scorer returns the rule as a function. The vertex with the least score goes next.
func (a attempt) scorer(graph *filling, g *Interaction) func(v int) float64 {
	// Under a sweep, own holds the ranks. Otherwise it holds each vertex's noise, which is 0 to 1.
	own := make([]float64, len(graph.vertices))
	if a.rule == sweep {
		own = graph.sweepRanks()
	} else if a.noise != nil {
		for v := range own {
			own[v] = float64(a.noise.Uint64()>>54) / 1024
		}
	}
	// An offset outweighs any score of a table that fits, and leaves it ten binary places.
	const early, late = -0x1p40, 0x1p42
	offsets := make([]float64, len(own))
	for _, v := range g.Last {
		offsets[v] = late
	}
	return func(v int) float64 {
		x := &graph.vertices[v]
		switch {
		case g.Ranks != nil && g.Ranks[v] > 0:
			return offsets[v] + early + float64(g.Ranks[v])
		case a.rule == sweep:
			return offsets[v] + own[v]
		case a.rule == minSize:
			return offsets[v] + x.logEntries
		}
		return offsets[v] + min(float64((x.pairs-x.linked)*(1+own[v]))+x.logEntries/1024, -early) // ties go to the smaller table
	}
}
