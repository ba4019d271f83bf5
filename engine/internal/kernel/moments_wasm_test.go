package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMomentKernelsMatchTheirTwins(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		w := Windows{Count: steps, Step: 1 + random.IntN(3)}
		w.Width = w.Step * (1 + random.IntN(3))
		w.Diagonal = w.Width == w.Step && random.IntN(2) == 0
		w.Values = fence(max(0, steps-1)*w.Step+w.Width, sometimes(random, math.MaxFloat64, -3, 3)).inside()
		forms, got := fence(layout.Stride/2*w.FormSize(), random.NormFloat64).inside(), fence(steps*layout.Stride, random.Float64)
		want := slices.Clone(got)
		ScoreWindows(layout, got.inside(), forms, w)
		scoreWindowsPortable(layout, want.inside(), forms, w)
		sameBits(t, "scores", got, want)

		deviations := func() Deviations {
			return Deviations{fence(max(0, steps-1)*w.Step+1, random.NormFloat64).inside(), fence(layout.Stride, random.Float64).inside()}
		}
		a, b := deviations(), deviations()
		if layout.States%3 == 0 {
			b = a
		}
		weights := fence(max(0, steps-1)*layout.States+layout.Stride, random.Float64).inside()
		got = fence(3*layout.Stride, random.Float64)
		want = slices.Clone(got)
		SumMoments(layout, got.inside(), weights, steps, w.Step, a, b)
		sumMomentsPortable(layout, want.inside(), weights, steps, w.Step, a, b)
		sameBits(t, "moments", got, want)
	})
}
