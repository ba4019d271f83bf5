package topic

import (
	"cmp"
	"sort"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// SampleOptions are the options of [Model.Sample].
type SampleOptions struct {
	// Count is the number of documents. A larger count with the same seed begins with the same documents. Default: 1.
	Count *int
	// Length is the number of words in each. A greater length with the same seed continues them. Default: 10.
	Length *int
	// Seed fixes the random numbers: the same seed gives the same documents, so a loop must vary it. Default: 0.
	Seed int64
	// Explain adds trace, the worked steps. It changes no answer.
	Explain bool
}

// Sample holds documents that were drawn from a model.
type Sample struct {
	// Documents are lists of words.
	Documents []data.Path
	// Topics has the index of the topic that gave each word.
	Topics [][]int
	// DocumentTopics has the mixture that each document drew.
	DocumentTopics [][]float64
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Sample draws documents: a mixture for each, and for each word a topic and then the word.
func (m *Model) Sample(job *work.Job, options SampleOptions) (Sample, error) {
	count, countErr := check.Count(options.Count, "count", 1, 1)
	length, lengthErr := check.Count(options.Length, "length", 10, 0)
	topics, tokens := len(m.alpha), float64(count)*float64(length)
	cost := work.Cost{Bytes: assignmentBytes*tokens + float64(count)*(600+32*float64(topics)), Operations: 50 * (tokens + float64(count)*float64(topics))}
	err := cmp.Or(countErr, lengthErr, job.Afford(cost, "fewer-documents"))
	if err == nil && options.Explain {
		err = record.Afford(job, 2*tokens+float64(count), tokens*float64(topics+m.words.Len()+4))
	}
	if err != nil {
		return Sample{}, err
	}
	var s *sheet
	r := &Sample{Seed: options.Seed}
	if options.Explain {
		s = newSheet("lda-sample", m.spec, nil, m.words.Names(), topics)
		r.Trace = &s.Trace
	}
	phi, theta := m.phi.transposed(), newTable(count, topics)
	running := make([][]float64, topics)
	for k, topic := range phi {
		running[k] = numeric.RunningSums(topic)
	}
	meter := progress.New(job, tokens+float64(count), 100)
	for d := range count {
		source, mixture := random.New(options.Seed, d), theta.row(d)
		source.Dirichlet(mixture, m.alpha)
		sums, words, drawn := numeric.RunningSums(mixture), make([]int32, length), make([]int, length)
		if s != nil {
			s.Section("lda-draws", record.Ordinal(d))
		}
		for i := range words {
			u, v := source.Float64(), source.Float64()
			k := draw(sums, u)
			w := draw(running[k], v)
			if drawn[i], words[i] = k, int32(w); s != nil {
				s.draw(record.Kind("wordTopic").At(d).At(i), u, s.labels, givens("mixture", mixture), k)
				s.draw(record.Kind("drawnWord").At(d).At(i), v, s.words, givens("topic", phi[k]), w)
			}
		}
		r.Documents, r.Topics = append(r.Documents, data.Path{States: m.words.Names(), Indexes: words}), append(r.Topics, drawn)
		if err := meter.Advance(float64(length + 1)); err != nil {
			return Sample{}, err
		}
	}
	r.DocumentTopics = theta.lists()
	return *r, nil
}

// draw returns the first index whose running sum is past a share of the total.
func draw(sums []float64, uniform float64) int {
	target := uniform * sums[len(sums)-1]
	return sort.Search(len(sums)-1, func(i int) bool { return sums[i] > target })
}
