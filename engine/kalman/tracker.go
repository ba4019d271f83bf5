package kalman

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

const (
	// rounding is the share of a deviation, or of a mean, under which what is left of it may be rounding alone.
	rounding = 0x1p-44
	// hugeDeviation is about the largest whose square is finite.
	hugeDeviation = 1e154
)

// belief is the distribution of the state after some steps: mean + root × u, where u is standard normal. Before the
// first step it is the model's initial distribution.
type belief struct {
	steps         int
	logLikelihood float64
	mean          []float64
	root          matrix
}

func (b belief) clone() belief {
	b.mean, b.root = slices.Clone(b.mean), b.root.clone()
	return b
}

func (m *Model) start() belief { return belief{mean: m.spec.InitialMean, root: m.initial.root} }

// tracker is the square-root Kalman filter. A step writes the reading y, the state x and the last step's u in terms of
// independent standard normals, and rotates those into others:
//
//	y  [ R½  C A L  C Q½ ]      [ S½  0  0 ]  e, the innovation in deviations
//	x  [ 0   A L    Q½   ]  →   [ B   L′ 0 ]  u′
//	u  [ 0   I      0    ]      [ F   G  H ]  a rest, on which nothing later depends
//
// The reading fixes e, so the mean moves by B e and the new root is L′. No covariance is ever subtracted from another,
// and only S½ is inverted. The rows of u are there for the smoother alone.
type tracker struct {
	*Model
	belief
	job       *work.Job
	smoothing bool

	array matrix
	// known lists the reading's coordinates that are not missing: those of y.
	known []int
	// steady says that the last step left the root as it was, so the array holds for as long as known does.
	steady bool
	// correction is B, logPeak the logarithm of the reading's density at its mean, and deviations the sizes of L′'s rows.
	correction matrix
	logPeak    float64
	deviations []float64
	// predicted is the mean before the reading, surprise is e, and logDensity is ln p(reading | those before).
	predicted, surprise []float64
	logDensity          float64
	warned              bool
}

func (m *Model) track(job *work.Job, from belief, smoothing bool) *tracker {
	return &tracker{
		Model: m, belief: from.clone(), job: job, smoothing: smoothing, array: newMatrix(m.d+2*m.n, m.d+2*m.n),
		deviations: make([]float64, m.n), predicted: make([]float64, m.n), surprise: make([]float64, m.d),
	}
}

// stepCost is about the arithmetic of one step, before the filter is steady.
func (m *Model) stepCost() float64 { return 100 + math.Pow(float64(m.d+2*m.n), 3) }

func (m *Model) meter(job *work.Job, steps int) *progress.Meter {
	return progress.New(job, float64(steps), m.stepCost())
}

// step takes in a reading, whose missing numbers are NaN. An empty one is missing as a whole.
func (k *tracker) step(reading []float64) error {
	if !k.keepsKnown(reading) || !k.steady {
		if err := k.rotate(); err != nil {
			return err
		}
	}
	if copy(k.predicted, k.mean); k.steps > 0 {
		clear(k.predicted)
		k.transition.addProduct(k.predicted, k.mean)
	}
	surprise, squares := k.surprise[:len(k.known)], 0.0
	for r, i := range k.known {
		row := k.array.row(r)
		surprise[r] = (reading[i] - numeric.Dot(k.emission.row(i), k.predicted) - numeric.Dot(row, surprise[:r])) / row[r]
		squares += float64(surprise[r] * surprise[r])
	}
	copy(k.mean, k.predicted)
	k.correction.addProduct(k.mean, surprise)
	k.logDensity = k.logPeak - squares/2
	k.logLikelihood += k.logDensity
	for i, x := range k.mean {
		if isNotFinite(x) || isNotFinite(k.logLikelihood) {
			return overflowAt(k.steps)
		}
		if rounding*math.Abs(k.predicted[i]) > math.Abs(x)+k.deviations[i] && (k.deviations[i] > 0 || rounding*math.Abs(k.predicted[i]) > 1) {
			k.warnOfRounding()
		}
	}
	k.steps++
	return nil
}

