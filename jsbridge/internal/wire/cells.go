package wire

import (
	"encoding/binary"
	"math"
)

// Cursor walks the items of a plain list or the fields of an object. For the millions of cells in a table, it is
// quicker than an iterator.
type Cursor struct {
	bytes []byte
	in    *document
}

// Cursor returns a cursor before the first item or field, unless the list was packed.
func (v Value) Cursor() (Cursor, bool) {
	if v.tag != TagList && v.tag != TagObject {
		return Cursor{}, false
	}
	return Cursor{v.payload[8:], v.in}, true
}

// Key reads the name of the next field.
func (c *Cursor) Key() string {
	key := c.in.strings[word(c.bytes)]
	c.bytes = c.bytes[4:]
	return key
}

// TextID reads the next value if it is a string, and returns a number that equal strings share.
func (c *Cursor) TextID() (id int, ok bool) {
	if Tag(c.bytes[0]) != TagString {
		return 0, false
	}
	id, c.bytes = word(c.bytes[1:]), c.bytes[5:]
	return id, true
}

// Number reads the next value if it is a number other than NaN.
func (c *Cursor) Number() (x float64, ok bool) {
	if Tag(c.bytes[0]) != TagNumber {
		return 0, false
	}
	if x = math.Float64frombits(binary.LittleEndian.Uint64(c.bytes[1:])); math.IsNaN(x) {
		return 0, false
	}
	c.bytes = c.bytes[9:]
	return x, true
}

// Text returns the string that has this number.
func (c *Cursor) Text(id int) string { return c.in.strings[id] }

// Next reads the next value.
func (c *Cursor) Next() Value {
	value := c.in.at(c.bytes)
	c.bytes = value.rest()
	return value
}

// CopyNumbers fills dst from a list of as many numbers, if it was packed as floats.
func (v Value) CopyNumbers(dst []float64) bool {
	if v.tag == TagFloats && v.Len() == len(dst) {
		copy(viewAs[byte](dst), v.block())
		return true
	}
	if v.tag != TagNumbers || word(v.payload) != len(dst) {
		return false
	}
	for i := range dst {
		dst[i] = math.Float64frombits(binary.LittleEndian.Uint64(v.payload[4+8*i:]))
	}
	return true
}

// NumberRows returns a plain list of plain lists of numbers at once, if the value is one.
func (v Value) NumberRows() ([][]float64, bool) {
	if v.tag != TagList {
		return nil, false
	}
	count, total := word(v.payload), 0
	for i, rest := 0, v.payload[8:]; i < count; i++ {
		if Tag(rest[0]) != TagNumbers {
			return nil, false
		}
		total, rest = total+word(rest[1:]), rest[5+8*word(rest[1:]):]
	}
	rows, room, rest := make([][]float64, count), make([]float64, total), v.payload[8:]
	for i := range rows {
		n := word(rest[1:])
		v.in.at(rest).CopyNumbers(room[:n])
		rows[i], room, rest = room[:n:n], room[n:], rest[5+8*n:]
	}
	return rows, true
}

// OpenCodedRows is like [Writer.CodedRows] for values of any kind. Write each column's list of values, and then close
// the mark.
func (w *Writer) OpenCodedRows(codes []int32) (mark int) {
	w.block(TagCodedRows, viewAs[byte](codes))
	return w.Open(TagList)
}
