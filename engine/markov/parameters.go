package markov

import (
	"math"
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// CountOptions say what to compare a model with.
type CountOptions struct {
	// Length is the number of steps in a sequence, which fullJoint needs.
	Length *int
	// Explain adds trace, the worked steps. It changes no answer.
	Explain bool `pgm:"optional"`
}

// ParameterCount compares a chain with one table over all the steps of a sequence.
type ParameterCount struct {
	// Free is the number of free parameters: each distribution has one fewer than its entries, zeros included.
	Free float64
	// FullJoint is states^length − 1. It is null without a length, and past 1.8e308, the largest number.
	FullJoint *float64 `pgm:"nullable"`
	// LogJointStates is length × ln(states). It is there with a length.
	LogJointStates *float64
	// ByField gives the part of free that is in each of initial and transition, whose part takes in the schedule.
	ByField data.Named[float64]
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

func (m *Model) freeParameters() (initial, transition float64) {
	return float64(m.size() - 1), float64(len(m.tables) * m.size() * (m.states.Len() - 1))
}

// ParameterCount counts the free parameters. The initial distribution counts even where it is left out.
func (m *Model) ParameterCount(_ *work.Job, options CountOptions) (result ParameterCount, err error) {
	length, err := check.Count(options.Length, "length", 0, 1)
	if err != nil {
		return result, err
	}
	initial, transition := m.freeParameters()
	result.Free = initial + transition
	result.ByField = data.Named[float64]{Names: []string{"initial", "transition"}, Values: []float64{initial, transition}}
	if length > 0 {
		result.LogJointStates = new(float64(length) * math.Log(float64(m.states.Len())))
		if joint := power(m.states.Len(), length); !math.IsInf(joint, 1) {
			result.FullJoint = new(joint - 1)
		}
	}
	if options.Explain {
		result.Trace = m.explainParameters(CountOptions{Length: options.Length})
	}
	return result, nil
}

func (m *Model) explainParameters(input CountOptions) *trace.Trace {
	s := m.newSheet("parameter-count", input)
	s.Section("markov-parameters", strconv.Itoa(m.states.Len()), strconv.Itoa(m.size()))
	one := record.Count(1)
	one.Slips = []trace.Slip{{Diagnosis: trace.SumToOneIgnored}}
	factors := []trace.Expression{record.Count(m.size()), record.Minus(record.Count(m.states.Len()), one)}
	if len(m.tables) > 1 {
		factors = append(factors, record.Count(len(m.tables)))
	}
	initial, transition := m.freeParameters()
	s.count(record.Kind("free"), initial+transition, record.Apply(trace.Sum,
		s.count(record.Kind("initialParameters"), initial, record.Minus(record.Count(m.size()), one)),
		s.count(record.Kind("transitionParameters"), transition, record.Apply(trace.Product, factors...)),
	))
	return &s.Trace
}
