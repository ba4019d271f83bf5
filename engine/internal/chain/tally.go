package chain

import "pgmkit/engine/internal/kernel"

// Tally adds up expected moves over sequences that share a schedule, apart for each of its slots. The zero Tally is
// empty.
type Tally struct {
	schedule Schedule
	size     int
	// counts holds each slot's in the shape of its edges' kernels. pending holds those of the sequence at hand, still
	// without the weights of the edges, which are common to every term.
	counts, pending []float64
	// pairs, if it is there, also takes each move of one sequence apart, in so many cells.
	pairs []float64
	cells int
}

// tallySize is the most numbers that a slot needs.
func (s *Schedule) tallySize() (size int) {
	for _, e := range s.Edges {
		if e.sparse {
			size = max(size, len(e.moves))
		} else {
			size = max(size, e.layout.States*e.layout.Stride)
		}
	}
	return size
}

// open makes ready for a sequence.
func (t *Tally) open(c *Chain) {
	if t.schedule = c.Edges; t.counts != nil {
		clear(t.pending)
		return
	}
	t.size = c.Edges.tallySize()
	t.counts, t.pending = make([]float64, len(c.Edges.Edges)*t.size), make([]float64, len(c.Edges.Edges)*t.size)
}

// place is where a slot counts the edges' move k.
func (e *Edges) place(k int) int {
	if e.sparse {
		return k
	}
	return int(e.moves[k].From)*e.layout.Stride + int(e.moves[k].To)
}

// addProducts takes left[i] × right[j] from some rows of a backward sweep: those of a move and the ones before it.
func (t *Tally) addProducts(move int, left, right []float64, rows int) {
	e, dst := t.schedule.At(move), t.pending[t.schedule.Slot(move)*t.size:]
	if !e.sparse {
		kernel.AddProducts(e.layout, dst, left, right, rows)
	}
	for r := 0; r < rows && (e.sparse || t.pairs != nil); r++ {
		links, from, to := e.incoming(plain, Backward), left[r*e.layout.Stride:], right[r*e.layout.Stride:]
		if e.sparse {
			kernel.AddLinkProducts(links, dst, from, to)
		}
		if t.pairs != nil {
			cells := t.pairs[(move-r)*t.cells:]
			for k := range e.moves {
				m := &e.moves[k]
				cells[m.Cell] += float64(from[m.From] * to[m.To] * links.Items[k].Weight)
			}
		}
	}
}

func (t *Tally) commit() {
	for slot, e := range t.schedule.Edges {
		counts, pending := t.counts[slot*t.size:], t.pending[slot*t.size:][:t.size]
		if !e.sparse {
			matrix := e.matrix(plain, Forward)
			kernel.AddMultiplied(counts[:len(matrix)], pending, matrix)
			continue
		}
		for k, link := range e.incoming(plain, Backward).Items {
			counts[k] += float64(pending[k] * link.Weight)
		}
	}
}

// addShares takes a move of a backward sweep in logarithms: ξ(i, j) is γ(i) times the share of β(i) that comes through j.
func (t *Tally) addShares(move int, belief []float64, beta *logSums) {
	e, counts := t.schedule.At(move), t.counts[t.schedule.Slot(move)*t.size:]
	bounds := e.incoming(logarithmic, Backward).Bounds
	for i, gamma := range belief {
		if gamma == 0 {
			continue
		}
		scale := gamma / beta.totals[i]
		for k := int(bounds[i]); k < int(bounds[i+1]); k++ {
			share := float64(scale * beta.terms[k])
			if counts[e.place(k)] += share; t.pairs != nil {
				t.pairs[move*t.cells+int(e.moves[k].Cell)] += share
			}
		}
	}
}

// AddCounts adds the expected number of each move of a slot to its cell.
func (t *Tally) AddCounts(cells []float64, slot int) {
	if t.counts == nil {
		return
	}
	e := t.schedule.Edges[slot]
	for k, move := range e.moves {
		cells[move.Cell] += t.counts[slot*t.size+e.place(k)]
	}
}
