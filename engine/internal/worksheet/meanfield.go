package worksheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/internal/variational"
	"pgmkit/engine/trace"
)

// ascent writes the updates of mean field. They are sums of logarithms already, so they are the same in either form.
type ascent struct {
	*Local
	// q holds each variable's latest distribution, and cells its steps.
	q     [][]float64
	cells [][]trace.Expression
}

// PlanMeanField prepares to write the first iterations of mean field.
func (w *Local) PlanMeanField(settings variational.Settings) error {
	if w == nil {
		return nil
	}
	w.settings, w.body = settings, w.writeMeanField
	variables, own, _, _ := w.size()
	terms := 12*variables + 8*own + 2*float64(len(w.constants))
	for i := range w.graph.Links {
		arity := float64(len(w.graph.Links[i].Scope))
		terms += float64(len(w.graph.Links[i].Values)) * (1 + arity) * (3 + arity)
	}
	objective := 1 + variables/2 + own/2 + float64(len(w.graph.Links))
	return w.fit(1+variables+objective, 2.5*variables+objective, terms)
}

func (w *Local) writeMeanField() {
	a := &ascent{Local: w, q: slices.Clone(w.result.Start), cells: make([][]trace.Expression, len(w.names))}
	var free []int
	w.Section("field-" + string(w.result.Origin))
	for v := range w.names {
		if w.graph.IsFree(v) {
			free = append(free, v)
			a.cells[v] = a.writeRow(named("q", "0"), v, a.q[v], func(state int) trace.Expression { return record.Given("start", a.q[v][state]) })
		}
	}
	a.writeELBO("0", free, w.result.History[0])
	for done := range w.shown {
		for _, v := range free {
			a.update(record.Ordinal(done), v)
		}
		a.writeELBO(record.Ordinal(done), free, w.result.History[done+1])
	}
	w.writeOutcome("finalElbo", func(v, state int) trace.Expression { return w.Weight(a.cells[v][state]) })
}

// writeRow records a number for each state of a variable.
func (a *ascent) writeRow(n name, v int, row []float64, expression func(state int) trace.Expression) (cells []trace.Expression) {
	a.each([]int{v}, func() {
		cells = append(cells, a.Number(a.cell(n, v), row[a.states[v]], expression(a.states[v])))
	})
	return cells
}

// logEntry returns the logarithm of the current entry of a given table.
func (a *ascent) logEntry(t *table) trace.Expression {
	form := a.Arithmetic
	defer func() { a.Arithmetic = form }()
	a.Arithmetic = record.ArithmeticFor(trace.Log)
	return a.product([]*table{t})
}

// expectation returns Σ Π q × ln φ over the free variables of a given table. It leaves out the terms in which a q is 0,
// and stops at one in which only φ is.
func (a *ascent) expectation(t *table) (sum float64, terms []trace.Expression) {
	over := a.free(t.scope)
	a.each(over, func() {
		weight, factors := 1.0, make([]trace.Expression, 0, len(over)+1)
		for _, v := range over {
			if a.q[v][a.states[v]] == 0 {
				return
			}
			weight, factors = weight*a.q[v][a.states[v]], append(factors, a.cells[v][a.states[v]])
		}
		log := t.values.Log(a.place(t))
		if math.IsInf(log, -1) && weight == 0 { // the weight has underflowed, and must not cancel the infinity
			weight, factors = 1, nil
		}
		sum, terms = sum+float64(weight*log), append(terms, record.Times(append(factors, a.logEntry(t))...))
	})
	return sum, terms
}

// update records one variable's new distribution.
func (a *ascent) update(iteration string, v int) {
	givens := slices.Clone(a.own[v])
	for _, e := range a.graph.Around(v) {
		givens = append(givens, a.graph.Links[a.graph.Edges[e].Link].Given)
	}
	a.Section("field-update", a.names[v], iteration)
	scores, sums := make([]float64, a.sizes[v]), make([][]trace.Expression, a.sizes[v])
	a.each([]int{v}, func() {
		for _, given := range graph.Sorted(givens) {
			sum, terms := a.expectation(a.givens[given])
			scores[a.states[v]] += sum
			sums[a.states[v]] = append(sums[a.states[v]], terms...)
		}
	})
	cells := a.writeRow(named("expectedLog", iteration), v, scores, func(state int) trace.Expression { return add(sums[state]) })
	q := slices.Clone(scores)
	logTotal := numeric.Softmax(q)
	weights := slices.Clone(cells)
	for state, score := range scores {
		if a.cramped = a.cramped || !record.FitsPlain(score); a.Form != trace.Log {
			weights[state] = record.Exp(cells[state])
		}
	}
	total := a.weight(named("fieldTotal", iteration, a.names[v]).key(), logTotal, trace.Expression{Op: a.Plus, Args: weights, Role: "total"})
	a.q[v], a.cells[v] = q, a.writeRow(named("q", iteration), v, q, func(state int) trace.Expression {
		if a.Form == trace.Log {
			return record.Exp(a.Normalise(weights[state], total))
		}
		return a.Normalise(weights[state], total)
	})
}

// writeELBO records the expected logarithm of each table, the entropy of each variable, and their sum.
func (a *ascent) writeELBO(iteration string, free []int, elbo float64) {
	a.Section("elbo", iteration)
	var parts []trace.Expression
	for i, t := range a.givens {
		if len(a.free(t.scope)) == 0 {
			parts = append(parts, a.logEntry(t))
			continue
		}
		n := named("expectedFactor", iteration, record.Ordinal(i))
		if i >= len(a.model.Factors) {
			n = named("expectedVirtual", iteration, a.names[t.scope[0]])
		} else if a.model.ParentsFirst != nil {
			n = named("expectedTable", iteration, a.names[i])
		}
		sum, terms := a.expectation(t)
		parts = append(parts, a.logarithm(n.key(), sum, add(terms)))
	}
	for _, v := range free {
		entropy, terms := 0.0, []trace.Expression(nil)
		for state, p := range a.q[v] {
			if cell := a.cells[v][state]; p > 0 {
				entropy, terms = entropy-float64(p*numeric.Log(p)), append(terms, record.Times(cell, record.Ln(cell)))
			}
		}
		parts = append(parts, a.logarithm(named("fieldEntropy", iteration, a.names[v]).key(), entropy, record.Minus(add(nil), add(terms))))
	}
	a.logarithm(named("elbo", iteration).key(), elbo, add(parts))
}
