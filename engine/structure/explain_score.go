package structure

import (
	"slices"
	"strconv"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// fewCells is the size of the largest table whose arithmetic the trace of a search spells out.
const fewCells = 16

func (w *sheet) explainScore(parents [][]int, result *GraphScore) (*trace.Trace, error) {
	w.openScore()
	families := make([]trace.Expression, len(parents))
	for v := range parents {
		w.section("score-family", w.names[v], w.list(parents[v]))
		families[v] = w.family(v, parents[v], true)
	}
	w.section("score-total")
	w.number(record.Kind("graphScore"), result.Score, record.SumOf(families))
	return w.finish("structure-score")
}

// openScore says what the score is.
func (w *sheet) openScore() {
	w.section("score-" + string(w.score))
	rows := w.number(record.Kind("scoredRows"), float64(w.Rows), record.Count(w.Rows))
	if w.score == BIC {
		half := record.Over(logOf(rows, float64(w.Rows)), record.Slipping(record.Count(2), trace.PenaltyNotHalved, 1))
		w.number(record.Kind("parameterCost"), w.scorer.Penalty, half)
	}
}

func (w *sheet) familyKey(kind string, child int, parents []int) record.Key {
	return w.among(record.Kind(kind).Of(w.names[child]), parents)
}

// family records the score of a child with its parents, with the arithmetic if that is asked for or is short.
func (w *sheet) family(child int, parents []int, spelled bool) trace.Expression {
	key := w.familyKey("familyScore", child, parents)
	if reference, known := w.known[key.ID()]; known || w.refusal != nil {
		return reference
	}
	members := append(slices.Clip(parents), child)
	score, cells := w.scorer.Family(child, parents), w.Combinations(members)
	if !spelled && cells > fewCells || !w.afford(0, cells/50+8*min(cells, float64(w.Distinct()))) {
		return w.number(key, score, record.Given("family", score))
	}
	counts := w.Table(members)
	if w.scorer.Prior != nil {
		return w.number(key, score, w.marginalFit(counts, w.Sizes[child]))
	}
	fit := likelihoodFit(counts, w.Sizes[child])
	if w.score == LogLikelihood {
		return w.number(key, score, fit)
	}
	fit = w.derive(w.familyKey("familyFit", child, parents), fit)
	free := w.wholeProduct([]int{child}, trace.SumToOneIgnored, parents, trace.RowsNotCounted)
	penalty := w.number(w.familyKey("familyParameters", child, parents), w.parameters(child, parents), free)
	if w.score == BIC {
		penalty = record.Times(penalty, w.known["parameterCost"])
	}
	return w.number(key, score, record.Minus(fit, record.Slipping(penalty, trace.PenaltyLeftOut, 0)))
}

// likelihoodFit is Σ n ln(n / its row's total).
func likelihoodFit(counts []int32, size int) trace.Expression {
	var terms []trace.Expression
	for row := range slices.Chunk(counts, size) {
		rows := record.Count(total(row))
		for _, n := range row {
			if n > 0 {
				terms = append(terms, timesLog(n, record.Count(n), rows))
			}
		}
	}
	return record.SumOf(terms)
}

// marginalFit is, over the rows that were seen, Σ [Σ (ln Γ(α + n) − ln Γ(α)) − (ln Γ(rα + N) − ln Γ(rα))].
func (w *sheet) marginalFit(counts []int32, size int) trace.Expression {
	weight := w.scorer.Prior(float64(len(counts)))
	rise := func(weight float64, n int32) trace.Expression {
		return record.Minus(w.logGamma(weight+float64(n)), w.logGamma(weight))
	}
	var terms []trace.Expression
	for row := range slices.Chunk(counts, size) {
		var cells []trace.Expression
		for _, n := range row {
			if n > 0 {
				cells = append(cells, rise(weight, n))
			}
		}
		if cells != nil {
			terms = append(terms, record.Minus(record.SumOf(cells), rise(weight*float64(size), total(row))))
		}
	}
	return record.SumOf(terms)
}

// logGamma records a value that a student would look up.
func (w *sheet) logGamma(x float64) trace.Expression {
	value := numeric.LogGamma(x)
	return w.number(record.Kind("logGammaOf").Of(strconv.FormatFloat(x, 'g', 15, 64)), value, record.Given("logGamma", value))
}
