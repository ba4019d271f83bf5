// Package binning turns columns of numbers into columns of intervals.
package binning

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

const maxBins = 10_000

// Method is a way to place the cuts.
type Method string

// The ways.
const (
	// Quantiles put about as many rows in each bin.
	Quantiles Method = "quantile"
	// EqualWidth divides the span from the least value to the greatest evenly.
	EqualWidth Method = "equal-width"
)

// Options say which columns to cut, and where.
type Options struct {
	// Columns names the columns to cut, besides those in cuts. Default: with cuts, no others; without, each column of
	// numbers that has more different values than bins.
	Columns []string
	// Method places the cuts. Default: "quantile", interpolated as in R and NumPy.
	Method Method
	// Bins is the number of bins in a column. Default: the number of labels, or 3.
	Bins *int
	// Cuts gives the rising cuts of some columns. A value that equals a cut goes in the bin below it.
	Cuts data.Named[[]float64]
	// Labels names the bins of every column, from the lowest. Default: their intervals, such as "(2.5, 4]".
	Labels []string
	// Explain adds trace, the worked steps. It changes no answer.
	Explain bool
}

// Result is a table in which some columns hold the names of bins.
type Result struct {
	// Columns names all the columns, in their order.
	Columns []string
	// Rows has the cells. Those of other columns, and missing ones, are as they were.
	Rows *data.Table `pgm:"always"`
	// Cuts has the cuts of each column that was cut.
	Cuts data.Named[[]float64]
	// Labels names the bins of each, from the lowest. They serve as a variable's states.
	Labels data.Named[[]string]
	// Counts has the number of rows in each bin.
	Counts data.Named[[]int]
	// Trace holds the worked steps, with the bins of the first 10 rows. It is there with the option explain.
	Trace *trace.Trace
}

// binned is one column with its cuts.
type binned struct {
	name    string
	numbers []float64
	cuts    []float64
	labels  []string
	counts  []int
	// sorted holds the numbers that are not missing, where the cuts were placed by them.
	sorted []float64
}

// Discretize cuts columns of numbers into bins, each of which holds its upper end.
func Discretize(job *work.Job, table *data.Table, options Options) (Result, error) {
	bins, err := options.check()
	if err = cmp.Or(err, fault.At(table.RefuseEmpty(), "table")); err != nil {
		return Result{}, err
	}
	chosen, err := options.choose(table, bins)
	if err != nil {
		return Result{}, err
	}
	if !slices.Contains(chosen, true) {
		job.Warn(fault.Warning("nothing-to-cut", "bins", bins))
	}
	cost := work.Cost{Bytes: job.RowBytes(table.Len(), table.Width()) + 64*float64(bins)*float64(table.Width())}
	if err := job.Afford(cost, "fewer-cells"); err != nil {
		return Result{}, err
	}
	result, columns := Result{Columns: table.Names()}, make([]data.Column, table.Width())
	var recorder *record.Recorder
	if options.Explain {
		recorder = record.New("discretize", trace.Plain, nil, nil)
		result.Trace = &recorder.Trace
	}
	for j := range columns {
		if columns[j] = *table.Column(j); !chosen[j] {
			continue
		}
		b, err := options.cut(job, table.Column(j), bins)
		if err = cmp.Or(err, job.Progress(j, len(columns))); err != nil {
			return Result{}, err
		}
		columns[j] = b.assign()
		result.Cuts.Add(b.name, b.cuts)
		result.Labels.Add(b.name, b.labels)
		result.Counts.Add(b.name, b.counts)
		if recorder != nil {
			if err := b.explain(job, recorder, options.Method, bins); err != nil {
				return Result{}, err
			}
		}
	}
	result.Rows, err = data.NewTable(data.HeadedRows, columns...)
	return result, err
}

