package format

import (
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/network"
)

// node is a variable with the lines that its parts came from.
type node struct {
	network.Variable
	states     data.Domain
	parents    []*node
	line       int
	familyLine int     // 0 until the parents are declared
	rowLines   []int32 // 0 for a row that is not set yet
	ownName    string  // what the identifier stands for, in a file that this package wrote
	written    brevity
}

// brevity is how much a file has to say to give a table.
type brevity uint8

const (
	inFull brevity = iota
	wordPerRow
	formula // a few numbers stand for any number of rows
)

func (n *node) rowCount() float64 {
	rows := 1.0
	for _, parent := range n.parents {
		rows *= float64(len(parent.States))
	}
	return rows
}

// rowOf returns the row for these states of the parents.
func (n *node) rowOf(states []token, line int) (int, error) {
	if len(states) != len(n.parents) {
		return 0, fault.ParseError.Because("label-count", "variable", n.Name, "found", len(states), "expected", len(n.parents)).OnLine(line)
	}
	row := 0
	for k, parent := range n.parents {
		state, ok := parent.states.Find(states[k].text)
		if !ok {
			return 0, fault.ParseError.Because("unknown-state", "variable", parent.Name, "name", states[k].excerpt(), "known", parent.States).OnLine(states[k].line)
		}
		row = row*len(parent.States) + state
	}
	return row, nil
}

// label returns the states of the parents in a row, as Parent=state.
func (n *node) label(row int) []string {
	given := make([]string, len(n.parents))
	for k, parent := range slices.Backward(n.parents) {
		given[k] = parent.Name + "=" + parent.States[row%len(parent.States)]
		row /= len(parent.States)
	}
	return given
}

// setRow copies a distribution into a row that must not have one yet.
func (n *node) setRow(row int, values []float64, line int) error {
	first := int(n.rowLines[row])
	if first != 0 && len(n.parents) == 0 {
		return fault.ParseError.Because("repeated-table", "variable", n.Name, "firstLine", first).OnLine(line)
	}
	if first != 0 {
		return fault.ParseError.Because("repeated-row", "variable", n.Name, "given", n.label(row), "firstLine", first).OnLine(line)
	}
	copy(n.Table[row], values)
	n.rowLines[row] = int32(line)
	return nil
}

// setColumns fills the table from numbers in which the child varies slowest, and the last parent fastest.
func (n *node) setColumns(numbers *numberList, line int) error {
	distribution := make([]float64, len(n.States))
	for row := range n.Table {
		for state := range distribution {
			distribution[state] = numbers.values[state*len(n.Table)+row]
		}
		if err := n.setRow(row, distribution, line); err != nil {
			return err
		}
	}
	return nil
}

// setRows fills the table from numbers in which the child varies fastest, and then the last parent.
func (n *node) setRows(numbers *numberList) {
	for row := range n.Table {
		first := row * len(n.States)
		copy(n.Table[row], numbers.values[first:])
		n.rowLines[row] = numbers.lines[first]
	}
}

// setOtherRows copies a distribution into every row that has none.
func (n *node) setOtherRows(values []float64, line int) {
	for row, set := range n.rowLines {
		if set == 0 {
			copy(n.Table[row], values)
			n.rowLines[row] = int32(line)
		}
	}
}

// entries returns the size of the table.
func (n *node) entries() int { return len(n.Table) * len(n.States) }
