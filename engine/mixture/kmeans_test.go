package mixture

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

func TestKMeansEndsWithNearestCentersThatAreMeans(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		points, fit := anyFit(t, 300)
		points = slices.DeleteFunc(points, func(point []float64) bool { return !slices.ContainsFunc(point, numeric.IsKnown) })
		result := must(KMeans(nil, tableOf(points...), KMeansOptions{K: fit.Components, Restarts: new(1), Tolerance: new(1e-300), CommonOptions: fit.CommonOptions}))
		inertia, pulls := 0.0, map[[2]int]float64{}
		for row, point := range points {
			label, distances := int(result.Labels[row]), make([]float64, len(result.Centers))
			for i, x := range point {
				for k := 0; numeric.IsKnown(x) && k < len(distances); k++ {
					gap := x - result.Centers[k][i]
					if distances[k] += gap * gap; k == label {
						pulls[[2]int{k, i}] += gap
					}
				}
			}
			near(t, "a point's distance", distances[label], slices.Min(distances), 1e-9)
			inertia += distances[label]
		}
		for _, pull := range pulls {
			near(t, "the pull on a center", pull, 0, 1e-9)
		}
		near(t, "inertia", result.Inertia, inertia, 1e-9)
		near(t, "the best run", result.Inertia, slices.Min(result.Runs), 1e-8)
		for i, after := range result.History[1:] {
			if after > result.History[i]+1e-9 {
				t.Fatalf("%v rises", result.History)
			}
		}
	})
}

func TestPlusPlusFindsOneFarPointAmongThousands(t *testing.T) {
	points := append(scatter(1, 5000, 1, 0), []float64{1e4})
	result := must(KMeans(nil, tableOf(points...), KMeansOptions{K: new(2), Restarts: new(0), Iterations: new(0)}))
	if slices.Min(result.Sizes) != 1 {
		t.Errorf("the seeds are %v", result.Centers)
	}
}

func TestAnEmptyClusterMovesToTheFarthestPoint(t *testing.T) {
	job := &work.Job{}
	result := must(KMeans(job, tableOf([]float64{0}, []float64{2}, []float64{10}), KMeansOptions{Start: []Vector{{1}, {100}}}))
	if !slices.Equal(result.Labels, []int32{0, 0, 1}) || result.Inertia != 2 || len(job.Warnings) > 0 {
		t.Errorf("%+v, %v", result, job.Warnings)
	}
}
