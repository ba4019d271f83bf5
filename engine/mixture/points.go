package mixture

import (
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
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
		for row < table.Len() && !numeric.IsKnown(points.All.Row(row)[i]) {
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
