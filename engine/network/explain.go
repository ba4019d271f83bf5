package network

import (
	"pgmkit/engine/data"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/gibbs"
	"pgmkit/engine/internal/worksheet"
	"pgmkit/engine/trace"
)

// traceQuestion is a Question with every value by name. A trace's input, as options, repeats its call.
type traceQuestion struct {
	Query      []string
	Evidence   data.Named[string]
	Likelihood data.Named[[]float64]
	Intervene  data.Named[string] `pgm:"optional"`
}

type queryInput struct {
	traceQuestion
	Joint  bool
	Method Method
	Order  []string `pgm:"optional"`
}

type bestInput struct {
	traceQuestion
	Order []string `pgm:"optional"`
}

type gibbsInput struct {
	traceQuestion
	Samples, BurnIn, Thin, Chains int
	Seed                          int64
	Start                         data.Named[string]
	Blocks                        bool
}

// WorkingLimit lets a caller that is waiting refuse long working.
type WorkingLimit struct {
	// MaxTerms refuses an exact trace whose expressions would hold more numbers than this. 200,000 take about a second.
	// Default: as many as maxMemory holds.
	MaxTerms *int
}

func checkForm(form trace.Form) error { return check.Choice(form, "form", trace.Plain, trace.Log) }

// traceModel returns the spec with its version and all its states spelled out.
func (n *Network) traceModel() Spec {
	if n.markov != nil {
		spec := MarkovSpec{Header: data.Current(), Variables: append([]MarkovVariable(nil), n.markov.Variables...), Factors: n.markov.Factors}
		for v := range spec.Variables {
			spec.Variables[v].States = n.states[v].Names()
		}
		return spec
	}
	spec := BayesSpec{Header: data.Current(), Variables: append([]Variable(nil), n.spec.Variables...)}
	for v := range spec.Variables {
		if n.states[v].Len() > 0 {
			spec.Variables[v].States = n.states[v].Names()
		}
	}
	return spec
}

func (p *posed) traceQuestion() traceQuestion {
	observed, _ := p.observedStates(p.asked.Evidence) // pose has checked them
	return traceQuestion{p.names(p.query), p.byName(observed), p.asked.Likelihood, p.byName(p.forced)}
}

// origins says how each table came about.
func (n *Network) origins() []worksheet.Origin {
	origins := make([]worksheet.Origin, len(n.model.Factors))
	for i := range origins {
		switch {
		case n.IsMarkov():
			origins[i].Energies = n.markov.Factors[i].Energies
		case n.forced != nil && n.forced[i] != factor.Unobserved:
			origins[i].Forced = true
			origins[i].Parents, _ = n.indexes(n.spec.Variables[i].Parents) // NewBayes has checked them
		default:
			origins[i].Gate = n.spec.Variables[i].gate()
		}
	}
	return origins
}

func (n *Network) gibbsInput(question traceQuestion, s *gibbs.Settings) *gibbsInput {
	return &gibbsInput{question, s.Samples, s.BurnIn, s.Thin, s.Chains, s.Seed, n.byName(s.Start), !s.Plain}
}

// byName names the states that are known.
func (n *Network) byName(states []int) (named data.Named[string]) {
	for v, state := range states {
		if state != factor.Unobserved {
			named.Add(n.model.Variables[v].Name, n.model.Variables[v].States[state])
		}
	}
	return named
}
