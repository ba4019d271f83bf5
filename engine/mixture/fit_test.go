package mixture

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

func TestLikelihoodAndELBONeverFall(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		points, options := anyFit(t, 300)
		options.Method, options.VarianceFloor = rapid.SampledFrom([]Method{EM, Variational}).Draw(t, "method"), new(0.0)
		result, err := Fit(nil, tableOf(points...), options)
		if fault.CodeOf(err) == fault.InvalidInput && options.Method == EM {
			t.Skip("a component collapsed")
		}
		if err != nil || len(result.History) != 9 || result.Converged {
			t.Fatal(err, result)
		}
		for i, objective := range result.History[1:] {
			if !(objective >= result.History[i]-1e-6) {
				t.Fatalf("update %d of %v falls", i+1, result.History)
			}
		}
		classified := must(must(New(nil, result.Model)).Classify(nil, tableOf(points...), trace.Options{}))
		near(t, "logLikelihood", result.LogLikelihood, classified.LogLikelihood, 1e-6)
	})
}

func TestEachMethodRecoversAPlantedMixture(t *testing.T) {
	truth := planted(t)
	drawn := must(truth.Sample(nil, SampleOptions{Count: new(3000), Seed: 5})).Rows
	for cell := 0; cell < len(drawn.Values); cell += 7 {
		drawn.Values[cell] = missing
	}
	points, want := tableOf(numeric.Rows(drawn.Values, 3000, 2, 2)...), truth.Spec()
	for _, method := range methods {
		result := must(Fit(nil, points, FitOptions{Components: new(3), Method: method, Iterations: new(150), Restarts: new(1)}))
		if !result.Converged {
			t.Errorf("%s did not converge", method)
		}
		for k, mean := range result.Model.Means {
			j := slices.IndexFunc(want.Means, func(m Vector) bool { return math.Hypot(m[0]-mean[0], m[1]-mean[1]) < 0.15 })
			if j < 0 {
				t.Fatalf("%s: no mean is near %v", method, mean)
			}
			near(t, string(method)+" weight", result.Model.Weights[k], want.Weights[j], 0.03)
			for cell := range 4 {
				own, scale := want.Covariances[j], want.Covariances[j][cell/2][cell/2]*want.Covariances[j][cell%2][cell%2]
				near(t, string(method)+" covariance", result.Model.Covariances[k][cell/2][cell%2], own[cell/2][cell%2], 0.15*math.Sqrt(scale))
			}
		}
	}
}

// With one component the factored posterior is the true one, so the ELBO is the evidence: the product of each point's
// predictive density, a Student's t, given those before it.
func TestOneComponentHasTheExactEvidence(t *testing.T) {
	lgamma := func(x float64) float64 { log, _ := math.Lgamma(x); return log }
	points := scatter(3, 9, 2, 0)
	for _, covariance := range shapes {
		result := must(Fit(nil, tableOf(points...), FitOptions{Components: new(1), Method: Variational, Covariance: covariance,
			Prior: &Prior{Mean: Vector{1, -1}, Strength: new(0.5), Variances: Vector{2, 2}, Degrees: new(3.0)}}))
		mean, strength, degrees, evidence := [2]float64{1, -1}, 0.5, 3.0, 0.0
		xx, xy, yy := 2.0, 0.0, 2.0
		// student is the log density of d numbers, where q is their squared distance under the scale of the inverse Wishart.
		student := func(d, freedom, logDeterminant, q float64) float64 {
			share := strength / (strength + 1)
			return lgamma((freedom+d)/2) - lgamma(freedom/2) + d/2*math.Log(share/math.Pi) - logDeterminant/2 - (freedom+d)/2*math.Log1p(share*q)
		}
		for _, point := range points {
			x, y, share := point[0]-mean[0], point[1]-mean[1], strength/(strength+1)
			switch determinant := xx*yy - xy*xy; covariance {
			case Diagonal:
				evidence += student(1, degrees, math.Log(xx), x*x/xx) + student(1, degrees, math.Log(yy), y*y/yy)
			case Spherical:
				evidence += student(2, degrees, 2*math.Log(xx+yy-2), (x*x+y*y)/(xx+yy-2))
				degrees++
			default:
				evidence += student(2, degrees-1, math.Log(determinant), (yy*x*x-2*xy*x*y+xx*y*y)/determinant)
			}
			xx, xy, yy, strength, degrees = xx+share*x*x, xy+share*x*y, yy+share*y*y, strength+1, degrees+1
			mean = [2]float64{mean[0] + x/strength, mean[1] + y/strength}
		}
		near(t, string(covariance), *result.ELBO, evidence, 1e-9)
	}
}

