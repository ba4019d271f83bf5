package network

import (
	"cmp"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/gibbs"
	"pgmkit/engine/internal/mcmc"
	"pgmkit/engine/internal/worksheet"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// GibbsOptions says what to estimate, and for how long to sample.
type GibbsOptions struct {
	Question
	// Samples is the number of sweeps kept in each chain. A sweep draws every variable once. Default: 2500.
	Samples *int
	// BurnIn is the number of sweeps dropped at the start of each chain. Default: 250.
	BurnIn *int
	// Thin is the number of sweeps made for each one that is kept. Default: 1.
	Thin *int
	// Chains is the number of independent runs, which start far apart. Default: 4.
	Chains *int
	// Seed fixes the random numbers: the same seed gives the same result. Default: 0.
	Seed int64
	// Start gives the states in which the first chain starts, for all the variables or some. It must be possible, given
	// the evidence. Default: chosen at random.
	Start data.Named[data.Value]
	// Blocks lets variables that hold each other still be drawn together, or from their own tables where no evidence
	// lies below them. With false, each is drawn by itself from its Markov blanket, in the model's order, as in a
	// textbook; a chain may then stick where tables have zeros, which draws a warning. Default: true.
	Blocks *bool
	trace.Options
}

// Estimate is an answer found by sampling, with measures of how far to trust it.
type Estimate struct {
	// Marginals gives, for each variable of the query, the share of the samples in each state.
	Marginals data.ByState
	// StandardErrors gives the standard error of each marginal, allowing for the likeness of successive samples. It is
	// 0 for a state that was never drawn, which may still have a probability too small for the run to find.
	StandardErrors data.ByState
	// RHat compares the halves of all the chains, for each variable's worst state. It is near 1 when they agree, and
	// draws a warning above 1.05. It is 1 for a variable that never changed, and infinite for one that differs between
	// halves but never within one.
	RHat data.Named[float64]
	// ESS is the effective sample size of each variable's worst state: the number of independent samples that would be
	// as exact, at most the number kept.
	ESS data.Named[float64]
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps of the first chain's first three sweeps, up to 60 draws. It is there with the option
	// explain.
	Trace *trace.Trace
}

// Gibbs estimates marginals by Gibbs sampling. Variables that deterministic tables tie together are drawn as a block,
// so that a chain can reach every state of positive probability. It warns where such a block is too large to draw,
// where the chains disagree, and where a short extra chain finds a mode of a Markov network that they all missed.
func (n *Network) Gibbs(job *work.Job, options GibbsOptions) (Estimate, error) {
	settings, err := options.settings()
	if err != nil {
		return Estimate{}, err
	}
	p, err := n.pose(options.Question)
	if err != nil {
		return Estimate{}, err
	}
	query, evidence := p.query, p.evidence
	if settings.Start, err = n.start(options.Start, evidence.States); err != nil {
		return Estimate{}, fault.At(err, "options", "start")
	}
	var working *worksheet.Gibbs
	if options.Explain {
		if working, err = worksheet.NewGibbs(job, &p.model, evidence, query); err != nil {
			return Estimate{}, err
		}
		working.Origins, settings.Watch = p.origins(), working.Watch
	}
	estimate, result, err := p.runChains(job, settings)
	if err != nil {
		return Estimate{}, p.blame(err)
	}
	if working != nil {
		input := n.gibbsInput(p.traceQuestion(), &settings)
		estimate.Trace = working.Write(result, options.Form, n.traceModel(), input)
	}
	return estimate, nil
}

// runChains estimates the marginals of the query, and warns of anything that puts them in doubt.
func (p *posed) runChains(job *work.Job, settings gibbs.Settings) (Estimate, *gibbs.Result, error) {
	result, err := gibbs.Run(job, &p.model, p.evidence, p.query, settings)
	if err != nil {
		return Estimate{}, nil, err
	}
	if len(result.Unsampled) > 0 {
		tied := result.Unsampled[0]
		if some := p.names(tied[:min(len(tied), 5)]); settings.Plain {
			job.Warn(fault.Warning("may-stick", "count", len(tied), "variables", some).At("options", "blocks"))
		} else {
			job.Warn(fault.Warning("block-too-large", "count", len(tied), "variables", some))
		}
	}
	if apart := result.Elsewhere; len(apart) > 0 {
		job.Warn(fault.Warning("mode-missed", "count", len(apart), "variables", p.names(apart[:min(len(apart), 5)])))
	}
	estimate := p.estimate(p.query, result.States)
	estimate.Seed = settings.Seed
	warnOfDisagreement(job, estimate.RHat)
	return estimate, &result, nil
}

// start returns the observed states together with those to start from, or nil if there are none of those.
func (n *Network) start(given data.Named[data.Value], observed []int) ([]int, error) {
	if len(given.Names) == 0 {
		return nil, nil
	}
	states, err := n.observedStates(given)
	for v, state := range states {
		if state == factor.Unobserved {
			states[v] = observed[v]
		} else if x := &n.model.Variables[v]; observed[v] != factor.Unobserved && observed[v] != state {
			return nil, fault.InvalidInput.Because("start-against-evidence", "found", x.States[state], "observed", x.States[observed[v]]).At(x.Name)
		}
	}
	return states, err
}

func (o GibbsOptions) settings() (gibbs.Settings, error) {
	samples, badSamples := check.Count(o.Samples, "samples", 2500, 1)
	burnIn, badBurnIn := check.Count(o.BurnIn, "burnIn", 250, 0)
	thin, badThin := check.Count(o.Thin, "thin", 1, 1)
	chains, badChains := check.Count(o.Chains, "chains", 4, 1)
	settings := gibbs.Settings{Samples: samples, BurnIn: burnIn, Thin: thin, Chains: chains, Seed: o.Seed, Plain: o.Blocks != nil && !*o.Blocks}
	return settings, cmp.Or(badSamples, badBurnIn, badThin, badChains, checkForm(o.Form))
}

func (n *Network) estimate(query []int, summaries [][]mcmc.Summary) Estimate {
	means, errors := make([][]float64, len(query)), make([][]float64, len(query))
	rHat, ess := make([]float64, len(query)), make([]float64, len(query))
	for i, states := range summaries {
		means[i], errors[i] = make([]float64, len(states)), make([]float64, len(states))
		rHat[i], ess[i] = states[0].RHat, states[0].ESS
		for state, s := range states {
			means[i][state], errors[i][state] = s.Mean, s.StandardError
			rHat[i], ess[i] = max(rHat[i], s.RHat), min(ess[i], s.ESS)
		}
	}
	names := n.names(query)
	return Estimate{
		Marginals:      n.byState(query, means),
		StandardErrors: n.byState(query, errors),
		RHat:           data.Named[float64]{Names: names, Values: rHat},
		ESS:            data.Named[float64]{Names: names, Values: ess},
	}
}

// warnOfDisagreement gives one warning, which names the worst variable.
func warnOfDisagreement(job *work.Job, rHat data.Named[float64]) {
	count, worst := 0, 0
	for i, x := range rHat.Values {
		if x > mcmc.RHatLimit {
			count++
		}
		if x > rHat.Values[worst] {
			worst = i
		}
	}
	if count > 0 {
		job.Warn(fault.Warning("chains-disagree", "variable", rHat.Names[worst], "rHat", rHat.Values[worst], "limit", mcmc.RHatLimit, "count", count))
	}
}
