package learnsheet

import (
	"slices"

	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// count records an expected count or, under labels, how many terms there are.
func (s *Sheet) count(key record.Key, parts terms, slips ...trace.Slip) trace.Expression {
	if s.Labels == nil {
		return s.Total(key, parts)
	}
	counted := record.Count(len(parts))
	counted.Slips = slices.DeleteFunc(slips, func(slip trace.Slip) bool { return slip.Value == counted.Value.Number })
	return s.Total(key, terms{counted})
}

// row records a distribution: each count and the pseudocount, over their total. Entries that were 0 stay so.
func (s *Sheet) row(key func(cell int) record.Key, counts terms, total trace.Expression, before, after []float64) {
	width, added := record.Count(emission.Free(before, 0)), record.Given("pseudocount", s.Rules.Pseudocount)
	uniform := record.Over(one, width)
	if s.Rules.Pseudocount > 0 {
		added.Slips = []trace.Slip{{Diagnosis: trace.PseudocountOmitted}}
		width.Slips = []trace.Slip{{Diagnosis: trace.PseudocountOnce, Value: 1}}
		total = record.Score(total, record.Times(width, added))
	}
	for cell, count := range counts {
		if s.Rules.Pseudocount > 0 && before[cell] > 0 {
			count = record.Score(count, added)
		}
		share := record.ArithmeticFor(trace.Plain).Normalise(count, total)
		s.Solved(key(cell), after[cell], emission.LeastProbability/record.Cancelled, share, uniform, record.Given("zero", 0))
	}
}

func (s *Sheet) initial() {
	s.Section(s.heading("initial"))
	counts, sequences := make(terms, len(s.States)), 0
	for state, name := range s.States {
		var parts terms
		for sequence, observed := range s.Sequences {
			if observed.Len() == 0 {
				continue
			}
			if belief, ok := s.belief(sequence, 0, state); ok {
				parts = append(parts, belief)
			}
			if state == 0 {
				sequences++
			}
		}
		counts[state] = s.count(record.Kind("startCount").Of(name), parts)
	}
	key := func(state int) record.Key { return record.Kind("newInitial").Of(s.States[state]) }
	s.row(key, counts, record.Count(sequences), s.Before.Initial, s.After.Initial)
}

// heading returns the kind of a section, whose notes differ under labels.
func (s *Sheet) heading(subject string) string {
	if s.Labels != nil {
		return "counted-" + subject
	}
	return "training-" + subject
}

// eachMove visits the moves that take a slot's matrix.
func (s *Sheet) eachMove(slot int, visit func(sequence, move int)) {
	for sequence, observed := range s.Sequences {
		for move := range observed.Len() - 1 {
			if s.Schedule.Slot(move) == slot {
				visit(sequence, move)
			}
		}
	}
}

// pairs returns ξ of each such move from one state to another.
func (s *Sheet) pairs(slot, from, to int) (parts terms) {
	s.eachMove(slot, func(sequence, move int) {
		if s.Labels == nil {
			parts = append(parts, s.probability(record.Kind("xi").At(move).Of(s.States[from]).Of(s.States[to]), sequence))
		} else if path := s.Labels[sequence]; int(path[move]) == from && int(path[move+1]) == to {
			parts = append(parts, one)
		}
	})
	return parts
}

// joins counts the sequences that end in one state while the next begins in another.
func (s *Sheet) joins(from, to int) (count int) {
	last := -1
	for _, path := range s.Labels {
		if len(path) == 0 {
			continue
		}
		if last == from && int(path[0]) == to {
			count++
		}
		last = int(path[len(path)-1])
	}
	return count
}

func (s *Sheet) transitions(slot int) {
	n, item := len(s.States), slices.Index(s.Schedule.Order, int32(slot))
	inSlot := func(key record.Key) record.Key {
		if slot > 0 {
			return key.At(item)
		}
		return key
	}
	if slot > 0 {
		s.Section("training-schedule", record.Ordinal(item))
	}
	for from, name := range s.States {
		s.Section(s.heading("transitions"), name)
		counts := make(terms, n)
		for to := range counts {
			parts := s.pairs(slot, from, to)
			counts[to] = s.count(inSlot(record.Kind("pairCount").Of(name).Of(s.States[to])), parts,
				trace.Slip{Diagnosis: trace.Transposed, Value: float64(len(s.pairs(slot, to, from)))},
				trace.Slip{Diagnosis: trace.SequencesJoined, Value: float64(len(parts) + s.joins(from, to))})
		}
		total := s.departures(inSlot(record.Kind("departures").Of(name)), slot, from, counts)
		key := func(to int) record.Key { return inSlot(record.Kind("newTransition").Of(name).Of(s.States[to])) }
		s.row(key, counts, total, s.Before.Tables[slot][from*n:][:n], s.After.Tables[slot][from*n:])
	}
}

// departures records how often a state is left: Σ γ over every step but the last, as the books write it.
func (s *Sheet) departures(key record.Key, slot, from int, counts terms) trace.Expression {
	parts := counts
	if s.Labels == nil {
		parts = nil
		s.eachMove(slot, func(sequence, move int) {
			belief, _ := s.belief(sequence, move, from)
			parts = append(parts, belief)
		})
	}
	total, endings := s.Total(key, parts), 0.0
	for sequence, observed := range s.Sequences {
		if observed.Len() == 0 {
			continue
		}
		if belief, ok := s.belief(sequence, observed.Len()-1, from); ok {
			endings += s.ValueOf(belief)
		}
	}
	if endings > 0 && len(s.Before.Tables) == 1 {
		total.Slips = []trace.Slip{{Diagnosis: trace.LastStateCounted, Value: total.Value.Number + endings}}
		s.Trace.Steps[len(s.Trace.Steps)-1].Expression.Slips = total.Slips
	}
	return total
}

func (s *Sheet) symbols(state int, after *emission.Categorical) {
	name, symbols := s.States[state], after.Symbols.Names()
	s.Section(s.heading("symbols"), name)
	parts := make([]terms, len(symbols)+1)
	for sequence, observed := range s.Sequences {
		for t, symbol := range observed.Index {
			if belief, ok := s.belief(sequence, t, state); ok {
				parts[symbol] = append(parts[symbol], belief)
			}
		}
	}
	counts := make(terms, len(symbols))
	for k, symbol := range symbols {
		key := record.Kind("symbolCount").Of(name).Of(symbol)
		if k < len(s.Added) && numeric.Sum(s.Added[k]) > 0 {
			counts[k] = s.Total(key, terms{record.Given("share", float64(len(parts[k]))+s.Added[k][state])})
		} else {
			counts[k] = s.count(key, parts[k])
		}
	}
	total := s.Total(record.Kind("occupancy").Of(name), counts)
	key := func(k int) record.Key { return record.Kind("newEmission").Of(name).Of(symbols[k]) }
	s.row(key, counts, total, s.Before.Family.(*emission.Categorical).Row(state), after.Row(state))
}
