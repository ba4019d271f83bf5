package markov

import (
	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/reduction"
	"pgmkit/engine/work"
)

// square is a transition matrix between contexts, padded for the kernels.
type square struct {
	kernel.Layout
	chances []float64
}

func newSquare(n int) square {
	layout := kernel.NewLayout(n)
	return square{layout, make([]float64, n*layout.Stride)}
}

func (a square) row(i int) []float64 { return a.Row(a.chances, i) }

// multiplier holds the space for products of one size.
type multiplier struct{ transposed, spare square }

func newMultiplier(n int) *multiplier { return &multiplier{newSquare(n), newSquare(n)} }

// productCost is that of so many products of matrices between n contexts.
func productCost(n int, products float64) work.Cost {
	size := float64(n)
	return work.Cost{Bytes: 6 * 8 * size * size, Operations: products * (size*size*(size+8) + 50)}
}

// rowsAtOnce keeps the rows that a product is working on in the cache.
const rowsAtOnce = 48

// times returns a × b, and takes a's storage for the next. Each row is brought back to a total of 1: otherwise a
// rounding error would double with every squaring.
func (w *multiplier) times(a, b square) square {
	product := w.spare
	clear(product.chances)
	for i := range a.States {
		for j, p := range a.row(i) {
			w.transposed.chances[j*a.Stride+i] = p
		}
	}
	for from := 0; from < a.States; from += rowsAtOnce {
		at := from * a.Stride
		kernel.AddProducts(a.Layout, product.chances, w.transposed.chances[at:], b.chances[at:], min(rowsAtOnce, a.States-from))
	}
	for i := range a.States {
		numeric.Normalise(product.row(i))
	}
	w.spare = a
	return product
}

// leg is a run of moves, taken as one.
type leg struct {
	moves
	// visits[i][j] is the expected number of those moves that are made from j, after a start in i. It is nil for one move.
	visits [][]float64
}

// faintest is the least chance of a possible move within a leg of several. Products of two such cannot underflow, so
// what is possible stays so.
const faintest = 0x1p-500

// leg multiplies the matrices of some moves. The contexts that stop, if any are given, are never left.
func (m *Model) leg(job *work.Job, first, count int, stops []bool) (leg, error) {
	if count == 1 {
		return leg{moves: m.at(first)}, nil
	}
	n := m.size()
	if err := job.Afford(productCost(n, float64(count)), "fewer-states"); err != nil {
		return leg{}, err
	}
	product, factor, multiplier := newSquare(n), newSquare(n), newMultiplier(n)
	visits := numeric.Rows(make([]float64, n*n), n, n, n)
	for i := range n {
		product.row(i)[i] = 1
	}
	for move := range count {
		for i := range n {
			reduction.AddMultiple(visits[i], product.row(i), 1)
		}
		factor.set(m.at(first+move), stops)
		keepPossible(factor.chances)
		product = multiplier.times(product, factor)
		keepPossible(product.chances)
		if err := job.Progress(move, count); err != nil {
			return leg{}, err
		}
	}
	flat := make([]float64, 0, n*n)
	for i := range n {
		flat = append(flat, product.row(i)...)
	}
	return leg{moves{flat, n, n}, visits}, nil
}

// set copies a table, but for the rows of the contexts that stop.
func (a square) set(table moves, stops []bool) {
	clear(a.chances)
	for i := range a.States {
		if row, first := table.row(i); stops != nil && stops[i] {
			a.row(i)[i] = 1
		} else {
			copy(a.row(i)[first:], row)
		}
	}
}

func keepPossible(chances []float64) {
	for i, p := range chances {
		if p > 0 && p < faintest {
			chances[i] = faintest
		}
	}
}
