package graph

import (
	"slices"
)

// Neighbors is an undirected graph: for each vertex, those that it is joined to, in order.
type Neighbors [][]int

// Skeleton returns the arcs without their directions.
func Skeleton(parents [][]int) Neighbors {
	joined := Invert(len(parents), parents)
	for v := range joined {
		joined[v] = append(joined[v], parents[v]...)
	}
	return Invert(len(parents), joined) // a symmetric relation is its own inverse, which comes sorted
}

// Joined reports whether there is an edge.
func (g Neighbors) Joined(a, b int) bool {
	_, found := slices.BinarySearch(g[a], b)
	return found
}

// Edges lists the edges in order.
func (g Neighbors) Edges() (edges []Edge) {
	for a := range g {
		for _, b := range g[a] {
			if a < b {
				edges = append(edges, Edge{a, b})
			}
		}
	}
	return edges
}

// Without lists the edges that another graph on the same vertices lacks, in order.
func (g Neighbors) Without(other Neighbors) []Edge {
	return slices.DeleteFunc(g.Edges(), func(edge Edge) bool { return other.Joined(edge[0], edge[1]) })
}
