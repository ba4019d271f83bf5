package kalman

import (
	"math"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Options are those of [Model.Forward] and [Model.Smooth].
type Options struct {
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer. A matrix that the steps invert
	// may have up to 4 rows.
	Explain bool
}

// ForwardResult is the result of [Model.Forward].
type ForwardResult struct {
	// LogLikelihood is the logarithm of the density of the observations. The Kalman filter gives it, under backward too.
	LogLikelihood float64
	// Likelihood is that density. After a few hundred steps it underflows to 0, or overflows to Infinity.
	Likelihood float64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// FilterOptions are the options of [Model.Filter].
type FilterOptions struct {
	Options
	// Resume goes on from a result of filter, or its state, as if its observations came before these.
	Resume *State
}

// Beliefs are a normal distribution for the state at each of some steps.
type Beliefs struct {
	// Means is steps × N: the mean of the state.
	Means data.Steps
	// Covariances is steps × N × N: the covariance of the state.
	Covariances data.Tables
}

// FilterResult is the result of [Model.Filter].
type FilterResult struct {
	Beliefs
	// LogLikelihood is the logarithm of the density of the observations, those before resume included.
	LogLikelihood float64
	// State lets a later call go on from here, as its option resume.
	State State
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// SmoothResult is the result of [Model.Smooth].
type SmoothResult struct {
	Beliefs
	// LogLikelihood is the logarithm of the density of the observations.
	LogLikelihood float64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// read checks a sequence, and that it can be filtered while so many bytes are kept for each step.
func (m *Model) read(job *work.Job, observations data.Sequence, stepBytes float64) (data.Steps, error) {
	readings, err := observations.Readings(m.d)
	if err != nil {
		return readings, fault.At(err, "observations")
	}
	steps := float64(readings.Len())
	return readings, job.Afford(work.Cost{Bytes: steps * stepBytes, Operations: steps * m.stepCost()}, "shorter-sequence")
}

// beliefBytes is the memory of a mean and a covariance of n numbers.
func beliefBytes(job *work.Job, n int) float64 { return job.RowBytes(n+1, n) + job.RowBytes(1, 0) }

func newBeliefs(steps, n int) Beliefs {
	return Beliefs{newSteps(steps, n), data.Tables{Rows: n, Columns: n, Values: make([]float64, steps*n*n)}}
}

func newSteps(steps, n int) data.Steps {
	return data.Steps{Columns: n, Values: make([]float64, steps*n)}
}

// table returns the place of a step's covariance, which holds a root of it until square is called.
func (b *Beliefs) table(t int) matrix {
	n := b.Means.Columns
	return view(b.Covariances.Values[t*n*n:][:n*n], n, n)
}

func (b *Beliefs) keep(t int, from *belief) {
	copy(b.Means.Row(t), from.mean)
	copy(b.table(t).values, from.root.values)
}

// square turns each root into its covariance. The first of them is that of so many steps after the start.
func (b *Beliefs) square(first int) error {
	root := newMatrix(b.Means.Columns, b.Means.Columns)
	for t := range b.Means.Len() {
		covariance := b.table(t)
		copy(root.values, covariance.values)
		if root.square(covariance.values); !b.isFinite(t) {
			return overflowAt(first + t)
		}
	}
	return nil
}

func (b *Beliefs) isFinite(t int) bool {
	covariance := b.table(t)
	for i, x := range b.Means.Row(t) {
		if isNotFinite(x) || isNotFinite(covariance.at(i, i)) {
			return false
		}
	}
	return true
}

// run takes in the readings, and after each calls visit, which may be nil.
func (k *tracker) run(readings data.Steps, meter *progress.Meter, visit func(t int)) error {
	for t := range readings.Len() {
		if err := k.step(readings.Row(t)); err != nil {
			return err
		}
		if visit != nil {
			visit(t)
		}
		if err := meter.Advance(1); err != nil {
			return err
		}
	}
	return nil
}

// Forward returns the density of a sequence, in memory that does not grow with it.
func (m *Model) Forward(job *work.Job, observations data.Sequence, options Options) (result ForwardResult, err error) {
	readings, err := m.read(job, observations, 0)
	if err == nil && options.Explain {
		result.Trace, err = m.explainFilter(job, m.start(), readings)
	}
	if err != nil {
		return result, err
	}
	k := m.track(job, m.start(), false)
	err = k.run(readings, m.meter(job, readings.Len()), nil)
	result.LogLikelihood, result.Likelihood = k.logLikelihood, math.Exp(k.logLikelihood)
	return result, err
}

// LogLikelihood returns the logarithm of the density of a sequence.
func (m *Model) LogLikelihood(job *work.Job, observations data.Sequence) (float64, error) {
	result, err := m.Forward(job, observations, Options{})
	return result.LogLikelihood, err
}

// Filter returns the belief about each step's state, given the observations up to it.
func (m *Model) Filter(job *work.Job, observations data.Sequence, options FilterOptions) (result FilterResult, err error) {
	from, err := m.resume(options.Resume)
	if err != nil {
		return result, err
	}
	readings, err := m.read(job, observations, beliefBytes(job, m.n))
	if err == nil && options.Explain {
		result.Trace, err = m.explainFilter(job, from, readings)
	}
	if err != nil {
		return result, err
	}
	k := m.track(job, from, false)
	result.Beliefs = newBeliefs(readings.Len(), m.n)
	if err := k.run(readings, m.meter(job, readings.Len()), func(t int) { result.keep(t, &k.belief) }); err != nil {
		return result, err
	}
	result.LogLikelihood, result.State = k.logLikelihood, k.state()
	return result, result.square(from.steps)
}

// Smooth returns the belief about each step's state, given all the observations.
func (m *Model) Smooth(job *work.Job, observations data.Sequence, options Options) (result SmoothResult, err error) {
	linkSize := m.n * (1 + 2*m.n)
	readings, err := m.read(job, observations, beliefBytes(job, m.n)+8*float64(linkSize))
	if err != nil {
		return result, err
	}
	steps := readings.Len()
	k, s, meter := m.track(job, m.start(), true), smoother{m.n, make([]float64, steps*linkSize)}, m.meter(job, 2*steps)
	result.Beliefs = newBeliefs(steps, m.n)
	err = k.run(readings, meter, func(t int) {
		result.keep(t, &k.belief)
		s.keep(t, k)
	})
	if result.LogLikelihood = k.logLikelihood; err == nil {
		err = s.sweep(result.Means.Values, result.Covariances.Values, meter)
	}
	if err == nil {
		err = result.square(0)
	}
	if err == nil && options.Explain {
		result.Trace, err = m.explainSmoother(job, readings, &result.Beliefs)
	}
	return result, err
}
