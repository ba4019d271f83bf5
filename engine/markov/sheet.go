package markov

import (
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// sheet writes the working of one call on a chain.
type sheet struct {
	*record.Recorder
	*Model
	values map[string]trace.Value
}

func (m *Model) newSheet(algorithm string, input any) *sheet {
	return &sheet{record.New(algorithm, trace.Plain, m.spelledOut(), input), m, map[string]trace.Value{}}
}

// derive records a step of which the algorithm kept no value, from its expression.
func (s *sheet) derive(key record.Key, expression trace.Expression) trace.Expression {
	value := expression.Evaluate(func(id string) trace.Value { return s.values[id] })
	return s.number(key, value.Number, expression)
}

func (s *sheet) number(key record.Key, value float64, expression trace.Expression) trace.Expression {
	step := s.Number(key, value, expression)
	s.values[step.ID] = trace.Number(value)
	return step
}

// count records a whole number, with all its digits.
func (s *sheet) count(key record.Key, value float64, expression trace.Expression) trace.Expression {
	expression.Role = "count"
	step := s.Step(key, trace.Number(value), expression)
	step.Role, s.values[step.ID] = "count", step.Value
	return step
}

// chance is the probability of a move between contexts.
func (s *sheet) chance(table moves, from, to int) trace.Expression {
	return record.Given("transition", table.chance(from, to), s.names()[from], s.names()[to])
}

// misreadable is a chance that a student might read by column. It does not matter if both readings give 0.
func (s *sheet) misreadable(table moves, from, to int) (edge trace.Expression, matters bool) {
	edge = s.chance(table, from, to)
	if misread := table.chance(to, from); s.order == 1 && misread != edge.Value.Number {
		edge.Slips = []trace.Slip{{Diagnosis: trace.Transposed, Value: misread}}
	}
	return edge, edge.Value.Number > 0 || edge.Slips != nil
}

// arriving lists before(i) × T(i, to), for each context i that is in before and has a term.
func (s *sheet) arriving(a record.Arithmetic, table moves, before []trace.Expression, to int) (terms []trace.Expression) {
	for from := to / table.width; from < table.rows; from += table.rows / table.width {
		if before[from].Op == "" {
			continue
		}
		if edge, matters := s.misreadable(table, from, to); matters {
			terms = append(terms, record.Apply(a.Times, before[from], a.Weight(edge)))
		}
	}
	return terms
}

var plain = record.ArithmeticFor(trace.Plain)

// total adds weights, of which there may be none.
func total(a record.Arithmetic, terms []trace.Expression) trace.Expression {
	if len(terms) == 0 {
		return a.Weight(record.Given("transition", 0))
	}
	return record.Combine(a.Plus, terms...)
}

// present leaves out the expressions that were never set.
func present(expressions []trace.Expression) (set []trace.Expression) {
	for _, e := range expressions {
		if e.Op != "" {
			set = append(set, e)
		}
	}
	return set
}
