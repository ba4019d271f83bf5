package structure

import (
	"math"
	"strings"

	"pgmkit/engine/internal/contingency"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// sheet writes one trace. Once that is past the job's limits it records no more, and ends with the refusal.
type sheet struct {
	*sample
	job      *work.Job
	recorder *record.Recorder
	scorer   *contingency.Scorer
	score    ScoreName
	// known holds a reference to each step, by its id.
	known   map[string]trace.Expression
	terms   float64
	refusal error
}

func newSheet(job *work.Job, s *sample, model, input any) *sheet {
	return &sheet{sample: s, job: job, recorder: record.New("", trace.Plain, model, input), known: map[string]trace.Expression{}}
}

func (w *sheet) scored(scorer *contingency.Scorer, score ScoreName) *sheet {
	w.scorer, w.score = scorer, score
	return w
}

func (w *sheet) finish(algorithm string) (*trace.Trace, error) {
	if w.refusal != nil {
		return nil, w.refusal
	}
	w.recorder.Trace.Algorithm = algorithm
	return &w.recorder.Trace, nil
}

// afford adds terms to the size of the trace, and reports whether it has room for so many more steps.
func (w *sheet) afford(steps, terms float64) bool {
	if w.terms += terms; w.refusal == nil {
		w.refusal = record.Afford(w.job, float64(len(w.known))+steps, w.terms)
	}
	return w.refusal == nil
}

func (w *sheet) section(kind string, about ...string) { w.recorder.Section(kind, about...) }

// number records a step, unless it is there already, and returns a reference to it. Scores are large, and later steps
// subtract them, so every digit is kept.
func (w *sheet) number(key record.Key, value float64, expression trace.Expression) trace.Expression {
	return w.step(key, trace.Number(value), expression)
}

func (w *sheet) step(key record.Key, value trace.Value, expression trace.Expression) trace.Expression {
	reference, known := w.known[key.ID()]
	if !known && w.afford(1, float64(2+len(expression.Args)+(len(expression.Labels)+2*len(value.Set))/6)) {
		if reference = w.recorder.Step(key, value, expression); expression.Role == "count" {
			reference.Role = "count"
		}
		w.known[key.ID()] = reference
	}
	return reference
}

// derive records a step that no algorithm computes by itself: it is a part of a sum that is computed whole.
func (w *sheet) derive(key record.Key, expression trace.Expression) trace.Expression {
	return w.step(key, expression.Evaluate(func(id string) trace.Value { return w.known[id].Value }), expression)
}

func (w *sheet) set(key record.Key, variables []int) {
	value := trace.Set(numeric.Pick(w.names, variables)...)
	w.step(key, value, record.Fact(value, w.names))
}

// pairs is a set of edges or, with an arrow for the link, of arcs.
func (w *sheet) pairs(key record.Key, link string, pairs []graph.Edge) {
	fact := record.Fact(trace.Set(w.written(pairs, link)...), w.names)
	if fact.Role = "edges"; link == "→" {
		fact.Role = "arcs"
	}
	w.step(key, fact.Value, fact)
}

func (w *sheet) list(variables []int) string {
	return strings.Join(numeric.Pick(w.names, variables), ", ")
}

// among adds an index that is a set of variables.
func (w *sheet) among(key record.Key, variables []int) record.Key {
	if len(variables) == 0 {
		return key.Of("∅")
	}
	return key.Among(numeric.Pick(w.names, variables))
}

func (w *sheet) between(key record.Key, a, b int) record.Key {
	return key.Of(w.names[a]).Of(w.names[b])
}

// wholeProduct multiplies (size − 1) for each of the first variables, and the size of each of the others.
func (w *sheet) wholeProduct(lessOne []int, slip trace.Diagnosis, others []int, omission trace.Diagnosis) trace.Expression {
	var factors []trace.Expression
	for _, v := range lessOne {
		factors = append(factors, record.Minus(record.Count(w.Sizes[v]), record.Slipping(record.Count(1), slip, 0)))
	}
	for _, v := range others {
		factors = append(factors, record.Slipping(record.Count(w.Sizes[v]), omission, 1))
	}
	product := record.Times(factors...)
	product.Role = "count"
	return product
}

// timesLog is n ln(above / below).
func timesLog(n int32, above, below trace.Expression) trace.Expression {
	return record.Times(record.Count(n), logOf(record.Over(above, below), above.Value.Number/below.Value.Number))
}

// logOf is the natural logarithm of an expression whose value is x, which a student may take to another base.
func logOf(e trace.Expression, x float64) trace.Expression {
	log := record.Ln(e)
	log.Slips = []trace.Slip{
		{Diagnosis: trace.OtherLogBase, Variant: "2", Value: math.Log2(x)},
		{Diagnosis: trace.OtherLogBase, Variant: "10", Value: math.Log10(x)},
	}
	return log
}

func total(counts []int32) (sum int32) {
	for _, n := range counts {
		sum += n
	}
	return sum
}
