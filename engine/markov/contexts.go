package markov

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// maxOrder is past any order that two states could have in memory.
const maxOrder = 32

// readContexts checks a chain of a higher order, whose tables are not square.
func (m *Model) readContexts(job *work.Job) (err error) {
	spec := m.spec
	if m.order < 1 || m.order > maxOrder {
		return fault.InvalidModel.Because("out-of-range", "found", m.order, "least", 1, "most", maxOrder).At("order")
	}
	if len(spec.Transition) == 0 || len(spec.Transition[0]) == 0 {
		return fault.InvalidModel.Because("empty-list").At("transition")
	}
	if m.states, err = data.DomainOf(spec.States, len(spec.Transition[0])); err != nil {
		return fault.At(err, "states")
	}
	if err := m.addTable(job, spec.Transition, "transition"); err != nil {
		return err
	}
	m.schedule.Order, m.schedule.Repeat = make([]int32, len(spec.Schedule)), spec.Repeat
	for move, rows := range spec.Schedule {
		if rows == nil {
			continue
		}
		m.schedule.Order[move] = int32(len(m.tables))
		if err := m.addTable(job, *rows, "schedule", move); err != nil {
			return err
		}
	}
	m.initial = numeric.Uniform(len(spec.Transition))
	if spec.Initial == nil {
		return nil
	}
	warning, err := check.Distribution(m.initial, spec.Initial)
	if warning != nil {
		job.Warn(warning.At("model", "initial"))
	}
	return fault.At(err, "initial")
}

func (m *Model) addTable(job *work.Job, rows [][]float64, path ...any) error {
	if contexts := power(m.states.Len(), m.order); contexts != float64(len(rows)) {
		return fault.InvalidModel.Because("context-count", "found", len(rows), "expected", contexts, "states", m.states.Len(), "order", m.order).At(path...)
	}
	flat, warning, err := check.Rows(rows, len(rows), m.states.Len())
	if warning != nil {
		job.Warn(warning.At(path...).At("model"))
	}
	m.tables = append(m.tables, moves{flat, len(rows), m.states.Len()})
	return fault.At(check.NameRow(err, func(row int) string { return namer(m.states.Names())(row, m.order) }), path...)
}

func power(base, exponent int) float64 { return math.Pow(float64(base), float64(exponent)) }

// stateIn returns the state at a place in a context, from 0 for the earliest.
func (m *Model) stateIn(context, place int) int {
	for range m.order - 1 - place {
		context /= m.states.Len()
	}
	return context % m.states.Len()
}

// byState sums a distribution of contexts over all but their first states.
func (m *Model) byState(distribution []float64) []float64 {
	shares, run := make([]float64, m.states.Len()), m.size()/m.states.Len()
	for state := range shares {
		shares[state] = numeric.Sum(distribution[state*run:][:run])
	}
	return shares
}

// names returns those of the contexts.
func (m *Model) names() []string {
	if m.contextNames == nil {
		name := namer(m.states.Names())
		for context := range m.size() {
			m.contextNames = append(m.contextNames, name(context, m.order))
		}
	}
	return m.contextNames
}

func (m *Model) namesOf(contexts []int) []string { return numeric.Pick(m.names(), contexts) }

// listedContexts returns the names for a result that has them only at a higher order.
func (m *Model) listedContexts() []string {
	if m.order == 1 {
		return nil
	}
	return m.names()
}

var arrowEscaper = strings.NewReplacer(`\`, `\\`, "→", `\→`)

// namer names runs of states by their index among those of one length. States of one character each run together, as
// in "GC". Others are joined by arrows, and an arrow within a name is escaped, so no two runs have the same name.
func namer(states []string) func(index, length int) string {
	separator, parts := "", states
	if slices.ContainsFunc(states, func(name string) bool { return utf8.RuneCountInString(name) != 1 || !utf8.ValidString(name) }) {
		separator, parts = "→", make([]string, len(states))
		for i, name := range states {
			parts[i] = arrowEscaper.Replace(name)
		}
	}
	return func(index, length int) string {
		if length == 1 {
			return states[index]
		}
		run := make([]string, length)
		for place := length - 1; place >= 0; place-- {
			run[place], index = parts[index%len(states)], index/len(states)
		}
		return strings.Join(run, separator)
	}
}
