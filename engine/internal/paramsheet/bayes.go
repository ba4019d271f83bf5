package paramsheet

import (
	"slices"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/paramfit"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// bayesSheet is one update of a Bayesian network.
type bayesSheet struct {
	*Sheet
	*paramfit.Bayes
	before, after []paramfit.Node
	counts        []float64
	// tallies says how each expected count comes about. It is nil if the data are complete.
	tallies []tally
	// states is scratch.
	states []int
}

// Bayes writes the counting or, if the data have gaps, the first update of EM.
func (s *Sheet) Bayes(learner *paramfit.Bayes, run *paramfit.Run[[]paramfit.Node]) (_ *trace.Trace, err error) {
	b := &bayesSheet{Sheet: s, Bayes: learner, before: run.Start, after: run.End, states: make([]int, len(s.variables))}
	if err := b.afford(0, 0); err != nil {
		return nil, err
	}
	if b.counts, err = learner.Counts(run.Start); err != nil {
		return nil, err
	}
	if s.Trace.Algorithm = "fit-counts"; !learner.IsComplete() {
		s.Trace.Algorithm = "fit-em"
		if err := b.expectation(run.History[0]); err != nil {
			return nil, err
		}
		b.after = learner.Maximize(run.Start, b.counts)
	}
	var logTerms []term
	logs := learner.Logs(b.after)
	for v := range b.after {
		counts, entries := b.node(v)
		for i, count := range b.Part(b.counts, v) {
			log := record.Given("logarithm", b.Part(logs, v)[i])
			if counts == nil && count > 0 {
				logTerms = append(logTerms, record.Times(record.Count(count), log))
			} else if count > 0 {
				logTerms = append(logTerms, record.Times(counts[i], record.Ln(entries[i])))
			}
		}
	}
	if learner.IsComplete() {
		s.Section("fitted-likelihood")
		s.Number(record.Kind("fittedLog"), run.History[0], record.SumOf(logTerms))
	} else if len(run.History) > 1 {
		s.Section("em-after")
		s.Number(record.Kind("logLikelihoodAfter").Of("1"), run.History[1], record.Given("logarithm", run.History[1]))
	}
	return &s.Trace, nil
}

// afford checks the steps of the tables, and so many more.
func (b *bayesSheet) afford(steps, terms float64) error {
	for v := range b.before {
		entries, rows := float64(len(b.Part(b.Known, v))), float64(len(b.Part(b.Known, v))/b.data.Sizes[v])
		if steps, terms = steps+2*entries+rows+1, terms+20*entries; b.before[v].Gate != nil {
			weights := float64(1 + len(b.before[v].Parents))
			steps, terms = steps+rows+2*weights, terms+12*rows*weights
		}
	}
	return record.Afford(b.job, steps, terms)
}

// enter sets the states of v's parents to those of a row of its table.
func (b *bayesSheet) enter(v, row int) {
	parents := b.before[v].Parents
	if b.Causes[v] == nil {
		b.assign(b.states, parents, row)
		return
	}
	b.assign(b.states, parents, 0)
	for _, k := range b.Causes[v][row][1:] {
		b.states[parents[k-1]] = 1
	}
}

// entryKey names an entry of v's table, by the states that are set.
func (b *bayesSheet) entryKey(kind string, v int) record.Key {
	parents := b.before[v].Parents
	if len(parents) == 0 {
		return b.where(record.Kind(kind+"Root"), []int{v}, b.states)
	}
	return b.where(b.where(record.Kind(kind+"Entry"), []int{v}, b.states), parents, b.states)
}

// node writes a variable's counts and its new table, unless it is fixed.
func (b *bayesSheet) node(v int) (counts, entries []term) {
	node, name, width := &b.after[v], b.variables[v].Name, b.data.Sizes[v]
	if node.Fixed {
		return nil, nil
	}
	if b.tallies == nil {
		b.Section("counted-table", name)
	} else {
		b.Section("expected-table", name)
	}
	var totals []term
	for row, found := range numeric.Rows(b.Part(b.counts, v), len(b.Part(b.counts, v))/width, width, width) {
		b.enter(v, row)
		for state, count := range found {
			b.states[v] = state
			key := b.where(record.Kind("familyCount"), append([]int{v}, node.Parents...), b.states)
			counts = append(counts, b.Number(key, count, b.counted(b.Starts[v]+len(counts))))
		}
		key := b.where(record.Kind("parentCount").Of(name), node.Parents, b.states)
		totals = append(totals, b.Number(key, numeric.Sum(found), record.SumOf(slices.Clip(counts[row*width:]))))
	}
	if node.Gate != nil {
		return counts, b.gate(v, counts, totals)
	}
	return counts, b.table(v, counts, totals)
}

// table writes each count, and what the prior adds, over their total.
func (b *bayesSheet) table(v int, counts, totals []term) (entries []term) {
	width, smoothed := b.data.Sizes[v], b.Added(1) > 0
	added := record.Given("pseudocount", b.Pseudocount)
	if b.SampleSize > 0 {
		share := record.Over(record.Given("pseudocount", b.SampleSize), record.Count(len(counts)))
		added = b.Number(record.Kind("addedCount").Of(b.variables[v].Name), b.Added(len(counts)), record.Slipping(share, trace.SampleSizeNotSpread, b.SampleSize))
	}
	added = record.Slipping(added, trace.PseudocountOmitted, 0)
	byState := make([]float64, width)
	for i := range counts {
		byState[i%width] += counts[i].Value.Number
	}
	for i, above := range counts {
		below := totals[i/width]
		if len(totals) > 1 {
			below = record.Slipping(record.Slipping(below, trace.JointForConditional, float64(b.data.Rows)), trace.ConditioningReversed, byState[i%width])
		}
		formula := plain.Normalise(above, below)
		if smoothed {
			formula = plain.Normalise(record.Score(above, added), record.Score(below, record.Times(record.Slipping(record.Count(width), trace.PseudocountOnce, 1), added)))
		} else if below.Value.Number == 0 {
			formula = record.Over(record.Count(1), record.Count(width))
		}
		b.enter(v, i/width)
		b.states[v] = i % width
		entries = append(entries, b.Number(b.entryKey("fitted", v), b.after[v].Table[i], formula))
	}
	return entries
}
