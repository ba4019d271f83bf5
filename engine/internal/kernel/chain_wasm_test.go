package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// twinSweeps returns two equal sweeps, and the fenced rows that each writes: Before, then After.
func twinSweeps(random *rand.Rand, layout Layout, steps int, draw func() float64) (sweeps [2]*Sweep, rows [2][2]fenced) {
	const symbols = 3
	shared := Sweep{
		Layout:   layout,
		Matrix:   fence(layout.States*layout.Stride, draw).inside(),
		Table:    fence(symbols*layout.Stride, draw).inside(),
		Index:    randomIndexes(random, steps, symbols),
		Reversed: random.IntN(2) == 0,
	}
	start := fence((steps+1)*layout.Stride, draw)
	for k := range sweeps {
		rows[k] = [2]fenced{slices.Clone(start), slices.Clone(start)}
		sweeps[k] = new(shared)
		sweeps[k].Before, sweeps[k].After = rows[k][0].inside(), rows[k][1].inside()
	}
	return sweeps, rows
}

func TestSumProductMatchesItsTwin(t *testing.T) {
	stoppedEarly, finished := 0, 0
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		for _, trustZeros := range []bool{false, true} {
			for _, floor := range []float64{1e-300, 1e-4} {
				sweeps, rows := twinSweeps(random, layout, steps, sometimes(random, 0, 0, 0.3))
				got, want := SumProduct(sweeps[0], floor, trustZeros), sumProductPortable(sweeps[1], floor, trustZeros)
				if got != want {
					t.Fatalf("%d states: took %d steps, but the portable twin took %d", layout.States, got, want)
				}
				end := len(rows[0][0])
				if got < steps {
					end = margin + (got+1)*layout.Stride
					stoppedEarly++
				} else {
					finished++
				}
				sameBits(t, "Before", rows[0][0][:end], rows[1][0][:end])
				sameBits(t, "After", rows[0][1][:end], rows[1][1][:end])
			}
		}
	})
	if stoppedEarly < 20 || finished < 20 {
		t.Errorf("%d sweeps stopped early and %d finished: both must be tried", stoppedEarly, finished)
	}
}

func TestMaxSumMatchesItsTwin(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		sweeps, rows := twinSweeps(random, layout, steps, sometimes(random, math.Inf(-1), -5, 5))
		MaxSum(sweeps[0])
		maxSumPortable(sweeps[1])
		sameBits(t, "After", rows[0][1], rows[1][1])
	})
}

func TestBacktrackMatchesItsTwin(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		tenths := sometimes(random, math.Inf(-1), -9, 3) // sums of tenths tie, up to rounding
		draw := func() float64 { return math.Round(tenths()) / 10 }
		scores, incoming := fence(steps*layout.Stride, draw).inside(), fence(layout.States*layout.Stride, draw).inside()
		for i := range scores {
			if i%layout.Stride >= layout.States {
				scores[i] = math.Inf(-1)
			}
		}
		got, want, next := make([]int32, steps), make([]int32, steps), random.IntN(layout.States)
		Backtrack(layout, got, scores, incoming, next, 1e-15)
		backtrackPortable(layout, want, scores, incoming, next, 1e-15)
		if !slices.Equal(got, want) {
			t.Fatalf("path %v, but the portable twin gives %v", got, want)
		}
	})
}

func TestBacktrackMendsStretchesWhosePathsMeetLateOrNever(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		layout, steps, stickiness := NewLayout(1+random.IntN(18)), 250+random.IntN(400), 12*random.Float64()
		scores, incoming := make([]float64, steps*layout.Stride), make([]float64, layout.States*layout.Stride)
		for i := range scores {
			if scores[i] = random.NormFloat64(); i%layout.Stride >= layout.States {
				scores[i] = math.Inf(-1)
			}
		}
		for state, from := range random.Perm(layout.States) {
			incoming[state*layout.Stride+from] = stickiness
		}
		got, want, next := make([]int32, steps), make([]int32, steps), random.IntN(layout.States)
		Backtrack(layout, got, scores, incoming, next, 1e-15)
		backtrackPortable(layout, want, scores, incoming, next, 1e-15)
		if !slices.Equal(got, want) {
			t.Fatalf("%d states, %d steps: path %v, but the portable twin gives %v", layout.States, steps, got, want)
		}
	}
}

func TestAddProductsMatchesItsTwin(t *testing.T) {
	eachShape(t, func(t *testing.T, random *rand.Rand, layout Layout, steps int) {
		draw := sometimes(random, 0, 0, 1)
		left, right := fence(steps*layout.Stride, draw).inside(), fence(steps*layout.Stride, draw).inside()
		got := fence(layout.States*layout.Stride, draw)
		want := slices.Clone(got)
		AddProducts(layout, got.inside(), left, right, steps)
		addProductsPortable(layout, want.inside(), left, right, steps)
		sameBits(t, "dst", got, want)
	})
}
