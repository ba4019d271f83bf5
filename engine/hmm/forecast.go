package hmm

import (
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/trellis"
	"pgmkit/engine/work"
)

// width is the number of symbols, or of the numbers in a reading.
func (m *Model) width() int {
	if categorical, ok := m.emission.(*emission.Categorical); ok {
		return categorical.Symbols.Len()
	}
	_, dimension := m.lags()
	return dimension
}

func (m *Model) forecastCost(job *work.Job, steps int) work.Cost {
	order, dimension := m.lags()
	n, past := float64(m.states()), float64(order*dimension)
	return work.Cost{
		Bytes:      job.RowBytes(steps, m.states()) + job.RowBytes(steps, m.width()) + 4*float64(steps),
		Operations: float64(steps) * n * (n*past + float64(m.width())*(1+past)),
	}
}

// observeAhead adds to a result what its beliefs say of the observations.
func (m *Model) observeAhead(job *work.Job, result *PredictResult, end origin, explain bool) (forecast trellis.Forecast, err error) {
	steps, width := result.Probabilities.Len(), m.width()
	sums := data.Steps{Columns: width, Values: make([]float64, steps*width)}
	means := m.newMeans(end)
	every := 1 + int(1e6/(16+m.forecastCost(nil, 1).Operations))
	for t := range steps {
		beliefs := result.Probabilities.Row(t)
		rows := means.next(beliefs)
		for state, belief := range beliefs {
			numeric.AddScaled(sums.Row(t), belief, rows[state*width:])
		}
		if explain {
			forecast.Means = append(forecast.Means, rows...)
		}
		if t%every == every-1 {
			if err := job.Progress(t, steps); err != nil {
				return forecast, err
			}
		}
	}
	if categorical, ok := m.emission.(*emission.Categorical); ok {
		result.SymbolProbabilities = &sums
		return trellis.Forecast{Symbols: categorical.Symbols.Names(), Emission: categorical.Probabilities}, nil
	}
	if i := slices.IndexFunc(sums.Values, func(x float64) bool { return !numeric.IsFinite(x) }); i >= 0 {
		job.Warn(fault.Warning("forecast-overflow", "step", i/width+1).At("options", "steps"))
		return trellis.Forecast{}, nil
	}
	result.ExpectedReadings, forecast.Expected = new(data.Readings(sums)), sums.Values
	return forecast, nil
}

// means gives, a step at a time, the mean observation of each state: N rows, where a symbol counts as a row of zeros
// with a single 1.
type means struct {
	*Model
	rows []float64

	// For an autoregression, whose means follow the readings before them:
	regression *emission.Normal
	step       int
	// pasts has a row for each state: E[the last readings × 1(state)], at the step before.
	pasts, moved []float64
}

func (m *Model) newMeans(end origin) *means {
	s := &means{Model: m, step: end.steps}
	switch family := m.emission.(type) {
	case *emission.Categorical:
		s.rows = family.Probabilities
	case emission.Poisson:
		s.rows = family
	case *emission.Normal:
		s.rows = make([]float64, m.states()*family.Dimension)
		for state, components := range family.Components {
			for k := range components {
				numeric.AddScaled(s.rows[state*family.Dimension:][:family.Dimension], components[k].Weight, components[k].Mean)
			}
		}
		if family.Order > 0 {
			s.startRegression(family, end)
		}
	}
	return s
}

// startRegression takes readings from before the sequence as zeros, as a sample does.
func (s *means) startRegression(family *emission.Normal, end origin) {
	size := family.Order * family.Dimension
	s.regression, s.pasts, s.moved = family, make([]float64, s.states()*size), make([]float64, s.states()*size)
	for state, log := range end.logs {
		numeric.AddScaled(s.pasts[(state+1)*size-len(end.recent.Values):(state+1)*size], math.Exp(log), end.recent.Values)
	}
}

// next takes the beliefs of the next step. The mean is exact, since it is linear in the past, and the next state
// depends on the past only through this one.
func (s *means) next(beliefs []float64) []float64 {
	if s.regression == nil {
		return s.rows
	}
	d, size := s.regression.Dimension, len(s.pasts)/len(beliefs)
	clear(s.moved)
	for from := 0; s.step > 0 && from < len(beliefs); from++ {
		for to, p := range s.dynamics.Row(s.step-1, from) {
			numeric.AddScaled(s.moved[to*size:][:size], p, s.pasts[from*size:])
		}
	}
	s.step++
	clear(s.pasts)
	for state, belief := range beliefs {
		mean, given, past := s.rows[state*d:][:d], s.moved[state*size:][:size], s.pasts[state*size:][:size]
		if clear(mean); belief == 0 {
			continue
		}
		copy(past, given[d:])
		for i := range given {
			given[i] /= belief
		}
		s.regression.Components[state][0].Residual(mean, mean, given)
		for i := range mean {
			mean[i] = 0 - mean[i] // the residual of a reading of 0
		}
		numeric.AddScaled(past[size-d:], belief, mean)
	}
	return s.rows
}
