package jsbridge

import (
	"math"

	"pgmkit/engine/data"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/wire"
)

// columnReader collects the cells of a column: as numbers until a cell is something else, and from then on as codes.
// A cell that is never set is missing.
type columnReader struct {
	numbers  []float64
	codes    []int32
	distinct []data.Value
	known    map[data.Value]int32
	// recent holds the codes of strings by their number in the message, which saves hashing nearly all of them.
	recent *[32]struct{ idPlusOne, code int32 }
	rows   int
}

func (r *columnReader) setNumber(row int, x float64) {
	if r.codes != nil {
		r.codes[row] = r.code(data.Number(x))
		return
	}
	if r.numbers == nil {
		r.startNumbers()
	}
	r.numbers[row] = x
}

func (r *columnReader) startNumbers() {
	r.numbers = make([]float64, r.rows)
	for i := range r.numbers {
		r.numbers[i] = math.NaN()
	}
}

// startCodes gives the missing value the code 0.
func (r *columnReader) startCodes() {
	r.codes, r.distinct, r.known = make([]int32, r.rows), []data.Value{{}}, map[data.Value]int32{}
	r.recent = new([32]struct{ idPlusOne, code int32 })
	for i, x := range r.numbers {
		if !math.IsNaN(x) {
			r.codes[i] = r.code(data.Number(x))
		}
	}
	r.numbers = nil
}

func (r *columnReader) code(value data.Value) int32 {
	code, ok := r.known[value]
	if !ok {
		code = int32(len(r.distinct))
		r.known[value], r.distinct = code, append(r.distinct, value)
	}
	return code
}

// next reads the cell that the cursor is at.
func (r *columnReader) next(c *codec.Call, row int, cells *wire.Cursor) error {
	if x, ok := cells.Number(); ok {
		r.setNumber(row, x)
		return nil
	}
	id, isText := cells.TextID()
	if !isText {
		return r.set(c, row, cells.Next())
	}
	if r.codes == nil {
		r.startCodes()
	}
	recent := &r.recent[id&(len(r.recent)-1)]
	if recent.idPlusOne != int32(id+1) {
		recent.idPlusOne, recent.code = int32(id+1), r.code(data.Name(cells.Text(id)))
	}
	r.codes[row] = recent.code
	return nil
}

func (r *columnReader) set(c *codec.Call, row int, cell wire.Value) error {
	if cell.Kind() == wire.Number {
		if x := cell.Number(); !math.IsNaN(x) {
			r.setNumber(row, x)
			return nil
		}
		return c.Code.Because("cell-nan")
	}
	value, err := readValue(c, cell)
	if err == nil && !value.IsMissing() {
		if r.codes == nil {
			r.startCodes()
		}
		r.codes[row] = r.code(value)
	}
	return err
}

func (r *columnReader) column(name string) data.Column {
	if r.codes != nil {
		return data.CodedColumn(name, r.codes, r.distinct)
	}
	if r.numbers == nil {
		r.startNumbers()
	}
	return data.NumberColumn(name, r.numbers)
}
