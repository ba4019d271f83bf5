package wire

import (
	"encoding/binary"
	"math"
	"unicode/utf16"
	"unicode/utf8"
)

// Writer builds a message. Blocks share the memory of the slices that they are written from.
type Writer struct {
	message Message
	lengths []byte
	// The bytes in the blocks, and how many of their rows become plain lists.
	blockBytes, rows int
}

// Reset empties the writer, and keeps its buffers unless they have grown large.
func (w *Writer) Reset() {
	const keepBytes = 1 << 20
	if cap(w.message.Head)+cap(w.message.Text) > keepBytes {
		*w = Writer{}
	}
	w.message = Message{Head: w.message.Head[:0], Text: w.message.Text[:0]}
	w.lengths, w.blockBytes, w.rows = w.lengths[:0], 0, 0
}

// Size returns the bytes written so far, and the number of rows that the reader will make into lists.
func (w *Writer) Size() (bytes, rows int) {
	return len(w.message.Head) + len(w.message.Text) + len(w.lengths) + w.blockBytes, w.rows
}

// Message ends the message, which is valid until the next Reset.
func (w *Writer) Message() Message {
	w.message.Head = append(w.message.Head, w.lengths...)
	w.word(len(w.lengths) / 4)
	return w.message
}

func (w *Writer) tag(tag Tag) { w.message.Head = append(w.message.Head, byte(tag)) }

func (w *Writer) word(n int) {
	w.message.Head = binary.LittleEndian.AppendUint32(w.message.Head, uint32(n))
}

func (w *Writer) block(tag Tag, bytes []byte) {
	w.tag(tag)
	w.word(len(w.message.Blocks))
	w.message.Blocks = append(w.message.Blocks, bytes)
	w.blockBytes += len(bytes)
}

// Null writes null.
func (w *Writer) Null() { w.tag(TagNull) }

// Bool writes a boolean.
func (w *Writer) Bool(b bool) {
	if b {
		w.tag(TagTrue)
	} else {
		w.tag(TagFalse)
	}
}

// Number writes a number.
func (w *Writer) Number(x float64) {
	w.message.Head = binary.LittleEndian.AppendUint64(append(w.message.Head, byte(TagNumber)), math.Float64bits(x))
}

// Text writes a string.
func (w *Writer) Text(text string) {
	w.tag(TagString)
	w.Key(text)
}

// Key writes the name of an object's next field.
func (w *Writer) Key(name string) {
	units := 0
	for units < len(name) && name[units] < utf8.RuneSelf {
		units++
	}
	w.message.Text = append(w.message.Text, name[:units]...)
	for _, r := range name[units:] {
		w.message.Text = utf8.AppendRune(w.message.Text, r)
		units += utf16.RuneLen(r)
	}
	w.message.Text = append(w.message.Text, ' ')
	w.word(len(w.lengths) / 4)
	w.lengths = binary.LittleEndian.AppendUint32(w.lengths, uint32(units))
}

// Handle writes the id of a compiled model.
func (w *Writer) Handle(id int) {
	w.tag(TagHandle)
	w.word(id)
}

// Open starts a list or an object, and returns the mark that Close needs.
func (w *Writer) Open(tag Tag) (mark int) {
	w.message.Head = append(w.message.Head, byte(tag), 0, 0, 0, 0, 0, 0, 0, 0)
	return len(w.message.Head)
}

// Close ends a list or an object of count items.
func (w *Writer) Close(mark, count int) {
	head := w.message.Head
	binary.LittleEndian.PutUint32(head[mark-8:], uint32(count))
	binary.LittleEndian.PutUint32(head[mark-4:], uint32(len(head)-mark))
}

// Texts writes a list of strings.
func (w *Writer) Texts(texts []string) {
	mark := w.Open(TagList)
	for _, text := range texts {
		w.Text(text)
	}
	w.Close(mark, len(texts))
}

// Numbers writes a plain list of numbers.
func (w *Writer) Numbers(numbers []float64) {
	w.tag(TagNumbers)
	w.word(len(numbers))
	w.message.Head = append(w.message.Head, viewAs[byte](numbers)...)
}

// Floats writes a Float64Array.
func (w *Writer) Floats(floats []float64) { w.block(TagFloats, viewAs[byte](floats)) }

// Ints writes an Int32Array.
func (w *Writer) Ints(ints []int32) { w.block(TagInts, viewAs[byte](ints)) }

// Rows writes a plain list of rows.
func (w *Writer) Rows(values []float64, columns int) {
	w.block(TagRows, viewAs[byte](values))
	w.word(max(columns, 1))
	w.rows += len(values) / max(columns, 1)
}

// Coded writes the plain list of names[codes[i]].
func (w *Writer) Coded(codes []int32, names []string) {
	w.block(TagCoded, viewAs[byte](codes))
	w.Texts(names)
}

// CodedRows writes a plain list of rows, in which a cell is names[column][code]. There is one column or more.
func (w *Writer) CodedRows(codes []int32, names [][]string) {
	w.block(TagCodedRows, viewAs[byte](codes))
	mark := w.Open(TagList)
	for _, column := range names {
		w.Texts(column)
	}
	w.Close(mark, len(names))
}