func TestGibbsDrawsFromTheConjugatePosterior(t *testing.T) {
	var spiral [][]float64 // barely correlated, so that each variance is drawn in its own right
	for i := range 10 {
		spiral = append(spiral, []float64{math.Cos(float64(2 * i)), 3*math.Sin(float64(2*i)) + 0.1*float64(i)})
	}
	points := tableOf(spiral...)
	for _, covariance := range shapes {
		options := FitOptions{Components: new(1), Method: Variational, Covariance: covariance}
		exact, block := must(Fit(nil, points, options)).Posterior[0], map[Covariance]float64{Full: 2, Tied: 2, Diagonal: 1, Spherical: 1}[covariance]
		options.Method, options.Iterations, options.Snapshots = Gibbs, new(5000), true
		result, spread := must(Fit(nil, points, options)), 0.0
		for cell := range 4 {
			want := exact.Scale[cell/2][cell%2] / (exact.Degrees - block - 1)
			scale := math.Sqrt(exact.Scale[cell/2][cell/2]*exact.Scale[cell%2][cell%2]) / (exact.Degrees - block - 1)
			near(t, string(covariance), result.Model.Covariances[0][cell/2][cell%2], want, 0.025*scale)
		}
		for _, draw := range result.Snapshots[1:] {
			gap := draw.Means[0][1] - exact.Mean[1]
			spread += gap * gap / 5000
		}
		near(t, "the variance of a mean", spread*exact.Strength/result.Model.Covariances[0][1][1], 1, 0.1)
	}
}

func TestGibbsUndoesLabelSwitching(t *testing.T) {
	points := tableOf([]float64{-2.2}, []float64{-2}, []float64{-1.7}, []float64{1.8}, []float64{2}, []float64{2.3})
	result := must(Fit(nil, points, FitOptions{Components: new(2), Method: Gibbs, Iterations: new(3000),
		Prior: &Prior{Variances: Vector{4}, Strength: new(0.3), Degrees: new(5.0)}, Snapshots: true}))
	ordered := 0.0
	for _, draw := range result.Snapshots {
		if draw.Means[0][0] < draw.Means[1][0] {
			ordered += 1.0 / 3000
		}
	}
	near(t, "the share of draws in one order", ordered, 0.5, 0.3)
	if gap := math.Abs(result.Model.Means[0][0] - result.Model.Means[1][0]); gap < 2.5 {
		t.Errorf("the means are only %v apart", gap)
	}
}

// Duda, Hart and Stork, Pattern Classification, section 3.9.
func TestAMissingCoordinateIsIntegratedOut(t *testing.T) {
	start := must(New(nil, Spec{Weights: []float64{1}, Means: []Vector{{0, 0}}, Covariances: []Matrix{{{1, 0}, {0, 1}}}}))
	points := tableOf([]float64{0, 2}, []float64{1, 0}, []float64{2, 2}, []float64{missing, 4}, []float64{missing, missing})
	result := must(Fit(nil, points, FitOptions{Start: start, Covariance: Diagonal, Iterations: new(1), VarianceFloor: new(0.0)}))
	near(t, "mean", result.Model.Means[0][0], 0.75, 1e-15)
	near(t, "variance", result.Model.Covariances[0][0][0], 0.9375, 1e-15)
	near(t, "bic", result.BIC+2*result.LogLikelihood, 4*math.Log(4), 1e-12)
}

