package trellis

import (
	"slices"
	"strconv"

	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// bestEntries returns ln δ*ₜ(j) = maxᵢ ln δₜ₋₁(i) Edges[i][j], and each i, which is never j.
func (s *Segments) bestEntries(ends []float64) (logs []float64, froms []int) {
	t, n := s.Trellis, len(s.Trellis.States)
	for cell := range ends {
		move, to := cell/n-1, cell%n
		if move < 0 {
			logs, froms = append(logs, logOf(t.Terms.Start(to))), append(froms, 0)
			continue
		}
		from := t.Chain.Predecessor(move, ends[move*n:][:n], to)
		if from == to { // nothing leads here, and the first of the others will do
			from++
		}
		logs, froms = append(logs, ends[move*n+from]+logOf(t.Terms.Edge(move, from, to))), append(froms, from)
	}
	return logs, froms
}

// Viterbi explains δ* with its back-pointer ψ, δ with its best length, the backtrack, and then each ranked path. The
// chain and the table are over phases, and the paths over states. Price it as four steps a cell, and for each column
// one and one for each ranked path.
func (s *Segments) Viterbi(c *chain.Chain, best chain.Best, ranked []chain.Best) *trace.Trace {
	logEnds := s.Phases.Ends(best.Table)
	logBegins, froms := s.bestEntries(logEnds)
	sizes := []float64{best.Log}
	for _, path := range ranked {
		sizes = append(sizes, path.Log)
	}
	w, n := s.open("viterbi", c.Len(), logBegins, logEnds, sizes), len(s.Trellis.States)
	w.Section("segments-viterbi")
	begins, pointers := make([]column, c.Len()), make([]column, c.Len())
	var ends column
	for t := range c.Len() {
		w.timeSection(t)
		for state, name := range w.States {
			key, value := record.Kind("deltaBegin").At(t).Of(name), w.FromLog(logBegins[t*n+state])
			if t == 0 {
				begins[t] = append(begins[t], w.Number(key, value, w.Weight(w.Terms.Start(state))))
				continue
			}
			terms, names := w.changes(ends, t, state)
			begins[t] = append(begins[t], w.Number(key, value, record.Combine(trace.Max, terms...)))
			choice := record.Labelled(trace.ArgMax, names, terms...)
			pointers[t] = append(pointers[t], w.Step(record.Kind("psi").At(t).Of(name), trace.Name(w.States[froms[t*n+state]]), choice))
		}
		ends = nil
		for state, name := range w.States {
			terms := w.endingAt(begins, t, state, t == c.Len()-1)
			ends = append(ends, w.Number(record.Kind("delta").At(t).Of(name), w.FromLog(logEnds[t*n+state]), record.Combine(trace.Max, terms...)))
			length := trace.Name(strconv.Itoa(w.BestLength(c, best.Table, t, state)))
			w.Step(record.Kind("bestLength").At(t).Of(name), length, record.Labelled(trace.ArgMax, record.Ordinals(len(terms)), terms...))
		}
	}
	w.Section("backtrack")
	w.total("probability", trace.Max, best.Log, ends)
	w.backtrack(best.Path, ends, pointers)
	for rank, path := range ranked {
		var factors column
		for _, g := range split(path.Path) {
			factors = append(append(factors, s.entry(path.Path, g)), w.factors(g)...)
		}
		w.rankedStates(rank, path.Path)
		w.Number(record.Kind("rankedWeight").At(rank), w.FromLog(path.Log), w.weigh(factors))
	}
	return &w.Trace
}

// backtrack records each segment's state, from the last. A step within a segment repeats the one after it.
func (w *segmentWriter) backtrack(path []int32, ends column, pointers []column) {
	choice := record.Labelled(trace.ArgMax, w.States, ends...)
	for _, g := range slices.Backward(split(path)) {
		w.Section("segment-back", strconv.Itoa(g.last+1))
		for t := g.last; t >= g.first; t-- {
			choice = w.Step(record.Kind("path").At(t), trace.Name(w.States[g.state]), choice)
			choice.Labels = w.States
		}
		choice = record.Labelled(trace.Pick, w.States, append(column{choice}, pointers[g.first]...)...)
	}
}
