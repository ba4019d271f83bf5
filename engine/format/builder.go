package format

import (
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/network"
	"pgmkit/engine/work"
)

// builder gathers a Bayesian network from a file's declarations, and remembers the line of each. A reader declares
// every variable, then every family, then calls allocate, fills the tables, and calls finish.
type builder struct {
	nodes  []*node
	byName map[string]*node
}

func texts(tokens []token) []string {
	names := make([]string, len(tokens))
	for i, t := range tokens {
		names[i] = t.text
	}
	return names
}

func (b *builder) declareVariable(name token, states []token, position *[2]float64) error {
	if first := b.byName[name.text]; first != nil {
		return fault.ParseError.Because("repeated-variable", "variable", name.text, "firstLine", first.line).OnLine(name.line)
	}
	if len(states) == 0 {
		return fault.ParseError.Because("no-states", "variable", name.text).OnLine(name.line)
	}
	domain, err := data.NewDomain(texts(states))
	if err != nil {
		return asParseError(err, func(path fault.Path) int { return states[indexes(path)[0]].line })
	}
	n := &node{states: domain, line: name.line}
	n.Name, n.States, n.Position = name.text, domain.Names(), position
	if b.byName == nil {
		b.byName = map[string]*node{}
	}
	b.nodes, b.byName[n.Name] = append(b.nodes, n), n
	return nil
}

func (b *builder) find(name token) (*node, error) {
	if n := b.byName[name.text]; n != nil {
		return n, nil
	}
	known := make([]string, len(b.nodes))
	for v, n := range b.nodes {
		known[v] = n.Name
	}
	return nil, fault.ParseError.Because("unknown-variable", "name", name.excerpt(), "known", known).OnLine(name.line)
}

func (b *builder) declareFamily(child token, parents []token) (*node, error) {
	n, err := b.find(child)
	if err != nil {
		return nil, err
	}
	if n.familyLine != 0 {
		return nil, fault.ParseError.Because("repeated-table", "variable", n.Name, "firstLine", n.familyLine).OnLine(child.line)
	}
	n.familyLine, n.Parents, n.parents = child.line, texts(parents), make([]*node, len(parents))
	for k, parent := range parents {
		if n.parents[k], err = b.find(parent); err != nil {
			return nil, err
		}
	}
	return n, nil
}

// allocate makes room for every table, if there is memory for them all and the file is long enough to fill them.
func (b *builder) allocate(job *work.Job, fileBytes int) error {
	const rowBytes = 24 + 4 // a slice and a line
	var cost work.Cost
	room := float64(fileBytes) + 1<<16 // in a small table, it is more helpful to name the missing row
	for _, n := range b.nodes {
		if n.familyLine == 0 {
			return fault.ParseError.Because("no-table", "variable", n.Name).OnLine(n.line)
		}
		// The numbers are held twice: as written, and rescaled by the check.
		cost.Bytes += n.rowCount() * (rowBytes + 8*float64(len(n.States)) + job.RowBytes(1, len(n.States)))
		cost.Operations += n.rowCount() * float64(len(n.States)) * float64(len(n.parents)) // to work out a formula
		if err := job.Afford(cost, "fewer-parents"); err != nil {
			return onLine(err, n.familyLine)
		}
		if entries := n.rowCount(); n.written != formula {
			if n.written == inFull {
				entries *= float64(len(n.States))
			}
			if room -= entries; room < 0 {
				return fault.ParseError.Because("table-beyond-file", "variable", n.Name, "expected", entries).OnLine(n.familyLine)
			}
		}
	}
	for _, n := range b.nodes {
		rows := int(n.rowCount())
		n.Table, n.rowLines = make(network.Table, rows), make([]int32, rows)
		width := len(n.States)
		values := make([]float64, rows*width)
		for row := range n.Table {
			n.Table[row] = values[row*width : (row+1)*width : (row+1)*width]
		}
	}
	return nil
}

// finish checks the network as any other is checked, and places the error or the warnings on their lines.
func (b *builder) finish(job *work.Job) (network.Spec, error) {
	if len(b.nodes) == 0 {
		return nil, fault.ParseError.Because("empty-file").OnLine(1)
	}
	spec := network.BayesSpec{Header: data.Current(), Variables: make([]network.Variable, len(b.nodes))}
	for v, n := range b.nodes {
		if row := slices.Index(n.rowLines, 0); row >= 0 && len(n.parents) == 0 {
			return nil, fault.ParseError.Because("no-table", "variable", n.Name).OnLine(n.familyLine)
		} else if row >= 0 {
			return nil, fault.ParseError.Because("missing-row", "variable", n.Name, "given", n.label(row)).OnLine(n.familyLine)
		}
		spec.Variables[v] = n.Variable
	}
	checking := progress.Quiet(job)
	if _, err := network.NewBayes(checking, spec); err != nil {
		return nil, asParseError(err, b.lineOf)
	}
	for _, warning := range checking.Warnings {
		warning.Line = b.lineOf(warning.Path)
		job.Warn(warning)
	}
	return spec, nil
}

// lineOf returns the line of a place in the spec, such as model.variables[2].table[5].
func (b *builder) lineOf(path fault.Path) int {
	at := indexes(path)
	switch {
	case len(at) == 0:
		return 1
	case len(at) > 1 && slices.Contains(path, "table"):
		return int(b.nodes[at[0]].rowLines[at[1]])
	case slices.Contains(path, "table") || slices.Contains(path, "parents"):
		return b.nodes[at[0]].familyLine
	}
	return b.nodes[at[0]].line
}
