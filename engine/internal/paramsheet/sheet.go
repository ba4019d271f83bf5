// Package paramsheet writes the worked steps of learning a network's parameters.
package paramsheet

import (
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/paramfit"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

type term = trace.Expression

// Sheet is a trace in progress.
type Sheet struct {
	*record.Recorder
	job       *work.Job
	variables []factor.Variable
	data      *paramfit.Data
}

// New starts a trace, whose algorithm the method that fills it will name.
func New(job *work.Job, variables []factor.Variable, data *paramfit.Data, model, input any) *Sheet {
	return &Sheet{record.New("", trace.Plain, model, input), job, variables, data}
}

var plain = record.ArithmeticFor(trace.Plain)

// where adds to a key the states of some variables, if there are any. States is indexed by variable.
func (s *Sheet) where(key record.Key, scope, states []int) record.Key {
	if len(scope) == 0 {
		return key
	}
	names, values := make([]string, len(scope)), make([]string, len(scope))
	for k, v := range scope {
		names[k], values[k] = s.variables[v].Name, s.variables[v].States[states[v]]
	}
	return key.Where(names, values)
}

// assign sets the states of some variables to their joint state with this number.
func (s *Sheet) assign(states, scope []int, joint int) {
	for _, v := range slices.Backward(scope) {
		states[v], joint = joint%s.data.Sizes[v], joint/s.data.Sizes[v]
	}
}

// slope records a weight's gradient: observed − expected − 2 × l2 × weight.
func (s *Sheet) slope(key record.Key, gap term, l2, weight float64) {
	gap = record.Slipping(gap, trace.CountsSwapped, -s.ValueOf(gap))
	if l2 > 0 {
		gap = record.Minus(gap, record.Slipping(record.Times(record.Count(2), record.Given("l2", l2), record.Given("weight", weight)), trace.PenaltyOmitted, 0))
	}
	s.Worked(key, gap)
}
