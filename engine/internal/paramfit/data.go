package paramfit

import (
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
)

// Data is a table of states.
type Data struct {
	// Sizes has each variable's number of states.
	Sizes []int
	// Columns has each variable's state in each row, or [factor.Unobserved]. That of a hidden variable is nil.
	Columns [][]int32
	Rows    int
	// AtRow places an error on a row.
	AtRow func(err error, row int) error
}

// State returns that of a variable in a row. A variable with one state is always in it.
func (d *Data) State(row, v int) int {
	switch {
	case d.Sizes[v] == 1:
		return 0
	case d.Columns[v] == nil:
		return factor.Unobserved
	}
	return int(d.Columns[v][row])
}

// IsHidden reports whether no row tells a variable's state.
func (d *Data) IsHidden(v int) bool { return d.Columns[v] == nil && d.Sizes[v] > 1 }

func (d *Data) ruledOut(row int) error {
	return d.AtRow(fault.ImpossibleEvidence.Because("row-ruled-out"), row)
}
