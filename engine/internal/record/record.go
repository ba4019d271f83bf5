// Package record builds traces.
package record

import (
	"math"
	"strconv"

	"pgmkit/engine/fault"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// MaxSteps is the most steps in a trace.
const MaxSteps = 20_000

// termBytes is the memory of one node of an expression, here and in the caller's copy.
const termBytes = 400

// Afford refuses a trace of too many steps, or whose expressions have too many nodes in all.
func Afford(job *work.Job, steps, terms float64) error {
	if steps > MaxSteps {
		return fault.TooLarge.Because("trace-limit", "needed", steps, "limit", MaxSteps).At("options", "explain")
	}
	return job.Afford(work.Cost{Bytes: terms * termBytes}, "no-explain")
}

// Recorder collects the steps of a trace.
type Recorder struct {
	Trace trace.Trace

	values map[string]trace.Value
	known  int // the steps that values holds
}

// New starts a trace.
func New(algorithm string, form trace.Form, model, input any) *Recorder {
	return &Recorder{Trace: trace.Trace{Version: trace.Version, Algorithm: algorithm, Form: form, Model: model, Input: input}}
}

// Section puts a heading over the steps that follow.
func (r *Recorder) Section(kind string, about ...string) {
	r.Trace.Sections = append(r.Trace.Sections, trace.Section{Kind: kind, About: about, First: len(r.Trace.Steps)})
}

// Number records a step whose value is a number, and returns a reference to it. The value is kept to 14 digits, so
// that 0.45 reads as 0.45 whatever route the algorithm took to it. A large logarithm keeps them all, since a
// later step may subtract another from it.
func (r *Recorder) Number(key Key, value float64, expression trace.Expression) trace.Expression {
	if r.Trace.Form != trace.Log || math.Abs(value) < 100 {
		value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 13, 64), 64)
	}
	return r.Step(key, trace.Number(value), expression)
}

// Step records a step, and returns a reference to it.
func (r *Recorder) Step(key Key, value trace.Value, expression trace.Expression) trace.Expression {
	r.Trace.Steps = append(r.Trace.Steps, trace.Step{ID: key.id, Kind: key.kind, Indexes: key.indexes, Value: value, Expression: expression})
	return trace.Expression{Op: trace.Earlier, ID: key.id, Value: value}
}
