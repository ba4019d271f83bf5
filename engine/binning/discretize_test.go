package binning_test

import (
	"math"
	"slices"
	"testing"

	"pgmkit/engine/binning"
	"pgmkit/engine/data"
	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/tracetest"

	"pgregory.net/rapid"
)

func cut(t rapid.TB, numbers []float64, options binning.Options) binning.Result {
	table, _ := data.NewTable(data.HeadedRows, data.NumberColumn("x", numbers))
	options.Columns = []string{"x"}
	result, err := binning.Discretize(nil, table, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEachValueLiesInItsBinAndTheCutsGiveTheSameBinsAgain(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		tenths := rapid.Map(rapid.IntRange(-300, 300), func(n int) float64 { return float64(n) / 10 })
		numbers := append(rapid.SliceOfN(tenths, 1, 30).Draw(t, "numbers"), math.NaN())
		method := rapid.SampledFrom([]binning.Method{binning.Quantiles, binning.EqualWidth}).Draw(t, "method")
		first := cut(t, numbers, binning.Options{Method: method, Bins: new(rapid.IntRange(1, 7).Draw(t, "bins")), Explain: true})
		tracetest.Verify(t, first.Trace)
		again := cut(t, numbers, binning.Options{Cuts: first.Cuts})
		ends := slices.Concat([]float64{math.Inf(-1)}, first.Cuts.Values[0], []float64{math.Inf(1)})
		counts := make([]int, len(ends)-1)
		for i, x := range numbers {
			cell := first.Rows.Column(0).Value(i)
			if cell != again.Rows.Column(0).Value(i) || cell.IsMissing() != math.IsNaN(x) {
				t.Fatalf("row %d is %v", i, cell)
			}
			if bin := slices.Index(first.Labels.Values[0], cell.String()); !cell.IsMissing() {
				if counts[bin]++; x <= ends[bin] || x > ends[bin+1] {
					t.Fatalf("%v is not in %v", x, cell)
				}
			}
		}
		if !slices.Equal(counts, first.Counts.Values[0]) {
			t.Fatalf("the counts are %v, not %v", first.Counts.Values[0], counts)
		}
	})
}

func TestCutsFallWhereArithmeticPutsThem(t *testing.T) {
	for _, c := range []struct {
		numbers []float64
		method  binning.Method
		bins    int
		cuts    []float64
	}{
		{[]float64{8, 1, 4, 2}, binning.Quantiles, 4, []float64{1.75, 3, 5}},
		{[]float64{0, 0, 0, 0, 0, 1}, binning.Quantiles, 3, []float64{0}},
		{[]float64{0, 0.3}, binning.EqualWidth, 3, []float64{0.1, 0.2}},
		{[]float64{-0.1, 0.2}, binning.EqualWidth, 3, []float64{0, 0.1}},
		{[]float64{1e15, 1e15 + 4}, binning.EqualWidth, 2, []float64{1e15 + 2}},
		{[]float64{-math.MaxFloat64, math.MaxFloat64}, binning.EqualWidth, 2, []float64{0}},
		{[]float64{5, 5}, binning.EqualWidth, 3, nil},
	} {
		if got := cut(t, c.numbers, binning.Options{Method: c.method, Bins: &c.bins}).Cuts.Values[0]; !slices.Equal(got, c.cuts) {
			t.Errorf("%v: %v, not %v", c.numbers, got, c.cuts)
		}
	}
}
