// Package worksheet writes out the working of a network's algorithms, directed or not, from the tables that they made.
//
// Nearly all of it is one thing: a table whose every cell is a sum of products over earlier tables.
package worksheet

import (
	"slices"
	"strings"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// sheet is what all the writers share.
type sheet struct {
	*record.Recorder
	record.Arithmetic
	model *factor.Model
	names []string
	sizes []int
	// givens are the model's factors, and then the likelihoods.
	givens []*table
	// states holds the evidence, and the states of the cell that is being written. A variable with one state has it.
	states []int
	// cramped says that some number was too small or too large to be written plainly.
	cramped bool
	// places holds the index of each step, as far as evaluate has needed them.
	places map[string]int
}

func newSheet(model *factor.Model, evidence factor.Evidence) *sheet {
	s := &sheet{model: model, states: slices.Clone(evidence.States)}
	for v, variable := range model.Variables {
		s.names, s.sizes = append(s.names, variable.Name), append(s.sizes, len(variable.States))
		if s.sizes[v] == 1 {
			s.states[v] = 0
		}
	}
	for i := range model.Factors {
		f := &model.Factors[i]
		t := &table{kind: "table", scope: f.Scope, values: f, given: i}
		if model.ParentsFirst == nil {
			t.kind, t.numbers = "factor", []int{i}
		} else if len(f.Scope) == 1 {
			t.kind = "prior"
		}
		t.role, s.givens = t.kind, append(s.givens, t)
	}
	for i := range evidence.Likelihoods {
		f := &evidence.Likelihoods[i]
		s.givens = append(s.givens, &table{kind: "virtual", role: "virtual", scope: f.Scope, values: f, given: len(s.givens)})
	}
	return s
}

// write records a trace in the form that was asked for, and again in logarithms if plain numbers did not do.
func (s *sheet) write(algorithm string, form trace.Form, model, input any, steps func()) *trace.Trace {
	s.Arithmetic = record.ArithmeticFor(form)
	s.Recorder, s.places = record.New(algorithm, s.Form, model, input), map[string]int{}
	if steps(); s.cramped && s.Form != trace.Log {
		return s.write(algorithm, trace.Log, model, input, steps)
	}
	return &s.Trace
}

// weight records a step from the logarithm of its value.
func (s *sheet) weight(key record.Key, log float64, expression trace.Expression) trace.Expression {
	s.cramped = s.cramped || !record.FitsPlain(log)
	return s.Number(key, s.FromLog(log), expression)
}

// normalise records the total of a table, and each of its cells as a share of that.
func (s *sheet) normalise(weights, shares *table, totalKey record.Key) {
	var logs []float64
	var cells []trace.Expression
	s.each(weights.scope, func() {
		i := s.place(weights)
		logs, cells = append(logs, weights.values.Log(i)), append(cells, weights.cells[i])
	})
	logTotal := numeric.LogSumExp(logs)
	total := s.weight(totalKey, logTotal, trace.Expression{Op: s.Plus, Args: cells, Role: "total"})
	s.each(weights.scope, func() {
		i := len(shares.cells)
		shares.cells = append(shares.cells, s.weight(s.key(shares), logs[i]-logTotal, s.Normalise(cells[i], total)))
	})
}

// writeQuestion says what is asked and what is known.
func (s *sheet) writeQuestion(query, observed []int) {
	if hard, virtual := s.known(observed); hard == "" && virtual == "" {
		s.Section("question-prior", s.list(query))
	} else {
		s.Section("question", s.list(query), hard, virtual)
	}
}

// known describes the hard evidence, and lists the variables with virtual evidence.
func (s *sheet) known(observed []int) (hard, virtual string) {
	var variables []int
	for v, state := range observed {
		if state != factor.Unobserved {
			variables = append(variables, v)
		}
	}
	return s.describe(variables), s.list(scopeOf(s.givens[len(s.model.Factors):]))
}

// each calls visit with the variables, which must be free, in each of their joint states. The last varies fastest.
func (s *sheet) each(variables []int, visit func()) {
	if len(variables) == 0 {
		visit()
		return
	}
	v := variables[0]
	for s.states[v] = range s.sizes[v] {
		s.each(variables[1:], visit)
	}
	s.states[v] = factor.Unobserved
}

// free returns those of the variables that have no state, once each and in the model's order.
func (s *sheet) free(variables []int) []int {
	return slices.DeleteFunc(graph.Sorted(variables), func(v int) bool { return s.states[v] != factor.Unobserved })
}

func without(variables []int, others ...int) []int {
	return slices.DeleteFunc(slices.Clone(variables), func(v int) bool { return slices.Contains(others, v) })
}

func (s *sheet) entries(variables []int) float64 { return graph.Entries(s.sizes, variables) }

func (s *sheet) namesOf(variables []int) []string { return numeric.Pick(s.names, variables) }

func (s *sheet) stateOf(v int) string { return s.model.Variables[v].States[s.states[v]] }

func (s *sheet) list(variables []int) string { return strings.Join(s.namesOf(variables), ", ") }

// describe lists variables, with the states of those that have one: "Cloudy, Rain=yes".
func (s *sheet) describe(variables []int) string {
	items := s.namesOf(variables)
	for i, v := range variables {
		if s.states[v] != factor.Unobserved {
			items[i] += "=" + s.stateOf(v)
		}
	}
	return strings.Join(items, ", ")
}

// set is some variables, as the value of a step.
func (s *sheet) set(variables []int) trace.Expression {
	return record.Fact(trace.Set(s.namesOf(variables)...), s.names)
}
