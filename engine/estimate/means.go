package estimate

import (
	"cmp"
	"math"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Gamma is a belief about the mean of Poisson counts.
type Gamma struct {
	// Shape counts as so many events.
	Shape float64 `pgm:"required"`
	// Rate counts as so many observations. It is one over the scale.
	Rate float64 `pgm:"required"`
}

// Normal is a belief about the mean of readings whose variance is known.
type Normal struct {
	// Mean is the centre of the belief.
	Mean float64 `pgm:"required"`
	// Variance is its spread, above 0.
	Variance float64 `pgm:"required"`
}

func (g Gamma) update(seen *Data, r *record.Recorder) (*updated, error) {
	err := cmp.Or(checkShape(g.Shape, "shape"), checkShape(g.Rate, "rate"), seen.only("gamma", "observations"), checkCounts(seen.Observations, "observations"))
	if err != nil {
		return nil, err
	}
	n, sum := float64(len(seen.Observations)), numeric.Sum(seen.Observations)
	after := Gamma{g.Shape + sum, g.Rate + n}
	mean, mode := after.Shape/after.Rate, max(after.Shape-1, 0)/after.Rate
	u := &updated{
		Update{Posterior: after, MAP: &data.Vector{mode}, Mean: data.Vector{mean}, Variance: data.Vector{mean / after.Rate}},
		[]estimate{{prior: g, posterior: after}},
	}
	if n > 0 {
		u.MLE, u.estimates[0].likelihood = &data.Vector{sum / n}, Gamma{sum + 1, n}
	}
	u.LogEvidence = logRising(g.Shape, sum) - g.Shape*math.Log1p(n/g.Rate) - sum*math.Log(after.Rate)
	for _, x := range seen.Observations {
		u.LogEvidence -= numeric.LogGamma(x + 1)
	}
	if r == nil {
		return u, nil
	}

	r.Section("gamma-update")
	total := recordSum(r, seen.Observations, sum)
	shape := r.Number(record.Kind("updatedShape"), after.Shape, record.Score(priorPart(g.Shape), total))
	rate := r.Number(record.Kind("updatedRate"), after.Rate, record.Score(priorPart(g.Rate), sampleSize(n)))
	r.Section("gamma-estimates")
	if n > 0 {
		r.Number(record.Kind("mle"), sum/n, record.Over(total, record.Count(n)))
	}
	peak := record.Given("boundary", 0)
	if after.Shape >= 1 {
		peak = record.Over(record.Minus(shape, modeShift(1)), rate)
	}
	r.Number(record.Kind("map"), mode, peak)
	r.Number(record.Kind("meanEstimate"), mean, record.Slipping(record.Over(shape, rate), trace.ModeForMean, mode))
	return u, nil
}

func (p Normal) check(seen *Data) error {
	if !numeric.IsFinite(p.Mean) {
		return fault.InvalidModel.Because("not-finite", "found", p.Mean).At("prior", "mean")
	}
	if !(p.Variance > 0 && numeric.IsFinite(p.Variance)) {
		return fault.InvalidModel.Because("bad-variance", "found", p.Variance).At("prior", "variance")
	}
	if err := seen.only("normal", "observations", "variance"); err != nil {
		return err
	}
	if !(*seen.Variance > 0 && numeric.IsFinite(*seen.Variance)) {
		return fault.InvalidInput.Because("bad-variance", "found", *seen.Variance).At("data", "variance")
	}
	for i, x := range seen.Observations {
		if !numeric.IsFinite(x) {
			return fault.InvalidInput.Because("not-finite", "found", x).At("data", "observations", i)
		}
	}
	return nil
}

func (p Normal) update(seen *Data, r *record.Recorder) (*updated, error) {
	if err := p.check(seen); err != nil {
		return nil, err
	}
	n, noise := float64(len(seen.Observations)), *seen.Variance
	u, after := &updated{estimates: []estimate{{prior: p}}}, p
	if n > 0 {
		// The readings' average is one reading of variance σ²/n. Each mean is weighted by the other's variance.
		average := Normal{numeric.Sum(seen.Observations) / n, noise / n}
		spread := p.Variance + average.Variance
		after.Mean = p.Mean*(average.Variance/spread) + average.Mean*(p.Variance/spread)
		after.Variance = min(p.Variance, average.Variance) * (max(p.Variance, average.Variance) / spread)
		if !(after.Variance > 0) {
			return nil, fault.InvalidInput.Because("estimate-overflow")
		}
		// p(x) = p(x | μ = x̄) × p(x̄) / p(x̄ | μ = x̄)
		u.LogEvidence = Normal{p.Mean, spread}.logDensity(average.Mean) - average.logDensity(average.Mean)
		for _, x := range seen.Observations {
			u.LogEvidence += Normal{average.Mean, noise}.logDensity(x)
		}
		u.MLE, u.estimates[0].likelihood = &data.Vector{average.Mean}, average
	}
	u.Posterior, u.estimates[0].posterior = after, after
	u.MAP, u.Mean, u.Variance = &data.Vector{after.Mean}, data.Vector{after.Mean}, data.Vector{after.Variance}
	if r != nil {
		p.explain(r, seen, after)
	}
	return u, nil
}

func (p Normal) explain(r *record.Recorder, seen *Data, after Normal) {
	n, sum, noise := float64(len(seen.Observations)), numeric.Sum(seen.Observations), *seen.Variance
	r.Section("normal-update")
	total := recordSum(r, seen.Observations, sum)
	fromPrior := record.Slipping(record.Slipping(record.Over(record.Constant(1), variance(p.Variance)), trace.VarianceAsPrecision, p.Variance), trace.PriorPartOmitted, 0)
	fromData := record.Slipping(record.Over(sampleSize(n), variance(noise)), trace.VarianceAsPrecision, noise/n)
	precision := r.Number(record.Kind("updatedPrecision"), 1/after.Variance, record.Score(fromPrior, fromData))
	spread := r.Number(record.Kind("updatedVariance"), after.Variance, record.Slipping(record.Over(record.Constant(1), precision), trace.VarianceAsPrecision, 1/after.Variance))
	weighted := record.Score(record.Over(priorPart(p.Mean), variance(p.Variance)), record.Over(total, variance(noise)))
	mean := r.Number(record.Kind("meanEstimate"), after.Mean, record.Times(spread, weighted))
	r.Section("normal-estimates")
	if n > 0 {
		r.Number(record.Kind("mle"), total.Value.Number/n, record.Over(total, record.Count(n)))
	}
	r.Number(record.Kind("map"), after.Mean, mean)
}
