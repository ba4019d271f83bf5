package markov

import (
	"slices"
	"strconv"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// equations are those of package reduction, as formulas. A row holds the moves to each of the contexts, then the ways
// out, then the rewards. A cell that is not set is 0.
type equations struct {
	*sheet
	contexts []int
	exits    int
	// key names the step of a cell.
	key     func(from string, column int) record.Key
	rows    [][]trace.Expression
	leaving []trace.Expression
}

func affordEquations(job *work.Job, states, columns float64) error {
	return record.Afford(job, states*(columns+4), 2*states*columns*(states+4))
}

// errOutOfRange refuses the working of equations that took logarithms.
func errOutOfRange() error { return fault.TooLarge.Because("working-range").At("options", "explain") }

func (e *equations) name(place int) string { return e.names()[e.contexts[place]] }

// removeStates passes on each state's moves to those before it, the last state first.
func (e *equations) removeStates() {
	n := len(e.contexts)
	e.leaving = make([]trace.Expression, n)
	for k := n - 1; k >= 0 && (k > 0 || e.exits > 0); k-- {
		e.Section("markov-remove", e.name(k))
		for column := range e.rows[k] {
			if column < k {
				e.reroute(column, k, k)
			}
			if column < k || column >= n {
				e.reroute(k, column, k)
			}
		}
		ways := present(slices.Concat(e.rows[k][:k], e.rows[k][n:n+e.exits]))
		e.leaving[k] = e.derive(record.Kind("leaving").Of(e.name(k)), record.Score(ways...))
	}
}

// reroute adds to a cell its detours through the states after k, and records it if there are any.
func (e *equations) reroute(i, column, k int) {
	var detours []trace.Expression
	for via := len(e.contexts) - 1; via > k; via-- {
		if in, out := e.rows[i][via], e.rows[via][column]; in.Op != "" && out.Op != "" {
			detours = append(detours, record.Over(record.Times(in, out), e.leaving[via]))
		}
	}
	if detours == nil {
		return
	}
	var key record.Key
	if column < len(e.contexts) {
		key = record.Kind("rerouted").Of(e.name(i)).Of(e.name(column))
	} else {
		key = e.key(e.name(i), column-len(e.contexts))
	}
	e.rows[i][column] = e.derive(key, record.Score(append(present(e.rows[i][column:column+1]), detours...)...))
}

// equationsOf writes the moves among some contexts, and leaves room for more columns.
func (s *sheet) equationsOf(table moves, contexts []int, more int) *equations {
	e := &equations{sheet: s, contexts: contexts}
	for _, from := range contexts {
		row := make([]trace.Expression, len(contexts)+more)
		for place, to := range contexts {
			if table.chance(from, to) > 0 {
				row[place] = s.chance(table, from, to)
			}
		}
		e.rows = append(e.rows, row)
	}
	return e
}

// solved is (own + Σ factor(j) × known(j)) / leaving(k), over the states j before k.
func (e *equations) solved(k int, own []trace.Expression, known []trace.Expression, factor func(j int) trace.Expression) trace.Expression {
	terms := present(own)
	for j := range k {
		if factor(j).Op != "" && known[j].Op != "" {
			terms = append(terms, record.Times(factor(j), known[j]))
		}
	}
	if terms == nil {
		return record.SumOf(nil)
	}
	return record.Over(record.Score(terms...), e.leaving[k])
}

func (m *Model) affordBalances(job *work.Job, closed []class) error {
	states, cells := 0.0, 0.0
	for _, c := range closed {
		states += float64(len(c.members))
		cells += float64(len(c.members)) * float64(len(c.members)+4+m.order)
	}
	return affordEquations(job, states, cells/states)
}

// cycleLength is for a heading, which mentions a cycle only if there is one.
func (m *Model) cycleLength() string {
	if _, cycle := m.phases(); cycle > 1 {
		return strconv.Itoa(cycle)
	}
	return ""
}

func (m *Model) explainBalances(once leg, balances []balance) (*trace.Trace, error) {
	s := m.newSheet("stationary", struct{}{})
	for c, b := range balances {
		if b.inLogs {
			return nil, errOutOfRange()
		}
		s.Section("markov-class", strconv.Itoa(c+1), m.cycleLength())
		members := trace.Set(m.namesOf(b.members)...)
		s.Step(record.Kind("closedClass").At(c), members, record.Fact(members, m.names()))
		s.count(record.Kind("period").At(c), float64(b.period), record.Count(b.period))
		e := s.equationsOf(once.moves, b.members, 0)
		e.removeStates()
		e.balance(c, once.moves, b)
	}
	return &s.Trace, nil
}

// balance puts the states back, normalises, and checks that πT = π.
func (e *equations) balance(c int, table moves, b balance) {
	e.Section("markov-weights", e.name(0))
	weights := make([]trace.Expression, len(b.members))
	for k := range weights {
		formula := record.Count(1)
		if k > 0 {
			formula = e.solved(k, nil, weights, func(j int) trace.Expression { return e.rows[j][k] })
		}
		weights[k] = e.derive(record.Kind("balanceWeight").Of(e.name(k)), formula)
	}
	sum, kind := e.derive(record.Kind("balanceTotal").At(c), record.Score(weights...)), "stationary"
	if e.order > 1 {
		kind = "contextStationary"
	}
	// Whoever solves Tπ = π instead finds equal weights.
	sum.Slips = []trace.Slip{{Diagnosis: trace.Transposed, Value: float64(len(weights))}}
	cells, pi := make([]trace.Expression, e.size()), make([]float64, e.size())
	for k, i := range b.members {
		weights[k].Slips = []trace.Slip{{Diagnosis: trace.Transposed, Value: 1}}
		cells[i], pi[i] = e.number(record.Kind(kind).Of(e.name(k)), b.pi[k], plain.Normalise(weights[k], sum)), b.pi[k]
	}
	e.sumByState(record.Kind("stateShare").At(c), pi, cells)
	e.Section("markov-check")
	for k, i := range b.members {
		e.Number(record.Kind("balanced").Of(e.name(k)), pi[i], total(plain, e.arriving(plain, table, cells, i)))
	}
	e.Section("markov-return")
	for k, i := range b.members {
		e.Number(record.Kind("returnTime").Of(e.name(k)), 1/pi[i], record.Over(record.Count(1), cells[i]))
	}
}
