package structure

import (
	"slices"
	"strings"

	"pgmkit/engine/internal/contingency"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

func (w *sheet) explainTest(test *contingency.Test, name TestName) (*trace.Trace, error) {
	members := append(slices.Clip(test.Given), test.X, test.Y)
	size, cells := w.Sizes[test.X]*w.Sizes[test.Y], w.Combinations(members)
	if !w.afford(2*float64(size), cells/50+10*min(cells, float64(size*w.Distinct()))) {
		return nil, w.refusal
	}
	var terms []trace.Expression
	first := 0
	for stratum := range slices.Chunk(w.Table(members), size) {
		if total(stratum) > 0 && w.refusal == nil {
			terms = append(terms, w.stratum(members, first, stratum, name)...)
		}
		first += size
	}
	w.section("test-"+string(name), w.names[test.X], w.names[test.Y], w.list(test.Given))
	statistic := record.SumOf(terms)
	if name == G {
		statistic = record.Times(record.Slipping(record.Count(2), trace.GNotDoubled, 1), statistic)
	}
	w.number(record.Kind("testStatistic"), test.Statistic, statistic)
	w.number(record.Kind("testDf"), test.Freedom, w.freedom(test))
	w.number(record.Kind("testP"), test.PValue, record.Given("pValue", test.PValue))
	return w.finish("independence-test")
}

func (w *sheet) freedom(test *contingency.Test) trace.Expression {
	return w.wholeProduct([]int{test.X, test.Y}, trace.FreedomAsCells, test.Given, trace.RowsNotCounted)
}

// statesAt names the states of one cell of a table.
func (w *sheet) statesAt(members []int, cell int) []string {
	states := make([]string, len(members))
	for k, v := range slices.Backward(members) {
		states[k], cell = w.states[v].Names()[cell%w.Sizes[v]], cell/w.Sizes[v]
	}
	return states
}

// stratum writes the expected count and the term of each cell of one table of x by y, and returns the terms.
func (w *sheet) stratum(members []int, first int, counts []int32, name TestName) (terms []trace.Expression) {
	given, names := len(members)-2, numeric.Pick(w.names, members)
	fixed := w.statesAt(members, first)[:given]
	for k := range fixed {
		fixed[k] = names[k] + "=" + fixed[k]
	}
	w.section("cells-"+string(name), strings.Join(fixed, ", "))
	width, all := w.Sizes[members[given+1]], total(counts)
	rows, columns := make([]int32, len(counts)/width), make([]int32, width)
	for i, n := range counts {
		rows[i/width] += n
		columns[i%width] += n
	}
	for i, n := range counts {
		row, column := rows[i/width], columns[i%width]
		if row == 0 || column == 0 || w.refusal != nil {
			continue
		}
		states := w.statesAt(members, first+i)
		expected := w.derive(record.Kind("independentCount").Where(names, states),
			record.Over(record.Times(record.Count(row), record.Count(column)), record.Count(all)))
		key := record.Kind("cellTerm").Where(names, states)
		if name == ChiSquare {
			square, divisor := record.Apply(trace.Power, record.Minus(record.Count(n), expected), record.Count(2)), expected
			if n > 0 {
				divisor = record.Slipping(divisor, trace.OverObserved, float64(n))
			}
			terms = append(terms, w.derive(key, record.Over(square, divisor)))
		} else if n > 0 {
			terms = append(terms, w.derive(key, timesLog(n, record.Count(n), expected)))
		}
	}
	return terms
}
