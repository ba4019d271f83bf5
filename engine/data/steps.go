package data

// Tables has one table for each step of a sequence, stored row by row.
type Tables struct {
	Rows, Columns int
	Values        []float64
}

// Len returns the number of tables.
func (s Tables) Len() int { return len(s.Values) / max(s.Rows*s.Columns, 1) }

// At returns the table of step t, sharing its numbers.
func (s Tables) At(t int) Steps {
	size := s.Rows * s.Columns
	return Steps{Columns: s.Columns, Values: s.Values[t*size:][:size]}
}

// Readings has one reading for each step. In JavaScript, a reading of a single number is that number.
type Readings Steps

// Drawn is a sequence that a model drew: its symbols or, if it has none, its readings.
type Drawn struct {
	Symbols  *Path
	Readings Readings
}

// Sequence returns it as a model takes it.
func (d Drawn) Sequence() Sequence {
	if d.Symbols != nil {
		return d.Symbols.Sequence()
	}
	return Packed(d.Readings.Values)
}

// Steps is a table with one row for each step of a sequence, stored row by row.
type Steps struct {
	Columns int
	Values  []float64
}

// Len returns the number of rows.
func (s Steps) Len() int { return len(s.Values) / max(s.Columns, 1) }

// Row returns row t, sharing its numbers.
func (s Steps) Row(t int) []float64 { return s.Values[t*s.Columns : (t+1)*s.Columns] }
