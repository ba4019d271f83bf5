package graph

import (
	"math"
	"math/rand/v2"
)

// Interaction is the graph of a product of tables: two vertices are joined when they share a scope. For a Bayesian
// network it is the moral graph.
type Interaction struct {
	// Sizes holds each vertex's number of states.
	Sizes  []int
	Scopes [][]int
	// Last lists vertices that must be eliminated after all the others.
	Last []int
	// Ranks, unless nil, fixes part of the order. Within Last, and within the rest, the vertices with a rank above 0 go
	// first, from the least.
	Ranks []int
}

// Entries returns the size of a table over a scope.
func Entries(sizes, scope []int) float64 {
	entries := 1.0
	for _, v := range scope {
		entries *= float64(sizes[v])
	}
	return entries
}

// Elimination is an order in which to remove the vertices, each time joining the neighbours to each other.
type Elimination struct {
	// Order is nil if the search gave up. Largest is then an estimate, past the limit, of the entries that it needs.
	Order []int
	// Later holds the neighbours that each vertex had when it was removed. With the vertex, they are a clique.
	Later [][]int
	// Next holds, for each vertex, the first of Later to be removed, or None.
	Next []int
	// Largest is the number of entries in the largest clique, and Total in all the maximal ones.
	Largest, Total float64
	// perfect says that no edge was added, so that no other order is better.
	perfect bool
}

// None stands for no vertex, or no clique.
const None = -1

// Search says how hard to look for an order.
type Search struct {
	// MaxEntries is the largest table that is of any use. An order is abandoned as soon as it needs more.
	MaxEntries float64
	// Together says that the tables are all held at once, so that MaxEntries bounds their total too.
	Together bool
	// Uses is about how many times the tables will be computed. The search stops when it has cost as much as they will.
	Uses float64
}

const (
	// maxSteps bounds the search to a small part of a second. The first two attempts, in linear time, are exempt.
	maxSteps = 4e6
	// entriesPerStep is how many entries of a table cost as much as one step of the search.
	entriesPerStep = 4
	maxAttempts    = 200
	// farMargin is how far past the limit the needs of a refused graph are followed.
	farMargin = 1 << 30
)

// heuristic is the rule that picks the next vertex.
type heuristic int

const (
	minSize         heuristic = iota // the smallest table
	sweep                            // the farthest from one end of the graph
	minFill                          // the fewest new edges
	weightedMinFill                  // the same, an edge counting the product of the sizes of its ends
	heuristics
)

// Eliminate returns the order with the least Total that it finds. It tries each heuristic, cheapest first, and then
// repeats them with seeded noise, for as long as that can repay its cost. The result depends on nothing but the input.
func (g Interaction) Eliminate(search Search) Elimination {
	e := g.search(search)
	if e.Order != nil || e.Largest > search.MaxEntries*sampleMargin {
		return e
	}
	// A search gives up just past its limit, which says little of what the graph needs. So look a little further.
	needed := math.Inf(1)
	for _, rule := range []heuristic{minSize, sweep} {
		found, _ := attempt{rule: rule, maxEntries: search.MaxEntries * farMargin, maxTotal: math.Inf(1), maxSteps: g.steps() + maxSteps/8}.run(g)
		if found.Order != nil && search.Together {
			found.Largest = found.Total
		}
		if found.Largest > search.MaxEntries {
			needed = min(needed, found.Largest)
		}
	}
	if !math.IsInf(needed, 1) {
		e.Largest = needed
	}
	return e
}

// steps returns about how many it takes to set up an attempt.
func (g Interaction) steps() int { return stepsPerVertex*len(g.Sizes) + 3*stepsPerEdge*len(g.Scopes) }

func (g Interaction) search(search Search) Elimination {
	// A subgraph is never harder than the whole, so a huge graph that is dense throughout is given up on from a sample.
	if len(g.Sizes) > 2*sampleSize {
		if e := g.sample().search(Search{MaxEntries: search.MaxEntries * sampleMargin}); e.Order == nil {
			return e
		}
	}
	first := attempt{rule: minSize, maxEntries: search.MaxEntries, maxTotal: math.Inf(1), maxSteps: math.MaxInt}
	if search.Together {
		first.maxTotal = search.MaxEntries
	}
	best, spent := first.run(g)
	least, source := spent, rand.NewPCG(1, 2) // no attempt costs much less than the first
	for n := 1; n < maxAttempts && !best.perfect && (best.Order == nil || float64(spent*entriesPerStep) < best.Total*search.Uses); n++ {
		next := attempt{rule: heuristic(n), maxEntries: search.MaxEntries, maxTotal: min(first.maxTotal, best.Total), maxSteps: maxSteps - spent}
		switch {
		case next.rule == sweep:
			next.maxSteps = math.MaxInt
		case spent+least > maxSteps, best.Order == nil && next.rule >= heuristics && spent > maxSteps/8:
			return best
		case next.rule >= heuristics:
			next.rule, next.noise = minFill+heuristic(n%2), source
		}
		found, steps := next.run(g)
		if spent += steps; found.Total < best.Total {
			best = found
		}
	}
	return best
}

// finish sets Next and Total.
func (e *Elimination) finish(sizes []int) {
	rank := e.ranks()
	e.Next = make([]int, len(e.Order))
	nested := make([]bool, len(e.Order))
	for _, v := range e.Order {
		e.Next[v] = earliest(e.Later[v], rank)
		if e.coversNext(v) {
			nested[e.Next[v]] = true
		}
		if !nested[v] {
			e.Total += float64(sizes[v]) * Entries(sizes, e.Later[v])
		}
	}
}

// coversNext reports whether the clique of v holds the whole clique of Next[v].
func (e *Elimination) coversNext(v int) bool {
	return e.Next[v] != None && len(e.Later[v]) == len(e.Later[e.Next[v]])+1
}

// ranks returns each vertex's place in the order.
func (e *Elimination) ranks() []int {
	rank := make([]int, len(e.Order))
	for i, v := range e.Order {
		rank[v] = i
	}
	return rank
}

// earliest returns the vertex of least rank, or None.
func earliest(vertices, rank []int) int {
	first := None
	for _, v := range vertices {
		if first == None || rank[v] < rank[first] {
			first = v
		}
	}
	return first
}
