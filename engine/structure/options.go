package structure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/dagsearch"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// SearchMethod names a way to learn a graph.
type SearchMethod string

// The methods.
const (
	// HillClimb adds, removes or reverses the arc that raises the score most, until none does.
	HillClimb SearchMethod = "hill-climb"
	// Tabu climbs on past a peak, avoiding the latest graphs, and returns the best that it met.
	Tabu SearchMethod = "tabu"
	// Exact finds the highest score of all, for up to 23 columns in the default memory.
	Exact SearchMethod = "exact"
	// ChowLiu finds the tree of the highest likelihood.
	ChowLiu SearchMethod = "chow-liu"
	// PC removes each edge whose ends test as independent given some of their neighbours, and directs the rest.
	PC SearchMethod = "pc"
	// IC does the same given sets of any other variables.
	IC SearchMethod = "ic"
)

// SearchOptions say how to learn a graph.
type SearchOptions struct {
	// Method is the search. Default: "hill-climb".
	Method SearchMethod
	// Columns names the variables. Default: every column.
	Columns []string
	// Required lists arcs that the graph must have, as [from, to].
	Required [][2]string
	// Forbidden lists arcs that it must not have. To keep two variables apart, forbid both directions.
	Forbidden [][2]string
	// MaxParents is the most parents of any variable. Default: no limit.
	MaxParents *int
	// Start lists the arcs that "hill-climb" and "tabu" begin with, beside the required ones. Default: none.
	Start [][2]string
	// Iterations is the most moves of those two. Default: no limit.
	Iterations *int
	// TabuLength is how many of the latest graphs "tabu" avoids, and how many moves it makes without a new best before
	// it stops. Default: 50.
	TabuLength *int
	// Test is the statistic of "pc" and "ic". Default: "g".
	Test TestName
	// Alpha is the p-value above which they take two variables to be independent. Default: 0.05.
	Alpha *float64
	// MaxGiven is the most variables that one of their tests holds fixed. Default: no limit.
	MaxGiven *int
	// RowsPerDf skips each conditional test that has fewer rows for a degree of freedom, since it would find
	// independence for want of data. Default: 0 for "pc", and 5 for "ic".
	RowsPerDf *float64
	// Pseudocount is added to each count in the model's tables. It does not change the graph. Default: 0.
	Pseudocount *float64
	ScoreOptions
}

// settings are the options that are numbers, checked and with their defaults.
type settings struct {
	maxParents, iterations, tabuLength, maxGiven int
	alpha, rowsPerDf, pseudocount                float64
}

func (o *SearchOptions) settings() (s settings, err error) {
	o.Method = cmp.Or(o.Method, HillClimb)
	errs := [10]error{check.Choice(o.Method, "method", HillClimb, Tabu, Exact, ChowLiu, PC, IC), check.Choice(o.Test, "test", G, ChiSquare)}
	if o.Method == IC {
		s.rowsPerDf = enoughRows
	}
	s.maxParents, errs[2] = check.Count(o.MaxParents, "maxParents", math.MaxInt, 0)
	s.iterations, errs[3] = check.Count(o.Iterations, "iterations", math.MaxInt, 0)
	s.tabuLength, errs[4] = check.Count(o.TabuLength, "tabuLength", 50, 1)
	s.maxGiven, errs[5] = check.Count(o.MaxGiven, "maxGiven", math.MaxInt, 0)
	s.alpha, errs[6] = check.Number(o.Alpha, "alpha", 0.05, 0, 1)
	s.rowsPerDf, errs[7] = check.Number(o.RowsPerDf, "rowsPerDf", s.rowsPerDf, 0, 1e9)
	s.pseudocount, errs[8] = check.Number(o.Pseudocount, "pseudocount", 0, 0, 1e15)
	if len(o.Start) > 0 && o.Method != HillClimb && o.Method != Tabu {
		errs[9] = fault.InvalidInput.Because("start-without-climb", "method", string(o.Method)).At("options", "start")
	}
	if o.Method != Tabu {
		s.tabuLength = 0
	}
	if o.Method == ChowLiu {
		s.maxParents = min(s.maxParents, 1)
	}
	return s, cmp.Or(errs[:]...)
}

func (o *SearchOptions) variables(table *data.Table) ([]string, error) {
	if err := refuseEmpty(table); err != nil || o.Columns == nil {
		return table.Names(), err
	}
	if len(o.Columns) == 0 {
		return nil, fault.InvalidInput.Because("no-variables").At("options", "columns")
	}
	i, err := findFault(table, o.Columns)
	return o.Columns, fault.At(err, "options", "columns", i)
}

// findFault returns the first name that is not a column's, or is repeated.
func findFault(table *data.Table, names []string) (int, error) {
	taken := make([]bool, table.Width())
	for i, name := range names {
		column, err := table.Require(name)
		if err != nil {
			return i, err
		}
		if taken[column.Index()] {
			return i, fault.InvalidInput.Because("repeated-name", "name", name)
		}
		taken[column.Index()] = true
	}
	return 0, nil
}

// constrain gives a search its constraints, and its first graph.
func (o *SearchOptions) constrain(job *work.Job, search *dagsearch.Search, names []string) (err error) {
	variables, _ := data.NewDomain(names) // they are distinct
	if search.Forbidden, err = readArcs(variables, o.Forbidden, nil); err != nil {
		return fault.At(err, "options", "forbidden")
	}
	if search.Required, err = readGraph(search, variables, o.Required, nil); err != nil {
		return fault.At(err, "options", "required")
	}
	start, err := readGraph(search, variables, o.Start, search.Required)
	search.Begin(job, start)
	return fault.At(err, "options", "start")
}

// readArcs returns each variable's parents, in order, by these arcs and an earlier graph.
func readArcs(variables data.Domain, arcs [][2]string, earlier [][]int) ([][]int, error) {
	parents := make([][]int, variables.Len())
	copy(parents, earlier)
	for i, arc := range arcs {
		var ends [2]int
		for k, name := range arc {
			var known bool
			if ends[k], known = variables.Find(name); !known {
				return nil, fault.InvalidInput.Because("unknown-variable", "name", name, "known", variables.Names()).At(i, k)
			}
		}
		parents[ends[1]] = append(slices.Clip(parents[ends[1]]), ends[0])
	}
	for v := range parents {
		parents[v] = graph.Sorted(parents[v])
	}
	return parents, nil
}

// readGraph is like readArcs, for a graph that must be one of those that the search may return.
func readGraph(search *dagsearch.Search, variables data.Domain, arcs [][2]string, earlier [][]int) ([][]int, error) {
	parents, err := readArcs(variables, arcs, earlier)
	if err != nil {
		return nil, err
	}
	names := variables.Names()
	if _, cycle := graph.TopologicalOrder(parents); cycle != nil {
		return nil, fault.InvalidInput.Because("cycle", "arcs", strings.Join(numeric.Pick(names, append(cycle, cycle[0])), " → "))
	}
	for child, list := range parents {
		if len(list) > search.MaxParents {
			return nil, fault.InvalidInput.Because("parents-past-limit", "name", names[child], "parents", numeric.Pick(names, list), "most", search.MaxParents)
		}
		for _, parent := range list {
			if slices.Contains(search.Forbidden[child], parent) {
				arc := [2]string{names[parent], names[child]}
				return nil, fault.InvalidInput.Because("arc-forbidden", "from", arc[0], "to", arc[1]).At(slices.Index(arcs, arc))
			}
		}
	}
	return parents, nil
}
