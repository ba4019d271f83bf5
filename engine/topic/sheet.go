package topic

import (
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

type expression = trace.Expression

// sheet records worked steps. In them, documents, places and topics are counted from 1.
type sheet struct {
	*record.Recorder
	words, labels []string
}

func newSheet(algorithm string, model, input any, words []string, topics int) *sheet {
	return &sheet{Recorder: record.New(algorithm, trace.Plain, model, input), words: words, labels: record.Ordinals(topics)}
}

func givens(role string, values []float64) []expression {
	list := make([]expression, len(values))
	for i, value := range values {
		list[i] = record.Given(role, value)
	}
	return list
}

func pseudocount(value float64) expression {
	return record.Slipping(record.Given("pseudocount", value), trace.PseudocountOmitted, 0)
}

// allPseudocounts is what a prior adds to a total of n counts.
func allPseudocounts(value float64, n int) expression {
	return record.Times(record.Slipping(record.Count(n), trace.PriorAddedOnce, 1), pseudocount(value))
}

func normalised(weight, total expression) expression {
	return expression{Op: trace.Quotient, Args: []expression{weight, total}, Role: "normalise"}
}

// shares records each topic's weight, their total, and each one's share of it. It returns the shares.
func (s *sheet) shares(weightKey, totalKey, shareKey record.Key, values []float64, formulas []expression) []expression {
	list, sum := make([]expression, len(values)), numeric.Sum(values)
	for k, value := range values {
		list[k] = s.Number(weightKey.At(k), value, formulas[k])
	}
	total := s.Number(totalKey, sum, record.Score(list...))
	shares := make([]expression, len(values))
	for k, value := range values {
		shares[k] = s.Number(shareKey.At(k), value/sum, normalised(list[k], total))
	}
	return shares
}

func (s *sheet) draw(key record.Key, uniform float64, labels []string, shares []expression, drawn int) {
	args := append([]expression{record.Given("uniform", uniform)}, shares...)
	s.Step(key, trace.Name(labels[drawn]), record.Labelled(trace.Draw, labels, args...))
}

// lists returns the documents as their words.
func (c *corpus) lists() [][]string {
	lists := make([][]string, c.len())
	for d := range lists {
		lists[d] = numeric.Pick(c.words, c.tokens.Bag(d))
	}
	return lists
}

func (p *problem) affordTrace(job *work.Job) error {
	k := float64(p.topics)
	steps := float64(p.size())*(2*k+2) + k*float64(p.len()+len(p.words))
	if p.variational {
		steps = float64(len(p.counts))*(2*k+1) + 3*k*float64(p.len()+len(p.words)) + k
	}
	return record.Afford(job, steps, 12*steps)
}

// explain records the first iteration of a learner that has just begun. With no iterations, a sampler records
// the estimates from its start.
func (p *problem) explain(l learner) (*trace.Trace, error) {
	p.meter = nil
	s := newSheet("lda-gibbs", nil, p.lists(), p.words, p.topics)
	if p.variational {
		s.Trace.Algorithm = "lda-variational"
	}
	if p.iterations > 0 {
		return &s.Trace, l.explain(s)
	}
	if start, ok := l.(*sampler); ok {
		start.explainEstimates(s)
	}
	return &s.Trace, nil
}

func explainDistances(job *work.Job, r *Similarity, mixtures [][]float64) (*trace.Trace, error) {
	if err := record.Afford(job, float64(len(r.Indexes)), 7*float64(len(r.Indexes)*len(r.Mixture))); err != nil {
		return nil, err
	}
	s := newSheet("lda-similar", nil, r.Mixture, nil, 0)
	s.Section("lda-distances")
	root := func(p float64) expression { return record.Apply(trace.Sqrt, record.Given("mixture", p)) }
	two := record.Count(2)
	for i, d := range r.Indexes {
		squares := make([]expression, len(r.Mixture))
		for k, p := range r.Mixture {
			squares[k] = record.Apply(trace.Power, record.Minus(root(p), root(mixtures[d][k])), two)
		}
		s.Number(record.Kind("topicDistance").At(d), r.Distances[i], record.Apply(trace.Sqrt, record.Over(record.Score(squares...), two)))
	}
	return &s.Trace, nil
}