func TestDegeneratePointsGiveAModel(t *testing.T) {
	for name, point := range map[string]func(x float64) []float64{
		"constant":       func(float64) []float64 { return []float64{3.9, 4.2} },
		"on a line":      func(x float64) []float64 { return []float64{x, 2 * x} },
		"on a vast line": func(x float64) []float64 { return []float64{1e12 * x, 3e12 * x} },
		"two spots":      func(x float64) []float64 { return []float64{math.Mod(x, 2), 1e9} },
		"tiny":           func(x float64) []float64 { return []float64{1e-120 * x, 1e-120 * x * x} },
		"vast":           func(x float64) []float64 { return []float64{1e98 * x, 1e97 * x * x} },
	} {
		var points [][]float64
		for x := range 12 {
			points = append(points, point(float64(x)))
		}
		for i := range len(methods) * len(shapes) {
			options := FitOptions{Components: new(3), Method: methods[i%3], Covariance: shapes[i/3], Iterations: new(20), Explain: true}
			result, err := Fit(nil, tableOf(points...), options)
			if err == nil {
				_, err = New(nil, result.Model)
			}
			if total := result.BIC + numeric.Sum(result.History); err != nil || !(math.Abs(total) < math.MaxFloat64) {
				t.Errorf("%s, %s, %s: %v, %v", name, options.Method, options.Covariance, err, total)
			}
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	two, narrow := tableOf([]float64{1, 2}, []float64{1, 5}), must(New(nil, Spec{Weights: []float64{1}, Means: []Vector{{1, 2}}, Covariances: []Matrix{{{1, 0}, {0, 1e-308}}}}))
	failure := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		"more-groups-than-points options.components": failure(Fit(nil, two, FitOptions{Components: new(3)})),
		"groups-or-start options.k":                  failure(KMeans(nil, two, KMeansOptions{})),
		"start-size options.start":                   failure(Fit(nil, two, FitOptions{Components: new(2), Start: narrow})),
		"coordinate-count options.start[0]":          failure(KMeans(nil, two, KMeansOptions{Start: []Vector{{1}}})),
		"component-collapsed options.varianceFloor":  failure(Fit(nil, two, FitOptions{Components: new(1), VarianceFloor: new(0.0)})),
		"point-beyond-reach points[1]":               failure(Fit(nil, two, FitOptions{Start: narrow})),
		"out-of-range options.prior.degrees":         failure(Fit(nil, two, FitOptions{Components: new(1), Method: Gibbs, Prior: &Prior{Degrees: new(1.0)}})),
		"out-of-range points[0][1]":                  failure(KMeans(nil, tableOf([]float64{0, 1e200}), KMeansOptions{K: new(1)})),
		"coordinate-never-seen points":               failure(KMeans(nil, tableOf([]float64{0, missing}), KMeansOptions{K: new(1)})),
		"point-without-coordinates points[1]":        failure(KMeans(nil, tableOf([]float64{0}, []float64{missing}), KMeansOptions{K: new(1)})),
		"operations-limit ":                          failure(Fit(&work.Job{MaxOperations: 1e8}, two, FitOptions{Components: new(1), Method: Gibbs, Restarts: new(10_000)})),
		"aborted ":                                   failure(Fit(&work.Job{OnProgress: func(float64) bool { return false }}, two, FitOptions{Components: new(1)})),
	} {
		if e, ok := errors.AsType[*fault.Error](err); !ok || e.Key+" "+e.Path.String() != want {
			t.Errorf("%v is not %s", err, want)
		}
	}
}

func TestAnUpdateInManyDimensionsIsThatOfThePlainFormulas(t *testing.T) {
	for i := range 12 {
		d, k := []int{6, 7, 12, 13}[i/3], i%3
		points := scatter(uint64(d), 331, d, 0)
		options := FitOptions{Components: new(3), Init: FromPoints, Restarts: new(0), Iterations: new(2), VarianceFloor: new(0.0), Snapshots: true}
		result := must(Fit(nil, tableOf(points...), options))
		before, after := must(New(nil, result.Snapshots[1])), result.Model
		alone := &Model{components: before.components[k : k+1]}
		logLikelihood, count, sums := 0.0, 0.0, make([]float64, d*d)
		for _, x := range points {
			share := math.Exp(alone.LogDensity(x) - before.LogDensity(x))
			logLikelihood, count = logLikelihood+before.LogDensity(x), count+share
			for cell := range sums {
				sums[cell] += share * (x[cell/d] - after.Means[k][cell/d]) * (x[cell%d] - after.Means[k][cell%d])
			}
		}
		near(t, "logLikelihood", result.History[1], logLikelihood, 1e-9)
		for cell, sum := range sums {
			near(t, "covariance", after.Covariances[k][cell/d][cell%d], sum/count, 1e-11)
		}
	}
}
