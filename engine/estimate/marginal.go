package estimate

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"pgmkit/engine/internal/numeric"
)

// marginal is a belief about one number.
type marginal interface {
	// quantile returns the point that has this much probability below it or, if upper, above it.
	quantile(tail float64, upper bool) float64
	logDensity(x float64) float64
}

// firstWhere returns the least float from 0 to most at which a rising condition holds. Floats that are not negative are
// ordered as their bits are, so 64 halvings reach it at any scale.
func firstWhere(most float64, holds func(x float64) bool) float64 {
	low, high := uint64(0), math.Float64bits(most)
	for high-low > 1 {
		if middle := low + (high-low)/2; holds(math.Float64frombits(middle)) {
			high = middle
		} else {
			low = middle
		}
	}
	if high < 1<<52 { // it underflows
		return 0
	}
	return math.Float64frombits(high)
}

func normalQuantile(tail float64, upper bool) float64 {
	z := firstWhere(40, func(z float64) bool { return math.Erfc(z/math.Sqrt2) <= 2*tail })
	if upper {
		return z
	}
	return -z
}

// largeShape is where the continued fractions lose more digits than an expansion about the normal does.
const largeShape = 3e4

// nearNormal is the Cornish-Fisher expansion of a standardised quantile, by skewness and excess kurtosis.
func nearNormal(tail float64, upper bool, skew, kurtosis float64) float64 {
	z := normalQuantile(tail, upper)
	return z + skew*(z*z-1)/6 + kurtosis*z*(z*z-3)/24 - skew*skew*z*(2*z*z-5)/36
}

func (b Beta) quantile(tail float64, upper bool) float64 {
	total := b.Alpha + b.Beta
	switch {
	case b.Alpha > b.Beta && b.Alpha > 1:
		return 1 - Beta{b.Beta, b.Alpha}.quantile(tail, !upper)
	case b.Alpha > largeShape:
		product := b.Alpha * b.Beta
		skew := 2 * (b.Beta - b.Alpha) * math.Sqrt((total+1)/product) / (total + 2)
		kurtosis := 1.5*skew*skew*(total+2)/(total+3) - 6/(total+3)
		return (b.Alpha + math.Sqrt(product/(total+1))*nearNormal(tail, upper, skew, kurtosis)) / total
	case b.Beta > 2e4*(b.Alpha+1): // −ln(1 − x) is then a gamma, to O(α²/β²)
		return -math.Expm1(-Gamma{b.Alpha, b.Beta + (b.Alpha-1)/2}.quantile(tail, upper))
	}
	return firstWhere(1, func(x float64) bool {
		switch {
		case !upper:
			return mathext.RegIncBeta(b.Alpha, b.Beta, x) >= tail
		case x < 1e-6: // 1 − x would round it away
			return 1-mathext.RegIncBeta(b.Alpha, b.Beta, x) <= tail
		}
		return mathext.RegIncBeta(b.Beta, b.Alpha, 1-x) <= tail
	})
}

func (g Gamma) quantile(tail float64, upper bool) float64 {
	if g.Shape > largeShape {
		deviation := math.Sqrt(g.Shape)
		return (g.Shape + deviation*nearNormal(tail, upper, 2/deviation, 6/g.Shape)) / g.Rate
	}
	return firstWhere(2*g.Shape+1000, func(x float64) bool {
		if upper {
			return mathext.GammaIncRegComp(g.Shape, x) <= tail
		}
		return mathext.GammaIncReg(g.Shape, x) >= tail
	}) / g.Rate
}

func (n Normal) quantile(tail float64, upper bool) float64 {
	return n.Mean + math.Sqrt(n.Variance)*normalQuantile(tail, upper)
}

// logRising is ln Γ(a + n) − ln Γ(a). For a large a the two would cancel, so Stirling's series is subtracted term by term.
func logRising(a, n float64) float64 {
	if a < 1e4 {
		return numeric.LogGamma(a+n) - numeric.LogGamma(a)
	}
	return (a-0.5)*math.Log1p(n/a) + n*(math.Log(a+n)-1) + (1/(a+n)-1/a)/12
}

// logBeta is Σ ln Γ(α) − ln Γ(Σ α), with the largest α taken out of both.
func logBeta(alphas []float64) (log float64) {
	largest, rest := slices.Index(alphas, slices.Max(alphas)), 0.0
	for i, alpha := range alphas {
		if i != largest {
			log, rest = log+numeric.LogGamma(alpha), rest+alpha
		}
	}
	return log - logRising(alphas[largest], rest)
}

// timesLog is weight × log, where 0 × −∞ is 0.
func timesLog(weight, log float64) float64 {
	if weight == 0 {
		return 0
	}
	return weight * log
}

func (b Beta) logDensity(x float64) float64 {
	return timesLog(b.Alpha-1, numeric.Log(x)) + timesLog(b.Beta-1, math.Log1p(-x)) - logBeta([]float64{b.Alpha, b.Beta})
}

func (g Gamma) logDensity(x float64) float64 {
	return timesLog(g.Shape-1, numeric.Log(g.Rate*x)) - g.Rate*x + numeric.Log(g.Rate) - numeric.LogGamma(g.Shape)
}

func (n Normal) logDensity(x float64) float64 {
	z := (x - n.Mean) / math.Sqrt(n.Variance)
	return -0.5 * (z*z + math.Log(2*math.Pi) + numeric.Log(n.Variance))
}

// Curve holds three densities of one parameter, for a chart.
type Curve struct {
	// X rises, in steps that are small wherever one of the densities is concentrated. It holds the ends of the
	// interval, and leaves out any point where a density is infinite.
	X []float64
	// Prior is the density before the data.
	Prior []float64
	// Likelihood is scaled to an area of 1. It is empty without data.
	Likelihood []float64
	// Posterior is the density after the data.
	Posterior []float64
}

// curvePoints is the number of steps across the bulk of each density.
const curvePoints = 100

func (e *estimate) curve(ends [2]float64) (c Curve) {
	beliefs := []marginal{e.prior, e.posterior}
	if e.likelihood != nil {
		beliefs = append(beliefs, e.likelihood)
	}
	var xs []float64
	span := func(from, to float64) {
		for i := range curvePoints + 1 {
			xs = append(xs, min(to, from+(to-from)*float64(i)/curvePoints))
		}
	}
	if _, bounded := e.prior.(Beta); bounded {
		span(0, 1)
	}
	xs = append(xs, ends[:]...)
	for _, belief := range beliefs {
		span(belief.quantile(1e-5, false), belief.quantile(1e-5, true))
	}
	slices.Sort(xs)
	for _, x := range slices.Compact(xs) {
		var heights [3]float64
		for i, belief := range beliefs {
			heights[i] = math.Exp(belief.logDensity(x))
		}
		if !numeric.IsFinite(x + numeric.Sum(heights[:])) {
			continue
		}
		c.X, c.Prior, c.Posterior = append(c.X, x), append(c.Prior, heights[0]), append(c.Posterior, heights[1])
		if e.likelihood != nil {
			c.Likelihood = append(c.Likelihood, heights[2])
		}
	}
	return c
}
