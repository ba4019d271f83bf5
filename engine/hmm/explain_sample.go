package hmm

import (
	"math"
	"math/rand/v2"
	"strconv"

	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// explain records the last step of a path. It reads the step's random numbers again from a copy of their source.
// The duration is 0 unless a segment begins at the step.
func (s *sampler) explain(index int, path []int32, duration int, observed *emission.Observed, source random.Source) {
	t, names, again := len(path)-1, s.dynamics.States.Names(), rand.New(&source)
	state := int(path[t])
	key := func(kind string) record.Key { return record.Kind(kind).At(index).At(t) }
	draw := func(uniformKind, kind string, labels []string, drawn int, chance func(i int) trace.Expression) {
		uniform := record.Given("uniform", again.Float64())
		args := []trace.Expression{s.working.Step(key(uniformKind), uniform.Value, uniform)}
		for i := range labels {
			args = append(args, chance(i))
		}
		s.working.Step(key(kind), trace.Name(labels[drawn]), record.Labelled(trace.Draw, labels, args...))
	}
	if t == 0 {
		s.working.Section("drawn-sequence", strconv.Itoa(index+1))
	}
	if duration > 0 {
		draw("stateUniform", "drawnState", names, state, func(to int) trace.Expression {
			if t == 0 {
				return s.dynamics.Start(to)
			}
			return s.dynamics.Edge(t-1, int(path[t-1]), to)
		})
	}
	if duration > 0 && s.semi != nil {
		chances := s.semi.phases.Exactly[state]
		lengths := make([]string, len(chances))
		for d := range lengths {
			lengths[d] = strconv.Itoa(d + 1)
		}
		draw("durationUniform", "drawnDuration", lengths, duration-1, func(d int) trace.Expression { return record.Given("chance", chances[d]) })
	}
	if s.symbols != nil {
		symbols := s.symbols.Symbols.Names()
		draw("symbolUniform", "drawnSymbol", symbols, int(observed.Index[t]), func(k int) trace.Expression {
			return record.Given("emission", s.symbols.Row(state)[k], names[state], symbols[k])
		})
		return
	}
	for i, x := range observed.Readings.Row(t) {
		reading, formula := key("drawnReading"), record.Reading(x)
		if observed.Readings.Columns > 1 {
			reading = reading.At(i)
		} else if mean, variance, ok := s.plainGaussian(state); ok && s.semi == nil {
			noise := record.Given("normal", (x-mean)/math.Sqrt(variance))
			scaled := record.Times(record.Apply(trace.Sqrt, record.Given("variance", variance)), s.working.Step(key("drawnNoise"), noise.Value, noise))
			formula = record.Score(record.Given("mean", mean), scaled)
		}
		s.working.Number(reading, x, formula)
	}
}

// plainGaussian returns the parameters of a state of one dimension, if it has one component and no lags.
func (s *sampler) plainGaussian(state int) (mean, variance float64, ok bool) {
	normal, ok := s.emission.(*emission.Normal)
	if !ok || normal.Order > 0 || len(normal.Components[state]) > 1 {
		return 0, 0, false
	}
	return normal.Components[state][0].Mean[0], normal.Components[state][0].Covariance[0], true
}
