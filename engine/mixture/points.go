package mixture

import (
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/work"
)

// largest keeps sums of squares finite. It bounds the options too.
const largest = 1e100

// selectColumns returns the table's columns of these names or, for nil, all of them.
func selectColumns(table *data.Table, names []string) ([]*data.Column, error) {
	if err := table.RefuseEmpty(); err != nil {
		return nil, err
	}
	if names == nil {
		names = table.Names()
	}
	if len(names) == 0 {
		return nil, fault.InvalidInput.Because("no-coordinates")
	}
	columns := make([]*data.Column, len(names))
	for i, name := range names {
		var err error
		if columns[i], err = table.Require(name); err != nil {
			return nil, err
		}
	}
	return columns, nil
}

// readPoints takes the named columns, or all for nil, as coordinates. An error's path starts inside the table.
func readPoints(job *work.Job, table *data.Table, names []string) (*emission.Points, error) {
	columns, err := selectColumns(table, names)
	if err == nil {
		err = job.Afford(work.Cost{Bytes: float64(table.Len()) * float64(16*len(columns)+8)}, "fewer-points")
	}
	if err != nil {
		return nil, err
	}
	all := data.Steps{Columns: len(columns), Values: make([]float64, table.Len()*len(columns))}
	for i, column := range columns {
		numbers, err := column.Numbers()
		if err != nil {
			return nil, err
		}
		for row, x := range numbers {
			if all.Values[row*all.Columns+i] = x; math.Abs(x) > largest {
				return nil, column.At(fault.InvalidInput.Because("out-of-range", "found", x, "least", -largest, "most", largest), row)
			}
		}
	}
	return emission.NewPoints(all), nil
}

func isKnown(x float64) bool { return !math.IsNaN(x) }

// readTraining reads points to learn k groups from, and returns the names that a model of them has.
func readTraining(job *work.Job, table *data.Table, names []string, k int, option string) (*emission.Points, []string, error) {
	if _, err := data.NewDomain(names); names != nil && err != nil {
		return nil, nil, fault.InvalidInput.Because("column-twice").At("options", "columns")
	}
	points, err := readPoints(job, table, names)
	if err != nil {
		return nil, nil, fault.At(err, "points")
	}
	if names == nil {
		names = table.Names()
	}
	for i, name := range names {
		row := 0
		for row < table.Len() && !isKnown(points.All.Row(row)[i]) {
			row++
		}
		if row == table.Len() {
			return nil, nil, fault.InvalidInput.Because("coordinate-never-seen", "name", name).At("points")
		}
	}
	if k > points.Seen {
		return nil, nil, fault.InvalidInput.Because("more-groups-than-points", "found", k, "most", points.Seen).At("options", option)
	}
	if !table.IsNamed() {
		names = nil
	}
	return points, slices.Clone(names), nil
}

// namesIn returns the names by which a model reads a table, or nil where it reads by position.
func (m *Model) namesIn(table *data.Table) []string {
	if table.IsNamed() {
		return m.columns
	}
	return nil
}

// placed puts an error of a pass over the points at its row of the table.
func placed(err error, table *data.Table, argument string) error {
	if e, ok := err.(*fault.Error); ok && e.Code == fault.ImpossibleEvidence { //nolint:errorlint // the engine wraps nothing
		row, _ := e.Path[0].(int)
		e.Path = nil
		return fault.At(table.AtRow(e, row), argument)
	}
	return err
}

// amount returns an option from least up, or its default.
func amount(option *float64, fallback, least float64, path ...any) (float64, error) {
	if option == nil {
		return fallback, nil
	}
	return *option, fault.At(check.Range(*option, least, largest, path...), "options")
}

// meter reports the progress of passes over the points, about once in a million operations.
type meter struct {
	job *work.Job
	// In visits to a point:
	pass, total, done, every, next float64
}

func newMeter(job *work.Job, points *emission.Points, passes, operationsEach float64) *meter {
	m := &meter{job: job, pass: float64(points.All.Len())}
	m.total, m.every, points.Tick = passes*m.pass, m.pass*1e6/operationsEach, m.tick
	return m
}

// skipTo counts so many passes as done, where a run has ended early.
func (m *meter) skipTo(passes float64) { m.done = max(m.done, passes*m.pass) }

func (m *meter) tick(points int) error {
	const parts = 1 << 30
	if m.done += float64(points); m.done < m.next {
		return nil
	}
	m.next = m.done + m.every
	return m.job.Progress(int(parts*min(1, m.done/m.total)), parts)
}

// passOverhead is what a pass costs for each component, however few the points.
const passOverhead = 5000

// affordable returns the default number of iterations: as many as the job allows, between 20 and a most.
func affordable(job *work.Job, most int, runs, otherPasses, operationsEach float64) int {
	return int(max(20, min(float64(most), job.Operations()/(runs*operationsEach)-otherPasses)))
}
