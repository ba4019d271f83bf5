package markov

import (
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

type fitInput struct {
	Sequences   [][]*string
	Order       int
	Pseudocount float64
}

// explainFit writes each row's counts and estimates and, at order 1, those of the first state.
func (m *Model) explainFit(job *work.Job, c *counts, pseudocount float64) (*trace.Trace, error) {
	n, rows := float64(m.states.Len()), float64(m.size()+1)
	if err := record.Afford(job, rows*(2*n+1), 12*rows*n+float64(c.observed)/8); err != nil {
		return nil, err
	}
	input, endings := fitInput{Order: m.order, Pseudocount: pseudocount}, make([]float64, m.size())
	for _, sequence := range c.sequences {
		if input.Sequences = append(input.Sequences, m.shown(sequence)); len(sequence) < m.order {
			continue
		}
		if last := m.fitting(sequence, len(sequence)-m.order); len(last) == 1 {
			endings[last[0]]++
		}
	}
	s := m.newSheet("fit-markov-chain", input)
	if m.order == 1 {
		s.Section("markov-first-counts")
		s.estimateRow(countedRow{
			count: record.Kind("firstCount"), total: record.Kind("firstTotal"), estimate: record.Kind("fittedInitial"),
			counts: c.runs[0], estimates: m.initial,
		}, pseudocount)
	}
	table := c.rows(c.runs[m.order])
	for from, name := range m.names() {
		row := countedRow{
			count: record.Kind("moveCount").Of(name), total: record.Kind("moveTotal").Of(name), estimate: record.Kind("fittedTransition").Of(name),
			counts: table[from], endings: endings[from],
		}
		row.estimates, _ = m.tables[0].row(from)
		for to := 0; m.order == 1 && to < len(table); to++ {
			row.backwards = append(row.backwards, table[to][from])
		}
		s.Section("markov-counts", name)
		s.estimateRow(row, pseudocount)
	}
	return &s.Trace, nil
}

// countedRow is one distribution of a fit.
type countedRow struct {
	count, total, estimate record.Key
	counts, estimates      []float64
	// What a student might count by mistake: the moves the other way, and the sequences that end here.
	backwards []float64
	endings   float64
}

func (s *sheet) estimateRow(row countedRow, pseudocount float64) {
	names, seen := s.states.Names(), numeric.Sum(row.counts)
	cells := make([]trace.Expression, len(names))
	for j, count := range row.counts {
		counted := record.Count(count)
		if row.backwards != nil && row.backwards[j] != count {
			counted.Slips = []trace.Slip{{Diagnosis: trace.Transposed, Value: row.backwards[j]}}
		}
		cells[j] = s.count(row.count.Of(names[j]), count, counted)
	}
	below := s.count(row.total, seen, record.SumOf(cells))
	if row.endings > 0 {
		slips := []trace.Slip{{Diagnosis: trace.LastStateCounted, Value: seen + row.endings}}
		below.Slips, s.Trace.Steps[len(s.Trace.Steps)-1].Expression.Slips = slips, slips
	}
	added, width := record.Given("pseudocount", pseudocount), record.Count(len(names))
	if width.Slips = []trace.Slip{{Diagnosis: trace.PseudocountOnce, Value: 1}}; pseudocount > 0 {
		below = record.Score(below, record.Times(width, added))
	}
	for j, above := range cells {
		if pseudocount > 0 {
			above = record.Score(above, added)
		}
		formula := plain.Normalise(above, below)
		if seen+pseudocount == 0 {
			formula = record.Over(record.Count(1), record.Count(len(names)))
		}
		s.Number(row.estimate.Of(names[j]), row.estimates[j], formula)
	}
}
