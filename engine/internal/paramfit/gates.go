package paramfit

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/lbfgs"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
)

// Both gates depend on a sum z of terms, in which the log-likelihood is concave. For a sigmoid z is the log-odds. For
// a noisy-OR it is −ln P(off), and a term is −ln(1 − strength).

func linearTerms(gate *factor.Gate) []float64 {
	terms := append([]float64{gate.Base}, gate.Terms...)
	for k := 0; gate.NoisyOr && k < len(terms); k++ {
		terms[k] = -math.Log1p(-terms[k])
	}
	return terms
}

func total(terms []float64, causes []int32) (z float64) {
	for _, k := range causes {
		z += terms[k]
	}
	return z
}

// gateLogs returns ln P(off) and ln P(on).
func gateLogs(noisyOr bool, z float64) (off, on float64) {
	if noisyOr {
		return -z, math.Log(-math.Expm1(-z))
	}
	shared := math.Log1p(math.Exp(-math.Abs(z)))
	return -max(z, 0) - shared, -max(-z, 0) - shared
}

func (d *Data) showsAll(variables []int) bool {
	return !slices.ContainsFunc(variables, func(v int) bool {
		return d.Columns[v] == nil || slices.Contains(d.Columns[v], factor.Unobserved)
	})
}

// joinParents adds a variable with a state for each combination of two-state parents that occurs, in the order of a
// table's rows, and returns the causes of each.
func (d *Data) joinParents(parents []int) [][]int32 {
	column, causes := make([]int32, d.Rows), [][]int32{{0}}
	for k, parent := range parents {
		renumbered := make([]int32, 2*len(causes))
		for row, state := range d.Columns[parent] {
			column[row] = 2*column[row] + state
			renumbered[column[row]] = 1
		}
		var longer [][]int32
		for old, occurs := range renumbered {
			if renumbered[old] = int32(len(longer)); occurs == 1 {
				longer = append(longer, extended(causes[old/2], k, old%2))
			}
		}
		for row, old := range column {
			column[row] = renumbered[old]
		}
		causes = longer
	}
	d.Sizes, d.Columns = append(d.Sizes, len(causes)), append(d.Columns, column)
	return causes
}

// extended adds parent k to some causes if it is on. The causes where it is off are a prefix, so they share memory.
func extended(causes []int32, k, state int) []int32 {
	if state == 0 {
		return slices.Clip(causes)
	}
	return append(causes, int32(k+1))
}

// allCauses returns those of each row of a whole table.
func allCauses(parents int) [][]int32 {
	causes := [][]int32{{0}}
	for k := range parents {
		longer := make([][]int32, 2*len(causes))
		for row := range longer {
			longer[row] = extended(causes[row/2], k, row%2)
		}
		causes = longer
	}
	return causes
}

func gateOperations(causes [][]int32) (operations float64) {
	for _, row := range causes {
		operations += 100 + 4*float64(len(row))
	}
	return operations
}

func neutralGate(like *factor.Gate) *factor.Gate {
	if like.NoisyOr {
		return &factor.Gate{NoisyOr: true, Base: 0.5, Terms: slices.Repeat([]float64{0.5}, len(like.Terms))}
	}
	return &factor.Gate{Terms: make([]float64, len(like.Terms))}
}

func randomGate(like *factor.Gate, source *random.Source) *factor.Gate {
	numbers := make([]float64, 1+len(like.Terms))
	for k := range numbers {
		if u := source.Float64(); like.NoisyOr {
			numbers[k] = 0.1 + float64(0.8*u)
		} else {
			numbers[k] = float64(4*u) - 2
		}
	}
	return &factor.Gate{NoisyOr: like.NoisyOr, Base: numbers[0], Terms: numbers[1:]}
}

