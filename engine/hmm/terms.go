package hmm

import (
	"math"

	"pgmkit/engine/internal/dynamics"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/internal/trellis"
	"pgmkit/engine/trace"
)

// terms are a model's numbers along one sequence, for a trace.
type terms struct {
	*dynamics.Dynamics
	family   emission.Family
	observed emission.Observed
	from     origin
	// densities is nil where symbols are observed.
	densities *trellis.Densities
}

func (s *terms) Observed(t int) (string, bool) {
	return s.family.Shown(s.observed, s.from.recent.Len()+t)
}

func (s *terms) Node(t, state int) (trace.Expression, bool) {
	if s.densities != nil {
		return s.densities.Node(t, state)
	}
	shown, ok := s.Observed(t)
	if !ok {
		return trace.Expression{}, false
	}
	row := s.family.(*emission.Categorical).Row(state)
	node := record.Given("emission", row[s.observed.Index[t]], s.Name(state), shown)
	for i, variant := range []string{"previous", "next"} {
		if other := t - 1 + 2*i; other >= 0 && other < s.observed.Len() {
			if mistaken, ok := s.Observed(other); ok && mistaken != shown {
				node.Slips = append(node.Slips, trace.Slip{Diagnosis: trace.EmissionWrongStep, Variant: variant, Value: row[s.observed.Index[other]]})
			}
		}
	}
	return node, true
}

func (s *terms) Edge(move, from, to int) trace.Expression {
	return s.Dynamics.Edge(s.from.steps+move, from, to)
}

// Start is an initial probability or, where a filter resumes, the last belief carried through one move.
func (s *terms) Start(state int) trace.Expression {
	if s.from.steps == 0 {
		return s.Dynamics.Start(state)
	}
	plain, logs := make([]trace.Expression, len(s.from.logs)), make([]trace.Expression, len(s.from.logs))
	fits := true
	for from, log := range s.from.logs {
		edge := s.Edge(-1, from, state)
		plain[from] = record.Times(record.Given("belief", math.Exp(log), s.Name(from)), edge)
		logs[from] = record.Apply(trace.Sum, record.Given("belief", log, s.Name(from)), record.Ln(edge))
		fits = fits && record.FitsPlain(log+numeric.Log(edge.Value.Number))
	}
	if fits {
		return record.Combine(trace.Sum, plain...)
	}
	return record.Exp(record.Combine(trace.LogSumExp, logs...))
}

// traceInput is what a trace keeps of a call besides the model.
type traceInput struct {
	Observations any `pgm:"required"`
	Resume       *FilterState
	Path         []string
	Best, Steps  *int
	Pairs        bool
}

// spell returns a sequence as a caller would write it, with nil for what is missing.
func (m *Model) spell(observed emission.Observed) any {
	if _, ok := m.emission.(*emission.Categorical); ok {
		symbols := make([]*string, observed.Len())
		for t := range symbols {
			if symbol, ok := m.emission.Shown(observed, t); ok {
				symbols[t] = &symbol
			}
		}
		return symbols
	}
	points := make([][]*float64, observed.Len())
	for t := range points {
		points[t] = make([]*float64, observed.Readings.Columns)
		for i, x := range observed.Readings.Row(t) {
			if !math.IsNaN(x) {
				points[t][i] = &x
			}
		}
	}
	return points
}
