package graphsheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Moralization writes the edges that each family adds, and then the whole undirected graph.
func (s *Sheet) Moralization(undirected graph.Neighbors) (*trace.Trace, error) {
	var parts []trace.Expression
	if s.Parents != nil {
		moral := s.writeMoral(undirected)
		parts = append(parts, s.state(record.Kind("skeleton"), s.edges(graph.Skeleton(s.Parents).Edges())), moral)
	} else {
		s.section("scopes")
	}
	s.unite(record.Kind("edges"), s.edges(undirected.Edges()), parts)
	return s.finish("moralisation")
}

// writeMoral returns a reference to the edges that moralising adds. An undirected graph has no such section.
func (s *Sheet) writeMoral(moral graph.Neighbors) trace.Expression {
	if s.Parents == nil {
		return trace.Expression{}
	}
	s.section("moralise")
	skeleton := graph.Skeleton(s.Parents)
	return s.unite(record.Kind("moral"), s.edges(moral.Without(skeleton)), s.writeUnjoined(skeleton))
}

// writeUnjoined states, for each vertex with several parents, the pairs of them that have no arc.
func (s *Sheet) writeUnjoined(skeleton graph.Neighbors) (steps []trace.Expression) {
	for child, parents := range s.Parents {
		if pairs := float64(len(parents)) * float64(len(parents)-1) / 2; pairs > 0 && s.afford(0, pairs/namesPerTerm) {
			steps = append(steps, s.state(s.of("unjoined", child), s.edges(skeleton.Unjoined(parents, math.MaxInt))))
		}
	}
	return steps
}

// Cliques lists the maximal cliques of the undirected graph.
func (s *Sheet) Cliques(undirected graph.Neighbors, cliques [][]int) (*trace.Trace, error) {
	s.writeMoral(undirected)
	s.section("maximal-cliques")
	s.writeCliques(cliques)
	s.state(record.Kind("cliqueCount"), record.Count(len(cliques)))
	return s.finish("maximal-cliques")
}

func (s *Sheet) writeCliques(cliques [][]int) {
	for c := 0; c < len(cliques) && s.refusal == nil; c++ {
		s.state(record.Kind("clique").At(c), s.set(cliques[c]))
	}
}

// Triangulation writes each elimination with the edges that it adds, and then the tree. The ids that it shares with the
// trace of a query mean the same.
func (s *Sheet) Triangulation(t *graph.Triangulation) (*trace.Trace, error) {
	s.writeMoral(t.Graph)
	s.section("triangulate", "")
	s.state(record.Kind("order"), s.set(t.Order))
	var fills []trace.Expression
	joined := slices.Clone(t.Graph)
	for i := 0; i < len(t.Order) && s.refusal == nil; i++ {
		v := t.Order[i]
		later := graph.Sorted(t.Later[v])
		added := joined.Unjoined(later, math.MaxInt)
		s.section("remove", s.names[v])
		s.state(s.of("neighbours", v), s.set(later))
		fills = append(fills, s.state(s.of("fillIn", v), s.edges(added)))
		for k := 0; k < len(later) && added != nil; k++ {
			joined[later[k]] = graph.Sorted(slices.Concat(joined[later[k]], later))
		}
	}
	s.section("clique-tree")
	s.unite(record.Kind("fill"), s.edges(t.FillIn()), fills)
	s.writeCliques(t.Tree.Cliques)
	sizes := make([]trace.Expression, len(t.Tree.Cliques))
	for c, parent := range t.Tree.Parents {
		if sizes[c] = record.Count(len(t.Tree.Cliques[c])); parent != graph.None && s.refusal == nil {
			s.state(record.Kind("separator").At(c).At(parent), s.set(t.Tree.Separators[c]))
		}
	}
	s.afford(0, float64(len(sizes)))
	s.total(record.Kind("width"), float64(t.Width), record.Minus(record.Combine(trace.Max, sizes...), record.Count(1)))
	return s.finish("triangulation")
}
