package baumwelch

import (
	"math"
	"math/rand/v2"
	"slices"

	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/random"
)

// CountMoves returns the shape with the initial and transition probabilities that the labels give.
func (l *Learner) CountMoves(shape Parameters, labels [][]int32, update *emission.Update) Parameters {
	c, n := newCounts(shape), len(shape.Initial)
	for _, path := range labels {
		for t, state := range path {
			if t == 0 {
				c.first[state]++
			} else {
				c.moves[0][int(path[t-1])*n+int(state)]++
			}
		}
	}
	counted, _ := c.maximise(shape, update) // only an emission can fail
	return counted
}

// FitReadings fits each state's emission to the readings that have its label. One update does it, except for a mixture
// or where coordinates are missing, and so it iterates. The history holds ln P(readings | labels).
func (l *Learner) FitReadings(shape Parameters, labels [][]int32, seed int64) (run Run, err error) {
	n, shuffle := len(shape.Initial), rand.New(random.New(seed, 0))
	for run.Parameters = shape; !run.Converged && len(run.History) <= l.Iterations; shuffle = nil {
		update := &emission.Update{Rules: &l.Rules, Shuffle: shuffle}
		statistics := run.Family.Statistics(update)
		for i, observed := range l.Sequences {
			clear(l.beliefs[:observed.Len()*n])
			for t, state := range labels[i] {
				l.beliefs[t*n+int(state)] = 1
			}
			statistics.Add(observed, l.beliefs)
			if err := l.meter.Advance(float64(observed.Len())); err != nil {
				return run, err
			}
		}
		run.Before = run.Parameters
		if run.Family, err = statistics.Refit(update); err != nil {
			return run, err
		}
		run.After = run.Parameters
		run.note(update.Unused)
		run.settle(l.logGiven(run.Parameters, labels), update.LogPrior, l.Tolerance)
	}
	return run, nil
}

func (l *Learner) logGiven(p Parameters, labels [][]int32) (log float64) {
	const page = 256
	layout := kernel.NewLayout(len(p.Initial))
	rows := slices.Repeat([]float64{math.Inf(-1)}, page*layout.Stride)
	for i, path := range labels {
		score := p.Family.Scorer(l.Sequences[i])
		for t, state := range path {
			if t%page == 0 {
				score(t, rows[:min(page, len(path)-t)*layout.Stride], layout)
			}
			log += layout.Row(rows, t%page)[state]
		}
	}
	return log
}
