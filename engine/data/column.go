package data

import (
	"math"
	"slices"

	"pgmkit/engine/fault"
)

// Column is one column of a [Table]: numbers, or codes into its distinct values. Either kind can be read as states,
// and as numbers if its cells are such.
type Column struct {
	name     string
	numbers  []float64
	codes    []int32
	distinct []Value
	table    *Table
	index    int
}

// NumberColumn returns a column of numbers, in which NaN is a missing cell. It keeps the slice.
func NumberColumn(name string, numbers []float64) Column { return Column{name: name, numbers: numbers} }

// CodedColumn returns the column distinct[codes[0]], distinct[codes[1]], ... Each value but the missing one must
// occur. It keeps both slices.
func CodedColumn(name string, codes []int32, distinct []Value) Column {
	return Column{name: name, codes: codes, distinct: distinct}
}

// ValueColumn returns the column of these values.
func ValueColumn(name string, values ...Value) Column {
	coded := Values(values...)
	return CodedColumn(name, coded.codes, coded.distinct)
}

// Name returns the column's name.
func (c *Column) Name() string { return c.name }

// Index returns the column's position in its table.
func (c *Column) Index() int { return c.index }

// Len returns the number of cells.
func (c *Column) Len() int { return max(len(c.numbers), len(c.codes)) }

// Value returns one cell.
func (c *Column) Value(row int) Value {
	if c.numbers == nil {
		return c.distinct[c.codes[row]]
	}
	return numberOrMissing(c.numbers[row])
}

func numberOrMissing(x float64) Value {
	if math.IsNaN(x) {
		return Value{}
	}
	return Number(x)
}

// At places an error on one of the column's cells.
func (c *Column) At(err error, row int) error {
	if c.table == nil {
		return fault.At(err, row)
	}
	return c.table.layout.AtCell(err, row, c.index, c.table.Names())
}

// FirstMissing returns the first row whose cell is missing, or −1.
func (c *Column) FirstMissing() int {
	if c.numbers != nil {
		return slices.IndexFunc(c.numbers, math.IsNaN)
	}
	if code := slices.Index(c.distinct, Value{}); code >= 0 {
		return slices.Index(c.codes, int32(code))
	}
	return -1
}

// IsNumeric reports whether every cell that is not missing was given as a number.
func (c *Column) IsNumeric() bool {
	return !slices.ContainsFunc(c.distinct, func(v Value) bool { return v.kind != number && v.kind != missing })
}

// Coded returns the column as codes into its distinct values, of which one may be the missing value. The caller must
// not change them.
func (c *Column) Coded() (codes []int32, distinct []Value) {
	if c.numbers == nil {
		return c.codes, c.distinct
	}
	if c.FirstMissing() < 0 {
		coded := Numbers(c.numbers)
		return coded.codes, coded.distinct
	}
	bits := make([]uint64, len(c.numbers)) // as a key, NaN equals nothing
	for i, x := range c.numbers {
		bits[i] = math.Float64bits(x)
	}
	coded := collect(bits, func(bits uint64) Value { return numberOrMissing(math.Float64frombits(bits)) })
	return coded.codes, coded.distinct
}

// Resolve returns each cell's index in the domain, in a new slice. A missing cell has the index domain.Len().
func (c *Column) Resolve(domain Domain) ([]int32, error) { return c.resolve(Coded(c.Coded()), domain) }

func (c *Column) resolve(cells Sequence, domain Domain) ([]int32, error) {
	indexes, err := cells.Resolve(domain)
	if failed, ok := err.(*fault.Error); ok { //nolint:errorlint // Resolve wraps nothing
		row, _ := failed.Path[0].(int)
		failed.Path = nil
		return nil, c.At(failed, row)
	}
	return indexes, err
}

// States returns the column's values, sorted as by [Vocabulary], and each cell's index among them. A missing cell has
// the index states.Len().
func (c *Column) States() (states Domain, indexes []int32, err error) {
	cells := Coded(c.Coded())
	if states, err = Vocabulary([]Sequence{cells}); err != nil {
		return Domain{}, nil, err
	}
	indexes, err = c.resolve(cells, states)
	return states, indexes, err
}

// Numbers returns the cells as finite numbers, with NaN for each that is missing. A numeral in quotes is its number,
// and a boolean is 0 or 1. The result may be the column's own storage, and must not be changed.
func (c *Column) Numbers() ([]float64, error) {
	numbers := c.numbers
	if numbers == nil {
		values := make([]float64, len(c.distinct))
		for code, value := range c.distinct {
			var ok bool
			if values[code], ok = value.real(); !ok {
				return nil, c.At(fault.InvalidInput.Because("cell-not-number", "found", value.text), slices.Index(c.codes, int32(code)))
			}
		}
		numbers = make([]float64, len(c.codes))
		for i, code := range c.codes {
			numbers[i] = values[code]
		}
	}
	for i, x := range numbers {
		if math.Abs(x) > math.MaxFloat64 {
			return nil, c.At(fault.InvalidInput.Because("not-finite", "found", x), i)
		}
	}
	return numbers, nil
}
