package markov

import (
	"math/bits"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/reduction"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// AfterOptions are the options of [Model.DistributionAfter].
type AfterOptions struct {
	// Steps is the number of steps after the first state, up to 9e15. Default: 1.
	Steps *int
	// History adds history.
	History bool
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// After is the result of [Model.DistributionAfter].
type After struct {
	// Distribution gives the probability of each state.
	Distribution []float64
	// History has steps + 1 rows: the distribution at the start, and after each step. It is there with the option history.
	History *data.Steps
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// DistributionAfter returns the distribution of the state after some steps.
func (m *Model) DistributionAfter(job *work.Job, options AfterOptions) (result After, err error) {
	steps, err := check.Count(options.Steps, "steps", 1, 0)
	if err == nil && options.Explain {
		err = m.affordProducts(job, steps)
	}
	if err == nil && options.History {
		err = job.Afford(work.Cost{Bytes: job.RowBytes(steps+1, m.states.Len()), Operations: m.walkCost(steps)}, "fewer-steps")
	}
	if err != nil {
		return result, err
	}
	var history []float64
	var contexts [][]float64
	var keep func(distribution []float64)
	if options.History || options.Explain {
		keep = func(distribution []float64) {
			if history = append(history, m.byState(distribution)...); options.Explain {
				contexts = append(contexts, distribution)
			}
		}
		history = m.byState(m.initial)
	}
	last, err := m.advance(job, steps, keep)
	if err != nil {
		return result, err
	}
	if result.Distribution = m.byState(last); options.History {
		copy(history[steps*m.states.Len():], result.Distribution)
		result.History = &data.Steps{Columns: m.states.Len(), Values: history}
	}
	if options.Explain {
		result.Trace = m.explainProducts(contexts)
	}
	return result, nil
}

// advance returns the distribution of contexts after some moves, by walking or by squaring, whichever is quicker. If
// there is a keep, it is shown the distribution after each move.
func (m *Model) advance(job *work.Job, steps int, keep func([]float64)) ([]float64, error) {
	lead, cycle := m.phases()
	cycles := max(0, steps-lead) / cycle
	squaring := productCost(m.size(), float64(cycle+bits.Len(uint(cycles))))
	if cycles < 2 || m.walkCost(cycles*cycle) <= squaring.Operations || squaring.Bytes > job.Memory() {
		return m.walk(job, m.initial, 0, steps, keep)
	}
	err := job.Afford(squaring, "fewer-states")
	if err == nil && keep != nil {
		_, err = m.walk(job, m.initial, 0, steps, keep)
	}
	var distribution []float64
	if err == nil {
		distribution, err = m.walk(job, m.initial, 0, lead, nil)
	}
	if err == nil {
		distribution, err = m.leap(job, distribution, cycles)
	}
	if err != nil {
		return nil, err
	}
	return m.walk(job, distribution, lead, (steps-lead)%cycle, nil)
}

func (m *Model) walkCost(steps int) float64 {
	return float64(steps) * (m.core(m.initial, 0).SweepCost(1) + 50)
}

// stretchSize is how many numbers a walk holds at once.
const stretchSize = 1 << 15

// walk takes a distribution that holds after some moves through so many more, as a filter that observes nothing.
func (m *Model) walk(job *work.Job, distribution []float64, made, steps int, keep func([]float64)) ([]float64, error) {
	if err := job.Afford(work.Cost{Operations: m.walkCost(steps)}, "fewer-steps"); err != nil {
		return nil, err
	}
	n := m.size()
	for done := 0; done < steps; {
		stretch := min(steps-done, 1+stretchSize/n)
		c := m.core(distribution, made+done)
		c.LookUp(m.observing(), m.unobserved(stretch+1))
		filtered, err := c.Filter(nil, true)
		if done += stretch; err == nil && done < steps {
			err = job.Progress(done, steps)
		}
		if err != nil {
			return nil, err
		}
		for t := 1; keep != nil && t <= stretch; t++ {
			keep(filtered.Beliefs[t*n:][:n])
		}
		distribution = filtered.Beliefs[stretch*n:]
	}
	return distribution, nil
}

// leap takes a distribution through so many cycles, by the squares of the matrix of one.
func (m *Model) leap(job *work.Job, distribution []float64, cycles int) ([]float64, error) {
	lead, cycle := m.phases()
	once, err := m.leg(job, lead, cycle, nil)
	if err != nil {
		return nil, err
	}
	matrix, multiplier := newSquare(m.size()), newMultiplier(m.size())
	matrix.set(once.moves, nil)
	for bit, length := 0, bits.Len(uint(cycles)); bit < length; bit++ {
		if bit > 0 {
			matrix = multiplier.times(matrix, matrix)
		}
		if cycles>>bit&1 == 1 {
			before := slices.Clone(distribution)
			distribution = make([]float64, len(before))
			for i, p := range before {
				reduction.AddMultiple(distribution, matrix.row(i), p)
			}
			numeric.Normalise(distribution)
		}
		if err := job.Progress(bit, length); err != nil {
			return nil, err
		}
	}
	return distribution, nil
}
