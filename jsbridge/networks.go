package jsbridge

import (
	"pgmkit/engine/network"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var networksSection = table.Section{Title: "Networks", Operations: []*table.Operation{
	// The beliefs about the variables of a Bayesian network, given evidence.
	table.Define("bnQuery(model, options)", (*network.Network).Query),

	// The same for a Markov network, with its partition function.
	table.Define("mrfQuery(model, options)", (*network.Network).QueryMarkov),

	// The most probable joint state of the variables without evidence, in either kind of network. With `query`, that of
	// those variables alone, the others being summed out: marginal MAP.
	table.Define("mostProbable(model, options)", (*network.Network).MostProbable),

	// Estimates beliefs, in either kind of network, by Gibbs sampling, with their standard errors and checks of mixing.
	table.Define("gibbs(model, options)", (*network.Network).Gibbs),
}}

func init() {
	codec.Reads("number[][] | number[]", readTable)
}

// readTable takes a list of rows, or the one row of a root bare.
func readTable(c *codec.Call, value wire.Value) (network.Table, error) {
	if value.Kind() == wire.List {
		for _, first := range value.Items() {
			if first.Kind() != wire.Number {
				break
			}
			row, err := codec.As[[]float64](c, value)
			return network.Table{row}, err
		}
	}
	return codec.As[[][]float64](c, value)
}
