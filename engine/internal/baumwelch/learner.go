// Package baumwelch learns the parameters of a hidden Markov model, on indexes: by EM from a starting point, from
// starting points of its own, or from labels.
package baumwelch

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/work"
)

// Parameters are those of a model. They are never changed in place.
type Parameters struct {
	Initial []float64
	// Tables holds the flat matrix of each slot of the schedule.
	Tables [][]float64
	Family emission.Family
}

// FieldOf returns the field of a model that holds a slot's matrix.
func FieldOf(slot int) string {
	if slot == 0 {
		return "transition"
	}
	return "schedule"
}

// Learned returns the number of parameters that the rules leave free.
func (p Parameters) Learned(rules *emission.Rules) (free int) {
	if rules.Learns("initial") {
		free += emission.Free(p.Initial, 1)
	}
	for slot, table := range p.Tables {
		if rules.Learns(FieldOf(slot)) {
			free += emission.Free(table, len(p.Initial))
		}
	}
	if rules.Learns("emission") {
		free += p.Family.Learned(rules)
	}
	return free
}

// Learner fits parameters to some sequences.
type Learner struct {
	Sequences []emission.Observed
	// Schedule gives the slot of each move. Its edges are not used.
	Schedule   chain.Schedule
	Rules      emission.Rules
	Iterations int
	Tolerance  float64

	meter   meter
	chain   *chain.Chain
	beliefs []float64
}

// Run is the outcome of iterating from one starting point.
type Run struct {
	Parameters
	// Before and After are the two sides of the update that a trace shows. After is empty if there was none.
	Before, After Parameters
	History       []float64
	Converged     bool
	// Unused lists, once each, the parameters that some update had nothing to learn from.
	Unused []emission.Place

	logPrior float64
	noted    map[emission.Place]bool
}

// LogLikelihood is that of the run's parameters.
func (r *Run) LogLikelihood() float64 { return r.History[len(r.History)-1] }

func (r *Run) note(unused []emission.Place) {
	for _, place := range unused {
		if r.noted == nil {
			r.noted = map[emission.Place]bool{}
		}
		if !r.noted[place] {
			r.noted[place], r.Unused = true, append(r.Unused, place)
		}
	}
}

// settle records the log-likelihood after an update. A run has converged once neither that nor what EM maximises, which
// has the prior too, moves by the tolerance.
func (r *Run) settle(logLikelihood, logPrior, tolerance float64) {
	if r.History != nil {
		gain := logLikelihood - r.LogLikelihood()
		r.Converged = math.Abs(gain) < tolerance && math.Abs(gain+logPrior-r.logPrior) < tolerance
	}
	r.History, r.logPrior = append(r.History, logLikelihood), logPrior
}

// Cost is that of one update.
func (l *Learner) Cost(p Parameters) work.Cost {
	n, steps, longest := float64(len(p.Initial)), 0.0, 0.0
	for _, observed := range l.Sequences {
		steps, longest = steps+float64(observed.Len()), max(longest, float64(observed.Len()))
	}
	moves, bytesEach := 0, 8.0 // a belief
	for _, table := range p.Tables {
		moves = max(moves, emission.Free(table, 0))
	}
	if _, ok := p.Family.(*emission.Categorical); !ok {
		bytesEach = 17 // and a weight, which the backward sweep uses again
	}
	tables := float64(len(p.Tables)) * n * n
	return work.Cost{
		Bytes:      bytesEach*longest*(n+1) + 160*tables + 64*p.Family.Parameters(),
		Operations: steps*(3*(float64(moves)+n)+2*p.Family.Cost()+50) + float64(len(l.Sequences))*tables + 50*(tables+p.Family.Parameters()) + 1e4,
	}
}

// Open makes ready for so many runs on parameters of this shape, or refuses them.
func (l *Learner) Open(job *work.Job, p Parameters, runs int) error {
	if runs == 0 {
		return nil
	}
	cost, passes := l.Cost(p), float64(runs)*float64(l.Iterations+1)
	if err := job.Afford(cost, "less-training-data"); err != nil {
		return err
	}
	if err := job.Afford(work.Cost{Operations: passes * cost.Operations, Bytes: 8 * passes}, "fewer-updates"); err != nil {
		return err
	}
	steps, longest := 0, 0
	for _, observed := range l.Sequences {
		steps, longest = steps+observed.Len(), max(longest, observed.Len())
	}
	l.beliefs = emission.Beliefs(longest, len(p.Initial))
	l.meter.open(job, steps, passes, cost.Operations)
	return nil
}

// Best runs from the given parameters, unless they are only a shape, and from so many starting points of its own. It
// returns the likeliest run, and the log-likelihood of each that did not collapse.
func (l *Learner) Best(given Parameters, shapeOnly bool, guesses int, seed int64) (best Run, logLikelihoods []float64, err error) {
	for index := range guesses + 1 {
		if index == 0 && shapeOnly {
			continue
		}
		var run Run
		start, failure, finished := given, error(nil), l.meter.after(l.Iterations+1)
		if index > 0 {
			start, failure = l.guess(given, seed, index)
		}
		if failure == nil {
			run, failure = l.run(start)
		}
		l.meter.Done = finished
		switch {
		case failure == nil:
			// A later run must win by more than rounding, or it would only rename the states.
			if logLikelihoods == nil || run.LogLikelihood() > best.LogLikelihood()+0x1p-40*math.Abs(best.LogLikelihood()) {
				best = run
			}
			logLikelihoods = append(logLikelihoods, run.LogLikelihood())
		case fault.CodeOf(failure) == fault.InvalidInput: // it collapsed
			err = failure
		default:
			return best, nil, failure
		}
	}
	if logLikelihoods != nil {
		err = nil
	}
	return best, logLikelihoods, err
}

func (l *Learner) run(start Parameters) (Run, error) {
	run, logPrior := Run{Parameters: start, Before: start}, 0.0
	for {
		update, last := &emission.Update{Rules: &l.Rules}, len(run.History) == l.Iterations
		expected, err := l.expect(run.Parameters, update, last)
		if err != nil {
			return run, err
		}
		if run.settle(expected.logLikelihood, logPrior, l.Tolerance); run.Converged || last {
			return run, nil
		}
		if run.Parameters, err = expected.maximise(run.Parameters, update); err != nil {
			return run, err
		}
		if len(run.History) == 1 {
			run.After = run.Parameters
		}
		run.note(update.Unused)
		logPrior = update.LogPrior
	}
}
