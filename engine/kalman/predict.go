package kalman

import (
	"pgmkit/engine/data"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// PredictOptions are the options of [Model.Predict].
type PredictOptions struct {
	// Steps is how far to look ahead. Default: 1.
	Steps *int
	FilterOptions
}

// PredictResult is the result of [Model.Predict]. Its first row is that of the step after the last observation.
type PredictResult struct {
	Beliefs
	// ExpectedReadings has the mean of each step's reading.
	ExpectedReadings data.Readings
	// ReadingCovariances is steps × D × D: the covariance of each step's reading, its noise included.
	ReadingCovariances data.Tables
	// LogLikelihood is the logarithm of the density of the observations, those before resume included.
	LogLikelihood float64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Predict returns the beliefs about the states and the readings that follow a sequence.
func (m *Model) Predict(job *work.Job, observations data.Sequence, options PredictOptions) (result PredictResult, err error) {
	steps, err := check.Count(options.Steps, "steps", 1, 1)
	if err != nil {
		return result, err
	}
	cost := work.Cost{Bytes: float64(steps) * (beliefBytes(job, m.n) + beliefBytes(job, m.d)), Operations: float64(steps) * m.stepCost()}
	if err := job.Afford(cost, "fewer-steps-ahead"); err != nil {
		return result, err
	}
	from, err := m.resume(options.Resume)
	if err != nil {
		return result, err
	}
	readings, err := m.read(job, observations, 0)
	if err != nil {
		return result, err
	}
	k, meter := m.track(job, from, false), m.meter(job, readings.Len()+steps)
	if err := k.run(readings, meter, nil); err != nil {
		return result, err
	}
	if result, err = k.lookAhead(steps, meter); err == nil && options.Explain {
		result.Trace, err = m.explainForecast(job, from, readings, &result)
	}
	return result, err
}

// lookAhead filters steps at which nothing is observed. The reading of each has the mean C x and the root [C L, R½].
func (k *tracker) lookAhead(steps int, meter *progress.Meter) (result PredictResult, err error) {
	first, readings, root := k.steps, newBeliefs(steps, k.d), newMatrix(k.d, k.n+k.d)
	result.Beliefs, result.LogLikelihood = newBeliefs(steps, k.n), k.logLikelihood
	root.block(0, k.n, k.d, k.d).set(k.emissionNoise.root)
	for t := range steps {
		if err := k.step(nil); err != nil {
			return result, err
		}
		result.keep(t, &k.belief)
		k.emission.addProduct(readings.Means.Row(t), k.mean)
		root.block(0, 0, k.d, k.n).setProduct(k.emission, k.root)
		if root.square(readings.table(t).values); !readings.isFinite(t) {
			return result, overflowAt(first + t)
		}
		if err := meter.Advance(1); err != nil {
			return result, err
		}
	}
	result.ExpectedReadings, result.ReadingCovariances = data.Readings(readings.Means), readings.Covariances
	return result, result.square(first)
}
