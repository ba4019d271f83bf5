package topic

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// SimilarOptions are the options of [Model.Similar].
type SimilarOptions struct {
	// DocumentTopics has the mixture of each document to search, from fitLda or inferTopics. Default: that of the
	// result that is given as the model.
	DocumentTopics [][]float64
	// Count is the most documents to return. Default: 10.
	Count *int
	// Explain adds trace: the distance to each document that is returned. It changes no answer.
	Explain bool
}

// Similarity ranks documents by how like one document they are.
type Similarity struct {
	// Indexes are those of the nearest documents, nearest first.
	Indexes []int
	// Distances are the Hellinger distances to their mixtures, √(½ Σ (√p − √q)²), from 0 to 1.
	Distances []float64
	// Mixture is the document's own.
	Mixture []float64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Similar finds the documents whose mixtures are nearest to that of one document. It refuses a document of which the
// model knows no word.
func (m *Model) Similar(job *work.Job, document Document, options SimilarOptions) (Similarity, error) {
	count, err := check.Count(options.Count, "count", 10, 1)
	if err != nil {
		return Similarity{}, err
	}
	topics, others := len(m.alpha), len(options.DocumentTopics)
	if others == 0 {
		return Similarity{}, fault.InvalidInput.Because("nothing-to-search").At("options", "documentTopics")
	}
	flat, _, err := check.Rows(options.DocumentTopics, others, topics)
	if err != nil {
		return Similarity{}, fault.At(check.AsInput(err), "options", "documentTopics")
	}
	own, err := m.Infer(progress.Quiet(job), Documents{document}, InferOptions{})
	if err != nil {
		return Similarity{}, err
	}
	if own.Tokens == 0 {
		return Similarity{}, fault.InvalidInput.Because("nothing-to-compare").At("document")
	}
	r, nearness := &Similarity{Mixture: own.DocumentTopics[0]}, make([]float64, others)
	mixtures := numeric.Rows(flat, others, topics, topics)
	for d, mixture := range mixtures {
		nearness[d] = -hellinger(r.Mixture, mixture)
	}
	r.Indexes = highest(nearness, count)
	for _, d := range r.Indexes {
		r.Distances = append(r.Distances, -nearness[d])
	}
	if options.Explain {
		r.Trace, err = explainDistances(job, r, mixtures)
	}
	return *r, err
}

func hellinger(p, q []float64) float64 {
	sum := 0.0
	for k := range p {
		gap := math.Sqrt(p[k]) - math.Sqrt(q[k])
		sum += gap * gap
	}
	return min(1, math.Sqrt(sum/2))
}
