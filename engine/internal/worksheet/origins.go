package worksheet

import (
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Origin says how one of the model's tables came about. The zero Origin is that of a table given entry by entry.
type Origin struct {
	Energies []float64
	Gate     *factor.Gate
	// Forced says that an intervention set the table's variable, and Parents are those that it had before.
	Forced  bool
	Parents []int
}

// planInterventions states the arcs that are cut. A forced variable's table is 1, and is left out of the products.
func (w *Exact) planInterventions() {
	for v := range w.Origins {
		if origin := &w.Origins[v]; origin.Forced {
			w.section("intervention", []string{w.describe([]int{v}), w.names[v]})
			w.state(record.Kind("cut").Of(w.names[v]), w.set(origin.Parents))
		}
	}
}

func (w *Exact) isForced(given int) bool { return given < len(w.Origins) && w.Origins[given].Forced }

// planEntries lays out the entries of the tables that a run uses and that come from a formula, as far as they agree
// with the evidence.
func (w *Exact) planEntries(r *run) {
	for _, t := range w.relevant(r) {
		if t.given >= len(w.Origins) {
			break
		}
		origin, last := &w.Origins[t.given], len(t.scope)-1
		cells := w.entries(w.free(t.scope))
		switch {
		case origin.Energies != nil:
			w.section("energies", []string{record.Ordinal(t.given)})
		case origin.Gate == nil:
			continue
		case origin.Gate.NoisyOr:
			w.section("noisy-or", []string{w.names[t.given], w.model.Variables[t.given].States[0], w.model.Variables[t.given].States[1]})
		default:
			w.section("sigmoid", []string{w.names[t.given], w.model.Variables[t.given].States[0], w.model.Variables[t.given].States[1]})
			w.steps += w.entries(w.free(t.scope[:last]))
		}
		t.role, w.parts[len(w.parts)-1].entries = "", t
		w.steps, w.terms = w.steps+cells, w.terms+cells*float64(5+2*len(t.scope))
	}
}

func (w *Exact) writeEntries(t *table) {
	origin := &w.Origins[t.given]
	t.cells = make([]trace.Expression, len(t.values.Values))
	write := func(key record.Key, expression trace.Expression) {
		i := w.place(t)
		t.cells[i] = w.weight(key, t.values.Log(i), expression)
	}
	if origin.Gate == nil {
		w.each(w.free(t.scope), func() {
			write(w.key(t), w.exp(record.Given("negative-energy", -origin.Energies[w.place(t)], w.about(t)...)))
		})
		return
	}
	parents, own := t.scope[:len(t.scope)-1], t.scope[len(t.scope)-1:]
	w.each(w.free(parents), func() {
		entries := w.gateRow(origin.Gate, own[0], parents)
		w.each(w.free(own), func() { write(w.where(w.where(record.Kind(t.kind), own), parents), entries[w.states[own[0]]]) })
	})
}

// gateRow returns the formulas of P(off) and P(on) at the current states of the parents.
func (w *Exact) gateRow(gate *factor.Gate, v int, parents []int) [2]trace.Expression {
	base, term, one := "bias", "weight", record.Given("one", 1)
	if gate.NoisyOr {
		base, term = "leak", "strength"
	}
	terms, z := []trace.Expression{record.Given(base, gate.Base, w.names[v])}, gate.Base
	for k, parent := range parents {
		if w.states[parent] == 1 {
			terms, z = append(terms, record.Given(term, gate.Terms[k], w.names[v], w.names[parent])), z+gate.Terms[k]
		}
	}
	if !gate.NoisyOr {
		w.cramped = w.cramped || !record.FitsPlain(z)
		odds := w.exp(w.Number(w.where(record.Kind("logit").Of(w.names[v]), parents), z, record.Score(terms...)))
		total := record.Apply(w.Plus, w.Weight(one), odds)
		return [2]trace.Expression{record.Apply(w.Over, w.Weight(one), total), record.Apply(w.Over, odds, total)}
	}
	failures := make([]trace.Expression, len(terms))
	for k := range terms {
		terms[k] = record.Minus(one, terms[k])
		failures[k] = w.Weight(terms[k])
	}
	return [2]trace.Expression{record.Combine(w.Times, failures...), w.Weight(record.Minus(one, record.Times(terms...)))}
}

// exp brings a logarithm into the arithmetic.
func (s *sheet) exp(log trace.Expression) trace.Expression {
	if s.Form == trace.Log {
		return log
	}
	return record.Exp(log)
}

// writePartition divides a Markov network's last weight by Z, which takes a run without evidence and is only stated.
func (w *Exact) writePartition(weightID, kind string) {
	weight := trace.Expression{Op: trace.Earlier, ID: weightID}
	weight.Value = w.evaluate(&weight)
	w.Section("normalise")
	z := w.weight(record.Kind("partition"), *w.LogPartition, record.Given("eliminated", w.FromLog(*w.LogPartition)))
	w.weight(record.Kind(kind), w.LogWeight-*w.LogPartition, w.Normalise(weight, z))
}
