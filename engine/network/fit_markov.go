package network

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/paramfit"
	"pgmkit/engine/internal/paramsheet"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/work"
)

func (f *fitting) learnMarkov() error {
	potentials, err := f.readPotentials()
	if err != nil {
		return err
	}
	features, weights, err := f.readFeatures()
	if err != nil {
		return err
	}
	learner, err := paramfit.NewMarkov(f.job, f.rows, append(potentials, features...), weights.Values, f.settings)
	if err != nil {
		return err
	}
	gradient := &paramsheet.Gradient{Markov: learner, Features: weights.Names}
	var run paramfit.Run[[]float64]
	if f.options.Method == ContrastiveDivergence {
		gradient.Contrast = new(paramfit.Contrast)
		run, err = f.contrast(learner, gradient.Contrast)
	} else {
		run, err = f.followGradient(learner)
	}
	if err != nil {
		return err
	}
	copy(weights.Values, run.End)
	if f.result.Model, f.result.Weights = f.markovSpec(learner, run.End), weights; !f.options.Explain {
		return nil
	}
	gradient.Weights, weights.Values = run.Start, run.Start[:len(weights.Names)]
	sheet, err := f.worksheet(f.markovSpec(learner, run.Start), weights)
	if err == nil {
		f.result.Trace, err = sheet.Markov(gradient)
	}
	return err
}

func (f *fitting) readPotentials() ([]paramfit.Potential, error) {
	potentials := make([]paramfit.Potential, len(f.markov.Factors))
	indexes, _ := data.DomainOf(nil, len(potentials))
	fixed, err := f.readFixed(indexes, func(i int) bool { return f.model.Factors[i].Values != nil })
	if err != nil {
		return nil, err
	}
	for i, given := range f.markov.Factors {
		potentials[i] = paramfit.Potential{Scope: f.model.Factors[i].Scope, Fixed: fixed[i]}
		if given.Values != nil {
			potentials[i].Logs = numeric.Logs(given.Values)
		} else if given.Energies != nil {
			potentials[i].Logs = paramfit.Negated(given.Energies)
		}
		// Imagined rows that the model rules out would make the objective grow without bound.
		if f.settings.SampleSize > 0 && slices.Contains(potentials[i].Logs, math.Inf(-1)) {
			return nil, fault.InvalidInput.Because("prior-on-zeros", "factor", i).At("options", "equivalentSampleSize")
		}
	}
	return potentials, nil
}

func (f *fitting) followGradient(learner *paramfit.Markov) (run paramfit.Run[[]float64], err error) {
	if err = learner.Prepare(f.job); err != nil {
		return run, err
	}
	if run, err = learner.Fit(f.job); err != nil {
		return run, err
	}
	report(f, &run, Gradient, learner.Idle(learner.Logs(run.End)))
	if i := learner.Unseen(); i >= 0 && f.settings.L2+f.settings.SampleSize == 0 {
		f.job.Warn(fault.Warning("entry-unseen").At("model", "factors", i))
	}
	return run, nil
}

// scoringOperations is the most that contrastive divergence spends on the exact log-likelihood: a few seconds.
const scoringOperations = 1e9

func (f *fitting) contrast(learner *paramfit.Markov, c *paramfit.Contrast) (run paramfit.Run[[]float64], err error) {
	var errs [3]error
	c.Sweeps, errs[0] = check.Count(f.options.Sweeps, "sweeps", 1, 1)
	c.Batch, errs[1] = check.Count(f.options.BatchSize, "batchSize", 100, 1)
	if rate := f.options.LearningRate; rate != nil {
		c.Rate, errs[2] = *rate, fault.At(check.Range(*rate, 1e-15, 1e3, "learningRate"), "options")
	}
	if err = cmp.Or(errs[:]...); err != nil {
		return run, err
	}
	if run, err = c.Fit(f.job, learner); err != nil {
		return run, err
	}
	report(f, &run, ContrastiveDivergence, -1)
	f.result.LogLikelihood = nil
	if err := learner.Prepare(&work.Job{MaxMemory: f.job.Memory() / 4, MaxOperations: min(f.job.Operations(), scoringOperations)}); err != nil {
		f.job.Warn(fault.Warning("likelihood-unknown"))
		return run, nil
	}
	moments, err := learner.Moments(run.End)
	f.result.LogLikelihood = new(min(0, moments.LogLikelihood))
	return run, err
}

// markovSpec returns the network under some weights, with a further factor for each feature. A factor has energies if
// it came with them, or if its values would be out of range.
func (f *fitting) markovSpec(learner *paramfit.Markov, weights []float64) MarkovSpec {
	spec := MarkovSpec{Header: data.Current(), Variables: f.markov.Variables, Factors: make([]Factor, len(learner.Shapes))}
	logs, given := learner.Logs(weights), f.markov.Factors
	for i := range spec.Factors {
		part, learned := learner.Part(logs, i), &spec.Factors[i]
		learned.Scope = f.names(learner.Shapes[i].Scope)
		switch {
		case learner.Potentials[i].Fixed:
			*learned = given[i]
		case i >= len(given) || given[i].Energies != nil || slices.ContainsFunc(part, func(x float64) bool { return !record.FitsPlain(x) }):
			learned.Energies = paramfit.Negated(part)
		default:
			for _, x := range part {
				learned.Values = append(learned.Values, math.Exp(x))
			}
		}
	}
	return spec
}
