package mixture

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/tracetest"
	"pgmkit/engine/trace"
)

// verify also checks that no step has fallen back on a bare number, but for these kinds.
func verify(t rapid.TB, working *trace.Trace, bare ...string) {
	tracetest.Verify(t, working)
	for _, step := range working.Steps {
		if step.Expression.Role == "solved" && !slices.Contains(bare, step.Kind) {
			t.Fatalf("%s: %s has no formula", working.Algorithm, step.ID)
		}
	}
}

func TestTracesGiveTheirValuesAndChangeNoAnswer(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		points, options := anyFit(t, 14)
		options.Method, options.Iterations = rapid.SampledFrom(methods).Draw(t, "method"), new(rapid.IntRange(0, 3).Draw(t, "iterations"))
		options.Form, options.VarianceFloor = rapid.SampledFrom([]trace.Form{trace.Plain, trace.Log}).Draw(t, "form"), new(0.05)
		table := tableOf(points...)
		quiet, err := Fit(nil, table, options)
		if err != nil {
			t.Skip("too few points are left")
		}
		options.Explain, options.ExplainUpdate = true, new(rapid.IntRange(1, 4).Draw(t, "update"))
		result, bare := must(Fit(nil, table, options)), []string{"logLikelihoodAfter", "mixtureElbo", "filledCoordinate"}
		if options.Method == Gibbs {
			bare = append(bare, "newWeight", "newMean", "newVariance", "newCovariance")
		}
		verify(t, result.Trace, bare...)
		if result.Trace = nil; !reflect.DeepEqual(result, quiet) {
			t.Fatal("explain changed the answer")
		}
		model := must(New(nil, result.Model))
		verify(t, must(model.Classify(nil, table, trace.Options{Explain: true, Form: options.Form})).Trace)
		verify(t, must(model.Sample(nil, SampleOptions{Count: new(3), Seed: options.Seed, Explain: true})).Trace)
		if clusters, err := KMeans(nil, table, KMeansOptions{K: options.Components, Iterations: options.Iterations, CommonOptions: options.CommonOptions}); err == nil {
			verify(t, clusters.Trace, "inertiaAfter", "newCenter")
		}
	})
}

func TestASubnormalDensityKeepsItsFormula(t *testing.T) {
	unit := Matrix{{1}}
	for far := 37.7; far < 38.6; far += 0.003 {
		model := must(New(nil, Spec{Weights: []float64{0.5, 0.5}, Means: []Vector{{0}, {far}}, Covariances: []Matrix{unit, unit}}))
		verify(t, must(model.Classify(nil, tableOf([]float64{0}), trace.Options{Explain: true})).Trace)
	}
}

func TestSlipsAreDiagnosed(t *testing.T) {
	explain := CommonOptions{Explain: true}
	points := tableOf([]float64{0, 0}, []float64{3, 4}, []float64{9, 9}, []float64{missing, 10})
	clusters := must(KMeans(nil, points, KMeansOptions{Start: []Vector{{0, 0}, {9, 9}}, CommonOptions: explain})).Trace
	start := must(New(nil, Spec{Weights: []float64{0.2, 0.8}, Means: []Vector{{-1}, {1}}, Covariances: []Matrix{{{1}}, {{1}}}}))
	two := must(Fit(nil, tableOf([]float64{0}, []float64{2}), FitOptions{Start: start, Iterations: new(1), CommonOptions: explain})).Trace
	start = must(New(nil, Spec{Weights: []float64{1}, Means: []Vector{{0, 0}}, Covariances: []Matrix{{{1, 0}, {0, 1}}}}))
	one := must(Fit(nil, points, FitOptions{Start: start, Iterations: new(1), VarianceFloor: new(0.0), CommonOptions: explain})).Trace
	for _, slip := range []struct {
		working    *trace.Trace
		id, answer string
		want       trace.Diagnosis
	}{
		{clusters, "squaredDistance[2][1]", "5", trace.DistanceNotSquared},
		{clusters, `newCenter[1,2]`, "4/4", trace.DividedByAllPoints},
		{two, "responsibility[1][1]", "0.50", trace.MixingWeightOmitted},
		{two, "responsibility[1][1]", "0.0484", trace.NotNormalised},
		{one, "newCovariance[1,2,2]", "(16+81+100)/4", trace.OldMeanUsed},
		{one, "newCovariance[1,1,1]", "(9+0+36+9)/4", trace.MissingVarianceOmitted},
	} {
		var answers data.Named[trace.Value]
		answers.Add(slip.id, trace.Name(slip.answer))
		if mark := must(slip.working.Check(answers)).Verdicts.Values[0]; mark.Diagnosis != slip.want {
			t.Errorf("%s = %s is marked %+v", slip.id, slip.answer, mark)
		}
	}
}
