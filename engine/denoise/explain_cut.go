package denoise

import (
	"math"
	"strconv"

	"pgmkit/engine/internal/gridcut"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// network is the patch as a flow network, in which the pixels around it are held at their values in the minimum. Its
// minimum cut is then the patch's part of the whole image's.
type network struct {
	*sheet
	state []int8
	grid  gridcut.Grid
	// link is the step of the capacity between neighbours, of which there are so many pairs.
	link  trace.Expression
	pairs int
	// terminals holds the step of each pixel's one arc, and severed those of the arcs that the cut crosses.
	terminals, severed []trace.Expression
	// floor is the energy of a cut that costs nothing.
	floor float64
}

func (s *sheet) writeCut(state []int8) error {
	n := &network{sheet: s, state: state, grid: gridcut.Grid{Width: s.patch.width(), Link: s.link()}}
	factor := 2.0
	if s.coupling < 0 {
		factor = -2
		s.Section("cut-chessboard")
	}
	n.link = s.Number(record.Kind("linkCapacity"), s.real(n.grid.Link), record.Times(record.Constant(factor), s.couplingTerm))
	s.patch.each(n.writeArcs)
	cut, err := gridcut.Solve(nil, n.grid)

	s.Section("cut-flow")
	parted := 0
	s.patch.each(func(row, column int) {
		tone := trace.Name(strconv.Itoa(int(state[s.at(row, column)])))
		s.Step(record.Kind("cutPixel").At(row).At(column), tone, record.Fact(tone, tones))
		s.eachNeighbour(row, column, func(r, c int, earlier bool) {
			if earlier && s.patch.holds(r, c) {
				if n.pairs++; n.withSink(r, c) != n.withSink(row, column) {
					parted++
				}
			}
		})
	})
	links := s.Number(record.Kind("cutLinks"), float64(parted), record.Count(parted))
	flow := s.Number(record.Kind("maxFlow"), cut.Flow/s.scale, total(append(n.severed, record.Times(links, n.link))))
	n.floor -= float64(n.pairs) * float64(n.grid.Link) / 2
	capacities := total(append(n.terminals, record.Times(record.Constant(float64(n.pairs)), n.link)))
	floor := s.Number(record.Kind("energyFloor"), n.floor/s.scale, record.Times(record.Constant(-0.5), capacities))
	s.Number(record.Kind("cutEnergy"), (cut.Flow+n.floor)/s.scale, plus(flow, floor))
	return err
}

func (n *network) withSink(row, column int) bool {
	return n.state[n.at(row, column)]*n.parity(row, column) == Light
}

// writeArcs records the capacities from the source to a pixel and from it to the sink.
func (n *network) writeArcs(row, column int) {
	x, around := n.observed(row)[column], int8(0)
	var held []trace.Expression
	n.eachNeighbour(row, column, func(r, c int, _ bool) {
		if y := n.state[n.at(r, c)]; !n.patch.holds(r, c) {
			held, around = append(held, record.Given("neighbour", float64(y))), around+y
		}
	})
	term, heldSum := record.Minus(n.biasTerm, record.Times(n.fidelityTerm, n.observation(row, column))), ""
	if held != nil {
		term, heldSum = n.lightTerm(row, column, total(held)), strconv.Itoa(int(around))
	}
	n.Section("cut-arcs", strconv.Itoa(row+1), strconv.Itoa(column+1), strconv.Itoa(int(x)), heldSum)
	key := func(kind string) record.Key { return record.Kind(kind).At(row).At(column) }
	parity := n.parity(row, column)
	light := n.Number(key("lightEnergy"), n.real(-n.pull(x, around)), term)
	supply := -2 * n.pull(x, around) * int64(parity)
	arc := func(kind string, capacity int64, factor int8) trace.Expression {
		return n.Number(key(kind), n.real(max(capacity, 0)), record.Apply(trace.Max, record.Constant(0), record.Times(record.Constant(float64(factor)), light)))
	}
	fromSource, terminal := arc("sourceCapacity", supply, 2*parity), arc("sinkCapacity", -supply, -2*parity)
	if supply > 0 {
		terminal = fromSource
	}
	if supply != 0 {
		n.terminals = append(n.terminals, terminal)
		if n.withSink(row, column) == (supply > 0) {
			n.severed = append(n.severed, terminal)
		}
	}
	n.grid.Supply = append(n.grid.Supply, supply)
	n.floor -= math.Abs(float64(supply)) / 2
}
