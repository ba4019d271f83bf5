// Package structure scores the graphs of Bayesian networks against a table of discrete data, tests its columns for
// independence, and learns a graph from it.
package structure

import (
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/contingency"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// mostCells keeps the size of a table, and a prior that is spread over it, within the range of float64.
const mostCells = 1e200

// sample is the complete rows of some columns of a table.
type sample struct {
	*contingency.Data
	names  []string
	states []data.Domain
}

func refuseEmpty(table *data.Table) error { return fault.At(table.RefuseEmpty(), "table") }

// readSample reads the named columns. States that are not declared are a column's values in the complete rows.
func readSample(job *work.Job, table *data.Table, names []string, declared []data.Domain) (*sample, error) {
	if err := refuseEmpty(table); err != nil {
		return nil, err
	}
	if err := job.Afford(work.Cost{Bytes: 4 * float64(table.Len()) * float64(len(names)+24)}, "fewer-columns"); err != nil {
		return nil, err
	}
	s := &sample{names: names, states: make([]data.Domain, len(names))}
	copy(s.states, declared)
	columns, sizes := make([][]int32, len(names)), make([]int, len(names))
	var blank []bool
	for v, name := range names {
		column, err := table.Require(name)
		if err == nil {
			columns[v], err = s.readColumn(job, column, v)
		}
		if err != nil {
			return nil, fault.At(err, "table")
		}
		if row := column.FirstMissing(); row >= 0 {
			if blank == nil {
				blank = make([]bool, table.Len())
			}
			for ; row < len(blank); row++ {
				blank[row] = blank[row] || int(columns[v][row]) == s.states[v].Len()
			}
		}
	}
	if blank != nil {
		if err := s.dropRows(job, columns, blank, declared); err != nil {
			return nil, err
		}
	}
	for v := range sizes {
		sizes[v] = s.states[v].Len()
	}
	s.Data = contingency.New(sizes, columns)
	return s, nil
}

func (s *sample) readColumn(job *work.Job, column *data.Column, v int) (indexes []int32, err error) {
	if s.states[v].Len() > 0 {
		return column.Resolve(s.states[v])
	}
	s.states[v], indexes, err = column.States()
	if size := s.states[v].Len(); size > 20 && (column.IsNumeric() || 2*size > column.Len()) {
		job.Warn(fault.Warning("column-of-many-values", "name", column.Name(), "found", size).At("table"))
	}
	return indexes, err
}

// dropRows leaves out the rows that have a blank, since scores of different rows cannot be compared.
func (s *sample) dropRows(job *work.Job, columns [][]int32, blank []bool, declared []data.Domain) error {
	var gapped []string
	for v, column := range columns {
		if slices.Contains(column, int32(s.states[v].Len())) {
			gapped = append(gapped, s.names[v])
		}
		columns[v] = column[:0]
		for row, state := range column {
			if !blank[row] {
				columns[v] = append(columns[v], state)
			}
		}
		if declared == nil || declared[v].Len() == 0 {
			s.dropUnseenStates(v, columns[v])
		}
	}
	kept := len(columns[0])
	if kept == 0 {
		return fault.InvalidInput.Because("no-complete-rows", "columns", gapped).At("table")
	}
	job.Warn(fault.Warning("incomplete-rows-left-out", "count", len(blank)-kept, "kept", kept, "columns", gapped).At("table"))
	return nil
}

func (s *sample) dropUnseenStates(v int, column []int32) {
	seen, renumbered := make([]bool, s.states[v].Len()), make([]int32, s.states[v].Len())
	for _, state := range column {
		seen[state] = true
	}
	var names []string
	for _, state := range graph.Marked(seen) {
		renumbered[state], names = int32(len(names)), append(names, s.states[v].Names()[state])
	}
	for row, state := range column {
		column[row] = renumbered[state]
	}
	s.states[v], _ = data.NewDomain(names) // they are still distinct
}

// refuseVast refuses a table over these variables whose size is past the range of numbers.
func (s *sample) refuseVast(variables []int) error {
	if s.Combinations(variables) > mostCells {
		return fault.TooLarge.Because("vast-contingency-table", "columns", numeric.Pick(s.names, variables), "limit", mostCells)
	}
	return nil
}
