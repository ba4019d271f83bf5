package topic

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

func digamma(x expression) expression { return record.Apply(trace.Digamma, x) }

// round records how a document's words are shared out under γ, in steps whose first index is the place. It returns
// count × share, for each distinct word and topic.
func (s *sheet) round(c *corpus, d int, place func(kind string) record.Key, gamma []expression, weight func(word int32, k int) expression) ([][]expression, error) {
	pulls := make([]expression, len(gamma))
	for k, x := range gamma {
		formula := record.Exp(digamma(x))
		formula.Slips = []trace.Slip{{Diagnosis: trace.DigammaOmitted, Value: x.Value.Number}}
		pulls[k] = s.Number(place("topicPull").At(k), math.Exp(numeric.Digamma(x.Value.Number)), formula)
	}
	words, counts := c.bag(d)
	parts := make([][]expression, len(words))
	for i, word := range words {
		values, formulas := make([]float64, len(gamma)), make([]expression, len(gamma))
		for k, pull := range pulls {
			factor := weight(word, k)
			values[k], formulas[k] = pull.Value.Number*factor.Value.Number, record.Times(pull, factor)
		}
		if numeric.Sum(values) < 1e-290 {
			return nil, fault.InvalidInput.Because("shares-underflow", "name", c.words[word]).At("options", "explain")
		}
		key := func(kind string) record.Key { return place(kind).Of(c.words[word]) }
		parts[i] = s.shares(key("shareWeight"), key("shareTotal"), key("wordShare"), values, formulas)
		for k := 0; k < len(gamma) && counts[i] > 1; k++ {
			parts[i][k] = record.Times(record.Slipping(record.Count(counts[i]), trace.RepeatsIgnored, 1), parts[i][k])
		}
	}
	return parts, nil
}

// mixture records θ = γ / Σγ, for a document's last γ.
func (s *sheet) mixture(d int, gamma []float64) {
	total := numeric.Sum(gamma)
	for k, x := range gamma {
		s.Number(record.Kind("documentTopic").At(d).At(k), x/total, normalised(record.Given("gamma", x), record.Given("gamma", total)))
	}
}

// explain records an update: the topics' weights, each document's shares under its last γ, and the new λ.
func (f *meanField) explain(s *sheet) error {
	totals, weights := f.lambda.columnSums(), make([]expression, len(f.words)*f.topics)
	for k, total := range totals {
		s.Section("lda-word-pulls", record.Ordinal(k))
		for w, word := range f.words {
			x := f.lambda.row(w)[k]
			formula := record.Exp(record.Minus(digamma(record.Given("lambda", x)), digamma(record.Given("lambda", total))))
			formula.Slips = []trace.Slip{{Diagnosis: trace.DigammaOmitted, Value: x / total}}
			weights[w*f.topics+k] = s.Number(record.Kind("wordPull").At(k).Of(word), math.Exp(numeric.Digamma(x)-numeric.Digamma(total)), formula)
		}
	}
	if err := f.update(); err != nil {
		return err
	}
	terms := make([][]expression, len(weights))
	for d := range f.len() {
		s.Section("lda-e-step", record.Ordinal(d))
		place := func(kind string) record.Key { return record.Kind(kind).At(d) }
		parts, err := s.round(f.corpus, d, place, givens("gamma", f.gamma.row(d)), func(word int32, k int) expression { return weights[int(word)*f.topics+k] })
		if err != nil {
			return err
		}
		s.mixture(d, f.gamma.row(d))
		for i, word := range f.distinct.Bag(d) {
			for k, part := range parts[i] {
				terms[int(word)*f.topics+k] = append(terms[int(word)*f.topics+k], part)
			}
		}
	}
	for k, total := range f.lambda.columnSums() {
		s.Section("lda-m-step", record.Ordinal(k))
		lambda := make([]expression, len(f.words))
		for w, word := range f.words {
			lambda[w] = s.Number(record.Kind("topicLambda").At(k).Of(word), f.lambda.row(w)[k], record.Score(append(terms[w*f.topics+k], pseudocount(f.beta))...))
		}
		sum := s.Number(record.Kind("lambdaTotal").At(k), total, record.Score(lambda...))
		for w, word := range f.words {
			s.Number(record.Kind("topicWord").At(k).Of(word), f.lambda.row(w)[k]/total, normalised(lambda[w], sum))
		}
	}
	return nil
}

// explainedRounds is the most rounds of a new document that are written out.
const explainedRounds = 3

func (m *Model) explainInference(job *work.Job, mix *mixer, settled *table, rounds int) (*trace.Trace, error) {
	topics := len(m.alpha)
	rounds = min(rounds, explainedRounds)
	steps := float64(rounds)*float64(len(mix.counts)+mix.len())*float64(2*topics+1) + float64(2*topics*mix.len())
	if err := record.Afford(job, steps, 6*steps); err != nil {
		return nil, err
	}
	s := newSheet("lda-infer", m.spec, mix.lists(), mix.words, topics)
	probability := func(word int32, k int) expression {
		w, _ := m.words.Find(mix.words[word])
		return record.Given("topic", m.phi.row(w)[k])
	}
	values, gamma := make([]float64, topics), make([]expression, topics)
	for d := range mix.len() {
		s.Section("lda-even-start", record.Ordinal(d))
		mix.spread(d, values)
		even := record.Over(record.Count(len(mix.tokens.Bag(d))), record.Count(topics))
		for k, x := range values {
			gamma[k] = s.Number(record.Kind("topicGamma").Of(record.Ordinal(d)+".0").At(k), x, record.Score(even, pseudocount(m.alpha[k])))
		}
		for round := range rounds {
			s.Section("lda-round", record.Ordinal(d), record.Ordinal(round))
			place := func(kind string) record.Key {
				return record.Kind(kind).Of(record.Ordinal(d) + "." + record.Ordinal(round))
			}
			parts, err := s.round(mix.corpus, d, place, gamma, probability)
			if err != nil {
				return nil, err
			}
			mix.settle(d, values, 1, 0)
			for k, x := range values {
				var terms []expression
				for _, part := range parts {
					terms = append(terms, part[k])
				}
				gamma[k] = s.Number(place("topicGamma").At(k), x, record.Score(append(terms, pseudocount(m.alpha[k]))...))
			}
		}
		s.Section("lda-settled", record.Ordinal(d))
		s.mixture(d, settled.row(d))
	}
	return &s.Trace, nil
}
