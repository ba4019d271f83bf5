package graph

import (
	"math"
)

// vertex keeps running totals over its neighbours, so that no score needs a scan, even at the hub of a star.
type vertex struct {
	neighbors []int32 // may still list removed ones
	removed   bool
	degree    int
	weight    float64 // what the vertex counts for in a fill-in edge
	logSize   float64 // log₂ of its number of states, rounded so that sums are exact

	weights    float64 // Σ weight(a)
	pairs      float64 // Σ weight(a) × weight(b) over pairs of neighbours
	linked     float64 // the same over the pairs that have an edge
	logEntries float64 // Σ logSize, its own included
}

// filling is a graph whose vertices are being eliminated.
type filling struct {
	vertices []vertex
	edges    edgeSet
	// countsFill says whether vertex.linked is kept, which costs a search for triangles at each new edge.
	countsFill bool
	// relinked lists the vertices that have gained an edge between two neighbours. It may repeat them.
	relinked []int32
	// steps counts the work done, in look-ups of an edge.
	steps int
}

// The work of other things, in steps.
const (
	stepsPerVertex = 20
	stepsPerEdge   = 8
)

func newFilling(sizes []int, rule heuristic) *filling {
	const room = 6 // for the neighbours of each vertex, at first
	g := &filling{
		vertices:   make([]vertex, len(sizes)),
		edges:      newEdgeSet(2 * len(sizes)),
		countsFill: rule == minFill || rule == weightedMinFill,
		steps:      stepsPerVertex * len(sizes),
	}
	lists := make([]int32, room*len(sizes))
	for v, size := range sizes {
		x := &g.vertices[v]
		x.neighbors, x.weight = lists[room*v:room*v:room*(v+1)], 1
		if rule == weightedMinFill {
			x.weight = float64(size)
		}
		if v > 0 && size == sizes[v-1] {
			x.logSize = g.vertices[v-1].logSize
		} else {
			x.logSize = math.Round(math.Log2(float64(size))*1024) / 1024
		}
		x.logEntries = x.logSize
	}
	return g
}

// connect makes the vertices a clique.
func (g *filling) connect(clique []int) {
	g.steps += len(clique) * len(clique) / 2
	for i, a := range clique {
		for _, b := range clique[:i] {
			if !g.edges.has(a, b) {
				g.link(a, b)
			}
		}
	}
}

func (g *filling) link(a, b int) {
	if g.vertices[a].degree > g.vertices[b].degree {
		a, b = b, a
	}
	x, y := &g.vertices[a], &g.vertices[b]
	if g.countsFill {
		g.steps += x.degree
		for _, c := range g.neighbors(a) {
			if g.edges.has(b, int(c)) {
				z := &g.vertices[c]
				x.linked += y.weight * z.weight
				y.linked += x.weight * z.weight
				z.linked += x.weight * y.weight
				g.relinked = append(g.relinked, c)
			}
		}
	}
	g.steps += stepsPerEdge
	g.edges.add(a, b)
	x.gain(b, y)
	y.gain(a, x)
}

func (x *vertex) gain(v int, neighbor *vertex) {
	x.neighbors = append(x.neighbors, int32(v))
	x.degree++
	x.pairs += x.weights * neighbor.weight
	x.weights += neighbor.weight
	x.logEntries += neighbor.logSize
}

// neighbors returns the vertices still joined to v.
func (g *filling) neighbors(v int) []int32 {
	x := &g.vertices[v]
	if len(x.neighbors) > x.degree {
		kept := x.neighbors[:0]
		for _, a := range x.neighbors {
			if !g.vertices[a].removed {
				kept = append(kept, a)
			}
		}
		x.neighbors = kept
	}
	return x.neighbors
}

// eliminate joins the neighbours of v to each other, and removes v.
func (g *filling) eliminate(v int, neighbors []int) {
	g.relinked = g.relinked[:0]
	g.connect(neighbors)
	gone := &g.vertices[v]
	gone.removed = true
	for _, a := range neighbors {
		x := &g.vertices[a]
		x.degree--
		x.weights -= gone.weight
		x.pairs -= x.weights * gone.weight
		x.linked -= (gone.weights - x.weight) * gone.weight
		x.logEntries -= gone.logSize
	}
}

// sweepRanks ranks the vertices so that elimination crosses each component as one front, from one far end to the
// other. Greedy rules open many fronts, which on a grid meet in cliques half as wide again.
func (g *filling) sweepRanks() []float64 {
	ranks := make([]float64, len(g.vertices))
	visits := make([]uint8, len(g.vertices))
	var queue []int32
	for v := range g.vertices {
		if visits[v] > 0 {
			continue
		}
		start := int32(v)
		for pass := uint8(1); pass <= 2; pass++ {
			queue, visits[start] = append(queue[:0], start), pass
			for i := 0; i < len(queue); i++ {
				ranks[queue[i]] = -float64(i)
				for _, a := range g.neighbors(int(queue[i])) {
					if visits[a] < pass {
						queue, visits[a] = append(queue, a), pass
					}
				}
			}
			start = queue[len(queue)-1]
		}
	}
	return ranks
}
