package crf

import (
	"cmp"
	"math"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/lbfgs"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// FitOptions are the options of [Fit].
type FitOptions struct {
	// Labels has a label for each token of each sequence. A string is read one character a label.
	Labels []data.Sequence `pgm:"required"`
	// Template makes the features of sequences of plain tokens, as in extractFeatures: "words", "characters", or a list
	// of rules. The model remembers it, and so takes plain tokens too.
	Template Template
	// L1 is the penalty on Σ|w|. It makes many weights exactly 0, and a feature that has only zeros is left out of the
	// model. Default: 0.
	L1 float64
	// L2 is the penalty on Σw², which is a normal prior of variance 1 / (2·l2). Default: 1.
	L2 *float64
	// Ends learns initial and final weights too. Default: only those that start has.
	Ends bool
	// MinCount leaves out the features that occur fewer times, unless start has them. Default: 1.
	MinCount *int
	// Start is a model that gives the states, the first weights, and the template unless that is given. Its weights of
	// -Infinity stay so, which forbids those moves. Default: all weights 0, and the labels, sorted, as states.
	Start *Model
	// Iterations is the most updates. Default: 500.
	Iterations *int
	// Tolerance stops the fit once five updates together lower the loss by less than this share of it, or of 1 if that
	// is larger. With 0, it runs all the iterations. Default: 1e-6.
	Tolerance *float64
	// Explain adds trace: the loss and its gradient at the first weights, in up to 20,000 steps. It changes no answer.
	Explain bool
}

// FitResult is the result of [Fit].
type FitResult struct {
	// Model has a weight for each feature and state, and for each transition.
	Model Spec
	// Loss is −Σ ln P(labels | sequence) + l1·Σ|w| + l2·Σw², for that model.
	Loss float64
	// LogLikelihood is Σ ln P(labels | sequence), without the penalties.
	LogLikelihood float64
	// History is the loss before the first update and after each. It never rises.
	History []float64
	// Converged is false if the iterations ran out.
	Converged bool
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Fit learns a model from labelled sequences, by L-BFGS, or with an L1 penalty by OWL-QN.
func Fit(job *work.Job, sequences []Input, options FitOptions) (result FitResult, err error) {
	problem, err := options.problem()
	if err != nil {
		return result, err
	}
	examples, err := readCorpus(job, sequences, options)
	if err != nil {
		return result, err
	}
	if problem.Iterations, err = examples.afford(job, problem); err != nil {
		return result, err
	}
	loss, x, err := newObjective(job, examples, options, problem.Iterations)
	if err != nil {
		return result, err
	}
	if options.Explain {
		if result.Trace, err = loss.explain(x, problem); err != nil {
			return result, err
		}
	}
	problem.Smooth, problem.Scales = loss.evaluate, loss.scales()
	found, err := problem.Minimize(x.values)
	if err != nil {
		return result, err
	}
	result.History, result.Converged, result.Loss = found.History, found.Converged, found.History[len(found.History)-1]
	if !found.Converged && problem.Tolerance > 0 && problem.Iterations > 0 {
		job.Warn(fault.Warning("weights-not-converged", "iterations", problem.Iterations).At("options", "iterations"))
	}
	result.LogLikelihood = min(0, problem.Penalty(x.values)-result.Loss)
	result.Model = loss.spec(x, problem.L1 > 0)
	return result, nil
}

func (o FitOptions) problem() (lbfgs.Problem, error) {
	iterations, err := check.Count(o.Iterations, "iterations", 500, 0)
	p := lbfgs.Problem{L1: o.L1, L2: *cmp.Or(o.L2, new(1.0)), Iterations: iterations, Tolerance: *cmp.Or(o.Tolerance, new(1e-6))}
	return p, cmp.Or(err, check.Range(p.L1, 0, maxPenalty, "options", "l1"), check.Range(p.L2, 0, maxPenalty, "options", "l2"), check.Range(p.Tolerance, 0, 1, "options", "tolerance"))
}

const maxPenalty = 1e9

// usualIterations is about the fewest in which a fit of real data settles.
const usualIterations = 50

// The model is built and copied out before the search's memory is collected. These count the lists that are outgrown.
const (
	returnedWeightBytes  = 40
	returnedFeatureBytes = 400
)

// afford returns how many of the iterations are within the job's limit. A fit that may stop by itself is refused only if
// it has no room for the usual number.
func (c *corpus) afford(job *work.Job, problem lbfgs.Problem) (int, error) {
	n, size := float64(c.states.Len()), weightCount(c.states.Len(), len(c.features.names))
	each := 3*(n+1)*(n+1)*float64(c.tokens.Len()+c.len()) + 2*n*float64(len(c.tokens.Rows)) + lbfgs.Operations(size) + 1000
	needed := float64(problem.Iterations)
	if problem.Tolerance > 0 {
		needed = min(needed, usualIterations)
	}
	bytes := lbfgs.Bytes(size) + 8*size + edgeBytes(c.states.Len()+1) + c.bytes() + 24*(n+3)*float64(c.longest+batchSteps) + 16*needed
	bytes += returnedWeightBytes*size + returnedFeatureBytes*float64(len(c.features.names))
	if problem.L1 > 0 {
		bytes += 16 * size // the slopes of two points
	}
	if err := job.Afford(work.Cost{Bytes: bytes}, "fewer-features"); err != nil {
		return 0, err
	}
	err := job.Afford(work.Cost{Operations: each * max(needed, 1)}, "fewer-iterations")
	return int(min(float64(problem.Iterations), math.Floor(job.Operations()/each))), err
}
