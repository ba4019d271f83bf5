package paramfit

import (
	"encoding/binary"
	"slices"

	"pgmkit/engine/internal/exact"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// Pool is a table of data, arranged for counting. Given a row's known cells, its unknown ones fall into independent
// gaps, and the posterior of a gap depends only on the cells that share a table with it. Rows that agree on those
// cells share one case, whatever else they hold.
type Pool struct {
	*Layout
	data *Data
	// Known counts the rows that show each entry in full.
	Known []float64
	gaps  []*gap
	// cost is the memory of the gaps, and the operations of one pass over them.
	cost    work.Cost
	planner *exact.Planner
	states  []int
}

// gap is a connected set of unknown variables.
type gap struct {
	variables, sizes []int
	// tables are those that hold any of them.
	tables []int
	// tree is nil where the joint states are few enough to list.
	tree *graph.JunctionTree
	// operations is the cost of one case.
	operations float64
	// Each case has its first row, its number of rows, and for each table the first entry that agrees with it.
	rows   []int32
	counts []float64
	firsts []int32
}

const (
	// mostListed is the number of joint states up to which listing them is faster than a junction tree.
	mostListed = 256
	// plannedUses is how many calibrations the search for a tree may count on to repay it.
	plannedUses = 10
	// treeOverhead is the cost of conditioning one table and reading its posterior, in operations.
	treeOverhead = 1000
)

func newPool(job *work.Job, layout *Layout, d *Data) (*Pool, error) {
	p := &Pool{Layout: layout, data: d, Known: layout.Vector(), planner: exact.NewPlanner(job, d.Sizes), states: make([]int, len(d.Sizes))}
	incomplete, entries := make([]bool, d.Rows), make([]int32, d.Rows)
	for i := range p.Shapes {
		p.locate(i, entries)
		known := p.Part(p.Known, i)
		for row, entry := range entries {
			if entry >= 0 {
				known[entry]++
			} else {
				incomplete[row] = true
			}
		}
	}
	s := splitter{Pool: p, job: job, gapOf: map[string]int{}, caseOf: map[string]int{}, taken: make([]int, len(d.Sizes))}
	for row := range incomplete {
		if row%1024 == 0 {
			if err := job.Progress(0, 1); err != nil {
				return nil, err
			}
		}
		if incomplete[row] {
			if err := s.split(row); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// locate finds the entry of table i that each row shows, or −1.
func (p *Pool) locate(i int, entries []int32) {
	clear(entries)
	for _, v := range p.Shapes[i].Scope {
		column, size := p.data.Columns[v], int32(p.data.Sizes[v])
		for row := 0; row < len(entries) && size > 1; row++ {
			if column == nil || column[row]|entries[row] < 0 {
				entries[row] = -1
			} else {
				entries[row] = entries[row]*size + column[row]
			}
		}
	}
}

// IsComplete reports whether every row shows every table in full.
func (p *Pool) IsComplete() bool { return len(p.gaps) == 0 }

// States returns those of a row, in scratch space that the next call overwrites.
func (p *Pool) States(row int) []int {
	for v := range p.states {
		p.states[v] = p.data.State(row, v)
	}
	return p.states
}

// splitter files the gaps of each row.
type splitter struct {
	*Pool
	job           *work.Job
	gapOf, caseOf map[string]int
	// taken holds, for each variable, one more than the last row in which it joined a gap.
	taken   []int
	members []int
	key     []byte
	// treeBytes is the memory of the largest tree's tables.
	treeBytes float64
}

func (s *splitter) split(row int) error {
	for v, state := range s.States(row) {
		if state != factor.Unobserved || s.taken[v] > row || len(s.holders[v]) == 0 {
			continue
		}
		s.gather(v, row+1)
		s.key = s.key[:0]
		for _, member := range s.members {
			s.key = binary.AppendUvarint(s.key, uint64(member))
		}
		index, found := s.gapOf[string(s.key)]
		if !found {
			index = len(s.gaps)
			s.gapOf[string(s.key)] = index
			if err := s.addGap(); err != nil {
				return err
			}
		}
		s.addCase(index, row)
	}
	return s.job.Afford(work.Cost{Bytes: s.cost.Bytes + s.treeBytes, Operations: s.cost.Operations}, "fewer-gaps")
}

// gather lists the unknown variables that tables connect with v.
func (s *splitter) gather(v, mark int) {
	s.members, s.taken[v] = append(s.members[:0], v), mark
	for next := 0; next < len(s.members); next++ {
		for _, i := range s.holders[s.members[next]] {
			for _, other := range s.Shapes[i].Scope {
				if s.states[other] == factor.Unobserved && s.taken[other] != mark {
					s.members, s.taken[other] = append(s.members, other), mark
				}
			}
		}
	}
}

func (s *splitter) addGap() error {
	g := &gap{variables: slices.Clone(s.members), sizes: numeric.Pick(s.data.Sizes, s.members)}
	for _, v := range g.variables {
		g.tables = append(g.tables, s.holders[v]...)
	}
	slices.Sort(g.tables)
	g.tables = slices.Compact(g.tables)
	s.gaps = append(s.gaps, g)
	joint, tables := graph.Entries(s.data.Sizes, g.variables), float64(len(g.tables))
	s.cost.Bytes += 400 + 40*tables
	if g.operations = (joint + 2) * (4*tables + 20); joint <= mostListed {
		return nil
	}
	shapes := make([]factor.Factor, len(g.tables))
	for k, i := range g.tables {
		shapes[k].Scope = slices.DeleteFunc(slices.Clone(s.Shapes[i].Scope), func(v int) bool { return s.states[v] != factor.Unobserved })
	}
	var cost work.Cost
	g.tree, cost = s.planner.Plan(g.variables, shapes, plannedUses)
	g.operations, s.treeBytes = cost.Operations+treeOverhead*tables, max(s.treeBytes, cost.Bytes)
	s.cost.Bytes += 200 * tables
	return s.job.Afford(cost, "dense-learning")
}

func (s *splitter) addCase(index, row int) {
	g := s.gaps[index]
	s.key = binary.AppendUvarint(s.key[:0], uint64(index))
	before := len(g.firsts)
	for _, i := range g.tables {
		first := s.Entry(i, s.states)
		g.firsts, s.key = append(g.firsts, int32(first)), binary.AppendUvarint(s.key, uint64(first-s.Starts[i]))
	}
	if c, found := s.caseOf[string(s.key)]; found {
		g.firsts = g.firsts[:before]
		g.counts[c]++
		return
	}
	s.caseOf[string(s.key)] = len(g.rows)
	g.rows, g.counts = append(g.rows, int32(row)), append(g.counts, 1)
	s.cost.Bytes += 100 + 12*float64(len(g.tables))
	s.cost.Operations += g.operations
}
