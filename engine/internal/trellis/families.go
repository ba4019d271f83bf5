package trellis

import (
	"math"
	"slices"

	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// density is the formula of a density, and that of its logarithm.
type density struct{ plain, log trace.Expression }

// heading returns the kind of section whose notes give a family's formula.
func heading(family emission.Family) string {
	normal, ok := family.(*emission.Normal)
	switch {
	case !ok:
		return "densities-poisson"
	case normal.Dimension > 1:
		return "densities-points"
	}
	return "densities-gaussian"
}

func densityOf(family emission.Family, observed emission.Observed, t, state int) density {
	normal, ok := family.(*emission.Normal)
	if !ok {
		return poisson(observed.Readings.Values[t], family.(emission.Poisson)[state])
	}
	components, point, past := normal.Components[state], observed.Readings.Row(t), normal.Past(observed, t)
	var plain, logs column
	for k := range components {
		f := gaussian(&components[k], point, past)
		if len(components) == 1 {
			return f
		}
		weight := record.Given("weight", components[k].Weight)
		plain = append(plain, record.Times(weight, f.plain))
		logs = append(logs, record.Apply(trace.Sum, record.Ln(weight), f.log))
	}
	return density{record.Apply(trace.Sum, plain...), record.Apply(trace.LogSumExp, logs...)}
}

// poisson is e^−λ λᵏ / k!.
func poisson(k, rate float64) density {
	count, lambda, negative := record.Count(k), record.Given("rate", rate), record.Given("rate", -rate)
	if k == 0 {
		return density{record.Exp(negative), negative}
	}
	logFactorial, _ := math.Lgamma(k + 1)
	factorial := record.Count(math.Round(math.Gamma(k + 1)))
	lnFactorial := record.Ln(factorial)
	if !givensAreFinite(&factorial) {
		lnFactorial = record.Constant(logFactorial)
	}
	power := record.Times(record.Exp(negative), record.Apply(trace.Power, lambda, count))
	logPower := record.Minus(record.Times(count, record.Ln(lambda)), lambda)
	return density{record.Over(power, factorial), record.Minus(logPower, lnFactorial)}
}

// gaussian is exp(−½ d²) / √((2π)ᴰ det Σ), over the coordinates that are known. For one of them, d² = (x − μ)² / σ².
func gaussian(c *emission.Component, point, past []float64) density {
	var known []int
	var residual []float64
	all := make([]float64, len(point))
	c.Residual(all, point, past)
	for i, x := range point {
		if !math.IsNaN(x) {
			known, residual = append(known, i), append(residual, all[i])
		}
	}
	var distance, volume trace.Expression
	if len(known) == 1 {
		i := known[0]
		variance := record.Given("variance", c.Covariance[i*len(point)+i])
		if v := variance.Value.Number; v != 1 && v*v <= math.MaxFloat64 {
			variance.Slips = []trace.Slip{{Diagnosis: trace.VarianceAsDeviation, Value: v * v}}
		}
		gap := record.Minus(record.Reading(point[i]), mean(c, i, past))
		distance = record.Over(record.Square(gap), variance)
		volume = record.Times(record.Constant(2), record.Constant(math.Pi), variance)
	} else {
		marginal, dimension := c.Marginal(known), float64(len(known))
		distance = record.Given("distance", 2*(marginal.LogPeak-marginal.LogAt(residual)))
		determinant := record.Given("determinant", math.Exp(-2*marginal.LogPeak-dimension*math.Log(2*math.Pi)))
		circle := record.Times(record.Constant(2), record.Constant(math.Pi))
		volume = record.Times(record.Apply(trace.Power, circle, record.Constant(dimension)), determinant)
	}
	exponent := record.Times(record.Constant(-0.5), distance)
	return density{
		record.Over(record.Exp(exponent), record.Apply(trace.Sqrt, volume)),
		record.Minus(exponent, record.Times(record.Constant(0.5), record.Ln(volume))),
	}
}

// mean is that of one coordinate, with a term for each number of an autoregression's past, the latest first.
func mean(c *emission.Component, i int, past []float64) trace.Expression {
	terms := column{record.Given("mean", c.Mean[i])}
	for j, reading := range slices.Backward(past) {
		terms = append(terms, record.Times(record.Given("coefficient", c.Coefficients[i*len(past)+j]), record.Reading(reading)))
	}
	return record.Score(terms...)
}

// Gaussian returns the formula of a component's density at a point, and that of its logarithm.
func Gaussian(c *emission.Component, point []float64) (plain, log trace.Expression) {
	f := gaussian(c, point, nil)
	return f.plain, f.log
}
