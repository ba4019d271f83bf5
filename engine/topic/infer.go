package topic

import (
	"cmp"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// InferOptions are the options of [Model.Infer].
type InferOptions struct {
	// Iterations is the most rounds for each document. Default: 1000.
	Iterations *int
	// Tolerance stops a document once a round moves its topics' expected counts by less than this, on average. With 0,
	// it runs all the rounds. Default: 1e-6.
	Tolerance *float64
	// Assignments adds the likeliest topic of each word.
	Assignments bool
	// Explain adds trace: up to three rounds for each document, and its mixture. It changes no answer.
	Explain bool
}

// Inference holds the topics of new documents.
type Inference struct {
	// DocumentTopics is D×K: the mean of each document's mixture, under its variational posterior.
	DocumentTopics [][]float64
	// Perplexity is that of the known words, under the model and documentTopics. It is 1 where there are none.
	Perplexity float64
	// Tokens is the number of known words, with their repeats.
	Tokens int
	// UnknownWords are those that no topic has, which count for nothing.
	UnknownWords []string
	// Converged is false if the rounds ran out for some document.
	Converged bool
	// Assignments has the likeliest topic of each known word. It is there with the option assignments.
	Assignments []Assignment `pgm:"optional"`
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Infer finds the mixtures of documents, with the topics held fixed. It uses no random numbers.
func (m *Model) Infer(job *work.Job, documents Documents, options InferOptions) (Inference, error) {
	rounds, err := check.Count(options.Iterations, "iterations", 1000, 0)
	tolerance := *cmp.Or(options.Tolerance, new(1e-6))
	if err := cmp.Or(err, check.Range(tolerance, 0, 1, "options", "tolerance")); err != nil {
		return Inference{}, err
	}
	c, err := index(documents)
	if err != nil {
		return Inference{}, err
	}
	topics, priced := len(m.alpha), float64(rounds)
	if tolerance > 0 {
		priced = min(priced, 100)
	}
	cost := work.Cost{Bytes: c.bytes(topics, 4) + assignmentBytes*float64(c.size()), Operations: priced * float64(topics) * float64(2*c.size()+30*c.len())}
	if err := job.Afford(cost, "fewer-documents"); err != nil {
		return Inference{}, err
	}
	r := &Inference{Converged: true}
	weights, logScale := m.adopt(c, r)
	mix, gamma := newMixer(c, m.alpha, &weights), newTable(c.len(), topics)
	meter := progress.New(job, float64(c.size()+c.len()), 2*priced*float64(topics)+20)
	for d := range c.len() {
		mix.spread(d, gamma.row(d))
		r.Converged = mix.settle(d, gamma.row(d), rounds, tolerance) && r.Converged
		if err := meter.Advance(float64(len(c.tokens.Bag(d)) + 1)); err != nil {
			return Inference{}, err
		}
	}
	warnOfEmpty(job, c)
	if options.Assignments {
		r.Assignments = c.assignments(mix.likeliest(&gamma))
	}
	if options.Explain {
		if r.Trace, err = m.explainInference(job, mix, &gamma, rounds); err != nil {
			return Inference{}, err
		}
	}
	gamma.normaliseRows()
	r.DocumentTopics, r.Perplexity, r.Tokens = gamma.lists(), c.perplexity(&gamma, &weights, logScale), c.size()
	return *r, nil
}

// adopt keeps the words of a corpus that the model can give, and notes the others in the result. It returns their
// probabilities, each word's divided by its largest, and the sum over tokens of the logarithms of those divisors.
func (m *Model) adopt(c *corpus, r *Inference) (weights table, logScale float64) {
	var known []string
	places, frequencies := make([]int32, len(c.words)), c.frequencies()
	weights = newTable(len(c.words), len(m.alpha))
	for i, word := range c.words {
		places[i] = -1
		w, ok := m.words.Find(word)
		if !ok || numeric.Max(m.phi.row(w)) == 0 {
			r.UnknownWords = append(r.UnknownWords, word)
			continue
		}
		largest := numeric.Max(m.phi.row(w))
		for k, p := range m.phi.row(w) {
			weights.row(len(known))[k] = p / largest
		}
		logScale += float64(frequencies[i]) * numeric.Log(largest)
		places[i], known = int32(len(known)), append(known, word)
	}
	c.restrict(known, places)
	return weights, logScale
}

func warnOfEmpty(job *work.Job, c *corpus) {
	for d := range c.len() {
		if len(c.tokens.Bag(d)) == 0 {
			job.Warn(fault.Warning("no-known-words").At("documents", d))
			return
		}
	}
	if c.longest == 1 && c.len() > 1 {
		job.Warn(fault.Warning("one-word-documents").At("documents"))
	}
}
