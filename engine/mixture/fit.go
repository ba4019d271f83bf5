package mixture

import (
	"cmp"
	"math"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/gmm"
	"pgmkit/engine/internal/kmeans"
	"pgmkit/engine/internal/mixsheet"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Posterior is what variational Bayes believes of one component, in the terms of the prior.
type Posterior struct {
	// Concentration is that of its weight.
	Concentration float64
	// Mean is the expected mean.
	Mean []float64
	// Strength is how many points that is worth.
	Strength float64
	// Scale is the D×D matrix of the inverse Wishart.
	Scale [][]float64
	// Degrees are its degrees of freedom.
	Degrees float64
}

// WholePrior is a prior with nothing left out.
type WholePrior struct {
	// Concentration is that of each weight.
	Concentration float64
	// Mean is where the means are expected.
	Mean []float64
	// Strength is how many points that is worth.
	Strength float64
	// Variances are the diagonal of the inverse Wishart's scale.
	Variances []float64
	// Degrees are its degrees of freedom.
	Degrees float64
}

// FitResult is the result of [Fit].
type FitResult struct {
	// Model is what was learned. Under "gibbs" it is the mean of the kept draws. Under "variational" it has the expected
	// weights and means, and the inverses of the expected precisions.
	Model Spec
	// LogLikelihood is that of the points under that model.
	LogLikelihood float64
	// History is the objective before the first update and after each: the log-likelihood under "em", that of each draw
	// under "gibbs", and the ELBO under "variational".
	History []float64
	// Converged is false if the iterations ran out. Under "gibbs", it says that the kept log-likelihoods, 20 at least, have
	// a split R-hat under 1.1.
	Converged bool
	// Parameters is the number d of free parameters.
	Parameters int
	// AIC is −2·logLikelihood + 2d. Lower is better.
	AIC float64
	// BIC is −2·logLikelihood + d·ln m, for m points. Lower is better.
	BIC float64
	// ELBO is the lower bound on the log evidence. It is there under "variational".
	ELBO *float64
	// Posterior has an item for each component. It is there under "variational".
	Posterior []Posterior `pgm:"optional"`
	// Prior is the one that was used, with its defaults filled in.
	Prior *WholePrior
	// Snapshots has the model at each entry of history. It is there with the option snapshots.
	Snapshots []Spec `pgm:"optional"`
	// Runs has the objective that each run reached, but for any that collapsed. It is there where several were made.
	Runs []float64 `pgm:"optional"`
	// Seed is the seed that was used, if anything was random.
	Seed *int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Fit learns a mixture of Gaussians. A missing coordinate is integrated out.
func Fit(job *work.Job, points *data.Table, options FitOptions) (result FitResult, err error) {
	f := &fitter{options: &options}
	options.Method = cmp.Or(options.Method, EM)
	if err = f.read(job, points); err != nil {
		return result, err
	}
	meter, passes, err := f.afford(job)
	if err == nil && options.Method != EM {
		err = f.readPrior()
	}
	var run *gmm.Run
	if err == nil {
		run, result.Runs, err = f.best(meter, passes)
	}
	if err == nil {
		err = f.report(job, run, &result)
	}
	return result, placed(err, points, "points")
}

// afford settles the iterations, and returns the passes over the points that each start may take.
func (f *fitter) afford(job *work.Job) (meter *progress.Meter, passes float64, err error) {
	o, n, k, d := f.options, float64(f.All.Len()), float64(f.k), float64(f.All.Columns)
	pass, starts := passCost(f.Points, f.k, f.Shape.Uncorrelated()), float64(f.restarts+1)
	runs := starts
	if o.Method == Gibbs {
		runs = 1
	}
	const startPasses = 20 // about what k-means takes
	if o.Iterations == nil {
		f.Iterations = affordable(job, 500, runs, 4+startPasses*starts/runs, pass)
	}
	if o.BurnIn == nil {
		f.BurnIn = f.Iterations / 5
	} else if f.BurnIn > 0 && f.BurnIn >= f.Iterations {
		return nil, 0, fault.InvalidInput.Because("out-of-range", "found", f.BurnIn, "least", 0, "most", max(0, f.Iterations-1)).At("options", "burnIn")
	}
	updates, model := float64(f.Iterations+3), k*(32*d*d+200*d+400)
	cost := work.Cost{Bytes: n*(24*d+80) + 8*model + 4096*k + 16*updates, Operations: (runs*updates + starts*startPasses) * pass}
	if f.Snapshots {
		cost.Bytes += updates * model
	}
	if err = job.Afford(cost, "fewer-groups"); err == nil && o.Explain {
		err = mixsheet.Afford(job, f.All, f.k, 3)
	}
	passes = updates*runs/starts + gmm.StartUpdates + kmeans.Candidates*k
	return newMeter(job, f.Points, starts*passes, pass), passes, err
}

// attempt makes one run. For Gibbs sampling, it only scores the start.
func (f *fitter) attempt(index int) (_ *gmm.Run, err error) {
	var start gmm.Mixture
	if index == 0 && f.options.Start != nil {
		start = f.options.Start.components
	} else if start, err = f.Start(f.k, f.options.Init != FromPoints, f.options.Seed, index); err != nil {
		return nil, err
	}
	switch f.options.Method {
	case Variational:
		return f.Variational(start)
	case Gibbs:
		logLikelihood, err := f.logLikelihood(start)
		return &gmm.Run{Mixture: start, History: []float64{logLikelihood}}, err
	default:
		return f.EM(start)
	}
}

func (f *fitter) logLikelihood(mixture gmm.Mixture) (float64, error) {
	var sweep emission.Sweep
	err := sweep.Run(f.Points, mixture)
	return sweep.LogLikelihood, err
}

// best passes over a run that collapses, unless they all do.
func (f *fitter) best(meter *progress.Meter, passes float64) (best *gmm.Run, objectives []float64, err error) {
	for index := range f.restarts + 1 {
		var run *gmm.Run
		if run, err = f.attempt(index); err == nil {
			objectives = append(objectives, run.Objective())
			if best == nil || run.Objective() > best.Objective()+1e-12*math.Abs(best.Objective()) {
				best = run
			}
		} else if fault.CodeOf(err) != fault.InvalidInput {
			return nil, nil, err
		}
		if f.options.Method != Gibbs {
			meter.Done = max(meter.Done, float64(index+1)*passes)
		}
	}
	switch {
	case best == nil:
		return nil, nil, err
	case f.options.Method == Gibbs:
		best, err = f.Gibbs(best.Mixture, random.New(f.options.Seed, -1))
		return best, nil, err
	case f.restarts == 0:
		return best, nil, nil
	}
	return best, objectives, nil
}

func (f *fitter) spec(mixture gmm.Mixture) Spec { return (&Model{f.columns, mixture}).Spec() }

func (f *fitter) report(job *work.Job, run *gmm.Run, result *FitResult) (err error) {
	o, d := f.options, f.All.Columns
	result.Model, result.LogLikelihood, result.History, result.Converged = f.spec(run.Mixture), run.Objective(), run.History, run.Converged
	if prior := f.Prior; prior != nil {
		result.Prior = &WholePrior{prior.Concentration, prior.Mean, prior.Strength, prior.Variances, prior.Degrees}
		if result.LogLikelihood, err = f.logLikelihood(run.Mixture); err != nil {
			return err
		}
	}
	if p := run.Posterior; p != nil {
		result.ELBO = new(run.Objective())
		for k, spread := range p.Spreads {
			result.Posterior = append(result.Posterior, Posterior{p.Concentrations[k], p.Means[k], p.Strengths[k], numeric.Rows(spread.Scatter, d, d, d), spread.Count})
		}
	}
	result.Parameters = f.Shape.Parameters(f.k, d)
	result.AIC = -2*result.LogLikelihood + 2*float64(result.Parameters)
	result.BIC = -2*result.LogLikelihood + float64(float64(result.Parameters)*math.Log(float64(f.Seen)))
	for _, mixture := range run.Course {
		result.Snapshots = append(result.Snapshots, f.spec(mixture))
	}
	if o.Start == nil || f.restarts > 0 || o.Method == Gibbs {
		result.Seed = &o.Seed
	}
	if f.warn(job, run); o.Explain {
		update := cmp.Or(run.Watched, &gmm.Update{Before: run.Mixture})
		result.Trace = mixsheet.Update(&f.Learner, run, update, "mixture-"+string(o.Method), o.Form, f.spec(update.Before))
	}
	return nil
}

func (f *fitter) warn(job *work.Job, run *gmm.Run) {
	switch {
	case run.Converged || f.Iterations == 0:
	case f.options.Method == Gibbs:
		job.Warn(fault.Warning("mixture-unsettled", "iterations", f.Iterations))
	case f.Tolerance > 0:
		job.Warn(fault.Warning("updates-not-converged", "iterations", f.Iterations))
	}
	for k := 0; f.options.Method == EM && f.Iterations > 0 && k < f.k; k++ {
		if c := &run.Mixture[k]; c.Weight*float64(f.Seen) < 1e-6 {
			job.Warn(fault.Warning("empty-component", "index", k).At("model", "weights", k))
		} else if f.OnFloor(c) {
			job.Warn(fault.Warning("component-on-floor", "index", k).At("model", "covariances", k))
		}
	}
}
