package crf

import (
	"math"
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// CountOptions are the options of [Model.ParameterCount].
type CountOptions struct {
	// Explain adds trace, the worked steps. It changes no answer.
	Explain bool
}

// ParameterCount is the size of a model.
type ParameterCount struct {
	// Free is the number of weights, zeros included, apart from those of -Infinity. Adding a constant to all of a
	// feature's weights changes no probability, so fewer than these could be told from data without a penalty.
	Free float64
	// NonZero is how many of them are not 0.
	NonZero float64
	// FullJoint is null: the model gives no distribution over its inputs.
	FullJoint *float64 `pgm:"nullable"`
	// ByField gives the part of free that is in each of initial, transition, final and weights.
	ByField data.Named[float64]
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// ParameterCount counts the weights. Initial and final weights that are left out do not count.
func (m *Model) ParameterCount(_ *work.Job, options CountOptions) (result ParameterCount, err error) {
	n := m.states.Len()
	r := record.New("parameter-count", trace.Plain, m.excerpt(nil), nil)
	r.Section("weight-count", strconv.Itoa(n), strconv.Itoa(len(m.features.names)))
	var parts []trace.Expression
	for _, field := range []struct {
		name        string
		first, rows int
	}{
		{"initial", 0, min(1, len(m.spec.Initial))},
		{"transition", endRows, n},
		{"final", 1, min(1, len(m.spec.Final))},
		{"weights", endRows + n, len(m.features.names)},
	} {
		forbidden := 0
		for _, weight := range m.values[field.first*m.layout.Stride:][:field.rows*m.layout.Stride] {
			if math.IsInf(weight, -1) {
				forbidden++
			} else if weight != 0 {
				result.NonZero++
			}
		}
		free, working := float64(field.rows*n-forbidden), record.Times(record.Count(field.rows), record.Count(n))
		if forbidden > 0 {
			working = record.Minus(working, record.Count(forbidden))
		}
		result.ByField.Add(field.name, free)
		result.Free, working.Role = result.Free+free, "count"
		part := r.Step(record.Kind("weightCount").Of(field.name), trace.Number(free), working)
		part.Role = "count"
		parts = append(parts, part)
	}
	if options.Explain {
		r.Step(record.Kind("free"), trace.Number(result.Free), trace.Expression{Op: trace.Sum, Args: parts, Role: "count"})
		result.Trace = &r.Trace
	}
	return result, nil
}
