package structure

import (
	"strconv"

	"pgmkit/engine/internal/dagsearch"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

func (w *sheet) explainTree(tree *dagsearch.Tree) {
	w.section("tree-information")
	for a := range w.names {
		for b := a + 1; b < len(w.names) && w.refusal == nil; b++ {
			information := tree.Information[b][a]
			w.number(w.between(record.Kind("pairInformation"), a, b), information, w.information(a, b, information))
		}
	}
	w.section("tree-edges")
	for turn, move := range tree.Moves {
		if move.Kind == dagsearch.Join {
			w.pairs(record.Kind("treeEdge").At(turn), "–", []graph.Edge{{move.From, move.To}})
		}
	}
	w.section("tree-arcs")
	w.pairs(record.Kind("learnedArcs"), "→", dagsearch.Arcs(tree.Parents))
}

// information is Σ n ln(n m / (row × column)) / m, where the table is small.
func (w *sheet) information(a, b int, value float64) trace.Expression {
	if w.Sizes[a]*w.Sizes[b] > fewCells || value == 0 || !w.afford(0, 10*fewCells) {
		return record.Given("information", value)
	}
	rows, columns := w.Table([]int{a}), w.Table([]int{b})
	var terms []trace.Expression
	for i, n := range w.Table([]int{a, b}) {
		if row, column := rows[i/len(columns)], columns[i%len(columns)]; n > 0 {
			ratio := record.Over(record.Times(record.Count(n), record.Count(w.Rows)), record.Times(record.Count(row), record.Count(column)))
			terms = append(terms, record.Times(record.Count(n), logOf(ratio, ratio.Evaluate(nil).Number)))
		}
	}
	return record.Over(record.SumOf(terms), record.Count(w.Rows))
}

func (w *sheet) explainSieve(sieve *dagsearch.Sieve) {
	if !w.afford(4*float64(sieve.TestCount), 0) {
		return
	}
	alpha, round := strconv.FormatFloat(sieve.Alpha, 'g', -1, 64), -1
	for i := range sieve.Tests {
		test := &sieve.Tests[i]
		if len(test.Given) != round {
			round = len(test.Given)
			w.section("sieve-round", strconv.Itoa(round), alpha)
		}
		key := func(kind string) record.Key { return w.among(w.between(record.Kind(kind), test.X, test.Y), test.Given) }
		w.number(key("pairStatistic"), test.Statistic, record.Given("statistic", test.Statistic))
		w.number(key("pairDf"), test.Freedom, w.freedom(test))
		w.number(key("pairP"), test.PValue, record.Given("pValue", test.PValue))
		verdict := record.Fact(trace.Truth(test.PValue > sieve.Alpha), trace.TruthLabels())
		verdict.Role = "truth"
		w.step(key("pairIndependent"), verdict.Value, verdict)
	}
	w.section("sieve-skeleton")
	for _, move := range sieve.Moves {
		if move.Kind == dagsearch.Separate {
			w.set(w.between(record.Kind("separatingSet"), move.From, move.To), move.Test.Given)
		}
	}
	w.pairs(record.Kind("learnedEdges"), "–", sieve.Skeleton.Edges())
	for _, move := range sieve.Moves {
		if move.Kind != dagsearch.Orient {
			continue
		}
		heading := "orient-" + string(reasons[move.Reason])
		if reasons[move.Reason] == Propagated {
			heading = "orient-" + strconv.Itoa(int(move.Reason))
		}
		w.section(heading, numeric.Pick(w.names, append([]int{move.From, move.To}, move.Via...))...)
		w.pairs(w.between(record.Kind("orientation"), min(move.From, move.To), max(move.From, move.To)), "→", []graph.Edge{{move.From, move.To}})
	}
	w.section("sieve-result")
	w.pairs(record.Kind("learnedArcs"), "→", dagsearch.Arcs(sieve.Parents))
}