// gateLogPrior is −L2 × Σw² for a sigmoid. Each probability of a noisy-OR is like a row of a table.
func (s *Settings) gateLogPrior(gate *factor.Gate) (sum float64) {
	terms := linearTerms(gate)
	for k, term := range terms {
		if added := s.Added(2 * len(terms)); gate.NoisyOr && added > 0 {
			off, on := gateLogs(true, term)
			sum += float64(added * (off + on))
		} else if !gate.NoisyOr && k > 0 {
			sum -= float64(s.L2 * term * term)
		}
	}
	return sum
}

// gateLoss is minus the log-likelihood of a gate's counts, off and on for each row.
type gateLoss struct {
	noisyOr bool
	causes  [][]int32
	counts  []float64
}

// at returns the loss at some terms, and overwrites its gradient.
func (l *gateLoss) at(terms, gradient []float64) (loss float64) {
	clear(gradient)
	for row, causes := range l.causes {
		counts := l.counts[2*row : 2*row+2]
		if counts[0]+counts[1] == 0 {
			continue
		}
		z := total(terms, causes)
		off, on := gateLogs(l.noisyOr, z)
		loss -= weighted(counts, []float64{off, on})
		slope := counts[0]
		if !l.noisyOr {
			slope = float64(counts[0]*math.Exp(on)) - float64(counts[1]*math.Exp(off))
		} else if counts[1] > 0 {
			slope -= counts[1] / math.Expm1(z)
		}
		for _, k := range causes {
			gradient[k] += slope
		}
	}
	return loss
}

const (
	gateIterations, gateTolerance = 500, 1e-13
	// strongest keeps a learned strength from rounding to 1, which would rule out a row that is only unlikely.
	strongest = 1 - 0x1p-50
)

// fitGate returns the best gate for the counts. The search is over a sigmoid's terms, or the square roots of a
// noisy-OR's, which keeps those from being negative.
func (s *Settings) fitGate(m *progress.Meter, old *factor.Gate, causes [][]int32, counts []float64) (*factor.Gate, error) {
	n, loss := 1+len(old.Terms), gateLoss{old.NoisyOr, slices.Clip(causes), counts}
	for k := 0; old.NoisyOr && k < n; k++ {
		loss.causes, loss.counts = append(loss.causes, []int32{int32(k)}), append(loss.counts, s.Added(2*n), s.Added(2*n))
	}
	x, terms, scales := make([]float64, n+n%2), make([]float64, n), slices.Repeat([]float64{1}, n+n%2)
	for row, causes := range loss.causes {
		for _, k := range causes {
			scales[k] += loss.counts[2*row] + loss.counts[2*row+1]
		}
	}
	for k := range n {
		if scales[k] = 1 / scales[k]; old.NoisyOr {
			x[k] = math.Sqrt(math.Ln2 / float64(n))
		}
	}
	penalised := func(terms, gradient []float64) float64 {
		value := loss.at(terms, gradient)
		for k := 1; !old.NoisyOr && k < n; k++ {
			value, gradient[k] = value+float64(s.L2*terms[k]*terms[k]), gradient[k]+float64(2*s.L2*terms[k])
		}
		return value
	}
	operations := gateOperations(causes)
	problem := lbfgs.Problem{Scales: scales, Iterations: gateIterations, Tolerance: gateTolerance}
	problem.Smooth = func(x, gradient []float64, _ int) (float64, error) {
		for k := range terms {
			if terms[k] = x[k]; old.NoisyOr {
				terms[k] *= x[k]
			}
		}
		value := penalised(terms, gradient)
		for k := 0; old.NoisyOr && k < n; k++ {
			gradient[k] *= 2 * x[k]
		}
		return value, m.Advance(operations)
	}
	if _, err := problem.Minimize(x); err != nil {
		return nil, err
	}
	for k := 0; old.NoisyOr && k < n; k++ {
		x[k] = min(strongest, -math.Expm1(-x[k]*x[k]))
	}
	gate := &factor.Gate{NoisyOr: old.NoisyOr, Base: x[0], Terms: x[1:n]}
	if penalised(linearTerms(old), terms) < penalised(linearTerms(gate), terms) { // EM must never lose ground
		return old, nil
	}
	return gate, nil
}