func (o *Options) check() (bins int, err error) {
	if bins, err = check.Count(o.Bins, "bins", cmp.Or(len(o.Labels), 3), 1); err != nil {
		return 0, err
	}
	if most := max(bins, len(o.Labels)); most > maxBins {
		return 0, fault.InvalidInput.Because("out-of-range", "found", most, "least", 1, "most", maxBins).At("options", "bins")
	}
	for i, label := range o.Labels {
		if slices.Contains(o.Labels[:i], label) {
			return 0, fault.InvalidInput.Because("repeated-name", "name", label).At("options", "labels", i)
		}
	}
	for j, cuts := range o.Cuts.Values {
		for i, cut := range cuts {
			if !(math.Abs(cut) <= math.MaxFloat64) {
				return 0, fault.InvalidInput.Because("not-finite", "found", cut).At("options", "cuts", o.Cuts.Names[j], i)
			}
			if i > 0 && cut <= cuts[i-1] {
				return 0, fault.InvalidInput.Because("cuts-not-rising", "found", cut, "before", cuts[i-1]).At("options", "cuts", o.Cuts.Names[j], i)
			}
		}
	}
	return bins, check.Choice(o.Method, "method", Quantiles, EqualWidth)
}

// choose says of each column whether it is to be cut.
func (o *Options) choose(table *data.Table, bins int) ([]bool, error) {
	chosen := make([]bool, table.Width())
	for i, name := range slices.Concat(o.Columns, o.Cuts.Names) {
		column, err := table.Require(name)
		switch {
		case err == nil:
			chosen[column.Index()] = true
		case i < len(o.Columns):
			return nil, fault.At(err, "options", "columns", i)
		default:
			return nil, fault.At(err, "options", "cuts", name)
		}
	}
	for j := 0; o.Columns == nil && o.Cuts.Names == nil && j < len(chosen); j++ {
		chosen[j] = table.Column(j).IsNumeric() && exceeds(table.Column(j), bins)
	}
	return chosen, nil
}

// exceeds reports whether a column has more than so many different values.
func exceeds(column *data.Column, count int) bool {
	seen := map[data.Value]bool{}
	for i := 0; i < column.Len() && len(seen) <= count; i++ {
		if value := column.Value(i); !value.IsMissing() {
			seen[value] = true
		}
	}
	return len(seen) > count
}

func (o *Options) cut(job *work.Job, column *data.Column, bins int) (b *binned, err error) {
	b = &binned{name: column.Name(), labels: o.Labels}
	if b.numbers, err = column.Numbers(); err != nil {
		return nil, fault.At(err, "table")
	}
	if given := slices.Index(o.Cuts.Names, b.name); given >= 0 {
		b.cuts = o.Cuts.Values[given]
	} else {
		if b.sorted = slices.DeleteFunc(slices.Clone(b.numbers), math.IsNaN); len(b.sorted) == 0 {
			return nil, fault.InvalidInput.Because("no-numbers", "column", b.name).At("table")
		}
		slices.Sort(b.sorted)
		if b.cuts = placeCuts(b.sorted, o.Method, bins); len(b.cuts)+1 < bins {
			job.Warn(fault.Warning("fewer-bins", "column", b.name, "found", len(b.cuts)+1, "expected", bins))
		}
	}
	if len(b.labels) == 0 {
		b.labels = intervals(b.cuts)
	} else if len(b.labels) != len(b.cuts)+1 {
		return nil, fault.InvalidInput.Because("bin-labels", "column", b.name, "found", len(b.labels), "expected", len(b.cuts)+1).At("options", "labels")
	}
	return b, nil
}

// assign counts the rows of each bin, and returns the column of their labels.
func (b *binned) assign() data.Column {
	b.counts = make([]int, len(b.labels))
	codes, known := make([]int32, len(b.numbers)), make([]int32, len(b.labels))
	distinct := []data.Value{{}}
	for i, x := range b.numbers {
		if math.IsNaN(x) {
			continue
		}
		bin, _ := slices.BinarySearch(b.cuts, x)
		if b.counts[bin]++; known[bin] == 0 {
			known[bin], distinct = int32(len(distinct)), append(distinct, data.Name(b.labels[bin]))
		}
		codes[i] = known[bin]
	}
	return data.CodedColumn(b.name, codes, distinct)
}
