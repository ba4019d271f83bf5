package graphsheet

import (
	"slices"
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// total records a whole number, and returns a reference to it.
func (s *Sheet) total(key record.Key, value float64, expression trace.Expression) trace.Expression {
	expression.Role = "count"
	reference := s.step(key, trace.Number(value), expression)
	reference.Role = "count"
	return reference
}

// allButOne is the number of free parameters in a distribution with so many entries.
func allButOne(entries trace.Expression) trace.Expression {
	one := record.Count(1)
	one.Slips = []trace.Slip{{Diagnosis: trace.SumToOneIgnored}}
	return record.Minus(entries, one)
}

func sum(terms []trace.Expression) trace.Expression {
	if len(terms) == 0 {
		return record.Count(0)
	}
	return record.Combine(trace.Sum, terms...)
}

func (s *Sheet) sizesOf(vertices []int) []trace.Expression {
	sizes := make([]trace.Expression, len(vertices))
	for i, v := range vertices {
		sizes[i] = record.Count(s.Sizes[v])
	}
	return sizes
}

// Parameters counts those of each variable of a directed graph, or of each set within a scope of an undirected one.
// The gates are the variables that have one for each parent and one more. A full joint that is nil is left out.
func (s *Sheet) Parameters(gates []bool, counts []float64, free float64, fullJoint *float64) (*trace.Trace, error) {
	var parts []trace.Expression
	if s.Parents == nil {
		parts = s.writeInteractions()
	} else {
		s.section("table-parameters", s.list(graph.Marked(gates)))
	}
	for v := 0; v < len(s.Parents) && s.refusal == nil; v++ {
		working := record.Times(append([]trace.Expression{allButOne(record.Count(s.Sizes[v]))}, s.sizesOf(s.Parents[v])...)...)
		if gates[v] {
			working = record.Apply(trace.Sum, record.Count(len(s.Parents[v])), record.Count(1))
		}
		parts = append(parts, s.total(s.of("parameters", v), counts[v], working))
	}
	s.section("parameter-total")
	s.total(record.Kind("free"), free, sum(parts))
	if fullJoint != nil {
		sizes := make([]trace.Expression, len(s.Sizes))
		for v, size := range s.Sizes {
			sizes[v] = record.Count(size)
		}
		s.total(record.Kind("fullJoint"), *fullJoint, allButOne(record.Times(sizes...)))
	}
	return s.finish("parameter-count")
}

// writeInteractions takes the sets within the scopes by size: each of one size is a set of the last and a later vertex.
func (s *Sheet) writeInteractions() (parts []trace.Expression) {
	s.section("interactions")
	type subset struct {
		members []int
		// tails holds what follows its last member in each scope that contains it.
		tails [][]int
	}
	queue := []subset{{tails: s.VaryingScopes()}}
	for i := 0; i < len(queue) && s.refusal == nil; i++ {
		set, next, first := queue[i], graph.Sorted(slices.Concat(queue[i].tails...)), len(queue)
		for _, v := range next {
			queue = append(queue, subset{members: append(slices.Clip(set.members), v)})
			value, factors := 1.0, s.sizesOf(queue[len(queue)-1].members)
			for k := range factors {
				value, factors[k] = value*(factors[k].Value.Number-1), allButOne(factors[k])
			}
			key := record.Kind("parameters").Among(s.namesOf(queue[len(queue)-1].members))
			parts = append(parts, s.total(key, value, record.Times(factors...)))
		}
		for _, tail := range set.tails {
			for k, v := range tail {
				place, _ := slices.BinarySearch(next, v)
				queue[first+place].tails = append(queue[first+place].tails, tail[k+1:])
			}
		}
	}
	return parts
}

// ChainParameters counts those of a hidden Markov model: its initial distribution, its transitions and its emissions.
func (s *Sheet) ChainParameters(states, symbols int, fields data.Named[float64], free float64) (*trace.Trace, error) {
	s.section("chain-parameters", strconv.Itoa(states), strconv.Itoa(symbols))
	parts := []trace.Expression{
		allButOne(record.Count(states)),
		record.Times(record.Count(states), allButOne(record.Count(states))),
		record.Times(record.Count(states), allButOne(record.Count(symbols))),
	}
	for i, field := range fields.Names {
		parts[i] = s.total(record.Kind(field+"Parameters"), fields.Values[i], parts[i])
	}
	s.total(record.Kind("free"), free, sum(parts))
	return s.finish("parameter-count")
}
