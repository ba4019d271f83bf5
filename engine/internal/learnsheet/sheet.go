// Package learnsheet writes out one update of a hidden Markov model: its counts, and the parameters that they give.
// The counts come from smoothing, under Baum-Welch, or from labels.
package learnsheet

import (
	"slices"
	"strconv"

	"pgmkit/engine/internal/baumwelch"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Sheet is a trace in the making.
type Sheet struct {
	*record.Recorder
	*baumwelch.Learner
	baumwelch.Run
	States []string
	// Labels, if there are any, take the place of the beliefs.
	Labels [][]int32
	// Added has what the rule for unknown words adds to the counts, by symbol and state.
	Added [][]float64
}

type terms = []trace.Expression

// Size returns about how many steps an update of these parameters takes, and how many nodes their expressions have.
func Size(p baumwelch.Parameters, observed int) (steps, nodes float64) {
	n, length := float64(len(p.Initial)), float64(observed)
	steps = 2*(float64(len(p.Tables))*n*n+p.Family.Parameters()+n) + 4*n
	if normal, ok := p.Family.(*emission.Normal); ok && normal.Kind == emission.Mixture {
		components := float64(len(slices.Concat(normal.Components...)))
		steps, nodes = steps+length*components, 4*length*components*components/n
	}
	return steps, nodes + 8*steps + length*(2*n*n+16*p.Family.Cost())
}

// inSequence adds the number of a sequence to a key, where there are several.
func (s *Sheet) inSequence(key record.Key, sequence int) record.Key {
	if len(s.Sequences) > 1 {
		return key.At(sequence)
	}
	return key
}

// Smoothing takes in the working of one sequence's forward-backward pass, up to ξ.
func (s *Sheet) Smoothing(sequence int, working *trace.Trace) {
	suffix, number := "", strconv.Itoa(sequence+1)
	if len(s.Sequences) > 1 {
		suffix = "[" + number + "]"
		s.Section("training-sequence", number)
	}
	sections := working.Sections
	for i, step := range working.Steps {
		for ; len(sections) > 0 && sections[0].First == i; sections = sections[1:] {
			if sections[0].Kind != "expected-transitions" {
				s.Section(sections[0].Kind, sections[0].About...)
			}
		}
		if step.Kind == "path" || step.Kind == "expectedTransitions" {
			continue
		}
		if suffix != "" {
			step.ID, step.Indexes, step.Expression = step.ID+suffix, append(slices.Clip(step.Indexes), number), renamed(step.Expression, suffix)
		}
		s.Trace.Steps = append(s.Trace.Steps, step)
	}
}

// renamed copies an expression, parts of which other steps may share.
func renamed(e trace.Expression, suffix string) trace.Expression {
	if e.Op == trace.Earlier {
		e.ID += suffix
	}
	e.Args = slices.Clone(e.Args)
	for i, arg := range e.Args {
		e.Args[i] = renamed(arg, suffix)
	}
	return e
}

// earlier refers to a step of a sequence's smoothing.
func (s *Sheet) earlier(key record.Key, sequence int) (trace.Expression, bool) {
	id := s.inSequence(key, sequence).ID()
	value := s.LookUp(id)
	return trace.Expression{Op: trace.Earlier, ID: id, Value: value}, value.Kind != 0
}

// probability does the same, and takes it out of logarithms.
func (s *Sheet) probability(key record.Key, sequence int) trace.Expression {
	step, _ := s.earlier(key, sequence)
	if s.Trace.Form == trace.Log {
		return record.Exp(step)
	}
	return step
}

var one = record.Given("one", 1)

// belief is γ, or under labels 1, and false in place of 0.
func (s *Sheet) belief(sequence, t, state int) (trace.Expression, bool) {
	if s.Labels != nil {
		return one, int(s.Labels[sequence][t]) == state
	}
	return s.probability(record.Kind("gamma").At(t).Of(s.States[state]), sequence), true
}

// Objective records the log-likelihood before the update, from each sequence's likelihood.
func (s *Sheet) Objective() {
	var logs terms
	for sequence := range s.Sequences {
		step, ok := s.earlier(record.Kind("likelihood"), sequence)
		if !ok {
			step, ok = s.earlier(record.Kind("logLikelihood"), sequence)
		} else if s.Trace.Form != trace.Log {
			step = record.Ln(step)
		}
		if ok {
			logs = append(logs, step)
		}
	}
	s.Section("training-before")
	s.Solved(record.Kind("logLikelihoodAfter").Of("0"), s.History[0], 10, record.SumOf(logs))
}

// Progress records the log-likelihood after each update.
func (s *Sheet) Progress() {
	s.Section("training-after")
	for i, log := range s.History[1:] {
		s.Number(record.Kind("logLikelihoodAfter").At(i), log, record.Given("solved", log))
	}
}

// Update records the counts and the new value of each field that is learned.
func (s *Sheet) Update() {
	if s.Rules.Learns("initial") {
		s.initial()
	}
	for slot := range s.After.Tables {
		if s.Rules.Learns(baumwelch.FieldOf(slot)) {
			s.transitions(slot)
		}
	}
	for state := 0; s.Rules.Learns("emission") && state < len(s.States); state++ {
		switch after := s.After.Family.(type) {
		case *emission.Categorical:
			s.symbols(state, after)
		case emission.Poisson:
			s.rate(state, after[state])
		case *emission.Normal:
			s.normal(state, after)
		}
	}
}
