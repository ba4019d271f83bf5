package factor

import (
	"slices"

	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/numeric"
)

// Calibrated is a distribution laid out for many queries: a forest of cliques, each holding P(clique | separator).
// A subtree without evidence then sends a message of ones, and can be skipped. Only the entries of positive
// probability are kept, and their places in the neighbouring tables are worked out once.
//
// It holds its own scratch space, so it serves one query at a time.
type Calibrated struct {
	cliques   []clique // each before its parent
	variables []resident
	weights   []float64 // scratch, as long as the longest message or variable
	passes    int
}

type clique struct {
	parent      *clique
	conditional kernel.Sparse // numbered 0, 1, ...
	low         float64       // the least of conditional
	own         []int32       // the separator's entry for each of this clique's
	fromParent  []int32       // and for each of the parent's

	table    kernel.Sparse // conditional × evidence below, and in the end the posterior; it sheds its zeros
	tableLow float64       // a bound on its values, none of which is above 1 by more than rounding
	upward   []float64     // P(evidence below | separator), up to a power of two
	reached  bool          // whether there is evidence below; if not, table and upward are stale
	needed   bool          // whether there is a queried variable below
}

// resident is a variable, in the clique where it is observed and read.
type resident struct {
	home   *clique
	size   int
	states []int32 // its state in each entry of the clique
}

// Forest is the shape of a junction tree. A clique comes before its parent.
type Forest struct {
	// Parents holds each clique's parent, or a negative number for a root.
	Parents    []int
	Separators [][]int
	// Homes holds, for each variable of the model, a clique that has it: any clique, if it has only one state.
	Homes []int
}

// NewCalibrated lays out the distribution whose clique marginals are in proportion to the beliefs, which it uses up.
// It returns nil if a conditional probability is too small for a plain number.
func NewCalibrated(variables []Variable, forest Forest, beliefs []Factor) *Calibrated {
	t := &Calibrated{cliques: make([]clique, len(beliefs)), variables: make([]resident, len(variables))}
	possible := make([][]int32, len(beliefs))
	longest, counting := 0, []int32(nil)
	for c := range slices.Backward(beliefs) {
		belief, k := &beliefs[c], &t.cliques[c]
		separator := belief.Project(Sum, forest.Separators[c])
		belief.Divide(separator)
		conditional, ok := belief.Plain()
		if !ok {
			return nil
		}
		belief.Values, belief.scale = nil, scale{}
		possible[c] = positives(conditional)
		n := len(possible[c])
		for len(counting) < n {
			counting = append(counting, int32(len(counting)))
		}
		k.conditional = kernel.Sparse{Values: numeric.Pick(conditional, possible[c]), Entries: counting[:n]}
		k.table = kernel.Sparse{Values: make([]float64, n), Entries: make([]int32, n)}
		k.low, _ = kernel.PositiveRange(k.conditional.Values)

		kept := positives(separator.Values)
		renumbered := make([]int32, len(separator.Values))
		for i, entry := range kept {
			renumbered[entry] = int32(i)
		}
		k.upward, longest = make([]float64, len(kept)), max(longest, len(kept))
		k.own = numeric.Pick(renumbered, separator.placesOf(belief, possible[c]))
		if p := forest.Parents[c]; p >= 0 {
			k.parent, k.fromParent = &t.cliques[p], numeric.Pick(renumbered, separator.placesOf(&beliefs[p], possible[p]))
		}
		t.passes += 2 * (len(k.own) + len(k.fromParent))
	}
	for v, c := range forest.Homes {
		size := len(variables[v].States)
		marginal := Factor{Scope: []int{v}, Sizes: []int{size}}
		t.variables[v] = resident{home: &t.cliques[c], size: size, states: marginal.placesOf(&beliefs[c], possible[c])}
		longest, t.passes = max(longest, size), t.passes+len(possible[c])
	}
	t.weights = make([]float64, longest)
	return t
}

// Operations returns the most arithmetic that a query takes.
func (t *Calibrated) Operations() float64 { return float64(t.passes) }

// placesOf returns the entry of f that agrees with each of some entries, in rising order, of a larger table.
func (f *Factor) placesOf(table *Factor, entries []int32) []int32 {
	var buffer placeBuffer
	all := f.places(table.Scope, table.Sizes, &buffer)
	places := make([]int32, len(entries))
	row, start, width := 0, int32(0), int32(len(all.Columns))
	for i, entry := range entries {
		for entry-start >= width {
			row, start = row+1, start+width
		}
		places[i] = all.Rows[row] + all.Columns[entry-start]
	}
	return places
}

func positives(values []float64) []int32 {
	var entries []int32
	for i, x := range values {
		if x > 0 {
			entries = append(entries, int32(i))
		}
	}
	return entries
}
