package estimate

import (
	"cmp"
	"math"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/gaussian"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Gaussian is a normal distribution in any dimension. It has either a variance or a covariance.
type Gaussian struct {
	Mean data.Vector `pgm:"required"`
	// Variance has one number for each coordinate, where they are independent.
	Variance data.Vector
	// Covariance is positive definite.
	Covariance data.Matrix
}

func (Gaussian) isDistribution() {}

func (g *Gaussian) density() (gaussian.Density, error) {
	d := len(g.Mean)
	if err := gaussian.ReadVector(g.Mean, max(d, 1)); err != nil {
		return gaussian.Density{}, fault.At(err, "mean")
	}
	if (g.Variance == nil) == (g.Covariance == nil) {
		return gaussian.Density{}, fault.InvalidModel.Because("variance-or-covariance")
	}
	field, covariance := "covariance", g.Covariance
	if covariance == nil {
		if err := gaussian.ReadVector(g.Variance, d); err != nil {
			return gaussian.Density{}, fault.At(err, "variance")
		}
		field, covariance = "variance", make(data.Matrix, d)
		for i := range covariance {
			covariance[i] = make([]float64, d)
			covariance[i][i] = g.Variance[i]
		}
	}
	density, err := gaussian.Read(g.Mean, covariance)
	return density, fault.At(err, field)
}

// gaussianTerms are the parts of 2·KL(p ‖ q) + d: tr(Σq⁻¹Σp), the squared Mahalanobis distance between the means under
// Σq, and ln(det Σq / det Σp).
type gaussianTerms struct{ spread, distance, volume float64 }

func termsOf(p, q *gaussian.Density) (t gaussianTerms) {
	d := len(p.Mean)
	column := make([]float64, d)
	for j := range d { // tr(Σq⁻¹Σp) is the sum of the squares of Lq⁻¹Lp
		for i := range column {
			column[i] = p.Root[i*d+j]
		}
		t.spread += whitenedSquares(q, column)
		t.volume += 2 * (math.Log(q.Root[j*d+j]) - math.Log(p.Root[j*d+j]))
	}
	for i := range column {
		column[i] = q.Mean[i] - p.Mean[i]
	}
	t.distance = whitenedSquares(q, column)
	return t
}

func whitenedSquares(g *gaussian.Density, vector []float64) (squares float64) {
	g.Whiten(vector)
	for _, z := range vector {
		squares += z * z
	}
	return squares
}

func (t gaussianTerms) kl(d int) float64 {
	return max((t.spread-float64(d)+t.volume+t.distance)/2, 0)
}

func (c *comparison) gaussians(givenP, givenQ *Gaussian) (result Divergences, err error) {
	d := len(givenP.Mean)
	if len(givenQ.Mean) != d {
		return result, fault.InvalidInput.Because("list-length", "found", len(givenQ.Mean), "expected", d).At("q", "mean")
	}
	cells := float64(d) * float64(d)
	if err := c.job.Afford(work.Cost{Bytes: 64 * cells, Operations: 2 * cells * float64(d)}, "fewer-coordinates"); err != nil {
		return result, err
	}
	p, errP := givenP.density()
	q, errQ := givenQ.density()
	if err := cmp.Or(fault.At(errP, "p"), fault.At(errQ, "q")); err != nil {
		return result, err
	}
	forward, backward := termsOf(&p, &q), termsOf(&q, &p)
	result = Divergences{KL: forward.kl(d), Reverse: backward.kl(d), Entropy: float64(d)/2 - p.LogPeak}
	if !numeric.IsFinite(result.KL) || !numeric.IsFinite(result.Reverse) {
		return result, fault.InvalidInput.Because("estimate-overflow")
	}
	if c.recorder != nil {
		if err = record.Afford(c.job, cells+4, 16*cells); err == nil {
			c.explainGaussians(&p, &q, forward, backward)
		}
	}
	return result, err
}

func (c *comparison) explainGaussians(p, q *gaussian.Density, forward, backward gaussianTerms) {
	r, d := c.recorder, len(p.Mean)
	gap := func(i int) trace.Expression {
		return record.Minus(record.Given("mean", q.Mean[i]), record.Given("mean", p.Mean[i]))
	}
	var spread, distance, volume trace.Expression
	if d == 1 {
		r.Section("kl-normal")
		varianceP, varianceQ := variance(p.Covariance[0]), variance(q.Covariance[0])
		spread, volume = record.Over(varianceP, varianceQ), record.Ln(record.Over(varianceQ, varianceP))
		distance = record.Over(record.Square(gap(0)), varianceQ)
	} else {
		r.Section("kl-gaussian")
		var spreads, distances, volumes []trace.Expression
		for cell, x := range inverse(q) {
			i, j := cell/d, cell%d
			entry := r.Number(record.Kind("klInverse").At(i).At(j), x, record.Given("inverse", x))
			spreads = append(spreads, record.Times(entry, record.Given("covariance", p.Covariance[cell])))
			distances = append(distances, record.Times(gap(i), entry, gap(j)))
			if i == j {
				volumes = append(volumes, record.Ln(record.Over(pivot(q, cell), pivot(p, cell))))
			}
		}
		spread, distance, volume = record.SumOf(spreads), record.SumOf(distances), record.SumOf(volumes)
	}
	spread = r.Number(record.Kind("klSpread"), forward.spread, record.Slipping(spread, trace.DivergenceReversed, backward.spread))
	distance = r.Number(record.Kind("klDistance"), forward.distance, record.Slipping(distance, trace.DivergenceReversed, backward.distance))
	volume = r.Number(record.Kind("klVolume"), forward.volume, record.Slipping(volume, trace.DivergenceReversed, backward.volume))
	twice := record.Minus(record.Score(spread, distance, volume), record.Count(d))
	half := record.Over(twice, record.Slipping(record.Constant(2), trace.HalfOmitted, 1))
	r.Number(record.Kind("kl"), forward.kl(d)/c.logBase, c.inUnit(half, forward.kl(d)))
}

// pivot is a coordinate's variance given those before it. The determinant is the product of the pivots.
func pivot(g *gaussian.Density, cell int) trace.Expression {
	return record.Given("pivot", g.Root[cell]*g.Root[cell])
}

// inverse returns Σ⁻¹ = L⁻ᵀL⁻¹, row by row.
func inverse(g *gaussian.Density) []float64 {
	d := len(g.Mean)
	columns, entries := make([]float64, d*d), make([]float64, d*d)
	for j := range d {
		columns[j*d+j] = 1
		g.Whiten(columns[j*d:][:d])
	}
	for cell := range entries {
		for k := range d {
			entries[cell] += columns[cell/d*d+k] * columns[cell%d*d+k]
		}
	}
	return entries
}
