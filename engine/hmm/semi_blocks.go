package hmm

import (
	"cmp"
	"errors"
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// blockSteps is how many steps are filtered or smoothed at once, so that no table over all steps and phases is kept.
func (m *SemiModel) blockSteps() int { return max(64, (1<<18)/m.phaseCount()) }

// affordBlocks prices some sweeps over so many steps, which keep so many bytes for each.
func (m *SemiModel) affordBlocks(job *work.Job, steps int, sweeps, stepBytes float64) error {
	stepBytes += 8 * float64(m.phaseCount()) / float64(m.blockSteps()) // an origin for each block
	cost := work.Cost{Bytes: float64(steps) * stepBytes, Operations: sweeps * m.phased.dynamics.Chain().SweepCost(steps)}
	return job.Afford(cost, "shorter-sequence")
}

// filterSpan filters some steps that follow an origin, and returns that of the next.
func (q *semiQuery) filterSpan(job *work.Job, from origin, first, end int, everyStep bool) (chain.Filtered, origin, error) {
	filtered, next, err := q.phased.filter(job, &query{Chain: q.span(from, first, end), observed: q.observed, from: from}, everyStep)
	if math.IsInf(filtered.Total.Log, -1) {
		t := first + filtered.Total.DeadEnd
		err = fault.ImpossibleEvidence.Because("impossible-sequence", "step", t+1).At("observations", t)
	}
	return filtered, next, err
}

// walk filters some steps a block at a time, and fills their beliefs about the states unless those are nil. It returns
// the origin of each block, and then that of whatever follows.
func (q *semiQuery) walk(job *work.Job, from origin, first, end int, beliefs []float64) (origins []origin, err error) {
	origins = []origin{from}
	for t, length := first, float64(end-first); t < end && err == nil; t += q.blockSteps() {
		stop := min(end, t+q.blockSteps())
		err = job.Within(float64(t-first)/length, float64(stop-first)/length, func() error {
			filtered, next, err := q.filterSpan(job, origins[len(origins)-1], t, stop, beliefs != nil)
			if origins = append(origins, next); beliefs != nil {
				q.phases.Pool(beliefs[(t-first)*q.plain.states():], filtered.Beliefs)
			}
			if err != nil || stop == end {
				return err
			}
			return job.Progress(1, 1)
		})
	}
	return origins, err
}

// smoothBlocks fills a posterior over the states, and returns the log-likelihood. It filters up to the last block, and
// then smooths each from the last to the first. A block ends with the first step of the next, whose β is γ / α.
func (q *semiQuery) smoothBlocks(job *work.Job, all chain.Posterior) (logLikelihood float64, err error) {
	n, block, length := q.plain.states(), q.blockSteps(), float64(max(1, q.Len()))
	lastFirst := max(0, q.Len()-1) / block * block
	var origins []origin
	share := float64(lastFirst) / length / 4
	err = job.Within(0, share, func() (err error) {
		origins, err = q.walk(job, q.from, 0, lastFirst, nil)
		return err
	})
	var gamma []float64 // of the first step of the block before this one in the loop
	for first := lastFirst; first >= 0 && err == nil; first -= block {
		c, from := q.span(origins[first/block], first, min(first+block+1, q.Len())), origins[first/block]
		if gamma != nil {
			if c.Final, err = q.beta(origins[first/block+1], first+block, gamma); err != nil {
				return 0, err
			}
		}
		done := func(t int) float64 { return 1 - (1-share)*float64(t)/length }
		err = job.Within(done(min(first+block, q.Len())), done(first), func() error {
			posterior, err := c.Smooth(job, n*n, all.Pairs != nil)
			if err != nil {
				return q.placeDeadEnd(err, from, first)
			}
			if gamma == nil {
				logLikelihood = from.logLikelihood + posterior.Total.Log
			}
			gamma = posterior.Beliefs[:min(len(posterior.Beliefs), q.phaseCount())]
			q.phases.Pool(all.Beliefs[first*n:], posterior.Beliefs)
			numeric.AddScaled(all.Moves, 1, posterior.Moves)
			if all.Pairs != nil {
				copy(all.Pairs[first*n*n:], posterior.Pairs)
			}
			return job.Progress(1, 1)
		})
	}
	return logLikelihood, err
}

// placeDeadEnd counts the step of an impossible observation from the start of the sequence, not of its block.
func (q *semiQuery) placeDeadEnd(err error, from origin, first int) error {
	if e, ok := errors.AsType[*fault.Error](err); ok && e.Code == fault.ImpossibleEvidence {
		_, _, placed := q.filterSpan(nil, from, first, q.Len(), false)
		return cmp.Or(placed, err)
	}
	return err
}

// beta returns the weights of what follows a step, from its origin and its smoothed belief. A phase whose γ has
// underflowed is lost, and with it less than 1e-300 of any earlier belief.
func (q *semiQuery) beta(from origin, t int, gamma []float64) (chain.Weights, error) {
	filtered, _, err := q.filterSpan(nil, from, t, t+1, false)
	logs := numeric.Logs(gamma)
	for phase, logAlpha := range filtered.LogLast {
		if gamma[phase] > 0 {
			logs[phase] -= logAlpha
		}
	}
	return chain.Scores(logs), err
}
