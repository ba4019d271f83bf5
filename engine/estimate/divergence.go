package estimate

import (
	"cmp"
	"math"
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Distribution is a [Discrete] or a [Gaussian].
type Distribution interface{ isDistribution() }

// Discrete gives a probability to each outcome.
type Discrete struct {
	// Names may be left out. Where both distributions have them, outcomes are matched by name, and otherwise by position.
	Names         []string `pgm:"optional"`
	Probabilities []float64
}

func (Discrete) isDistribution() {}

// DivergenceOptions choose the unit and the working.
type DivergenceOptions struct {
	// Base is that of the logarithms, above 1: 2 gives bits. Default: e.
	Base *float64
	// Explain adds trace, the worked steps. It changes no answer.
	Explain bool
}

// Divergences compares a distribution p with a distribution q.
type Divergences struct {
	// KL is the divergence KL(p ‖ q) = E_p[log p − log q]. It is Infinity where q rules out something that p allows.
	KL float64
	// Reverse is KL(q ‖ p).
	Reverse float64
	// Entropy is that of p, and for a Gaussian its differential entropy.
	Entropy float64
	// CrossEntropy is −E_p[log q], which is entropy + kl.
	CrossEntropy float64
	// Trace holds the worked steps of kl. It is there with the option explain.
	Trace *trace.Trace
}

// comparison is one call's settings. Its results are in nats, and its steps in the unit that was asked for.
type comparison struct {
	job      *work.Job
	recorder *record.Recorder
	base     *float64
	logBase  float64
}

// Divergence returns the Kullback-Leibler divergence between two distributions of one kind.
func Divergence(job *work.Job, p, q Distribution, options DivergenceOptions) (d Divergences, err error) {
	c := &comparison{job: job, base: options.Base, logBase: 1}
	if c.base != nil {
		if c.logBase = math.Log(*c.base); !(c.logBase > 0 && numeric.IsFinite(c.logBase)) {
			return d, fault.InvalidInput.Because("bad-base", "found", *c.base).At("options", "base")
		}
	}
	if options.Explain {
		c.recorder = record.New("divergence", trace.Plain, nil, struct{ P, Q any }{p, q})
	}
	err = fault.InvalidInput.Because("unlike-distributions").At("q")
	switch p := p.(type) {
	case Discrete:
		if q, ok := q.(Discrete); ok {
			d, err = c.discrete(p, q)
		}
	case Gaussian:
		if q, ok := q.(Gaussian); ok {
			d, err = c.gaussians(&p, &q)
		}
	}
	d.KL, d.Reverse, d.Entropy = d.KL/c.logBase, d.Reverse/c.logBase, d.Entropy/c.logBase
	if d.CrossEntropy = d.Entropy + d.KL; c.recorder != nil {
		d.Trace = &c.recorder.Trace
	}
	return d, cmp.Or(err, finiteSteps(c.recorder))
}

// inUnit brings an expression, whose value in nats is given, into the unit that was asked for.
func (c *comparison) inUnit(e trace.Expression, nats float64) trace.Expression {
	if c.base == nil {
		return record.Slipping(e, trace.OtherLogBase, nats/math.Ln2)
	}
	return record.Slipping(record.Over(e, record.Ln(record.Constant(*c.base))), trace.OtherLogBase, nats)
}

func (c *comparison) read(given Discrete, argument string) ([]float64, error) {
	probabilities := make([]float64, len(given.Probabilities))
	warning, err := check.Distribution(probabilities, given.Probabilities)
	if warning != nil {
		c.job.Warn(warning.At(argument))
	}
	if failed, ok := err.(*fault.Error); ok && len(failed.Path) == 1 && len(given.Names) == len(probabilities) { //nolint:errorlint // it wraps nothing
		position, _ := failed.Path[0].(int)
		failed.Path[0] = given.Names[position]
	}
	return probabilities, fault.At(err, argument)
}

// align returns q's probabilities in the order of p's outcomes, and the names of those.
func align(p, q Discrete, qs []float64) ([]float64, []string, error) {
	if len(qs) != len(p.Probabilities) {
		return nil, nil, fault.InvalidInput.Because("outcome-count", "found", len(qs), "expected", len(p.Probabilities)).At("q")
	}
	names := p.Names
	if names == nil {
		names = q.Names
	}
	if names == nil {
		return qs, nil, nil
	}
	outcomes, err := data.DomainOf(names, len(qs))
	if err != nil || q.Names == nil {
		return qs, names, fault.At(err, "p")
	}
	if _, err := data.DomainOf(q.Names, len(qs)); err != nil {
		return nil, nil, fault.At(err, "q")
	}
	ordered := make([]float64, len(qs))
	for i, name := range q.Names {
		position, ok := outcomes.Find(name)
		if !ok {
			return nil, nil, fault.InvalidInput.Because("unknown-choice", "name", name, "known", names).At("q", name)
		}
		ordered[position] = qs[i]
	}
	return ordered, names, nil
}

// term is p·ln(p/q), which is 0 where p is.
func term(p, q float64) float64 {
	if ratio := p / q; ratio > 1e-300 && ratio < 1e300 {
		return p * math.Log(ratio)
	}
	return timesLog(p, numeric.Log(p)-numeric.Log(q))
}

func (c *comparison) discrete(p, q Discrete) (d Divergences, err error) {
	ps, errP := c.read(p, "p")
	qs, errQ := c.read(q, "q")
	if err := cmp.Or(errP, errQ); err != nil {
		return d, err
	}
	qs, names, err := align(p, q, qs)
	if err != nil {
		return d, err
	}
	for i := range ps {
		d.KL += term(ps[i], qs[i])
		d.Reverse += term(qs[i], ps[i])
		d.Entropy -= term(ps[i], 1)
	}
	d.KL, d.Reverse = max(d.KL, 0), max(d.Reverse, 0) // terms of both signs can round to just below 0
	if c.recorder == nil {
		return d, nil
	}
	if err := record.Afford(c.job, float64(len(ps)+1), 10*float64(len(ps))); err != nil {
		return d, err
	}
	c.explainDiscrete(ps, qs, names, &d)
	return d, nil
}

func (c *comparison) explainDiscrete(ps, qs []float64, names []string, d *Divergences) {
	r, terms := c.recorder, []trace.Expression(nil)
	name := func(i int) string {
		if names == nil {
			return strconv.Itoa(i + 1)
		}
		return names[i]
	}
	for i, p := range ps {
		if p > 0 && qs[i] == 0 {
			r.Section("kl-infinite", name(i))
			r.Number(record.Kind("klLogQ").Of(name(i)), math.Inf(-1), record.Ln(record.Given("probability", 0)))
			return
		}
	}
	r.Section("kl-discrete")
	for i, p := range ps {
		weight, other := record.Given("probability", p), record.Given("probability", qs[i])
		nats, e := term(p, qs[i]), record.Constant(0)
		if ratio := p / qs[i]; ratio > 1e-300 && ratio < 1e300 {
			e = c.inUnit(record.Times(weight, record.Ln(record.Over(weight, other))), nats)
		} else if p > 0 {
			e = c.inUnit(record.Times(weight, record.Minus(record.Ln(weight), record.Ln(other))), nats)
		}
		e = record.Slipping(e, trace.DivergenceReversed, term(qs[i], p)/c.logBase)
		terms = append(terms, r.Number(record.Kind("klTerm").Of(name(i)), nats/c.logBase, e))
	}
	r.Sum(record.Kind("kl"), d.KL/c.logBase, terms)
}
