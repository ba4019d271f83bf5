package structure

import (
	"cmp"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/contingency"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// TestName names a statistic of the observed counts O, and the counts E that independence would lead one to expect.
type TestName string

// The statistics.
const (
	// G is 2 Σ O ln(O / E), which is 2m times the mutual information.
	G TestName = "g"
	// ChiSquare is Pearson's Σ (O − E)² / E, with no correction for continuity.
	ChiSquare TestName = "chi-square"
)

// enoughRows is the usual rule for trusting the χ² distribution: so many rows for each degree of freedom.
const enoughRows = 5

// IndependenceOptions name the columns of a test.
type IndependenceOptions struct {
	// X names one column.
	X string `pgm:"required"`
	// Y names another.
	Y string `pgm:"required"`
	// Given names the columns that are held fixed. Default: none.
	Given []string
	// Test is the statistic. Default: "g".
	Test TestName
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// Independence is the outcome of a test.
type Independence struct {
	// Statistic is 0 where the counts are just as independence would have them.
	Statistic float64
	// Df is (states of x − 1) × (states of y − 1) × the joint states of given, seen or not.
	Df float64
	// PValue is the chance of a statistic at least so large, if x and y are independent.
	PValue float64
	// RowCount is the number of rows that were used. One with a blank in these columns is left out, with a warning.
	RowCount int
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

func (o *IndependenceOptions) columns(table *data.Table) ([]string, error) {
	names := append([]string{o.X, o.Y}, o.Given...)
	if i, err := findFault(table, names); err != nil && i < 2 {
		return nil, fault.At(err, "options", "xy"[i:i+1])
	} else if err != nil {
		return nil, fault.At(err, "options", "given", i-2)
	}
	return names, check.Choice(o.Test, "test", G, ChiSquare)
}

// TestIndependence tests whether two columns are independent, given some others.
func TestIndependence(job *work.Job, table *data.Table, options IndependenceOptions) (result Independence, err error) {
	if err := refuseEmpty(table); err != nil {
		return result, err
	}
	names, err := options.columns(table)
	if err != nil {
		return result, err
	}
	s, err := readSample(job, table, names, nil)
	if err != nil {
		return result, err
	}
	all := numeric.UpTo(len(names))
	if err := s.refuseVast(all); err != nil {
		return result, err
	}
	tester := contingency.Tester{Data: s.Data, Pearson: options.Test == ChiSquare}
	test := tester.Test(0, 1, all[2:])
	result = Independence{Statistic: test.Statistic, Df: test.Freedom, PValue: test.PValue, RowCount: s.Rows}
	if enoughRows*test.Freedom > float64(s.Rows) {
		job.Warn(fault.Warning("few-rows-for-test", "count", s.Rows, "df", test.Freedom).At("table"))
	}
	if options.Explain {
		options.Explain, options.Test = false, cmp.Or(options.Test, G)
		result.Trace, err = newSheet(job, s, nil, options).explainTest(&test, options.Test)
	}
	return result, err
}
