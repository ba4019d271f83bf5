package structure

import (
	"cmp"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/contingency"
	"pgmkit/engine/internal/dagsearch"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/network"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// LearnedStructure is a network whose graph was learned.
type LearnedStructure struct {
	// Model has the variables in the order of the columns, and tables that were fitted by counting.
	Model network.BayesSpec
	// Score is that of its graph. Higher is better.
	Score float64
	// Arcs point the same way in every graph with the same independences as the model's, as [from, to].
	Arcs [][2]string
	// Edges are the model's other arcs, whose direction the data cannot tell.
	Edges [][2]string
	// Moves are the changes that the search made, in order. "pc" and "ic" begin with every edge, "chow-liu" with none,
	// and the others with the arcs of required and start.
	Moves []SearchMove
	// BestMove is the number of moves that lead to the model. Only "tabu" makes more.
	BestMove int
	// History is the score before the first move and after each, for "hill-climb", "tabu" and "exact".
	History []float64 `pgm:"optional"`
	// Converged is false if the iterations ran out.
	Converged bool
	// Tests is the number of tests of independence that were made.
	Tests int
	// RowCount is the number of rows that were used. One with a blank cell is left out, with a warning.
	RowCount int
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Learn finds the graph of a Bayesian network over the columns of a table, and fits its tables.
func Learn(job *work.Job, table *data.Table, options SearchOptions) (result LearnedStructure, err error) {
	set, err := options.settings()
	if err != nil {
		return result, err
	}
	names, err := options.variables(table)
	if err != nil {
		return result, err
	}
	s, err := readSample(job, table, names, nil)
	if err != nil {
		return result, err
	}
	search := &dagsearch.Search{MaxParents: set.maxParents, Explain: options.Explain}
	search.Scorer, err = options.scorer(s)
	if err = cmp.Or(err, options.constrain(job, search, names)); err != nil {
		return result, err
	}
	if err := search.AffordTables(); err != nil {
		return result, err
	}
	explain, err := s.run(job, search, &options, &set, &result)
	if err != nil {
		return result, err
	}
	if err := s.describe(job, search, set.pseudocount, &result); err != nil || !options.Explain {
		return result, err
	}
	options.Explain = false
	sheet := newSheet(job, s, s.spec(search.Parents), options).scored(search.Scorer, options.Score)
	explain(sheet)
	result.Trace, err = sheet.finish(string(options.Method))
	return result, err
}

// run searches, and returns what writes its trace.
func (s *sample) run(job *work.Job, search *dagsearch.Search, options *SearchOptions, set *settings, result *LearnedStructure) (explain func(*sheet), err error) {
	start := slices.Clone(search.Parents)
	result.Converged = true
	switch options.Method {
	case Exact:
		exact := &dagsearch.Exact{Search: search}
		explain, err = func(w *sheet) { w.explainExact(exact) }, exact.Run()
	case ChowLiu:
		tree := &dagsearch.Tree{Search: search}
		explain, err = func(w *sheet) { w.explainTree(tree) }, tree.Run()
	case PC, IC:
		sieve := &dagsearch.Sieve{Search: search, Alpha: set.alpha, AnySet: options.Method == IC, MaxGiven: set.maxGiven, RowsPerFreedom: set.rowsPerDf}
		sieve.Tester = contingency.Tester{Data: s.Data, Pearson: options.Test == ChiSquare}
		explain, err = func(w *sheet) { w.explainSieve(sieve) }, sieve.Run()
		result.Tests = sieve.TestCount
		if len(sieve.Conflicts) > 0 {
			job.Warn(fault.Warning("tests-conflict", "edges", s.written(sieve.Conflicts, "–")))
		}
		if len(sieve.Dropped) > 0 {
			job.Warn(fault.Warning("edges-dropped", "edges", s.written(sieve.Dropped, "–")))
		}
	default:
		climb := &dagsearch.Climb{Search: search, Iterations: set.iterations, TabuLength: set.tabuLength}
		err = climb.Run()
		result.BestMove, result.Converged = climb.Best, climb.Converged
		return func(w *sheet) { w.explainClimb(climb, start) }, err
	}
	result.BestMove = len(search.Moves)
	return explain, err
}

// written lists each pair once, as "A–B" or "A→B".
func (s *sample) written(pairs []graph.Edge, link string) []string {
	texts, seen := []string{}, map[graph.Edge]bool{}
	for _, pair := range pairs {
		if !seen[pair] {
			texts, seen[pair] = append(texts, s.names[pair[0]]+link+s.names[pair[1]]), true
		}
	}
	return texts
}

func (s *sample) describe(job *work.Job, search *dagsearch.Search, pseudocount float64, result *LearnedStructure) error {
	if err := search.AffordTables(); err != nil {
		return err
	}
	pattern, err := graph.EquivalenceClass(job, search.Parents)
	if err != nil {
		return err
	}
	arcs, edges := pattern.Split()
	result.Arcs, result.Edges = graph.NamePairs(s.names, arcs), graph.NamePairs(s.names, edges)
	result.Model, result.Score = s.spec(search.Parents), numeric.Sum(search.Network(search.Parents))
	result.Moves, result.History, result.RowCount = s.nameMoves(search.Moves), search.History, s.Rows
	var unseen []string
	for v, parents := range search.Parents {
		var complete bool
		if result.Model.Variables[v].Table, complete = s.fit(v, parents, pseudocount); !complete {
			unseen = append(unseen, s.names[v])
		}
	}
	if unseen != nil {
		job.Warn(fault.Warning("parent-states-unseen", "names", unseen))
	}
	return nil
}

// fit divides each row of counts by its total. A row without any is uniform, and makes the table incomplete.
func (s *sample) fit(child int, parents []int, pseudocount float64) (table network.Table, complete bool) {
	counts, size := s.Table(append(slices.Clip(parents), child)), s.Sizes[child]
	values := make([]float64, len(counts))
	for i, count := range counts {
		values[i] = float64(count) + pseudocount
	}
	table, complete = numeric.Rows(values, len(values)/size, size, size), true
	for _, row := range table {
		total := numeric.Sum(row)
		for k := range row {
			if row[k] /= total; total == 0 {
				row[k], complete = 1/float64(size), false
			}
		}
	}
	return table, complete
}