// keepsKnown finds the reading's coordinates, and reports whether they are those of the step before.
func (k *tracker) keepsKnown(reading []float64) bool {
	count, same := 0, true
	for i, x := range reading {
		if math.IsNaN(x) {
			continue
		}
		if count >= len(k.known) || k.known[count] != i {
			k.known, same = append(k.known[:count], i), false
		}
		count++
	}
	same = same && count == len(k.known)
	k.known = k.known[:count]
	return same
}

// lay fills the array as it is before the rotations.
func (k *tracker) lay() {
	n, d, seen := k.n, k.d, len(k.known)
	clear(k.array.values)
	k.array.rows = seen + n
	x := k.array.block(seen, d, n, 2*n)
	if x.set(k.root); k.steps > 0 {
		x.block(0, 0, n, n).setProduct(k.transition, k.root)
		x.block(0, n, n, n).set(k.transitionNoise.root)
	}
	for r, i := range k.known {
		copy(k.array.row(r), k.emissionNoise.root.row(i))
		x.combineRows(k.array.row(r)[d:], k.emission.row(i))
	}
	for i := 0; k.smoothing && i < n; i++ {
		k.array.row(seen + n + i)[d+i] = 1
		k.array.rows++
	}
}

// rotate does the part of a step that does not depend on the reading's values.
func (k *tracker) rotate() error {
	n, seen := k.n, len(k.known)
	k.lay()
	k.array.triangulate()
	next := k.array.block(seen, seen, n, n)
	if k.emissionNoise.singular {
		if err := k.dropRounding(next); err != nil {
			return err
		}
	}
	k.correction, k.logPeak = k.array.block(seen, 0, n, seen), -0.5*float64(seen)*math.Log(2*math.Pi)
	for r := range seen {
		k.logPeak -= math.Log(k.array.at(r, r))
	}
	if k.steady = k.steps > 0 && next.settledAt(k.root); !k.steady {
		k.root.set(next)
	}
	for i := range n {
		k.deviations[i] = size(k.root.row(i))
		before := k.deviations[i] + size(k.correction.row(i))
		if !(before < hugeDeviation) {
			return overflowAt(k.steps)
		}
		if n > 1 && cmp.Or(k.deviations[i], before) < rounding*before {
			k.warnOfRounding()
		}
	}
	return nil
}

// dropRounding is for readings that can be exact. It makes exactly 0 a deviation that is only what rounding left of the
// terms that it came from, and refuses a reading that has no more: that has no density.
func (k *tracker) dropRounding(next matrix) error {
	terms := make([]float64, k.n)
	for i := range terms {
		if terms[i] = size(k.root.row(i)); k.steps > 0 {
			terms[i] = size(k.transitionNoise.root.row(i))
			for j, weight := range k.transition.row(i) {
				terms[i] += math.Abs(weight) * size(k.root.row(j))
			}
		}
		if !(terms[i] < hugeDeviation) {
			return overflowAt(k.steps)
		}
		if size(next.row(i)) <= rounding*terms[i] {
			clear(next.row(i))
		}
	}
	for r, i := range k.known {
		sum := size(k.emissionNoise.root.row(i))
		for j, weight := range k.emission.row(i) {
			sum += math.Abs(weight) * terms[j]
		}
		if k.array.at(r, r) <= rounding*sum {
			return fault.InvalidModel.Because("reading-without-variance", "step", k.steps+1, "coordinate", i+1).At("model", "emissionNoise")
		}
	}
	return nil
}

func (k *tracker) warnOfRounding() {
	if !k.warned {
		k.job.Warn(fault.Warning("digits-lost", "step", k.steps+1))
	}
	k.warned = true
}

func overflowAt(t int) error {
	return fault.InvalidModel.Because("state-overflow", "step", t+1).At("model")
}
