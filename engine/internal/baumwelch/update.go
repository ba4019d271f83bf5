package baumwelch

import (
	"errors"
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/emission"
)

// counts are what an update needs of the sequences.
type counts struct {
	logLikelihood float64
	first         []float64
	moves         [][]float64 // by slot
	// shown is nil where the emission is not to change.
	shown emission.Statistics
}

func newCounts(p Parameters) *counts {
	n := len(p.Initial)
	c := &counts{first: make([]float64, n)}
	for range p.Tables {
		c.moves = append(c.moves, make([]float64, n*n))
	}
	return c
}

// lay gives the chain these parameters. It keeps its scratch space.
func (l *Learner) lay(p Parameters) {
	start, schedule := chain.Probabilities(p.Initial), l.Schedule
	schedule.Edges = nil
	for _, table := range p.Tables {
		schedule.Edges = append(schedule.Edges, chain.NewEdges(table, len(p.Initial)))
	}
	if l.chain == nil {
		l.chain = chain.New(start, schedule)
	}
	l.chain.Start, l.chain.Edges = start, schedule
}

// expect is the E step. The last one needs only the likelihood, which is one sweep rather than three.
func (l *Learner) expect(p Parameters, update *emission.Update, last bool) (*counts, error) {
	c, tally := newCounts(p), &chain.Tally{}
	if !last && update.Learns("emission") {
		c.shown = p.Family.Statistics(update)
	}
	l.lay(p)
	for i, observed := range l.Sequences {
		if observed.Len() == 0 {
			continue
		}
		emission.Lay(l.chain, p.Family, observed)
		log, err := l.sweep(tally, len(p.Initial), last)
		if e, ok := errors.AsType[*fault.Error](err); ok && e.Code == fault.ImpossibleEvidence {
			e.Path = append(fault.Path{"sequences", i}, e.Path[1:]...)
		}
		if err != nil {
			return nil, err
		}
		c.logLikelihood += log
		for state := range c.first {
			c.first[state] += l.beliefs[state]
		}
		if c.shown != nil {
			c.shown.Add(observed, l.beliefs)
		}
		if err := l.meter.Advance(float64(observed.Len())); err != nil {
			return nil, err
		}
	}
	for slot, moves := range c.moves {
		tally.AddCounts(moves, slot)
	}
	return c, nil
}

func (l *Learner) sweep(tally *chain.Tally, states int, likelihoodOnly bool) (float64, error) {
	job := l.meter.during(l.chain.Len())
	if likelihoodOnly {
		if total, err := l.chain.Sum(job, chain.Forward); !math.IsInf(total.Log, -1) {
			return total.Log, err
		}
	}
	total, err := l.chain.Expect(job, l.beliefs[:l.chain.Len()*states], tally)
	return total.Log, err
}

// maximise is the M step. It uses up the counts.
func (c *counts) maximise(p Parameters, update *emission.Update) (_ Parameters, err error) {
	n := len(p.Initial)
	if update.Learns("initial") {
		p.Initial = update.Rows(c.first, p.Initial, n, emission.Place{Field: "initial"})
	}
	p.Tables = slices.Clone(p.Tables)
	for slot, table := range p.Tables {
		if field := FieldOf(slot); update.Learns(field) {
			p.Tables[slot] = update.Rows(c.moves[slot], table, n, emission.Place{Field: field, Slot: slot})
		}
	}
	if c.shown != nil {
		p.Family, err = c.shown.Refit(update)
	}
	return p, err
}
