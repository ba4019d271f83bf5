package graph

import (
	"slices"

	"pgmkit/engine/work"
)

// Edge is a pair of vertices: the lower first or, for an arc, the tail first.
type Edge = [2]int

// Structure is the graph of a network, without its numbers.
type Structure struct {
	// Sizes holds each vertex's number of states.
	Sizes []int
	// Scopes are those of the tables. In a directed graph, scope v is the parents of v and then v.
	Scopes [][]int
	// Parents is nil if the graph is undirected.
	Parents [][]int
}

// Directed returns the structure of an acyclic graph.
func Directed(sizes []int, parents [][]int) *Structure {
	scopes := make([][]int, len(parents))
	for v := range scopes {
		scopes[v] = append(slices.Clip(parents[v]), v)
	}
	return &Structure{Sizes: sizes, Scopes: scopes, Parents: parents}
}

// The memory of a list of names in a result, and of each name in it, here and in the caller's copy.
const (
	listBytes = 120
	nameBytes = 64
	edgeBytes = listBytes + 2*nameBytes
)

// Undirected joins every two vertices that share a scope. For a directed graph, that is its moral graph.
func (s *Structure) Undirected(job *work.Job) (Neighbors, error) {
	n, pairs := len(s.Sizes), 0.0
	for _, scope := range s.Scopes {
		pairs += float64(len(scope)) * float64(len(scope)-1) / 2
	}
	cost := work.Cost{Bytes: edgeBytes * min(pairs, float64(n)*float64(n)/2), Operations: 4 * pairs}
	if err := job.Afford(cost, "sparser-graph"); err != nil {
		return nil, err
	}
	joined, lastJoined := make([][]int, n), slices.Repeat([]int{None}, n)
	for v, scopes := range Invert(n, s.Scopes) {
		lastJoined[v] = v
		for _, i := range scopes {
			for _, a := range s.Scopes[i] {
				if lastJoined[a] != v {
					joined[v], lastJoined[a] = append(joined[v], a), v
				}
			}
		}
	}
	return Invert(n, joined), nil
}

// Blanket is the vertices that share a scope with one vertex. Each list is in order.
type Blanket struct {
	All []int
	// CoParents are the children's other parents. These three are empty in an undirected graph.
	Parents, Children, CoParents []int
}

// Blanket returns the Markov blanket of v.
func (s *Structure) Blanket(v int) (b Blanket) {
	var near []int
	for i, scope := range s.Scopes {
		if !slices.Contains(scope, v) {
			continue
		}
		near = append(near, scope...)
		if s.Parents != nil && i != v {
			b.Children, b.CoParents = append(b.Children, i), append(b.CoParents, s.Parents[i]...)
		}
	}
	if s.Parents != nil {
		b.Parents = Sorted(s.Parents[v])
	}
	itself := func(a int) bool { return a == v }
	b.All, b.CoParents = slices.DeleteFunc(Sorted(near), itself), slices.DeleteFunc(Sorted(b.CoParents), itself)
	return b
}
