// Package paramfit learns the numbers of a network whose graph is given, from rows that may have gaps.
//
// Every method rests on one quantity: how often each entry of each table is expected to occur, given the rows. All
// the entries lie in one vector, as a [Layout] says.
package paramfit

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// Layout numbers the entries of some tables, one table after another.
type Layout struct {
	// Shapes are the tables, without their values.
	Shapes []factor.Factor
	// Starts has the first entry of each table, and then the number of entries.
	Starts []int
	// holders lists the tables that each variable is in.
	holders [][]int
}

// entryBytes is the memory of an entry: its counts, its logarithm, its values in the runs, and the returned model.
const entryBytes = 128

func newLayout(job *work.Job, sizes []int, scopes [][]int) (*Layout, error) {
	l := &Layout{Shapes: make([]factor.Factor, len(scopes)), Starts: make([]int, len(scopes)+1), holders: make([][]int, len(sizes))}
	entries := 0.0
	for i, scope := range scopes {
		if entries += graph.Entries(sizes, scope); entries > factor.MaxEntries {
			entries = max(entries, job.Memory()) // too many to index, however high the limit
		}
		if err := job.Afford(work.Cost{Bytes: entryBytes * entries}, "smaller-tables"); err != nil {
			return nil, fault.At(err, "model")
		}
		l.Shapes[i], l.Starts[i+1] = factor.Factor{Scope: scope, Sizes: numeric.Pick(sizes, scope)}, int(entries)
		for _, v := range scope {
			l.holders[v] = append(l.holders[v], i)
		}
	}
	return l, nil
}

// Vector returns a zero for each entry.
func (l *Layout) Vector() []float64 { return make([]float64, l.Starts[len(l.Shapes)]) }

// Part returns table i's part of a vector.
func (l *Layout) Part(vector []float64, i int) []float64 {
	return vector[l.Starts[i]:l.Starts[i+1]:l.Starts[i+1]]
}

// Entry returns the entry of table i that agrees with the states, taking the first state of an unobserved variable.
func (l *Layout) Entry(i int, states []int) int {
	entry, shape := 0, &l.Shapes[i]
	for k, v := range shape.Scope {
		entry = entry*shape.Sizes[k] + max(states[v], 0)
	}
	return l.Starts[i] + entry
}

// Idle returns a hidden variable whose state makes no difference to any other variable, or −1. No update can then
// tell its states apart. In a Bayesian network, table v is that of variable v.
func (l *Layout) Idle(d *Data, logs []float64, directed bool) int {
	for v := range d.Sizes {
		idle := d.IsHidden(v)
		for _, i := range l.holders[v] {
			shape, part := &l.Shapes[i], l.Part(logs, i)
			if !idle || len(shape.Scope) == 1 || directed && i == v {
				continue
			}
			stride := shape.Stride(v)
			for entry, x := range part {
				first := part[entry-entry/stride%d.Sizes[v]*stride]
				idle = idle && (x == first || math.Abs(x-first) < 1e-9)
			}
		}
		if idle {
			return v
		}
	}
	return -1
}

// weighted returns Σ count × logarithm, where 0 × −∞ is 0.
func weighted(counts, logs []float64) (total float64) {
	for i, count := range counts {
		if count > 0 {
			total += float64(count * logs[i])
		}
	}
	return total
}
