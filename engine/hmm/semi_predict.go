package hmm

import (
	"cmp"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/trellis"
	"pgmkit/engine/work"
)

// Predict returns the beliefs about the states and the observations that follow a sequence.
func (m *SemiModel) Predict(job *work.Job, observations data.Sequence, options PredictOptions) (result PredictResult, err error) {
	steps, err := check.Count(options.Steps, "steps", 1, 1)
	if err != nil {
		return result, err
	}
	cost, n := m.plain.forecastCost(job, steps), m.plain.states()
	cost.Operations += m.phased.dynamics.Chain().SweepCost(steps)
	if err := job.Afford(cost, "fewer-steps-ahead"); err != nil {
		return result, err
	}
	q, err := m.pose(job, observations, options.Resume, options.Options)
	if err == nil {
		size := semiFilterSize
		size.Ahead, size.Others = steps, float64(steps)*float64(m.plain.width())
		err = cmp.Or(q.affordWorking(job, size), m.affordBlocks(job, q.Len(), 1, 0))
	}
	if err != nil {
		return result, err
	}
	var end origin
	split := float64(q.Len()) / float64(q.Len()+2*steps)
	if err := job.Within(0, split, func() (err error) {
		_, end, err = q.filterSpan(job, q.from, 0, q.Len(), false)
		return err
	}); err != nil {
		return result, err
	}
	result.Probabilities, result.LogLikelihood = m.plain.steps(make([]float64, steps*n)), end.logLikelihood
	if err := job.Within(split, (1+split)/2, func() error {
		_, err := q.walk(job, end, q.Len(), q.Len()+steps, result.Probabilities.Values)
		return err
	}); err != nil {
		return result, err
	}
	var forecast trellis.Forecast
	err = job.Within((1+split)/2, 1, func() (err error) {
		if order, _ := m.plain.lags(); order > 0 {
			forecast, err = q.regressAhead(job, &result, end, options.Explain)
		} else {
			forecast, err = m.plain.observeAhead(job, &result, end, options.Explain)
		}
		return err
	})
	if err != nil || !options.Explain {
		return result, err
	}
	_, logAlpha, err := q.span(q.from, 0, q.Len()+steps).Table(job, chain.Forward)
	if err == nil {
		q.input.Steps = &steps
		result.Trace = q.densities.Before(q.segments.Filter(logAlpha, result.LogLikelihood, &forecast))
	}
	return result, err
}

// regressAhead adds an autoregression's expected readings to a result. They depend on how long each state has lasted,
// so they are those of a hidden Markov model that has a state for each phase.
func (q *semiQuery) regressAhead(job *work.Job, result *PredictResult, end origin, explain bool) (forecast trellis.Forecast, err error) {
	steps, count, d, normal := result.Probabilities.Len(), q.phaseCount(), *q.phased.dynamics, *q.plain.emission.(*emission.Normal)
	cost := q.phased.forecastCost(job, steps)
	cost.Bytes += 8 * float64(len(q.plain.dynamics.Tables)) * float64(count) * float64(count)
	if err := job.Afford(cost, "shorter-durations"); err != nil {
		return forecast, err
	}
	for _, transition := range q.plain.dynamics.Tables {
		table := make([]float64, count*count)
		for _, move := range q.phases.Moves(transition, false) {
			table[int(move.From)*count+int(move.To)] = move.Weight
		}
		d.Tables = append(d.Tables, table)
	}
	components := normal.Components
	normal.Components = nil
	for _, state := range q.phases.Owners {
		normal.Components = append(normal.Components, components[state])
	}
	filtered, _, err := q.filterSpan(nil, end, q.Len(), q.Len()+steps, true)
	if err != nil {
		return forecast, err
	}
	byPhase := PredictResult{Probabilities: q.phased.steps(filtered.Beliefs)}
	forecast, err = (&Model{dynamics: &d, emission: &normal}).observeAhead(job, &byPhase, end, explain)
	if result.ExpectedReadings = byPhase.ExpectedReadings; forecast.Means != nil {
		forecast.Means = q.poolMeans(forecast.Means, filtered.Beliefs, result.Probabilities.Values)
	}
	return forecast, err
}

// poolMeans turns the mean readings given each phase into those given each state.
func (m *SemiModel) poolMeans(means, byPhase, byState []float64) []float64 {
	d := len(means) / len(byPhase)
	pooled := make([]float64, len(byState)*d)
	for i, belief := range byPhase {
		if cell := i/m.phaseCount()*m.plain.states() + int(m.phases.Owners[i%m.phaseCount()]); belief > 0 {
			numeric.AddScaled(pooled[cell*d:][:d], belief/byState[cell], means[i*d:])
		}
	}
	return pooled
}
