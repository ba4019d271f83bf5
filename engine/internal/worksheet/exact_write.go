package worksheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/exact"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Write runs what was planned, and returns its trace. The evidence must be possible.
func (w *Exact) Write(algorithm string, form trace.Form, model, input any) *trace.Trace {
	for _, r := range w.runs {
		if r.shown == nil {
			continue
		}
		made := r.Run()
		for i, t := range r.shown {
			if t != nil {
				t.values = new(made[i])
			}
		}
	}
	return w.write(algorithm, form, model, input, func() {
		w.writeOpening()
		for _, p := range w.parts {
			w.writePart(p)
		}
		weight, share := w.kinds.total, "evidence"
		if w.method == exact.MaxProduct {
			weight, share = w.kinds.best, "probability"
		}
		if w.LogPartition != nil {
			w.writePartition(weight, share)
		}
		w.writeTraceback()
	})
}

// writeOpening says what is asked, and what is known without working.
func (w *Exact) writeOpening() {
	observed := slices.Clone(w.asked.Evidence.States)
	for v := range observed {
		if w.isForced(v) {
			observed[v] = factor.Unobserved
		}
	}
	if w.method == exact.MaxProduct {
		hard, virtual := w.known(observed)
		w.Section("question-best", w.list(w.asked.Query), hard, virtual)
	} else {
		w.writeQuestion(w.asked.Query, observed)
		w.writeCertainties()
	}
	if w.model.ParentsFirst == nil {
		w.Section("weights")
	}
}

func (w *Exact) writePart(p *part) {
	w.Section(p.kind, p.about...)
	for i := range p.facts {
		f := &p.facts[i]
		w.Step(f.key, f.expression.Evaluate(nil), f.expression)
	}
	if p.entries != nil {
		w.writeEntries(p.entries)
	}
	if p.table != nil {
		w.fill(p.table)
	}
	if p.total != nil {
		w.normalise(p.table, &table{kind: "posterior", scope: p.table.scope}, *p.total)
	}
}

// writeCertainties records the posteriors of the queried variables whose state is known.
func (w *Exact) writeCertainties() {
	for _, v := range w.asked.Query {
		if w.states[v] == factor.Unobserved {
			continue
		}
		w.Section("certain", w.names[v])
		for state, name := range w.model.Variables[v].States {
			p := 0.0
			if state == w.states[v] {
				p = 1
			}
			key := record.Kind("posterior").Where(w.names[v:v+1], []string{name})
			w.weight(key, math.Log(p), w.Weight(record.Given("observed", p)))
		}
	}
}
