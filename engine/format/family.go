package format

import (
	"strconv"

	"pgmkit/engine/fault"
	"pgmkit/engine/work"
)

// family is a variable's parents, with a bookmark at its numbers. They are read once every variable is known.
type family struct {
	child   token
	parents []token
	// numbers is nil where the file gives none.
	numbers *scanner
	written brevity
	node    *node
}

// declareFamilies resolves the names, and makes room for the tables.
func (b *builder) declareFamilies(job *work.Job, families []family, fileBytes int) (err error) {
	for i := range families {
		f := &families[i]
		if f.node, err = b.declareFamily(f.child, f.parents); err != nil {
			return err
		}
		if f.node.written = f.written; f.numbers == nil {
			return fault.ParseError.Because("no-table", "variable", f.node.Name).OnLine(f.child.line)
		}
	}
	return b.allocate(job, fileBytes)
}

// readAll reads the given count of numbers, which are all that the scanner has left.
func (l *numberList) readAll(s *scanner, variable string, count int) error {
	start := *s
	l.clear()
	if s.takeNumbers(l); s.token.kind != end {
		s.badNumber()
	}
	if len(l.values) != count {
		s.fail(start.token.line, wrongCount(start, variable, len(l.values), count))
	}
	return s.failure()
}

// nameBlankStates names the states of a numeric node after their values, or after the intervals between those, and
// any other state without a name after its index.
func nameBlankStates(states, values []token) {
	for i := range states {
		switch {
		case states[i].text != "":
		case len(values) == len(states):
			states[i].text = values[i].text
		case len(values) == len(states)+1:
			states[i].text = values[i].text + " - " + values[i+1].text
		default:
			states[i].text = strconv.Itoa(i)
		}
	}
}

// restoreNames gives each variable its own name in place of its identifier, unless another variable has taken it.
// Call it after every family is declared.
func (b *builder) restoreNames() {
	for _, n := range b.nodes {
		if name := n.ownName; name != "" && b.byName[name] == nil {
			n.Name, b.byName[name] = name, n
		}
	}
	for _, n := range b.nodes {
		for k, parent := range n.parents {
			n.Parents[k] = parent.Name
		}
	}
}

// centre reads a position from a point, x y, or from the sides of a box, left top right bottom.
func (s *scanner) centre(numbers []token, count, line int) *[2]float64 {
	position := new([2]float64)
	ok := len(numbers) == count
	for i := 0; ok && i < count; i++ {
		var x float64
		x, ok = decimal(numbers[i].text)
		position[i%2] += x / float64(count/2)
	}
	if !ok {
		s.fail(line, fault.ParseError.Because("bad-position"))
	}
	return position
}
