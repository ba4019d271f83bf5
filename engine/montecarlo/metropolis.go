package montecarlo

import (
	"math"
	"slices"

	"pgmkit/engine/internal/random"
	"pgmkit/engine/work"
)

// MetropolisResult is the result of [MetropolisHastings].
type MetropolisResult struct {
	Draws
	// AcceptanceRate is the share of proposals after the burn-in that were accepted.
	AcceptanceRate float64
	// RHat compares the halves of all chains, and is near 1 where they agree. Like ess, it is that of the worst coordinate.
	RHat float64
	// Start is where the first chain started.
	Start []float64
	// Autocorrelation is that of the first coordinate, at lags from 0.
	Autocorrelation []float64 `pgm:"optional"`
}

// walker is a run of chains.
type walker struct {
	*run
	starts                     [][]float64
	step, drift                []float64
	chains, burnIn, thin, lags int
	multiplies                 bool
	// symmetric says that q(x′ | x) = q(x | x′), so that neither is needed.
	symmetric bool
	// logPeak is ln of the density of a move at its mean.
	logPeak float64

	accepted int
	// logStart is ln p̃ where the first chain starts, and typical is its mean over the draws.
	logStart, typical float64
}

// MetropolisHastings moves from x to a proposal x′ with the chance min(1, p̃(x′) q(x | x′) / (p̃(x) q(x′ | x))).
func MetropolisHastings(job *work.Job, target Target, options MetropolisOptions) (result MetropolisResult, err error) {
	r, err := newRun(job, target, &options.Options)
	if err != nil {
		return result, err
	}
	w := &walker{run: r}
	if err := w.read(&options); err != nil {
		return result, err
	}
	points := make([]float64, 0, w.chains*w.count*w.dimension)
	for chain := range w.chains {
		if points, err = w.walk(chain, points); err != nil {
			return result, err
		}
	}
	judge := newChainJudge(w)
	s, err := r.summarise(points, nil, judge.estimate)
	if err != nil {
		return result, err
	}
	s.ESS, result.RHat, result.Start = judge.ess, judge.rHat, w.starts[0]
	result.AcceptanceRate = float64(w.accepted) / float64(w.chains*w.count*w.thin)
	if options.Lags != nil {
		result.Autocorrelation = w.autocorrelation(s)
	}
	w.warnOfMixing(s, &result)
	if r.Explain {
		s.Trace = w.explain(s)
	}
	result.Draws = s.Draws
	return result, nil
}

// walk runs one chain, and appends its draws.
func (w *walker) walk(chain int, points []float64) ([]float64, error) {
	w.source = random.New(w.Seed, 2+chain)
	here := slices.Clone(w.starts[chain%len(w.starts)])
	logHere, length := w.logTarget(here), w.burnIn+w.count*w.thin
	m := move{point: make([]float64, w.dimension), noise: make([]float64, w.dimension)}
	if w.proposal != nil {
		m.logBack = w.proposal.at(here)
	}
	if chain == 0 {
		w.logStart = logHere
	}
	for t := range length {
		if w.proposal != nil {
			w.pointAt(t, m.point)
			w.weigh(&m)
		} else {
			w.stride(t, &m, here)
		}
		m.logHurdle = min(logHere+m.logForward-m.logBack, math.MaxFloat64)
		if w.decide(t, &m); m.kept {
			copy(here, m.point)
			logHere, m.logBack = m.logTarget, m.logForward
		}
		if t >= w.burnIn && m.kept {
			w.accepted++
		}
		if t >= w.burnIn && (t-w.burnIn+1)%w.thin == 0 {
			points = append(points, here...)
			w.typical += logHere / float64(w.chains*w.count)
		}
		if err := w.spend(w.cost, chain*length+t, w.chains*length); err != nil {
			return nil, err
		}
	}
	if chain == 0 {
		w.noted = len(w.moves) // only the first chain is watched
	}
	return points, nil
}

// stride proposes move t of a walk. The move back is its negative, and a log-normal density has the further factor 1/x′.
func (w *walker) stride(t int, m *move, here []float64) {
	forward, back := w.logPeak, w.logPeak
	for i, x := range here {
		z := w.noiseAt(t, i)
		length := w.drift[i] + w.step[i]*z
		m.noise[i], m.point[i] = z, x+length
		if w.symmetric {
			continue
		}
		zBack := z + 2*w.drift[i]/w.step[i]
		forward, back = forward-z*z/2, back-zBack*zBack/2
		if w.multiplies {
			m.point[i] = max(x*math.Exp(length), math.SmallestNonzeroFloat64)
			forward, back = forward-math.Log(x)-length, back-math.Log(x)
		}
	}
	m.logTarget, m.logForward, m.logBack = w.logTarget(m.point), 0, 0
	if !w.symmetric {
		m.logForward, m.logBack = forward, back
	}
}
