package structure

import (
	"math"
	"slices"

	"pgmkit/engine/internal/dagsearch"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

func (w *sheet) explainClimb(climb *dagsearch.Climb, parents [][]int) {
	w.openScore()
	w.section("search-start")
	families := make([]trace.Expression, len(parents))
	for v := range parents {
		families[v] = w.family(v, parents[v], false)
	}
	score := w.number(record.Kind("searchScore").Of("0"), climb.History[0], record.SumOf(families))
	weighRivals := func(turn int) {
		for i := 0; turn < len(climb.Rivals) && i < len(climb.Rivals[turn]); i++ {
			w.gain(turn, &climb.Rivals[turn][i], parents)
		}
	}
	for turn := 0; turn < len(climb.Moves) && w.refusal == nil; turn++ {
		move := &climb.Moves[turn]
		w.section("search-"+string(moveKinds[move.Kind]), record.Ordinal(turn), w.names[move.From], w.names[move.To])
		weighRivals(turn)
		gain := w.gain(turn, move, parents)
		if parents[move.To] = dagsearch.Toggled(parents[move.To], move.From); move.Kind == dagsearch.Reverse {
			parents[move.From] = dagsearch.Toggled(parents[move.From], move.To)
		}
		w.pairs(record.Kind("searchArcs").At(turn), "→", dagsearch.Arcs(parents))
		score = w.number(record.Kind("searchScore").At(turn), climb.History[turn+1], record.Score(score, gain))
	}
	switch {
	case climb.TabuLength > 0:
		w.section("search-best", record.Ordinal(climb.Best-1))
	case climb.Converged:
		w.section("search-peak")
		weighRivals(len(climb.Moves))
	default:
		w.section("search-stopped")
	}
	w.conclude(climb.Parents)
}

// gain records the change in score by one move: only the families that it alters count.
func (w *sheet) gain(turn int, move *dagsearch.Move, parents [][]int) trace.Expression {
	toggle := func(from, to int) trace.Expression {
		return record.Minus(w.family(to, dagsearch.Toggled(parents[to], from), false), w.family(to, parents[to], false))
	}
	change := toggle(move.From, move.To)
	if move.Kind == dagsearch.Reverse {
		change = record.Score(change, toggle(move.To, move.From))
	}
	key := w.between(record.Kind(string(moveKinds[move.Kind])+"Gain").At(turn), move.From, move.To)
	if math.Abs(move.Change) < w.scorer.Rounding() {
		return w.number(key, 0, record.Given("zero", 0)) // the graphs are equivalent, and what is left is rounding
	}
	return w.derive(key, change)
}

// conclude records the graph that was found, and its score.
func (w *sheet) conclude(parents [][]int) {
	families := make([]trace.Expression, len(parents))
	for v := range parents {
		families[v] = w.family(v, parents[v], false)
	}
	w.pairs(record.Kind("learnedArcs"), "→", dagsearch.Arcs(parents))
	w.derive(record.Kind("graphScore"), record.SumOf(families))
}

func (w *sheet) explainExact(exact *dagsearch.Exact) {
	w.openScore()
	if len(w.names) <= dagsearch.FewVariables {
		for set := 1; set < len(exact.Totals); set++ {
			w.bestOver(exact, set)
		}
	}
	w.section("exact-order", w.list(exact.Order))
	for _, v := range exact.Order {
		w.set(record.Kind("bestParents").Of(w.names[v]), exact.Parents[v])
	}
	w.conclude(exact.Parents)
}

// bestOver records the best score of a graph on one set, unless the constraints allow none.
func (w *sheet) bestOver(exact *dagsearch.Exact, set int) {
	if math.IsInf(exact.Totals[set], -1) {
		return
	}
	members := dagsearch.Members(set)
	w.section("exact-set", w.list(members))
	var endings []trace.Expression
	for k, last := range members {
		others, rest := slices.Delete(slices.Clone(members), k, k+1), set&^(1<<last)
		if math.IsInf(exact.Totals[rest]+exact.BestFamily(last, rest), -1) {
			continue
		}
		var choices []trace.Expression
		for subset := 0; subset <= rest; subset++ {
			if parents := dagsearch.Members(subset); subset&rest == subset && exact.MayHave(last, parents) {
				choices = append(choices, w.family(last, parents, false))
			}
		}
		ending := w.number(w.familyKey("bestFamily", last, others), exact.BestFamily(last, rest), record.Combine(trace.Max, choices...))
		if rest != 0 {
			ending = record.Score(w.known[w.among(record.Kind("bestGraph"), others).ID()], ending)
		}
		endings = append(endings, ending)
	}
	w.number(w.among(record.Kind("bestGraph"), members), exact.Totals[set], record.Combine(trace.Max, endings...))
}
