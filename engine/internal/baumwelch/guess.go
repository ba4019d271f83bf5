package baumwelch

import (
	"math"
	"math/rand/v2"
	"slices"

	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/kmeans"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
)

// A hunch writes the belief about the state at step t of a sequence, given how many steps come before the sequence.
type hunch func(belief []float64, observed emission.Observed, before, t int)

// guess returns a starting point with the zeros and the fixed fields of some parameters. It is the update that a guess
// at the states gives. Odd guesses tell states apart by what they show, and even ones by when, which finds states that
// differ only in variance or in dynamics.
func (l *Learner) guess(shape Parameters, seed int64, index int) (Parameters, error) {
	source, n := rand.New(random.New(seed, index)), len(shape.Initial)
	c, update := newCounts(shape), &emission.Update{Rules: &l.Rules, Shuffle: source}
	for state, p := range shape.Initial {
		c.first[state] = math.Ceil(p)
	}
	for slot, table := range shape.Tables {
		for cell, p := range table {
			if c.moves[slot][cell] = math.Ceil(p) * source.ExpFloat64(); cell%(n+1) == 0 && index%4 != 3 {
				c.moves[slot][cell] += math.Ceil(p) * float64(3*n) // most states last a while
			}
		}
	}
	if !update.Learns("emission") {
		return c.maximise(shape, update)
	}
	var believe hunch
	switch categorical, ok := shape.Family.(*emission.Categorical); {
	case index%2 == 0:
		believe = byStretch(int(l.meter.pass), n, source)
	case ok:
		believe = bySymbol(categorical.Symbols.Len(), n, source)
	default:
		believe = byCluster(l.Sequences, n, source)
	}
	c.shown = shape.Family.Statistics(update)
	before := 0
	for _, observed := range l.Sequences {
		for t := range observed.Len() {
			believe(l.beliefs[t*n:][:n], observed, before, t)
		}
		c.shown.Add(observed, l.beliefs)
		before += observed.Len()
	}
	return c.maximise(shape, update)
}

// bySymbol shares each symbol among the states at random.
func bySymbol(symbols, n int, source *rand.Rand) hunch {
	shares := make([]float64, (symbols+1)*n)
	for i := range shares {
		shares[i] = 0.01 + source.ExpFloat64()
	}
	return func(belief []float64, observed emission.Observed, _, t int) {
		copy(belief, shares[int(observed.Index[t])*n:])
	}
}

// byStretch gives each state a stretch of the steps, and a quarter as much weight again spread over all of them.
func byStretch(steps, n int, source *rand.Rand) hunch {
	length, starts := min(steps, 8+source.IntN(25)), make([]int, n)
	for state := range starts {
		starts[state] = source.IntN(steps - length + 1)
	}
	background := float64(length) / float64(4*steps)
	return func(belief []float64, _ emission.Observed, before, t int) {
		for state, start := range starts {
			if belief[state] = background; before+t >= start && before+t < start+length {
				belief[state]++
			}
		}
	}
}

// byCluster gives each reading, all but a little, to the state with the nearest centre.
func byCluster(sequences []emission.Observed, n int, source *rand.Rand) hunch {
	_, variances := emission.Spread(sequences)
	// distance is squared, in standard deviations, over the coordinates that both readings have.
	distance := func(a, b []float64) (total float64) {
		for i, x := range a {
			if square := (x - b[i]) * (x - b[i]) / variances[i]; square > 0 {
				total += square
			}
		}
		return total
	}
	sample := someReadings(sequences, source)
	centres, _ := kmeans.Seeds(len(sample), n, source, func(gaps []float64, centre int) error { // which never fails
		for i, reading := range sample {
			gaps[i] = min(gaps[i], distance(reading, sample[centre]))
		}
		return nil
	})
	return func(belief []float64, observed emission.Observed, _, t int) {
		nearest, least := 0, math.Inf(1)
		for state, centre := range centres {
			belief[state] = 0.01 / float64(n)
			if d := distance(observed.Readings.Row(t), sample[centre]); d < least {
				nearest, least = state, d
			}
		}
		belief[nearest]++
	}
}

// someReadings returns a fair sample of the readings that are not wholly missing.
func someReadings(sequences []emission.Observed, source *rand.Rand) (sample [][]float64) {
	const size = 2000
	seen := 0
	for _, observed := range sequences {
		for t := range observed.Len() {
			reading := observed.Readings.Row(t)
			if !slices.ContainsFunc(reading, numeric.IsKnown) {
				continue
			}
			if seen++; seen <= size {
				sample = append(sample, reading)
			} else if place := source.IntN(seen); place < size {
				sample[place] = reading
			}
		}
	}
	return sample
}
