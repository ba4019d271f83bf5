package montecarlo

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/work"
)

const (
	// patience is the number of proposals after which a run is priced again, from the share that it has kept.
	patience = 1 << 20
	// pilotDraws is the number of proposals in the search for a bound, and also of the steps that then climb from the best.
	pilotDraws = 2000
	// boundMargin is what a bound that was found is multiplied by.
	boundMargin = 1.01
)

// RejectionOptions are the options of [Rejection].
type RejectionOptions struct {
	// Proposal is the density q that draws are taken from.
	Proposal Proposal `pgm:"required"`
	// Bound is M in target ≤ M × proposal. Default: 1% above the largest ratio that a search finds.
	Bound *float64
	// LogBound is ln M, in place of bound, for a target outside the range of floats.
	LogBound *float64
	Options
}

// RejectionResult is the result of [Rejection].
type RejectionResult struct {
	Draws
	// AcceptanceRate is the share of proposals that were kept.
	AcceptanceRate float64
	// Proposals is the number that were made.
	Proposals int
	// LogBound is the logarithm of the bound that was used.
	LogBound float64
	// LogPartition estimates the logarithm of the target's integral, as ln(bound × acceptanceRate).
	LogPartition float64
}

// Rejection keeps each proposal x with the chance p̃(x) / (M q(x)), until it has enough.
func Rejection(job *work.Job, target Target, options RejectionOptions) (result RejectionResult, err error) {
	r, err := newIndependentRun(job, target, options.Proposal, &options.Options, true)
	if err != nil {
		return result, err
	}
	if result.LogBound, err = r.readBound(&options); err != nil {
		return result, err
	}
	points, proposals, err := r.reject(result.LogBound)
	if err != nil {
		return result, err
	}
	r.warnOfCutOff(points)
	s, err := r.summarise(points, nil, func(values []float64) estimate { return weighted(values, nil) })
	if err != nil {
		return result, err
	}
	result.Proposals, result.AcceptanceRate, s.ESS = proposals, float64(r.count)/float64(proposals), float64(r.count)
	result.LogPartition = result.LogBound + math.Log(result.AcceptanceRate)
	if r.Explain {
		s.Trace = r.explainRejection(s, result.LogBound, proposals)
	}
	result.Draws = s.Draws
	return result, nil
}

func newIndependentRun(job *work.Job, target Target, proposal Proposal, options *Options, decides bool) (*run, error) {
	r, err := newRun(job, target, options)
	if err == nil {
		err = r.setProposal(proposal)
	}
	if err == nil {
		err = r.checkReplay(decides)
	}
	if err == nil {
		err = r.afford(float64(r.count), float64(r.count))
	}
	return r, err
}

func (r *run) readBound(options *RejectionOptions) (float64, error) {
	switch {
	case options.Bound != nil && options.LogBound != nil:
		return 0, exclusive("logBound", "bound")
	case options.Bound != nil:
		_, err := perCoordinate(fault.InvalidInput, 1, positive("bound", *options.Bound))
		return numeric.Log(*options.Bound), fault.At(err, "options")
	case options.LogBound != nil:
		_, err := perCoordinate(fault.InvalidInput, 1, parameter{"logBound", []float64{*options.LogBound}, false})
		return *options.LogBound, fault.At(err, "options")
	}
	return r.findBound()
}

func exclusive(option, other string) error {
	return fault.InvalidInput.Because("exclusive-options", "other", other).At("options", option)
}

func noOverlap(proposals int) error {
	return fault.InvalidInput.Because("no-overlap", "proposals", proposals).At("options", "proposal")
}

// findBound takes the proposal with the largest p̃/q, and climbs from it by random steps. These are differences of two
// proposals, which have the right scale in each coordinate, shortened by up to 10⁴.
func (r *run) findBound() (float64, error) {
	source, d := random.New(r.Seed, 1), r.dimension
	m, best, other, highest := move{point: make([]float64, d)}, make([]float64, d), make([]float64, d), math.Inf(-1)
	try := func() {
		if ratio := m.logTarget - m.logForward; ratio > highest && numeric.IsFinite(ratio) {
			highest = ratio
			copy(best, m.point)
		}
	}
	for t := 0; t < pilotDraws || !numeric.IsFinite(highest); t++ {
		if t == patience {
			return 0, noOverlap(t)
		}
		r.proposal.draw(m.point, source)
		r.weigh(&m)
		if try(); r.spend(r.cost, 0, 1) != nil {
			return 0, r.err
		}
	}
	pilot := highest
	for range pilotDraws {
		r.proposal.draw(m.point, source)
		r.proposal.draw(other, source)
		length := math.Pow(1e-4, source.Float64())
		for i, x := range best {
			m.point[i] = x + length*(m.point[i]-other[i])
		}
		if m.logForward = r.proposal.at(m.point); numeric.IsFinite(m.logForward) {
			m.logTarget = r.logTarget(m.point)
			try()
		}
		if r.spend(r.cost, 0, 1) != nil {
			return 0, r.err
		}
	}
	if highest-pilot > math.Log(patience) {
		return 0, fault.InvalidInput.Because("no-bound", "point", written(best)).At("options", "proposal")
	}
	return highest + math.Log(boundMargin), nil
}

func (r *run) reject(logBound float64) (points []float64, proposals int, err error) {
	points = make([]float64, 0, r.count*r.dimension)
	m, worstPoint := move{point: make([]float64, r.dimension)}, make([]float64, r.dimension)
	kept, broken, worst := 0, 0, math.Inf(-1)
	rounding := 1e-9 + 1e-14*math.Abs(logBound)
	for kept < r.count && (r.Replay == nil || proposals < r.count) {
		r.pointAt(proposals, m.point)
		r.weigh(&m)
		m.logHurdle = logBound + m.logForward
		if r.decide(proposals, &m); m.kept {
			points = append(points, m.point...)
			kept++
		}
		if m.logRatio() > rounding {
			broken++
		}
		if m.logRatio() > worst {
			worst = m.logRatio()
			copy(worstPoint, m.point)
		}
		if err := r.spend(r.cost, kept, r.count); err != nil {
			return nil, 0, err
		}
		if proposals++; proposals%patience != 0 {
			continue
		}
		if !numeric.IsFinite(worst) {
			return nil, 0, noOverlap(proposals)
		}
		if float64(proposals)*float64(r.count)*r.cost > float64(kept)*r.job.Operations() {
			return nil, 0, fault.TooLarge.Because("seldom-kept", "kept", kept, "proposals", proposals, "samples", r.count)
		}
	}
	if r.count = kept; kept == 0 { // only a replay can keep fewer than it set out to
		return nil, 0, fault.InvalidInput.Because("replay-all-rejected").At("options", "replay")
	}
	if broken > 0 {
		r.job.Warn(fault.Warning("bound-broken", "count", broken, "proposals", proposals, "point", written(worstPoint),
			"factor", min(math.Exp(worst), math.MaxFloat64)).At("options", "bound"))
	}
	return points, proposals, nil
}
