// Package graphsheet writes out the working of questions about a graph, and of counts of parameters.
package graphsheet

import (
	"strings"

	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Sheet writes one trace. Once that is past the job's limits, its long loops stop and it ends with the refusal.
type Sheet struct {
	*graph.Structure
	job      *work.Job
	recorder *record.Recorder
	names    []string
	// steps and terms measure the trace.
	steps, terms float64
	refusal      error
}

// namesPerTerm is how many names of a set take as much memory as one node of an expression.
const namesPerTerm = 6

// New starts a trace about a graph whose vertices have these names.
func New(job *work.Job, structure *graph.Structure, names []string, model, input any) *Sheet {
	return &Sheet{Structure: structure, job: job, names: names, recorder: record.New("", trace.Plain, model, input)}
}

func (s *Sheet) finish(algorithm string) (*trace.Trace, error) {
	if s.refusal != nil {
		return nil, s.refusal
	}
	s.recorder.Trace.Algorithm = algorithm
	return &s.recorder.Trace, nil
}

// afford adds to the size of the trace, and reports whether it is still within the limits.
func (s *Sheet) afford(steps, terms float64) bool {
	if s.steps, s.terms = s.steps+steps, s.terms+terms; s.refusal == nil {
		s.refusal = record.Afford(s.job, s.steps, s.terms)
	}
	return s.refusal == nil
}

func (s *Sheet) section(kind string, about ...string) { s.recorder.Section(kind, about...) }

// step records a value and its expression, and returns a reference to it.
func (s *Sheet) step(key record.Key, value trace.Value, expression trace.Expression) trace.Expression {
	names := len(expression.Labels) + 3*len(value.Set) // in the step, in its expression and in a reference
	for _, slip := range expression.Slips {
		names += len(slip.Set)
	}
	s.afford(1, float64(1+len(expression.Args)+names/namesPerTerm))
	if expression.Args != nil {
		expression.Value = trace.Value{} // that of the fact which it was made from
	}
	return s.recorder.Step(key, value, expression)
}

// state records a fact.
func (s *Sheet) state(key record.Key, fact trace.Expression) trace.Expression {
	return s.step(key, fact.Value, fact)
}

// unite records a set as the union of earlier ones, so that a slip in one of those costs one mark.
func (s *Sheet) unite(key record.Key, whole trace.Expression, parts []trace.Expression) trace.Expression {
	if len(parts) > 0 {
		whole.Op, whole.Args = trace.Union, parts
	}
	return s.state(key, whole)
}

func (s *Sheet) namesOf(vertices []int) []string { return numeric.Pick(s.names, vertices) }

func (s *Sheet) list(vertices []int) string { return strings.Join(s.namesOf(vertices), ", ") }

func (s *Sheet) set(vertices []int) trace.Expression {
	return record.Fact(trace.Set(s.namesOf(vertices)...), s.names)
}

// slip is the set that a mistake gives.
func (s *Sheet) slip(diagnosis trace.Diagnosis, variant string, vertices []int) trace.Slip {
	return trace.Slip{Diagnosis: diagnosis, Variant: variant, Set: s.namesOf(vertices)}
}

func (s *Sheet) edges(pairs []graph.Edge) trace.Expression { return s.pairs("edges", "–", pairs) }
func (s *Sheet) arcs(pairs []graph.Edge) trace.Expression  { return s.pairs("arcs", "→", pairs) }

func (s *Sheet) pairs(role, link string, pairs []graph.Edge) trace.Expression {
	written := make([]string, len(pairs))
	for i, pair := range pairs {
		written[i] = s.names[pair[0]] + link + s.names[pair[1]]
	}
	set := record.Fact(trace.Set(written...), s.names)
	set.Role = role
	return set
}

// of is the key of a step about one vertex.
func (s *Sheet) of(kind string, v int) record.Key { return record.Kind(kind).Of(s.names[v]) }
