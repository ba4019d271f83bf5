package hmm

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/baumwelch"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Covariance is a constraint on learned covariances.
type Covariance string

// The constraints.
const (
	Full     Covariance = "full"
	Diagonal Covariance = "diagonal"
)

// LearningOptions are those that every way of learning takes.
type LearningOptions struct {
	// Iterations is the most updates in a run. Default: 500, or as many as maxOperations allows, down to 20.
	Iterations *int
	// Tolerance ends a run once an update moves the log-likelihood by less than this. With 0, it runs all the
	// iterations. Default: 1e-6.
	Tolerance *float64
	// Pseudocount is added to the count of each probability that is not 0 in the model, those of initial and of a
	// mixture's weights too. Default: 0.
	Pseudocount float64
	// VarianceFloor is the least variance that a learned Gaussian has in any direction. Larger ones are left as they
	// are. Default: 1e-6, times the variance of all a coordinate's readings where that is under 1.
	VarianceFloor *float64
	// Covariance is "full", or "diagonal" for coordinates that are uncorrelated within a state. Default: "full".
	Covariance Covariance
	// Seed fixes the random starting points. Default: 0.
	Seed int64
	trace.Options
}

const (
	defaultIterations, leastDefaultIterations = 500, 20
	// largestReading keeps sums of squares finite. It bounds the options too.
	largestReading = 1e100
)

// lesson is a model with the sequences and the rules that it is to learn by.
type lesson struct {
	baumwelch.Learner
	model   *Model
	start   baumwelch.Parameters
	given   []data.Sequence
	options LearningOptions
	// observed is the number of steps at which something was.
	observed int
}

// newLesson checks everything, and that so many runs can be afforded.
func (m *Model) newLesson(job *work.Job, sequences []data.Sequence, options LearningOptions, fixed []string, runs int) (*lesson, error) {
	l := &lesson{model: m, given: sequences, options: options}
	l.start = baumwelch.Parameters{Initial: m.dynamics.Initial, Tables: m.dynamics.Tables, Family: m.emission}
	l.Schedule, l.Rules = m.dynamics.Schedule, emission.Rules{Fixed: fixed, Diagonal: options.Covariance == Diagonal}
	if err := l.readOptions(); err != nil {
		return nil, err
	}
	if err := l.readSequences(); err != nil {
		return nil, fault.At(err, "sequences")
	}
	if _, ok := m.emission.(*emission.Normal); ok {
		l.Rules.Floors = emission.Floors(l.Sequences, options.VarianceFloor)
	}
	if options.Iterations == nil {
		affordable := job.Operations()/(float64(runs)*l.Cost(l.start).Operations) - 2
		l.Iterations = int(max(leastDefaultIterations, min(defaultIterations, affordable)))
	}
	if len(sequences) > 1 && !slices.ContainsFunc(l.Sequences, func(o emission.Observed) bool { return o.Len() != 1 }) {
		job.Warn(fault.Warning("single-steps").At("sequences"))
	}
	return l, l.Open(job, l.start, runs)
}

func (l *lesson) readOptions() error {
	var errs [4]error
	l.Iterations, errs[0] = check.Count(l.options.Iterations, "iterations", 0, 0)
	l.Tolerance, errs[1] = check.Number(l.options.Tolerance, "tolerance", 1e-6, 0, largestReading)
	l.Rules.Pseudocount, errs[2] = check.Number(&l.options.Pseudocount, "pseudocount", 0, 0, largestReading)
	_, errs[3] = check.Number(l.options.VarianceFloor, "varianceFloor", 0, 0, largestReading)
	return cmp.Or(cmp.Or(errs[:]...), check.Choice(l.options.Covariance, "covariance", Full, Diagonal),
		check.Choice(l.options.Form, "form", trace.Plain, trace.Log, trace.Scaled))
}

func (l *lesson) readSequences() error {
	order, _ := l.model.lags()
	for i, sequence := range l.given {
		observed, err := l.model.emission.Read(sequence)
		if err != nil {
			return cmp.Or(l.loneSymbol(sequence), fault.At(err, i))
		}
		if err := checkSizes(observed.Readings); err != nil {
			return fault.At(err, i)
		}
		l.Sequences, l.observed = append(l.Sequences, observed), l.observed+max(0, observed.Len()-order)-l.gaps(observed)
	}
	if l.observed == 0 {
		return errNothingObserved()
	}
	return nil
}

func errNothingObserved() *fault.Error { return fault.InvalidInput.Because("nothing-observed") }

func checkSizes(readings data.Steps) error {
	if emission.SumOfSquares(readings.Values) < largestReading {
		return nil
	}
	for i, x := range readings.Values {
		if math.Abs(x) > largestReading {
			return fault.InvalidInput.Because("out-of-range", "found", x, "least", -largestReading, "most", largestReading).At(i / readings.Columns)
		}
	}
	return nil
}

// gaps counts the steps at which nothing was observed.
func (l *lesson) gaps(observed emission.Observed) (gaps int) {
	if categorical, ok := l.model.emission.(*emission.Categorical); ok {
		missing := int32(categorical.Symbols.Len())
		for _, symbol := range observed.Index {
			if symbol == missing {
				gaps++
			}
		}
	}
	if !math.IsNaN(emission.SumOfSquares(observed.Readings.Values)) {
		return gaps
	}
	for at, d := 0, observed.Readings.Columns; at < len(observed.Readings.Values); at += d {
		if values := observed.Readings.Values; math.IsNaN(values[at]) && !slices.ContainsFunc(values[at:at+d], numeric.IsFinite) {
			gaps++
		}
	}
	return gaps
}

// loneSymbol refuses a symbol that stands where a sequence should, and so was read a character at a time.
func (l *lesson) loneSymbol(sequence data.Sequence) error {
	categorical, ok := l.model.emission.(*emission.Categorical)
	letters, err := data.Vocabulary([]data.Sequence{sequence})
	if !ok || err != nil {
		return nil
	}
	index, _ := sequence.Resolve(letters)
	word := strings.Join(data.Path{States: append(letters.Names(), " "), Indexes: index}.Names(), "")
	if _, known := categorical.Symbols.Find(word); known && len(index) > 1 {
		return fault.InvalidInput.Because("symbol-for-sequence", "name", word)
	}
	return nil
}

func (l *lesson) warn(job *work.Job, run *baumwelch.Run) {
	if !run.Converged && l.Tolerance > 0 && len(run.History) > 1 {
		job.Warn(fault.Warning("updates-not-converged", "iterations", l.Iterations))
	}
	for _, place := range run.Unused {
		state := l.model.dynamics.Name(place.State)
		switch place.Field {
		case "readings":
			job.Warn(fault.Warning("state-without-readings", "state", state).At("model", "emission"))
		case "schedule":
			job.Warn(fault.Warning("row-without-counts", "state", state).At("model", "schedule", slices.Index(l.Schedule.Order, int32(place.Slot)), place.State))
		case "weights":
			job.Warn(fault.Warning("row-without-counts", "state", state).At("model", "emission", "weights", place.State))
		default:
			job.Warn(fault.Warning("row-without-counts", "state", state).At("model", place.Field, place.State))
		}
	}
}
