package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNormalizeRowsMatchesItsTwin(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		draw := sometimes(random, 0, 0, 1)
		src, got := fence(steps*layout.Stride, draw).inside(), fence(steps*layout.States, draw)
		want := slices.Clone(got)
		least := NormalizeRows(layout, got.inside(), src)
		sameBits(t, "least", []float64{least}, []float64{normalizeRowsPortable(layout, want.inside(), src)})
		sameBits(t, "dst", got, want)
	})
}

func TestPosteriorRowsMatchesItsTwin(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		draw := sometimes(random, 0, 0, 1)
		future := fence(steps*layout.Stride, draw).inside()
		beliefs, weights := fence(steps*layout.States, draw), fence(steps*layout.Stride, draw)
		wantBeliefs, wantWeights := slices.Clone(beliefs), slices.Clone(weights)
		least := PosteriorRows(layout, beliefs.inside(), future, weights.inside())
		sameBits(t, "least", []float64{least}, []float64{posteriorRowsPortable(layout, wantBeliefs.inside(), future, wantWeights.inside())})
		sameBits(t, "beliefs", beliefs, wantBeliefs)
		sameBits(t, "weights", weights, wantWeights)
	})
}

func TestArgMaxRowsMatchesItsTwin(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		src := fence(steps*layout.States, sometimes(random, 0, 0, 1)).inside()
		got, want := make([]int32, steps), make([]int32, steps)
		ArgMaxRows(got, src, layout.States, 0.9)
		argMaxRowsPortable(want, src, layout.States, 0.9)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, but the portable twin gives %v", got, want)
		}
	})
}

func TestArgMaxRowsFindsEachPlaceOfAWideRow(t *testing.T) {
	for columns := 62; columns <= 67; columns++ {
		src, got := make([]float64, columns*columns), make([]int32, columns)
		for r := range columns {
			src[r*columns+r], src[r*columns+columns-1] = 0.95, 1
		}
		ArgMaxRows(got, src, columns, 0.9)
		for r, place := range got {
			if int(place) != r {
				t.Fatalf("row %d of %d columns gives %d", r, columns, place)
			}
		}
	}
}

func TestLargestIndexMatchesItsTwin(t *testing.T) {
	for n := range 14 {
		for place := range n {
			for _, outlier := range []int32{77, -1, math.MinInt32} {
				indexes := slices.Repeat([]int32{3}, n)
				indexes[place] = outlier
				if got, want := LargestIndex(indexes), largestIndexPortable(indexes); got != want {
					t.Fatalf("%v: got %d, but the portable twin gives %d", indexes, got, want)
				}
			}
		}
	}
}

func TestTranslateMatchesItsTwin(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		codes, table := randomIndexes(random, steps, layout.States), randomIndexes(random, layout.States, 1000)
		got, want := make([]int32, steps+1), make([]int32, steps+1)
		Translate(got, codes, table)
		translatePortable(want, codes, table)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, but the portable twin gives %v", got, want)
		}
	})
}
