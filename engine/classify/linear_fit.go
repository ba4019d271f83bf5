package classify

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/lbfgs"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// LogLinearOptions are those of [FitLogLinear].
type LogLinearOptions struct {
	Training
	// L1 is the penalty on Σ|w|. It makes many weights exactly 0. Default: 0.
	L1 float64
	// L2 is the penalty on Σw², which is a normal prior of variance 1 / (2·l2). Default: 1.
	L2 *float64
	// Iterations is the most updates, from weights of 0. Default: 500.
	Iterations *int
	// Tolerance stops the fit once five updates together lower the loss by less than this share of it, or of 1 if that
	// is larger. With 0, it runs all the iterations. Default: 1e-8.
	Tolerance *float64
}

// LogLinearFit is the result of [FitLogLinear].
type LogLinearFit struct {
	// Model has an intercept and weights for each class, even where there are two.
	Model LogLinearSpec
	// Loss is −Σ ln P(label | row) + l1·Σ|w| + l2·Σw², for that model. The intercepts are not penalised.
	Loss float64
	// LogLikelihood is Σ ln P(label | row), without the penalties.
	LogLikelihood float64
	// History is the loss before the first update and after each. It never rises.
	History []float64
	// Converged is false if the iterations ran out.
	Converged bool
	Fit
}

const (
	maxPenalty = 1e9
	// usualIterations is about the fewest in which a fit of real data settles.
	usualIterations = 30
)

// FitLogLinear learns a model by L-BFGS, or with an L1 penalty by OWL-QN. A column that is not all numbers gets a
// weight for each of its values.
func FitLogLinear(job *work.Job, rows Input, options LogLinearOptions) (result LogLinearFit, err error) {
	iterations, err := check.Count(options.Iterations, "iterations", 500, 0)
	problem := lbfgs.Problem{L1: options.L1, L2: *cmp.Or(options.L2, new(1.0)), Iterations: iterations, Tolerance: *cmp.Or(options.Tolerance, new(1e-8))}
	err = cmp.Or(err, check.Range(problem.L1, 0, maxPenalty, "options", "l1"), check.Range(problem.L2, 0, maxPenalty, "options", "l2"), check.Range(problem.Tolerance, 0, 1, "options", "tolerance"))
	if err != nil {
		return result, err
	}
	l, err := options.prepare(job, &rows, linearFamily)
	if err != nil {
		return result, err
	}
	if err := l.afford(job, &problem); err != nil {
		return result, err
	}
	loss := newObjective(job, l, problem.Iterations)
	x := make([]float64, (1+l.slots)*l.layout.Stride)
	problem.Smooth, problem.Free, problem.Scales = loss.evaluate, l.layout.Stride, loss.scales(problem.L2)
	found, err := problem.Minimize(x)
	if err != nil {
		return result, err
	}
	result.History, result.Converged, result.Loss = found.History, found.Converged, found.History[len(found.History)-1]
	result.Model, result.LogLikelihood = loss.spec(x), min(0, problem.Penalty(x)-result.Loss)
	if problem.L1+problem.L2 == 0 && result.Loss < math.Ln2/2 && l.classes.Len() > 1 { // each label then has over a half
		job.Warn(fault.Warning("separable-classes").At("options", "l2"))
	} else if !found.Converged && problem.Tolerance > 0 && problem.Iterations > 0 {
		job.Warn(fault.Warning("weights-not-converged", "iterations", problem.Iterations).At("options", "iterations"))
	}
	model, err := NewLogLinear(job, result.Model)
	if err != nil {
		return result, err
	}
	if options.Explain {
		if result.Trace, err = model.explainGradient(job, l, &problem, result.Loss); err != nil {
			return result, err
		}
	}
	return result, l.test(job, model, &result.Fit)
}

func linearFamily(ofNumbers bool) Family {
	if ofNumbers {
		return ""
	}
	return Categorical
}

// afford cuts the iterations to the job's limit. A fit that may stop by itself is refused only if it has no room for
// the usual number.
func (l *lesson) afford(job *work.Job, problem *lbfgs.Problem) error {
	size := float64(1+l.slots) * float64(l.layout.Stride)
	each := float64(l.layout.Stride)*(2*l.entries()+20*float64(l.count)) + lbfgs.Operations(size) + 1000
	needed := float64(problem.Iterations)
	if problem.Tolerance > 0 {
		needed = min(needed, usualIterations)
	}
	memory := work.Cost{Bytes: lbfgs.Bytes(size) + 16*(size+l.entries()+needed+blockRows*float64(l.layout.Stride))}
	problem.Iterations = int(min(float64(problem.Iterations), math.Floor(job.Operations()/each)))
	return cmp.Or(job.Afford(memory, "fewer-classes"), job.Afford(work.Cost{Operations: each * max(needed, 1)}, "fewer-iterations"))
}

// spec returns the model with these weights, for numbers that are not centred.
func (o *objective) spec(x []float64) LogLinearSpec {
	k, weights := o.classes.Len(), x[o.layout.Stride:]
	spec := LogLinearSpec{Common: o.Common, Intercepts: slices.Clone(x[:k]), Features: make([]LogLinearFeature, len(o.features))}
	for j, name := range o.names.Names() {
		f, out := &o.features[j], &spec.Features[j]
		if out.Name = name; f.family != Categorical {
			out.Weights, out.Mean = o.row(weights, f.slot), o.means[j]
			for class, weight := range out.Weights {
				spec.Intercepts[class] -= float64(weight * out.Mean)
			}
			continue
		}
		size := f.values.Len()
		out.Values, out.Table = f.values.Names(), numeric.Rows(make([]float64, k*size), k, size, size)
		for v := range size {
			for class, weight := range o.row(weights, f.slot+v) {
				out.Table[class][v] = weight
			}
		}
	}
	return spec
}
