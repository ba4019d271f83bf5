package jsbridge

import (
	"pgmkit/engine/hmm"
	"pgmkit/engine/network"
	"pgmkit/jsbridge/internal/table"
)

var graphsSection = table.Section{Title: "Graphs", Operations: []*table.Operation{
	// Whether the graph makes x and y independent, given some variables: d-separation in a Bayesian network, and plain
	// separation in a Markov network. It takes linear time. Like every call on a graph, it needs no tables.
	table.Define("dSeparated(model, options)", (*network.Network).DSeparated),

	// The variables that separate one variable from all the rest.
	table.Define("markovBlanket(model, options)", (*network.Network).MarkovBlanket),

	// The Markov network with the same distribution as a Bayesian network, and its edges. A Markov network comes back as
	// it is.
	table.Define("moralize(model, options)", (*network.Network).Moralize),

	// The maximal cliques of the undirected graph, or of the moral graph, as it stands. There can be exponentially many:
	// a list past maxMemory is refused.
	table.Define("maximalCliques(model, options)", (*network.Network).MaximalCliques),

	// The junction tree that the trace of a query by that method shows. It makes no tables, so it also gives the width
	// of a network that is too dense to query.
	table.Define("junctionTree(model, options)", (*network.Network).JunctionTree),

	// The Markov equivalence class of a Bayesian network: which arcs its independences fix, and which could be reversed.
	table.Define("equivalenceClass(model, options)", (*network.Network).EquivalenceClass),

	// The number of free parameters in a model, and in one table over all its variables. A variable with neither states
	// nor a table counts as having two states, with a warning.
	table.Define("parameterCount(model, options)", (*network.Network).ParameterCount, (*hmm.Model).ParameterCount),
}}
