package estimate_test

import (
	"math"
	"testing"

	"pgmkit/engine/data"
	"pgmkit/engine/estimate"
	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/tracetest"

	"pgregory.net/rapid"
)

func near(t rapid.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %v, not %v", what, got, want)
	}
}

func update(t rapid.TB, prior estimate.Prior, seen estimate.Data) estimate.Update {
	u, err := estimate.ConjugateUpdate(nil, prior, seen, estimate.Options{Curves: true, Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	tracetest.Verify(t, u.Trace)
	return u
}

func quarters(least, most int) *rapid.Generator[float64] {
	return rapid.Map(rapid.IntRange(least, most), func(n int) float64 { return float64(n) / 4 })
}

var count = rapid.Map(rapid.IntRange(0, 9), func(n int) float64 { return float64(n) })

// problem draws a prior, its data, and their likelihood as a function of the parameter.
func problem(t *rapid.T, shape *rapid.Generator[float64]) (estimate.Prior, estimate.Data, func(float64) float64) {
	a, b := shape.Draw(t, "a"), shape.Draw(t, "b")
	xs := rapid.SliceOfN(count, 2, 4).Draw(t, "observations")
	each := func(density func(x, theta float64) float64) func(float64) float64 {
		return func(theta float64) float64 {
			product := 1.0
			for _, x := range xs {
				product *= density(x, theta)
			}
			return product
		}
	}
	switch rapid.IntRange(0, 2).Draw(t, "family") {
	case 0:
		return estimate.Beta{Alpha: a, Beta: b}, estimate.Data{Successes: &xs[0], Failures: &xs[1]},
			func(theta float64) float64 { return math.Pow(theta, xs[0]) * math.Pow(1-theta, xs[1]) }
	case 1:
		return estimate.Gamma{Shape: a, Rate: b}, estimate.Data{Observations: xs},
			each(func(x, theta float64) float64 { return math.Pow(theta, x) * math.Exp(-theta) / math.Gamma(x+1) })
	}
	return estimate.Normal{Mean: a, Variance: b}, estimate.Data{Observations: xs, Variance: new(4.0)},
		each(func(x, theta float64) float64 { return math.Exp(-(x-theta)*(x-theta)/8) / math.Sqrt(8*math.Pi) })
}

func TestThePosteriorObeysBayesRuleAndItsSummariesAreItsIntegrals(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		prior, seen, likelihood := problem(t, quarters(8, 30))
		u := update(t, prior, seen)
		c := u.Curves[0]
		var inside, mean, variance, peak float64
		for i, x := range c.X {
			near(t, "the posterior", c.Posterior[i], c.Prior[i]*likelihood(x)/math.Exp(u.LogEvidence), 1e-9)
			if c.Posterior[i] > c.Posterior[int(peak)] {
				peak = float64(i)
			}
			if i == 0 {
				continue
			}
			middle, mass := (x+c.X[i-1])/2, (x-c.X[i-1])*(c.Posterior[i]+c.Posterior[i-1])/2
			mean, variance = mean+mass*middle, variance+mass*(middle-u.Mean[0])*(middle-u.Mean[0])
			if middle > u.Interval[0][0] && middle < u.Interval[0][1] {
				inside += mass
			}
		}
		deviation := math.Sqrt(u.Variance[0])
		near(t, "the interval's probability", inside, 0.95, 2e-3)
		near(t, "the mean", mean, u.Mean[0], 0.03*deviation)
		near(t, "the variance", variance/u.Variance[0], 1, 0.02)
		near(t, "the mode", c.X[int(peak)], (*u.MAP)[0], 0.1*deviation)
	})
}

