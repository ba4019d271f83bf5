package graphsheet

import (
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// byField records a model's count field by field, and then in all.
func (s *Sheet) byField(fields data.Named[float64], free float64, parts ...trace.Expression) (*trace.Trace, error) {
	for i, field := range fields.Names {
		parts[i] = s.total(record.Kind(field+"Parameters"), fields.Values[i], parts[i])
	}
	s.section("parameter-total")
	s.total(record.Kind("free"), free, sum(parts))
	return s.finish("parameter-count")
}

// SemiMarkovParameters counts those of a hidden semi-Markov model that has so many transition matrices. Without
// symbols, the emission's count is taken as it is.
func (s *Sheet) SemiMarkovParameters(durations [][]float64, matrices, symbols int, fields data.Named[float64], free float64) (*trace.Trace, error) {
	n := len(durations)
	s.section("segment-parameters", strconv.Itoa(n))
	transition, emission := record.Times(record.Count(n), allButOne(record.Count(n-1))), record.Count(fields.Get("emission"))
	if matrices > 1 {
		transition = record.Times(record.Count(matrices), transition)
	}
	if symbols > 0 {
		emission = record.Times(record.Count(n), allButOne(record.Count(symbols)))
	}
	lengths := make([]trace.Expression, n)
	for i, row := range durations {
		lengths[i] = allButOne(record.Count(len(row)))
	}
	return s.byField(fields, free, allButOne(record.Count(n)), transition, emission, sum(lengths))
}

// StateSpaceParameters counts those of a linear-Gaussian model whose state has n numbers, and whose reading has d.
func (s *Sheet) StateSpaceParameters(n, d int, fields data.Named[float64], free float64) (*trace.Trace, error) {
	s.section("kalman-parameters", strconv.Itoa(n), strconv.Itoa(d))
	triangle := func(n int) trace.Expression {
		return record.Over(record.Times(record.Count(n), record.Count(n+1)), record.Count(2))
	}
	return s.byField(fields, free, record.Count(n), triangle(n), record.Times(record.Count(n), record.Count(n)), triangle(n), record.Times(record.Count(d), record.Count(n)), triangle(d))
}
