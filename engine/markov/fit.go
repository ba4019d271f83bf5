package markov

import (
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// FitOptions are the options of [Fit].
type FitOptions struct {
	// Order is the number of states that the next one depends on, from 1 to 32. Default: 1.
	Order *int
	// Pseudocount is added to every count, those of initial too. Default: 0.
	Pseudocount float64
	// States name the states, in the order that the model will have them. Default: the values in the sequences, sorted.
	States []string
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// FitResult is the result of [Fit].
type FitResult struct {
	// Model is the chain.
	Model Spec
	// Counts has the shape of its transition matrix: how often each move was seen, before the pseudocount.
	Counts [][]float64
	// Contexts names the rows of both, at a higher order.
	Contexts []string `pgm:"optional"`
	// LogLikelihood is that of all the sequences under the model.
	LogLikelihood float64
	// Aic is −2·logLikelihood + 2d, for d free parameters. Lower is better.
	Aic float64
	// Bic is −2·logLikelihood + d·ln m, for m observations. Lower is better.
	Bic float64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Fit learns a chain by counting its moves. A move is counted if none of its order + 1 states is missing.
func Fit(job *work.Job, sequences []data.Sequence, options FitOptions) (result FitResult, err error) {
	c, err := count(job, sequences, options)
	if err != nil {
		return result, err
	}
	spec, unseen := c.estimate(options.Pseudocount)
	m, err := New(job, spec)
	if err != nil {
		return result, err
	}
	if len(sequences) > 1 && !slices.ContainsFunc(c.sequences, func(sequence []int32) bool { return len(sequence) > 1 }) {
		job.Warn(fault.Warning("single-steps").At("sequences"))
	}
	if len(unseen) > 0 {
		job.Warn(fault.Warning("never-left", "count", len(unseen), "names", m.namesOf(unseen[:min(len(unseen), 11)])))
	}
	if numeric.Sum(c.runs[0])+options.Pseudocount == 0 {
		job.Warn(fault.Warning("no-first-state"))
	}
	result = FitResult{Model: spec, Counts: c.rows(c.runs[c.order]), Contexts: m.listedContexts()}
	for i, sequence := range c.sequences {
		var total product
		if err := job.Within(float64(i)/float64(len(sequences)), float64(i+1)/float64(len(sequences)), func() (err error) {
			total, err = m.likelihood(job, sequence)
			return err
		}); err != nil {
			return result, err
		}
		if total.fraction == 0 || math.IsInf(total.logs, -1) {
			job.Warn(fault.Warning("gap-not-crossed").At("sequences", i))
		}
		result.LogLikelihood += total.log()
	}
	initial, transition := m.freeParameters()
	result.Aic = -2*result.LogLikelihood + 2*(initial+transition)
	result.Bic = -2*result.LogLikelihood + (initial+transition)*math.Log(float64(c.observed))
	if options.Explain {
		result.Trace, err = m.explainFit(job, c, options.Pseudocount)
	}
	return result, err
}

// counts are what a fit needs of the sequences.
type counts struct {
	states    data.Domain
	order     int
	sequences [][]int32
	observed  int
	// runs[k] counts the runs of k + 1 states: for k below the order, those that open a sequence, and then the moves.
	runs [][]float64
}

func (c *counts) rows(flat []float64) [][]float64 {
	n := c.states.Len()
	return numeric.Rows(flat, len(flat)/n, n, n)
}

func (o FitOptions) check() error {
	switch {
	case o.Order != nil && (*o.Order < 1 || *o.Order > maxOrder):
		return fault.InvalidInput.Because("out-of-range", "found", *o.Order, "least", 1, "most", maxOrder).At("order")
	case !(o.Pseudocount >= 0 && o.Pseudocount <= 1e15):
		return fault.InvalidInput.Because("out-of-range", "found", o.Pseudocount, "least", 0, "most", 1e15).At("pseudocount")
	case o.States != nil && len(o.States) == 0:
		return fault.InvalidInput.Because("empty-list").At("states")
	}
	return nil
}

func statesOf(sequences []data.Sequence, given []string) (data.Domain, error) {
	if given == nil {
		states, err := data.Vocabulary(sequences)
		return states, fault.At(err, "sequences")
	}
	states, err := data.NewDomain(given)
	return states, fault.At(check.AsInput(err), "options", "states")
}

func count(job *work.Job, sequences []data.Sequence, options FitOptions) (c *counts, err error) {
	if err := options.check(); err != nil {
		return nil, fault.At(err, "options")
	}
	if c = (&counts{order: 1}); options.Order != nil {
		c.order = *options.Order
	}
	if c.states, err = statesOf(sequences, options.States); err != nil {
		return nil, err
	}
	n := c.states.Len()
	if n == 0 {
		return nil, errNothingToCount()
	}
	if err := job.Afford(work.Cost{Bytes: power(n, c.order) * (64*float64(n) + 400)}, "lower-order"); err != nil {
		return nil, err
	}
	for k := range c.order + 1 {
		c.runs = append(c.runs, make([]float64, int(power(n, k+1))))
	}
	for i, given := range sequences {
		sequence, err := given.Resolve(c.states)
		if err != nil {
			return nil, fault.At(err, "sequences", i)
		}
		c.add(sequence)
	}
	if c.observed == 0 {
		return nil, errNothingToCount()
	}
	return c, nil
}

func errNothingToCount() error { return fault.InvalidInput.Because("nothing-to-count").At("sequences") }

func (c *counts) add(sequence []int32) {
	c.sequences = append(c.sequences, sequence)
	n, size := c.states.Len(), len(c.runs[c.order-1])
	context, run := 0, 0
	for t, state := range sequence {
		if int(state) == n {
			context, run = 0, 0
			continue
		}
		cell := context*n + int(state)
		if run == t || run == c.order {
			c.runs[run][cell]++
		}
		context, run, c.observed = cell%size, min(run+1, c.order), c.observed+1
	}
}

// estimate also returns the contexts that have no counts. The first context is estimated a state at a time, so that a
// sequence shorter than the order counts as far as it goes. Without any such, that is (count + pseudocount) / total.
func (c *counts) estimate(pseudocount float64) (spec Spec, unseen []int) {
	spec = Spec{Header: data.Current(), States: c.states.Names(), Initial: []float64{1}}
	for k, runs := range c.runs[:c.order] {
		shares, _ := c.shares(runs, pseudocount*power(c.states.Len(), c.order-1-k))
		for i := range shares {
			shares[i] *= spec.Initial[i/c.states.Len()]
		}
		spec.Initial = shares
	}
	shares, unseen := c.shares(c.runs[c.order], pseudocount)
	if spec.Transition = c.rows(shares); c.order > 1 {
		spec.Order = &c.order
	}
	return spec, unseen
}

// shares normalises each row of counts. The empty ones become uniform.
func (c *counts) shares(counts []float64, pseudocount float64) (shares []float64, empty []int) {
	shares = make([]float64, 0, len(counts))
	for i, row := range c.rows(counts) {
		added, total := pseudocount, numeric.Sum(row)
		if total+pseudocount == 0 {
			added, empty = 1, append(empty, i)
		}
		for _, count := range row {
			shares = append(shares, (count+added)/(total+float64(added*float64(len(row)))))
		}
	}
	return shares, empty
}