func TestWeakPriorsHaveSoundSteps(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		prior, seen, _ := problem(t, quarters(1, 5))
		update(t, prior, seen)
		alpha := rapid.SliceOfN(quarters(1, 8), 3, 3).Draw(t, "alpha")
		counts := rapid.SliceOfN(count, 3, 3).Draw(t, "counts")
		die := update(t, estimate.Dirichlet{Alpha: alpha}, estimate.Data{Counts: counts})
		face := update(t, estimate.Beta{Alpha: alpha[1], Beta: alpha[0] + alpha[2]}, estimate.Data{Successes: &counts[1], Failures: new(counts[0] + counts[2])})
		near(t, "a face's lower end", die.Interval[1][0], face.Interval[0][0], 1e-12)
	})
}

// The quantiles of Beta(1, b) are 1 − (1 − p)^(1/b), and a symmetric beta tends to a normal.
func TestIntervalsKeepTheirDigitsAtEverySize(t *testing.T) {
	for n := 1.0; n <= 1e15; n *= 10 {
		u := update(t, estimate.Beta{Alpha: 1, Beta: 1}, estimate.Data{Successes: new(0.0), Failures: &n})
		for end, p := range []float64{0.025, 0.975} {
			near(t, "a rare event's end", u.Interval[0][end]/-math.Expm1(math.Log1p(-p)/(n+1)), 1, 1e-9)
		}
		near(t, "the evidence", u.LogEvidence, -math.Log1p(n), 1e-9)
		if n >= 1e6 {
			u = update(t, estimate.Beta{Alpha: 1, Beta: 1}, estimate.Data{Successes: &n, Failures: &n})
			near(t, "a fair coin's end", (u.Interval[0][1]-0.5)/math.Sqrt(u.Variance[0]), 1.959963984540054, 1e-6)
		}
	}
}

func compare(t rapid.TB, p, q estimate.Distribution, base *float64) estimate.Divergences {
	d, err := estimate.Divergence(nil, p, q, estimate.DivergenceOptions{Base: base, Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	tracetest.Verify(t, d.Trace)
	return d
}

func TestADiscreteDivergenceIsItsSum(t *testing.T) {
	p := estimate.Discrete{Names: []string{"a", "b", "c"}, Probabilities: []float64{0.5, 0.5, 0}}
	q := estimate.Discrete{Names: []string{"c", "a", "b"}, Probabilities: []float64{0.625, 0.25, 0.125}}
	d := compare(t, p, q, new(2.0))
	near(t, "KL", d.KL, 1.5, 1e-14)
	near(t, "the entropy", d.Entropy, 1, 1e-14)
	near(t, "the cross-entropy", d.CrossEntropy, 2.5, 1e-14)
	if !math.IsInf(d.Reverse, 1) || !math.IsInf(compare(t, q, p, nil).KL, 1) {
		t.Errorf("the reverse is %v", d.Reverse)
	}
}

// Independent coordinates add their divergences, and one linear map of both Gaussians changes nothing.
func TestAGaussianDivergenceSurvivesAShear(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		v, m, s := rapid.SliceOfN(quarters(1, 20), 4, 4).Draw(t, "variances"), quarters(-8, 8).Draw(t, "mean"), quarters(-8, 8).Draw(t, "shear")
		sheared := func(mean, a, b float64) estimate.Gaussian {
			return estimate.Gaussian{Mean: data.Vector{mean, s * mean}, Covariance: data.Matrix{{a, s * a}, {s * a, s*s*a + b}}}
		}
		single := func(mean, a, b float64) float64 {
			kl := compare(t, estimate.Gaussian{Mean: data.Vector{mean}, Variance: data.Vector{a}}, estimate.Gaussian{Mean: data.Vector{0}, Variance: data.Vector{b}}, nil).KL
			near(t, "one coordinate", kl, math.Log(b/a)/2+(a+mean*mean)/(2*b)-0.5, 1e-12)
			return kl
		}
		d := compare(t, sheared(m, v[0], v[1]), sheared(0, v[2], v[3]), nil)
		near(t, "KL", d.KL, single(m, v[0], v[2])+single(0, v[1], v[3]), 1e-11)
		near(t, "the entropy", d.Entropy, math.Log(2*math.Pi*math.E*math.Sqrt(v[0]*v[1])), 1e-12)
	})
}
