package montecarlo

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
)

// Walk is how a chain proposes its next point.
type Walk string

// The walks, where z is a standard normal draw.
const (
	// NormalWalk proposes x + drift + step × z.
	NormalWalk Walk = "normal"
	// LogNormalWalk proposes x × exp(drift + step × z).
	LogNormalWalk Walk = "log-normal"
)

// MetropolisOptions are the options of [MetropolisHastings].
type MetropolisOptions struct {
	// Start is the first point. Default: the middle of a named target, or else the first of 0, 1, ½ and −1 where the
	// density is positive. A function is taken to have one dimension.
	Start data.Vector
	// Step is the deviation of a move, in all coordinates or in each. Default: 1.
	Step data.Vector
	// Drift is the mean of a move. Any but 0 makes the proposal asymmetric. Default: 0.
	Drift data.Vector
	// Walk is "normal", the default, which adds the move to x, or "log-normal", which multiplies a positive x by its
	// exponential.
	Walk Walk
	// Proposal takes the place of a walk: each proposal is drawn from it, wherever the chain is.
	Proposal Proposal
	// BurnIn is the number of moves to discard at first. Default: a tenth of samples × thin, or 0 in a replay.
	BurnIn *int
	// Thin keeps one point in so many. Default: 1.
	Thin *int
	// Chains is the number of chains, whose draws follow one another in samples. Default: 1, or one for each of starts.
	Chains *int
	// Starts takes the place of start, with a point for each chain.
	Starts []data.Vector
	// Lags adds autocorrelation, up to this lag.
	Lags *int
	Options
}

func (w *walker) read(options *MetropolisOptions) error {
	var bad [5]error
	w.thin, bad[0] = check.Count(options.Thin, "thin", 1, 1)
	w.burnIn, bad[1] = check.Count(options.BurnIn, "burnIn", int(min(float64(w.count)*float64(w.thin)/10, 1<<53)), 0)
	w.chains, bad[2] = check.Count(options.Chains, "chains", max(1, len(options.Starts)), 1)
	w.lags, bad[3] = check.Count(options.Lags, "lags", 0, 0)
	bad[4] = w.fitToReplay(options)
	w.lags, w.multiplies = min(w.lags, w.count-1), options.Walk == LogNormalWalk
	if err := cmp.Or(cmp.Or(bad[:]...), check.Choice(options.Walk, "walk", NormalWalk, LogNormalWalk)); err != nil {
		return err
	}
	if w.dimension == 0 && len(options.Starts) > 0 {
		w.dimension = len(options.Starts[0])
	}
	w.dimension = cmp.Or(w.dimension, len(options.Start))
	if err := w.readMoves(options); err != nil {
		return err
	}
	if err := w.checkReplay(true); err != nil {
		return err
	}
	w.cost += float64(w.lags)
	draws := float64(w.chains) * float64(w.count)
	if err := w.afford(draws*float64(w.thin)+float64(w.chains)*float64(w.burnIn), draws+2*float64(w.chains)); err != nil {
		return err
	}
	return w.readStarts(options)
}

// fitToReplay makes the run one chain, of just the moves that are given.
func (w *walker) fitToReplay(options *MetropolisOptions) error {
	if w.Replay == nil {
		return nil
	}
	if i := slices.Index([]bool{options.Thin != nil, options.Chains != nil, options.Starts != nil}, true); i >= 0 {
		return exclusive([]string{"thin", "chains", "starts"}[i], "replay")
	}
	if options.BurnIn == nil {
		w.burnIn = 0
	}
	if w.count -= w.burnIn; w.count < 1 {
		return fault.InvalidInput.Because("replay-all-burnt", "moves", len(w.Replay.Draws)).At("options", "burnIn")
	}
	return nil
}

func (w *walker) readMoves(options *MetropolisOptions) error {
	if options.Proposal != nil {
		if i := slices.Index([]bool{options.Step != nil, options.Drift != nil, options.Walk != ""}, true); i >= 0 {
			return exclusive([]string{"step", "drift", "walk"}[i], "proposal")
		}
		return w.setProposal(options.Proposal)
	}
	lists, err := perCoordinate(fault.InvalidInput, w.dimension,
		parameter{"step", orDefault(options.Step, 1), true}, parameter{"drift", orDefault(options.Drift, 0), false})
	if err != nil {
		return fault.At(err, "options")
	}
	w.step, w.drift, w.dimension, w.symmetric = lists[0], lists[1], len(lists[0]), !w.multiplies
	for i, step := range w.step {
		w.logPeak -= math.Log(step) + math.Log(2*math.Pi)/2
		w.symmetric = w.symmetric && w.drift[i] == 0
	}
	return nil
}

func (w *walker) readStarts(options *MetropolisOptions) error {
	switch {
	case options.Start != nil && options.Starts != nil:
		return exclusive("starts", "start")
	case options.Start != nil:
		w.starts = [][]float64{options.Start}
		return fault.At(w.checkStart(options.Start), "options", "start")
	case options.Starts == nil:
		return w.findStart()
	case len(options.Starts) != w.chains:
		return fault.InvalidInput.Because("list-length", "found", len(options.Starts), "expected", w.chains).At("options", "starts")
	}
	for chain, start := range options.Starts {
		if err := w.checkStart(start); err != nil {
			return fault.At(err, "options", "starts", chain)
		}
		w.starts = append(w.starts, start)
	}
	return nil
}

func (w *walker) findStart() error {
	candidates := [][]float64{w.target.centre}
	if w.proposal != nil {
		candidates = append(candidates, w.proposal.centre)
	}
	for _, x := range []float64{0, 1, 0.5, -1} {
		candidates = append(candidates, slices.Repeat([]float64{x}, w.dimension))
	}
	for _, start := range candidates {
		if w.checkStart(start) == nil {
			w.starts = [][]float64{start}
			return nil
		}
	}
	return fault.InvalidInput.Because("start-needed").At("options", "start")
}

func (w *walker) checkStart(start []float64) error {
	if len(start) != w.dimension {
		return otherDimension(len(start), w.dimension)
	}
	for _, x := range start {
		if !numeric.IsFinite(x) {
			return fault.InvalidInput.Because("not-finite", "found", x)
		}
		if w.multiplies && x <= 0 {
			return fault.InvalidInput.Because("not-above-zero", "found", x)
		}
	}
	if !numeric.IsFinite(w.target.at(start)) {
		return fault.InvalidInput.Because("start-outside-target", "point", written(start))
	}
	if w.proposal != nil && !numeric.IsFinite(w.proposal.at(start)) {
		return fault.InvalidInput.Because("start-outside-proposal", "point", written(start))
	}
	return nil
}
