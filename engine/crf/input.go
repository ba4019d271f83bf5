package crf

import (
	"strings"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/template"
	"pgmkit/engine/work"
)

// Input is a sequence to be labelled. The zero Input is empty. It keeps the slices that it is made from.
type Input struct {
	// One of these holds it:
	features [][]string
	tokens   []string
	rows     [][]float64
	flat     []float64

	isText, isScores bool
}

// Features returns the input whose tokens have these features. One that is listed twice counts twice.
func Features(names ...[]string) Input { return Input{features: names} }

// Tokens returns the input whose features a template makes.
func Tokens(tokens ...string) Input { return Input{tokens: tokens} }

// Text returns the input that has one token for each code point.
func Text(text string) Input { return Input{tokens: strings.Split(text, ""), isText: true} }

// Scores returns the input that gives each token's score for each state.
func Scores(rows ...[]float64) Input { return Input{rows: rows, isScores: true} }

// FlatScores is [Scores] with the rows end to end.
func FlatScores(values []float64) Input { return Input{flat: values, isScores: true} }

// tokenCount is the length of an input that is not scores.
func (in Input) tokenCount() int { return len(in.features) + len(in.tokens) }

// scores checks an input that is scores, and returns them flat.
func (in Input) scores(job *work.Job, states int) ([]float64, error) {
	if in.rows == nil {
		if len(in.flat)%states != 0 {
			return nil, fault.InvalidInput.Because("score-count", "found", len(in.flat), "states", states)
		}
		if i := badWeight(in.flat); i >= 0 {
			return nil, notAWeight(in.flat[i], fault.InvalidInput).At(i)
		}
		return in.flat, nil
	}
	if err := job.Afford(work.Cost{Bytes: 8 * float64(states) * float64(len(in.rows))}, "shorter-sequence"); err != nil {
		return nil, err
	}
	flat := make([]float64, states*len(in.rows))
	for t, row := range in.rows {
		if err := copyWeights(flat[t*states:][:states], row, fault.InvalidInput); err != nil {
			return nil, fault.At(err, t)
		}
	}
	return flat, nil
}

// misreadsText reports whether the input looks like a sentence that should have been split into words.
func (in Input) misreadsText(rules *template.Template) bool {
	return in.isText && len(in.tokens) > 1 && rules != nil && rules.ReadsWords()
}

func textWarning() fault.Notice { return fault.Warning("text-as-characters") }

// cost returns the most features that the input's tokens have in all, and the most bytes of names that making them takes.
func (in Input) cost(rules *template.Template) (features, nameBytes float64) {
	if rules != nil && in.tokens != nil {
		return rules.Size(in.tokens)
	}
	for _, names := range in.features {
		features += float64(len(names))
	}
	return features, 0
}
