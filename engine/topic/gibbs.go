package topic

import (
	"math"
	"slices"

	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
)

// sampler is the collapsed Gibbs sampler. Its state is a topic for each token: θ and φ are integrated out.
type sampler struct {
	*problem
	source     *random.Source
	assigned   kernel.Bags
	tally      kernel.TopicCounts
	byDocument []float64
	uniforms   []float64
	// These hold ln Γ(prior + n) − ln Γ(prior) for each count n.
	risingAlpha, risingBeta []float64
}

// newSampler starts from the given topics, or else from random ones.
func newSampler(p *problem, source *random.Source, start []int32) *sampler {
	k := p.topics
	s := &sampler{
		problem: p, source: source, byDocument: make([]float64, p.len()*k), uniforms: make([]float64, p.longest),
		assigned:    kernel.Bags{Rows: slices.Clone(start), Bounds: p.tokens.Bounds},
		risingAlpha: risingLogs(p.alpha, p.longest), risingBeta: risingLogs(p.beta, slices.Max(p.frequencies())),
	}
	allBeta := p.beta * float64(len(p.words))
	s.tally = kernel.TopicCounts{
		ByWord: make([]float64, len(p.words)*k), Totals: make([]float64, k), Running: make([]float64, k),
		Inverses: slices.Repeat([]float64{1 / allBeta}, k), Alpha: p.alpha, Beta: p.beta, AllBeta: allBeta,
	}
	if start == nil {
		s.assigned.Rows = make([]int32, p.size())
		for i := range s.assigned.Rows {
			s.assigned.Rows[i] = int32(source.Float64() * float64(k))
		}
	}
	for d := range p.len() {
		topics := s.assigned.Bag(d)
		for i, word := range p.tokens.Bag(d) {
			s.tally.Move(s.document(d), word, topics[i], 1)
		}
	}
	return s
}

func risingLogs(prior float64, most int) []float64 {
	logs := make([]float64, most+1)
	for n := range most {
		logs[n+1] = logs[n] + math.Log(prior+float64(n))
	}
	return logs
}

func (s *sampler) document(d int) []float64 { return s.byDocument[d*s.topics:][:s.topics] }

// update is one sweep.
func (s *sampler) update() error {
	for d := range s.len() {
		words := s.tokens.Bag(d)
		s.source.Fill(s.uniforms[:len(words)])
		kernel.RedrawTopics(&s.tally, s.document(d), words, s.assigned.Bag(d), s.uniforms)
		if err := s.meter.Advance(float64(len(words) + 1)); err != nil {
			return err
		}
	}
	return nil
}

// objective is ln P(words, topics): a Dirichlet-multinomial for each document, and one for each topic.
func (s *sampler) objective() float64 {
	sum, allAlpha := lookUpAll(s.risingAlpha, s.byDocument)+lookUpAll(s.risingBeta, s.tally.ByWord), s.alpha*float64(s.topics)
	empty := numeric.LogGamma(allAlpha)
	for d := range s.len() {
		sum += empty - numeric.LogGamma(allAlpha+float64(len(s.tokens.Bag(d))))
	}
	for _, total := range s.tally.Totals {
		sum += numeric.LogGamma(s.tally.AllBeta) - numeric.LogGamma(s.tally.AllBeta+total)
	}
	return sum
}

func lookUpAll(values, counts []float64) (sum float64) {
	for _, count := range counts {
		if count > 0 {
			sum += values[int(count)]
		}
	}
	return sum
}

func (s *sampler) parameters() (gamma, lambda table) {
	return shifted(s.byDocument, s.topics, s.alpha), shifted(s.tally.ByWord, s.topics, s.beta)
}

func (s *sampler) tokenTopics() []int32 { return s.assigned.Rows }

// levelled reports whether a sampler's history has stopped climbing: the mean of its last quarter is at most three of
// that quarter's standard deviations, or a thousandth of its size, above the mean of the quarter before.
func levelled(history []float64) bool {
	n := len(history) / 4
	if n < 2 {
		return false
	}
	last := history[len(history)-n:]
	mean, before, squares := numeric.Sum(last)/float64(n), numeric.Sum(history[len(history)-2*n:][:n])/float64(n), 0.0
	for _, x := range last {
		squares += (x - mean) * (x - mean)
	}
	return mean-before <= max(3*math.Sqrt(squares/float64(n-1)), 1e-3*math.Abs(mean))
}
