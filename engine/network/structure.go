package network

import (
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/graphsheet"
	"pgmkit/engine/work"
)

// GraphOptions are those of every question about a network's graph. No such question needs the tables.
type GraphOptions struct {
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool `pgm:"optional"`
}

// structure returns the graph. A variable whose states are not known counts as having two.
func (n *Network) structure() *graph.Structure {
	sizes := make([]int, n.variables.Len())
	for v := range sizes {
		if sizes[v] = n.states[v].Len(); sizes[v] == 0 {
			sizes[v] = 2
		}
	}
	if !n.IsMarkov() {
		return graph.Directed(sizes, n.parents)
	}
	scopes := make([][]int, len(n.model.Factors))
	for i := range scopes {
		scopes[i] = n.model.Factors[i].Scope
	}
	return &graph.Structure{Sizes: sizes, Scopes: scopes}
}

// sheet starts a trace. Its input, as options, repeats the call.
func (n *Network) sheet(job *work.Job, structure *graph.Structure, input any) *graphsheet.Sheet {
	return graphsheet.New(job, structure, n.variables.Names(), n.traceModel(), input)
}

func (n *Network) pairNames(edges []graph.Edge) [][2]string {
	return graph.NamePairs(n.variables.Names(), edges)
}

func (n *Network) listNames(lists [][]int) [][]string {
	names := make([][]string, len(lists))
	for i, list := range lists {
		names[i] = n.names(list)
	}
	return names
}
