package paramsheet

import (
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// gate writes a sigmoid's first gradient, the numbers that the search found, and the table that they give.
func (b *bayesSheet) gate(v int, counts, totals []term) (entries []term) {
	gate, name, kinds := b.after[v].Gate, b.variables[v].Name, [2]string{"learnedLeak", "learnedStrength"}
	if !gate.NoisyOr {
		kinds = [2]string{"learnedBias", "learnedSigmoidWeight"}
		b.sigmoidGradient(v, counts, totals)
	}
	b.Section("fitted-gate", name)
	var numbers []term
	for k, x := range append([]float64{gate.Base}, gate.Terms...) {
		numbers = append(numbers, b.Number(b.termKey(kinds, v, k), x, record.Given("weight", x)))
	}
	for row, causes := range b.Causes[v] {
		b.enter(v, row)
		var parts []term
		for _, k := range causes {
			if parts = append(parts, numbers[k]); gate.NoisyOr {
				parts[len(parts)-1] = record.Minus(record.Count(1), numbers[k])
			}
		}
		off := record.Times(parts...)
		if !gate.NoisyOr {
			off = logistic(record.SumOf(parts))
		}
		b.states[v] = 0
		off = b.Worked(b.entryKey("fitted", v), off)
		b.states[v] = 1
		entries = append(entries, off, b.Worked(b.entryKey("fitted", v), record.Minus(record.Count(1), off)))
	}
	return entries
}

// logistic returns 1 / (1 + exp(x)).
func logistic(x term) term {
	return record.Over(record.Count(1), record.Score(record.Count(1), record.Exp(x)))
}

// termKey names the base of v's gate, or the term of its kth parent.
func (b *bayesSheet) termKey(kinds [2]string, v, k int) record.Key {
	if k == 0 {
		return record.Kind(kinds[0]).Of(b.variables[v].Name)
	}
	return record.Kind(kinds[1]).Of(b.variables[v].Name).Of(b.variables[b.before[v].Parents[k-1]].Name)
}

func (b *bayesSheet) sigmoidGradient(v int, counts, totals []term) {
	b.Section("sigmoid-gradient", b.variables[v].Name)
	weights := append([]float64{b.before[v].Gate.Base}, b.before[v].Gate.Terms...)
	gaps := make([][]term, len(weights))
	for row, causes := range b.Causes[v] {
		b.enter(v, row)
		b.states[v] = 1
		var parts []term
		for _, k := range causes {
			parts = append(parts, record.Given("weight", weights[k]))
		}
		chance := b.Worked(b.entryKey("first", v), logistic(record.Minus(record.Count(0), record.SumOf(parts))))
		for _, k := range causes {
			gaps[k] = append(gaps[k], record.Minus(counts[2*row+1], record.Times(record.Slipping(totals[row], trace.ChanceForCount, 1), chance)))
		}
	}
	for k, weight := range weights {
		b.slope(b.termKey([2]string{"biasSlope", "sigmoidSlope"}, v, k), record.SumOf(gaps[k]), b.L2*float64(min(k, 1)), weight)
	}
}
