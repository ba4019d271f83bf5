package network

import (
	"cmp"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/gibbs"
	"pgmkit/engine/internal/sampler"
	"pgmkit/engine/internal/worksheet"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// SampleMethod is a way to draw from a network.
type SampleMethod string

// The ways.
const (
	// ExactDraws are independent, and follow the distribution exactly.
	ExactDraws SampleMethod = "exact"
	// GibbsDraws are states of Markov chains.
	GibbsDraws SampleMethod = "gibbs"
)

// SampleOptions says what to draw from a network.
type SampleOptions struct {
	// Count is the number of rows. A larger count with the same seed begins with the same rows. Default: 1.
	Count *int
	// Seed fixes the random numbers: the same seed gives the same rows, so a loop must vary it. Default: 0.
	Seed int64
	// Columns names the variables to return. Leaving some out does not change the others. Default: all.
	Columns []string
	// Evidence gives the state of some variables. The others are drawn from their posterior.
	Evidence data.Named[data.Value]
	// Likelihood is virtual evidence: for a variable, one weight for each of its states.
	Likelihood data.Named[[]float64]
	// Intervene is do(): it sets variables of a Bayesian network to these states, and cuts the arcs into them.
	Intervene data.Named[data.Value]
	// Method is "exact" for independent draws, which are refused where a Markov network, or the part of a Bayesian one
	// above its evidence, is too dense to eliminate. "gibbs" takes the rows in turn from four Gibbs chains: they are
	// neither exact nor independent, and come with a warning if the chains disagree. Default: "exact".
	Method SampleMethod
	// BurnIn is the number of sweeps dropped at the start of each chain, under "gibbs". Default: 250.
	BurnIn *int
	// Thin is the number of sweeps made for each row, under "gibbs". Default: 10.
	Thin *int
	trace.Options
}

// Sample is a table of data that was drawn from a network.
type Sample struct {
	// Columns names the variables.
	Columns []string
	// Rows has one row for each draw, with the state of each column.
	Rows data.Rows
	// States lists the states of each column, in the order of their indexes.
	States [][]string
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps of up to 20 rows, or of the first 5 of more. It is there with the option explain,
	// which "gibbs" does not take.
	Trace *trace.Trace
}

type sampleInput struct {
	Count      int
	Seed       int64
	Columns    []string
	Evidence   data.Named[string]
	Likelihood data.Named[[]float64]
	Intervene  data.Named[string] `pgm:"optional"`
}

// Sample draws joint states. A variable of a Bayesian network with no evidence at or below it is drawn from its own
// table, parents first. All other variables are eliminated, and then drawn in the reverse order.
func (n *Network) Sample(job *work.Job, options SampleOptions) (Sample, error) {
	count, err := check.Count(options.Count, "count", 1, 1)
	if err = cmp.Or(err, check.Choice(options.Method, "method", ExactDraws, GibbsDraws), checkForm(options.Form), options.unused()); err != nil {
		return Sample{}, err
	}
	p, err := n.pose(Question{Query: []string{}, Evidence: options.Evidence, Likelihood: options.Likelihood, Intervene: options.Intervene})
	if err != nil {
		return Sample{}, err
	}
	if p.query, err = n.columns(options.Columns); err != nil {
		return Sample{}, fault.At(err, "options", "columns")
	}
	if err := job.Afford(work.Cost{Bytes: job.RowBytes(count, len(p.query))}, "fewer-rows"); err != nil {
		return Sample{}, err
	}
	sample := Sample{Columns: n.names(p.query), States: make([][]string, len(p.query)), Seed: options.Seed}
	for i, v := range p.query {
		sample.States[i] = n.states[v].Names()
	}
	if sample.Rows.States = sample.States; options.Method == GibbsDraws {
		sample.Rows.Indexes, err = p.drawByGibbs(job, count, &options)
	} else {
		sample.Rows.Indexes, sample.Trace, err = p.drawExactly(job, count, &options)
	}
	if err != nil {
		return Sample{}, p.blame(err)
	}
	return sample, nil
}

func (o *SampleOptions) unused() error {
	switch byGibbs := o.Method == GibbsDraws; {
	case byGibbs && o.Explain:
		return onlyFor("explain", Method(ExactDraws))
	case !byGibbs && o.BurnIn != nil:
		return onlyFor("burnIn", Method(GibbsDraws))
	case !byGibbs && o.Thin != nil:
		return onlyFor("thin", Method(GibbsDraws))
	}
	return nil
}

func (n *Network) columns(names []string) ([]int, error) {
	if names == nil {
		names = n.variables.Names()
	}
	if len(names) == 0 {
		return nil, fault.InvalidInput.Because("empty-list")
	}
	return n.indexes(names)
}

func (p *posed) drawExactly(job *work.Job, count int, options *SampleOptions) (cells []int32, steps *trace.Trace, err error) {
	plan, err := sampler.Exact(job, &p.model, p.evidence, p.query)
	if err != nil {
		return nil, nil, err
	}
	if options.Explain {
		working, err := worksheet.NewDraws(job, &p.model, worksheet.Sampled{Plan: plan, Evidence: p.evidence, Forced: p.forced, Count: count, Seed: options.Seed})
		if err != nil {
			return nil, nil, err
		}
		q := p.traceQuestion()
		steps = working.Write(options.Form, p.traceModel(), &sampleInput{count, options.Seed, q.Query, q.Evidence, q.Likelihood, q.Intervene})
	}
	cells, err = plan.Rows(job, options.Seed, count, p.query)
	return cells, steps, err
}

// drawByGibbs runs each chain for long enough to compare them, however few rows are wanted.
func (p *posed) drawByGibbs(job *work.Job, count int, options *SampleOptions) ([]int32, error) {
	const chains, leastSamples = 4, 100
	burnIn, badBurnIn := check.Count(options.BurnIn, "burnIn", 250, 0)
	thin, badThin := check.Count(options.Thin, "thin", 10, 1)
	if err := cmp.Or(badBurnIn, badThin); err != nil {
		return nil, err
	}
	samples, width, kept := max(leastSamples, (count+chains-1)/chains), len(p.query), 0
	cells := make([]int32, count*width)
	settings := gibbs.Settings{Samples: samples, BurnIn: burnIn, Thin: thin, Chains: chains, Seed: options.Seed, Keep: func(state []int32) {
		if row := kept%samples*chains + kept/samples; row < count {
			for k, v := range p.query {
				cells[row*width+k] = state[v]
			}
		}
		kept++
	}}
	_, _, err := p.runChains(job, settings)
	return cells, err
}
