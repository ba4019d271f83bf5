package markov

import (
	"strconv"

	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

func (m *Model) affordProducts(job *work.Job, steps int) error {
	cells := float64(max(steps, 1)) * float64(m.size())
	if m.order > 1 {
		cells += float64(max(steps, 1)) * float64(m.states.Len())
	}
	return record.Afford(job, cells, 3*cells*float64(m.states.Len()))
}

// givens writes a distribution of contexts that is taken as known.
func (s *sheet) givens(role string, distribution []float64) []trace.Expression {
	cells := make([]trace.Expression, len(distribution))
	for i, p := range distribution {
		cells[i] = record.Given(role, p, s.names()[i])
	}
	return cells
}

// distribution records that of some step, with the sum for each state at a higher order, and returns its cells.
func (s *sheet) distribution(step int, values []float64, formulas []trace.Expression) []trace.Expression {
	label, kind := strconv.Itoa(step), "distribution"
	if s.Section("markov-step", label); s.order > 1 {
		kind = "contextDistribution"
	}
	cells := make([]trace.Expression, len(values))
	for i, p := range values {
		cells[i] = s.Number(record.Kind(kind).Of(label).Of(s.names()[i]), p, formulas[i])
	}
	s.sumByState(record.Kind("distribution").Of(label), values, cells)
	return cells
}

// sumByState records, at a higher order, the sum for each state that some of the cells start with.
func (s *sheet) sumByState(key record.Key, values []float64, cells []trace.Expression) {
	if s.order == 1 {
		return
	}
	run := s.size() / s.states.Len()
	for state, p := range s.byState(values) {
		if terms := present(cells[state*run:][:run]); terms != nil {
			s.Number(key.Of(s.states.Names()[state]), p, total(plain, terms))
		}
	}
}

// products records each product πT. The cells hold after so many moves, and are those of the step before the first.
func (s *sheet) products(cells []trace.Expression, made, first int, distributions [][]float64) {
	for t, values := range distributions {
		formulas := make([]trace.Expression, len(values))
		for to := range formulas {
			formulas[to] = total(plain, s.arriving(plain, s.at(made+t), cells, to))
		}
		cells = s.distribution(first+t, values, formulas)
	}
}

// explainProducts takes the distribution of contexts after each move.
func (m *Model) explainProducts(distributions [][]float64) *trace.Trace {
	s := m.newSheet("distribution-after", struct{ Steps int }{len(distributions)})
	start := s.givens("initial", m.initial)
	if len(distributions) == 0 {
		s.distribution(0, m.initial, start)
	}
	s.products(start, 0, 1, distributions)
	return &s.Trace
}

// observedInput is what a trace keeps of a call on a sequence.
type observedInput struct {
	Observations []*string
	Steps        *int
}

func (m *Model) shown(sequence []int32) []*string {
	names := make([]*string, len(sequence))
	for t, state := range sequence {
		if int(state) < m.states.Len() {
			names[t] = &m.states.Names()[state]
		}
	}
	return names
}

// explainForecast takes the belief at the last observation, if there is one, and at each step ahead.
func (m *Model) explainForecast(sequence []int32, last []float64, ahead [][]float64) *trace.Trace {
	s := m.newSheet("markov-predict", observedInput{m.shown(sequence), new(len(ahead))})
	if len(sequence) == 0 {
		s.products(s.distribution(1, m.initial, s.givens("initial", m.initial)), 0, 2, ahead[1:])
	} else {
		s.products(s.givens("belief", last), len(sequence)-1, 1, ahead)
	}
	return &s.Trace
}

// fitting lists the contexts that agree with a sequence from a step on.
func (m *Model) fitting(sequence []int32, step int) []int {
	contexts, n := []int{0}, m.states.Len()
	for t := step; t < step+m.order; t++ {
		var longer []int
		for _, context := range contexts {
			for state := range n {
				if t >= len(sequence) || int(sequence[t]) == n || int(sequence[t]) == state {
					longer = append(longer, context*n+state)
				}
			}
		}
		contexts = longer
	}
	return contexts
}

// explainLikelihood writes the cells of the trellis that agree with the sequence: one a step, where nothing is missing.
func (m *Model) explainLikelihood(job *work.Job, sequence []int32, form trace.Form, logLikelihood float64) (*trace.Trace, error) {
	var columns [][]int
	steps := 1.0
	for t := range min(len(sequence), max(1, len(sequence)-m.order+1)) {
		columns = append(columns, m.fitting(sequence, t))
		steps += float64(len(columns[t]))
		if err := record.Afford(job, steps, 4*steps*float64(m.states.Len())); err != nil {
			return nil, err
		}
	}
	_, logAlpha, err := m.laidOver(sequence).Table(job, chain.Forward)
	if err != nil {
		return nil, err
	}
	logs := []float64{logLikelihood}
	for t, column := range columns {
		for _, context := range column {
			logs = append(logs, logAlpha[t*m.size()+context])
		}
	}
	a, names := record.ArithmeticFor(form, logs), m.shown(sequence)
	s := m.newSheet("markov-likelihood", observedInput{Observations: names})
	s.Trace.Form = a.Form
	cells := []trace.Expression{a.Weight(record.Count(1))}
	for t, column := range columns {
		last, next := min(t+m.order, len(sequence))-1, make([]trace.Expression, m.size())
		if names[last] == nil {
			s.Section("time-unobserved", strconv.Itoa(last+1))
		} else {
			s.Section("time", strconv.Itoa(last+1), *names[last])
		}
		for _, context := range column {
			formula := a.Weight(record.Given("initial", m.initial[context], m.names()[context]))
			if t > 0 {
				formula = total(a, s.arriving(a, m.at(t-1), cells, context))
			}
			next[context] = s.Number(record.Kind("alpha").At(last).Of(m.names()[context]), a.FromLog(logAlpha[t*m.size()+context]), formula)
		}
		cells = next
	}
	s.Section("total")
	s.Number(record.Kind("likelihood"), a.FromLog(logLikelihood), total(a, present(cells)))
	return &s.Trace, nil
}
