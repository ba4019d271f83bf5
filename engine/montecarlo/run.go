package montecarlo

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Options are what the three samplers share.
type Options struct {
	// Samples is the number of draws to keep, from each chain where there are several. Default: 10,000.
	Samples *int
	// Expectation is a function f of a point, such as "x^2" or "x > 1". It adds estimate and standardError.
	Expectation *Quantity
	// Seed fixes the random numbers. With one seed, a longer run starts with the draws of a shorter. Default: 0.
	Seed int64
	// Replay gives the random numbers in place of the seed's. The run makes just these proposals, so it takes no samples.
	Replay *Replay
	// Watch adds proposed, with up to this many of the first proposals, kept or not.
	Watch *int
	// Histogram adds histogram, of the first coordinate.
	Histogram *Bins
	// Explain adds trace, the worked steps of the first ten proposals and of the estimate. It changes no answer.
	Explain bool
	// Form is the arithmetic of the steps: "log", or by default "plain", which gives way to "log" where it would underflow.
	Form trace.Form
}

// Draws is what the three samplers return alike.
type Draws struct {
	// Samples has a number for each draw, or a list where there are several dimensions.
	Samples data.Readings
	// Mean is the estimated mean of each coordinate.
	Mean []float64
	// MeanError is the standard error of each. It is infinite where the draws cannot tell.
	MeanError []float64
	// Variance is the estimated variance of each coordinate.
	Variance []float64
	// ESS is the number of independent draws from the target that these are worth.
	ESS float64
	// Estimate is that of the expectation.
	Estimate *float64
	// StandardError is that of the estimate.
	StandardError *float64
	// Proposed has the proposals that were watched.
	Proposed []Proposed `pgm:"optional"`
	// Histogram has the density of the draws in each bin. Over the bins it integrates to 1, if any draw is in them.
	Histogram []float64 `pgm:"optional"`
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps.
	Trace *trace.Trace
}

// Proposed is one proposal, and what became of it.
type Proposed struct {
	// Point has a number for each coordinate.
	Point []float64
	// Kept says that it was accepted, or under importance sampling that it has some weight.
	Kept bool
	// LogTarget is the logarithm of the target's density there.
	LogTarget float64
	// LogHeight is the logarithm of the height that the target had to exceed: u × bound × proposal, under rejection.
	LogHeight float64
}

// move is a proposal with all that its working needs.
type move struct {
	point, noise []float64
	// logForward is ln q of the proposal, and logBack that of the move back. They are 0 where they would cancel.
	logTarget, logForward, logBack float64
	// The proposal is kept if uniform < exp(logTarget − logHurdle).
	logHurdle, uniform float64
	kept               bool
}

// run is one call of a sampler.
type run struct {
	*Options
	job              *work.Job
	target, proposal *density
	expectation      function
	source           *random.Source
	dimension, count int
	// cost is that of one proposal, in operations, and unreported what was spent since progress was last reported.
	cost, unreported float64
	// err ends the run at the next proposal.
	err error
	// moves are the first proposals: as many as are noted, of which the caller watches some.
	moves        []move
	noted, watch int
}

func newRun(job *work.Job, target Target, options *Options) (*run, error) {
	r := &run{Options: options, job: job, source: random.New(options.Seed, 0)}
	var err, badCount, badWatch error
	if r.target, err = readTarget(target); err != nil {
		return nil, err
	}
	r.count, badCount = check.Count(options.Samples, "samples", 10_000, 1)
	r.watch, badWatch = check.Count(options.Watch, "watch", 0, 0)
	if options.Expectation != nil {
		r.expectation, err = (*Expression)(options.Expectation).compile()
	}
	if r.dimension, r.noted = r.target.dimension, r.watch; options.Explain {
		r.noted = max(r.noted, workedMoves)
	}
	return r, cmp.Or(badCount, badWatch, r.readReplay(), fault.At(err, "options", "expectation"),
		check.Choice(options.Form, "form", trace.Plain, trace.Log), fault.At(options.Histogram.check(), "options", "histogram"))
}

