package jsbridge

import (
	"pgmkit/engine/crf"
	"pgmkit/engine/fault"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var crfsSection = table.Section{Title: "Conditional random fields", Operations: []*table.Operation{
	// Learns a linear-chain conditional random field from labelled sequences, by L-BFGS, or with `l1` by OWL-QN. A
	// sequence lists the features of each token, or with `template`, plain tokens. Each iteration takes O(N² + N·K)
	// time for a token of K features.
	table.Define("fitCrf(sequences, options)", crf.Fit),

	// The features that a template gives to each token of one sequence. A later release gives the same names.
	table.Define("extractFeatures(tokens, options)", crf.ExtractFeatures),
}, Forms: map[string]any{
	"forward":         (*crf.Model).Forward,
	"backward":        (*crf.Model).Backward,
	"viterbi":         (*crf.Model).Viterbi,
	"filter":          (*crf.Model).Filter,
	"smooth":          (*crf.Model).Smooth,
	"pathProbability": (*crf.Model).PathProbability,
	"parameterCount":  (*crf.Model).ParameterCount,
}}

func init() {
	codec.Union[modelSpec]("Model", defineKind("crf", "CrfModel", crf.New))
	codec.For[crf.Labelling]().Name = "CrfLabelling"
	codec.Reads("CrfInput", readCrfInput)
	codec.Reads("string | string[]", func(c *codec.Call, value wire.Value) (crf.Template, error) {
		if value.Kind() == wire.String {
			return crf.Template{value.Text()}, nil
		}
		return readTexts(c, value)
	})
}

func readCrfInput(c *codec.Call, value wire.Value) (_ crf.Input, err error) {
	switch {
	case value.Kind() == wire.String:
		return crf.Text(value.Text()), nil
	case value.Kind() == wire.Object:
		return readScores(c, value)
	case !holdsLists(value):
		tokens, err := readTexts(c, value)
		return crf.Tokens(tokens...), err
	}
	features := make([][]string, value.Len())
	for t, item := range value.Items() {
		if item.Kind() == wire.Null {
			continue
		}
		if features[t], err = readTexts(c, item); err != nil {
			return crf.Input{}, fault.At(err, t)
		}
	}
	return crf.Features(features...), nil
}

func readScores(c *codec.Call, value wire.Value) (crf.Input, error) {
	if holdsLists(value.Field("scores")) {
		given, err := codec.As[struct {
			Scores [][]float64 `pgm:"required"`
		}](c, value)
		return crf.Scores(given.Scores...), err
	}
	given, err := codec.As[struct {
		Scores []float64 `pgm:"required"`
	}](c, value)
	return crf.FlatScores(given.Scores), err
}
