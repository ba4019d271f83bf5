package jsbridge

import (
	"pgmkit/engine/data"
	"pgmkit/engine/hmm"
	"pgmkit/engine/network"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
)

var samplingSection = table.Section{Title: "Sampling", Operations: []*table.Operation{
	// Draws from a model. From either kind of network it gives a table of data, with one joint state in each row. From
	// a sequence model it gives sequences.
	table.Define("sample(model, options)", (*network.Network).Sample, (*hmm.Model).Sample),
}}

func init() {
	codec.Writes("Rows<F>", func(c *codec.Call, rows *data.Rows) {
		if c.Flat {
			c.Out.Ints(rows.Indexes)
		} else {
			c.Out.CodedRows(rows.Indexes, rows.States)
		}
	})
}