func readTarget(target Target) (*density, error) {
	if target == nil {
		return nil, fault.InvalidModel.Because("missing").At("target")
	}
	p, err := target.density()
	return p, fault.At(err, "target")
}

func (r *run) setProposal(proposal Proposal) (err error) {
	if r.proposal, err = readProposal(proposal, r.dimension); err == nil {
		r.dimension, r.cost = r.proposal.dimension, 2*r.proposal.cost
	}
	return err
}

// afford is called once the dimension is known, with the numbers of proposals to make and of draws to keep.
func (r *run) afford(proposals, draws float64) error {
	if r.expectation.dimension > r.dimension {
		return otherDimension(r.expectation.dimension, r.dimension).At("options", "expectation")
	}
	if r.Explain {
		steps := float64(workedMoves * (3*r.dimension + 10))
		if err := record.Afford(r.job, steps, 5*steps); err != nil {
			return err
		}
	}
	r.cost += r.target.cost + 50*float64(r.dimension+2)
	bytes := draws*(r.job.RowBytes(1, r.dimension)+8*float64(r.dimension)+48) + float64(r.watch)*(300+32*float64(r.dimension))
	return r.job.Afford(work.Cost{Bytes: bytes, Operations: proposals*r.cost + draws*r.expectation.cost}, "fewer-drawn-points")
}

// spend reports progress about every millisecond, and returns any reason to stop.
func (r *run) spend(cost float64, done, total int) error {
	if r.unreported += cost; r.unreported > 1e6 && r.err == nil {
		r.unreported, r.err = 0, r.job.Progress(done, total)
	}
	return r.err
}

// logTarget is ln p̃, which is −∞ where it has no value.
func (r *run) logTarget(point []float64) float64 {
	for _, x := range point {
		if !numeric.IsFinite(x) {
			return math.Inf(-1)
		}
	}
	log := r.target.at(point)
	if numeric.IsFinite(log) {
		return log
	}
	if log > 0 && r.err == nil {
		r.err = fault.InvalidModel.Because("infinite-density", "point", written(point)).At("target")
	}
	return math.Inf(-1)
}

// weigh gives both densities to m.point, which was drawn from the proposal.
func (r *run) weigh(m *move) {
	m.logTarget, m.logForward = r.logTarget(m.point), r.proposal.at(m.point)
	if !numeric.IsFinite(m.logForward) { // the draw was rounded onto the edge of the proposal, or overflowed
		m.logTarget, m.logForward = math.Inf(-1), 0
		for i, x := range m.point {
			m.point[i] = max(-math.MaxFloat64, min(x, math.MaxFloat64))
		}
	}
}

// logRatio is the logarithm of what the chance of keeping the proposal would be, were it not capped at 1.
func (m *move) logRatio() float64 { return m.logTarget - m.logHurdle }

// decide keeps or rejects proposal t.
func (r *run) decide(t int, m *move) {
	m.uniform = r.uniformAt(t)
	m.kept = m.logRatio() >= 0 || m.uniform < math.Exp(m.logRatio())
	r.note(m)
}

// note remembers one of the first proposals.
func (r *run) note(m *move) {
	if len(r.moves) < r.noted {
		noted := *m
		noted.point, noted.noise = slices.Clone(m.point), slices.Clone(m.noise)
		r.moves = append(r.moves, noted)
	}
}

// written returns a point as a message shows it.
func written(point []float64) string {
	var numbers []string
	for _, x := range point[:min(len(point), 10)] {
		numbers = append(numbers, strconv.FormatFloat(x, 'g', 4, 64))
	}
	if len(point) == 1 {
		return numbers[0]
	}
	if len(point) > len(numbers) {
		numbers = append(numbers, "…")
	}
	return "(" + strings.Join(numbers, ", ") + ")"
}
