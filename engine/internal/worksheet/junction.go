package worksheet

import (
	"slices"

	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// planJunctionTree lays out the tree, and then sum-product on it. A message is written without division: the sender's
// potential times the messages from its other neighbours, summed down to the separator.
func (w *Exact) planJunctionTree(r *run) {
	w.planEntries(r)
	if w.planGraph(r); w.tooLong() {
		return
	}
	tree, n := &r.Tree, len(r.Tree.Cliques)
	housed := make([][]*table, n)
	for _, t := range w.relevant(r) {
		housed[tree.Homes[t.given]] = append(housed[tree.Homes[t.given]], t)
	}
	r.shown = make([]*table, 3*n)
	potentials, upward, beliefs := r.shown[:n], r.shown[n:2*n], r.shown[2*n:]
	// held lists each clique's potential, and the messages that it has received so far.
	held := make([][]*table, n)
	for c, clique := range tree.Cliques {
		potentials[c] = w.show(derive("potential", w.free(clique), nil, housed[c], c), "potential", record.Ordinal(c))
		held[c] = []*table{potentials[c]}
	}
	send := func(kind string, from, to int, separator []int) *table {
		var inputs []*table
		for i := 0; i < len(held[from]) && !w.tooLong(); i++ { // past the limit, only the steps are counted
			if t := held[from][i]; t.numbers[0] != to {
				inputs = append(inputs, t)
			}
		}
		message := derive("message", w.free(separator), potentials[from].scope, inputs, from, to)
		held[to] = append(held[to], message)
		return w.show(message, kind, record.Ordinal(from), record.Ordinal(to))
	}
	for c := range n - 1 {
		upward[c] = send("collect", c, tree.Parents[c], tree.Separators[c])
	}
	for c := n - 2; c >= 0; c-- {
		send("distribute", tree.Parents[c], c, tree.Separators[c])
	}
	// smallest holds, for each variable, the belief that it is read from.
	smallest := make([]*table, len(w.names))
	for c := range n {
		beliefs[c] = w.show(derive("belief", potentials[c].scope, nil, held[c], c), "belief", record.Ordinal(c))
		for _, v := range beliefs[c].scope {
			if smallest[v] == nil || w.entries(beliefs[c].scope) < w.entries(smallest[v].scope) {
				smallest[v] = beliefs[c]
			}
		}
	}
	for _, scope := range w.scopes() {
		home := beliefs[n-1]
		if len(scope) == 1 {
			home = smallest[scope[0]]
		} else if len(scope) > 1 {
			home = beliefs[tree.Homes[len(w.givens)]]
		}
		w.conclude(scope, home.scope, []*table{home})
	}
}

// planGraph states how the model's graph becomes the tree.
func (w *Exact) planGraph(r *run) {
	g := edges{w.sheet, make([][]int, len(w.names))}
	scopes := make([][]int, len(w.model.Factors))
	for i := range scopes {
		scopes[i] = w.model.Factors[i].Scope
	}
	if w.model.ParentsFirst != nil {
		for child, family := range scopes {
			for _, parent := range family[:len(family)-1] {
				g.join(min(parent, child), max(parent, child))
			}
		}
	}
	if moral := g.complete(scopes); w.model.ParentsFirst != nil {
		w.section("moralise", nil)
		w.state(record.Kind("moral"), moral)
	}
	joined := ""
	if w.asked.Joint && len(w.hidden) > 1 {
		joined = w.list(w.hidden)
	}
	w.section("triangulate", []string{joined})
	w.state(record.Kind("order"), w.set(r.Order))
	w.state(record.Kind("fill"), g.complete(r.Tree.Cliques))
	root := len(r.Tree.Cliques) - 1
	w.section("cliques", []string{record.Ordinal(root)})
	for c, clique := range r.Tree.Cliques {
		w.state(numbered("clique", c), w.set(graph.Sorted(clique)))
	}
	for c, parent := range r.Tree.Parents[:root] {
		w.state(numbered("separator", c, parent), w.set(graph.Sorted(r.Tree.Separators[c])))
	}
}

// edges is an undirected graph on the variables.
type edges struct {
	*sheet
	// earlier lists the neighbours that come before each variable in the model.
	earlier [][]int
}

// join reports whether the edge is new. The first end is the lower.
func (g *edges) join(a, b int) bool {
	if slices.Contains(g.earlier[b], a) {
		return false
	}
	g.earlier[b] = append(g.earlier[b], a)
	return true
}

// complete joins all the variables of each scope, and returns the set of the edges that this adds.
func (g *edges) complete(scopes [][]int) trace.Expression {
	var added []string
	for _, scope := range scopes {
		scope = graph.Sorted(scope)
		for i, a := range scope {
			for _, b := range scope[i+1:] {
				if g.join(a, b) {
					added = append(added, g.names[a]+"–"+g.names[b])
				}
			}
		}
	}
	set := record.Fact(trace.Set(added...), g.names)
	set.Role = "edges"
	return set
}
