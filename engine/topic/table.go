package topic

import (
	"slices"

	"pgmkit/engine/internal/numeric"
)

// table has a row for each word or document, and a column for each topic. Rows are padded with a zero to an even length.
type table struct {
	values               []float64
	rows, topics, stride int
}

func newTable(rows, topics int) table {
	stride := topics + topics%2
	return table{make([]float64, rows*stride), rows, topics, stride}
}

func (t *table) row(i int) []float64    { return t.values[i*t.stride:][:t.topics] }
func (t *table) padded(i int) []float64 { return t.values[i*t.stride:][:t.stride] }
func (t *table) lists() [][]float64     { return numeric.Rows(t.values, t.rows, t.stride, t.topics) }

func (t *table) columnSums() []float64 {
	sums := make([]float64, t.topics)
	for i := range t.rows {
		for k, x := range t.row(i) {
			sums[k] += x
		}
	}
	return sums
}

func (t *table) normaliseRows() {
	for i := range t.rows {
		numeric.Normalise(t.row(i))
	}
}

func (t *table) normaliseColumns() {
	sums := t.columnSums()
	for i := range t.rows {
		row := t.row(i)
		for k := range row {
			row[k] /= sums[k]
		}
	}
}

// transposed returns a list for each topic.
func (t *table) transposed() [][]float64 {
	flat := make([]float64, t.topics*t.rows)
	for i := range t.rows {
		for k, x := range t.row(i) {
			flat[k*t.rows+i] = x
		}
	}
	return numeric.Rows(flat, t.topics, t.rows, t.rows)
}

// shifted returns a table of rows of counts, with the prior added to each count.
func shifted(counts []float64, topics int, prior float64) table {
	t := newTable(len(counts)/topics, topics)
	for i := range t.rows {
		row := t.row(i)
		for k, count := range counts[i*topics:][:topics] {
			row[k] = count + prior
		}
	}
	return t
}

func (t *table) clone() table { return table{slices.Clone(t.values), t.rows, t.topics, t.stride} }
