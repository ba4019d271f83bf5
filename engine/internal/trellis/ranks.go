package trellis

import (
	"slices"
	"strconv"

	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// pathTerms returns the factors of each step of a path, and their product's logarithm.
func (t *Trellis) pathTerms(path []int32) (terms []column, logs []float64) {
	terms, logs = make([]column, len(path)), make([]float64, len(path))
	for step, state := range path {
		if step == 0 {
			terms[step] = column{t.Terms.Start(int(state))}
		} else {
			terms[step] = column{t.Terms.Edge(step-1, int(path[step-1]), int(state))}
		}
		if node, ok := t.Terms.Node(step, int(state)); ok {
			terms[step] = append(terms[step], node)
		}
		if ends, ok := t.Terms.(interface {
			Final(state int) (trace.Expression, bool)
		}); ok && step == len(path)-1 {
			if final, ok := ends.Final(int(state)); ok {
				terms[step] = append(terms[step], final)
			}
		}
		for _, term := range terms[step] {
			logs[step] += logOf(term)
		}
	}
	return terms, logs
}

// weigh multiplies some of the Terms, after any factors that are already in the arithmetic.
func (w *writer) weigh(terms column, before ...trace.Expression) trace.Expression {
	for _, term := range terms {
		before = append(before, w.Weight(term))
	}
	if before == nil {
		return w.Weight(record.Given("one", 1))
	}
	return record.Combine(w.Times, before...)
}

// Path explains the weight of one path, a step at a time, and ends with a step of the given kind for the whole. Price
// it as one step a column.
func (t *Trellis) Path(path []int32, log float64, kind string) *trace.Trace {
	terms, logs := t.pathTerms(path)
	sums := numeric.RunningSums(logs)
	w := t.writer("path", logs, sums)
	var previous column
	for step, state := range path {
		w.timeSection(step)
		key := record.Kind("pathSoFar").At(step).Of(t.States[state])
		previous = column{w.Number(key, w.FromLog(sums[step]), w.weigh(terms[step], previous...))}
	}
	w.Section("path-total")
	w.Number(record.Kind(kind), w.FromLog(log), w.weigh(nil, previous...))
	return &w.Trace
}

// BestPaths explains Viterbi's algorithm, and then gives each path's states and the product that is its weight. Price
// it as Viterbi's, and two more steps a column for each path.
func (t *Trellis) BestPaths(paths []chain.Best) *trace.Trace {
	terms := make([][]column, len(paths))
	var sizes [][]float64
	for rank, path := range paths {
		var logs []float64
		terms[rank], logs = t.pathTerms(path.Path)
		sizes = append(sizes, logs, numeric.RunningSums(logs))
	}
	w := t.extend(t.fitting(sizes...).Viterbi(paths[0]))
	for rank, path := range paths {
		w.rankedStates(rank, path.Path)
		w.Number(record.Kind("rankedWeight").At(rank), w.FromLog(path.Log), w.weigh(slices.Concat(terms[rank]...)))
	}
	return &w.Trace
}

func (w *writer) rankedStates(rank int, path []int32) {
	w.Section("ranked-path", strconv.Itoa(rank+1))
	for step, state := range path {
		name := trace.Name(w.States[state])
		w.Step(record.Kind("rankedPath").At(rank).At(step), name, record.Fact(name, w.States))
	}
}
