package topic

import (
	"math"
	"slices"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
)

// In learning, a document's γ gets up to so many rounds for each update of the topics, to this tolerance.
const (
	learningRounds    = 50
	learningTolerance = 1e-3
)

// meanField is variational EM. It holds a Dirichlet(γ) for each document's mixture, and a Dirichlet(λ) for each topic.
type meanField struct {
	*problem
	mixer         *mixer
	gamma, lambda table
	// weights hold exp E[ln φ], with each word's row divided by its largest.
	weights table
	// bounds hold each document's bound under the present weights, and elbo is the whole.
	bounds    []float64
	elbo      float64
	frequency []int
	updates   int
}

// newMeanField starts from the counts of the given topics, or else from topics that are nearly uniform.
func newMeanField(p *problem, source *random.Source, start []int32) *meanField {
	f := &meanField{problem: p, weights: newTable(len(p.words), p.topics), bounds: make([]float64, p.len()), frequency: p.frequencies()}
	f.mixer = newMixer(p.corpus, slices.Repeat([]float64{p.alpha}, p.topics), &f.weights)
	if start != nil {
		f.gamma, f.lambda = newSampler(p, source, start).parameters()
	} else {
		f.gamma, f.lambda = newTable(p.len(), p.topics), newTable(len(p.words), p.topics)
		for d := range p.len() {
			f.mixer.spread(d, f.gamma.row(d))
		}
		for w := range p.words {
			for k := range p.topics {
				f.lambda.row(w)[k] = 0.8 + 0.4*source.Float64()
			}
		}
	}
	f.evaluate()
	return f
}

// evaluate finds the weights and the bounds from λ and γ.
func (f *meanField) evaluate() {
	k, v := float64(f.topics), float64(len(f.words))
	f.elbo = k*numeric.LogGamma(v*f.beta) + float64(f.len())*(numeric.LogGamma(k*f.alpha)-k*numeric.LogGamma(f.alpha))
	totals, prior := f.lambda.columnSums(), numeric.LogGamma(f.beta)
	for k, total := range totals {
		f.elbo -= numeric.LogGamma(total)
		totals[k] = numeric.Digamma(total)
	}
	for w := range f.words {
		logs := f.weights.row(w)
		for k, x := range f.lambda.row(w) {
			logs[k] = numeric.Digamma(x) - totals[k]
			f.elbo += numeric.LogGamma(x) - prior + (f.beta-x)*logs[k]
		}
		f.elbo += float64(f.frequency[w]) * exponentiate(f.weights.padded(w), f.topics)
	}
	for d := range f.bounds {
		f.bounds[d] = f.mixer.bound(d, f.gamma.row(d))
		f.elbo += f.bounds[d]
	}
}

// update is an E step and an M step. Each document starts afresh, since an old γ clings to its topics. Where that ends
// lower than the old γ, it goes on from the old one instead, so the ELBO cannot fall.
func (f *meanField) update() error {
	m, fresh := f.mixer, make([]float64, f.topics)
	clear(f.lambda.values)
	f.updates++
	// While the topics are vague, a γ that settled would commit its document to one of them by chance.
	rounds := min(2+f.updates/2, learningRounds)
	for d := range f.len() {
		gamma := f.gamma.row(d)
		m.spread(d, fresh)
		m.settle(d, fresh, rounds, learningTolerance)
		if m.bound(d, fresh) >= f.bounds[d] {
			copy(gamma, fresh)
		} else {
			m.settle(d, gamma, rounds, learningTolerance)
			m.weigh(d, gamma)
		}
		words, counts := f.bag(d)
		for i, word := range words {
			row, scale := f.lambda.row(int(word)), counts[i]/m.totals[i]
			for k := range row {
				row[k] += scale * m.pull[k]
			}
		}
		if err := f.meter.Advance(float64(len(f.tokens.Bag(d)) + 1)); err != nil {
			return err
		}
	}
	for w := range f.words {
		row := f.lambda.row(w)
		for k, weight := range f.weights.row(w) {
			row[k] = f.beta + row[k]*weight
		}
	}
	f.evaluate()
	return nil
}

// stalled reports whether each of the last two gains is within a share of the ELBO, and they are not growing. Topics
// that start nearly alike part slowly at first.
func stalled(history []float64, tolerance float64) bool {
	if len(history) < 3 {
		return false
	}
	last := history[len(history)-3:]
	before, gain, size := last[1]-last[0], last[2]-last[1], max(1, math.Abs(last[2]))
	return before <= tolerance*size && gain <= before+1e-12*size
}

func (f *meanField) objective() float64                { return f.elbo }
func (f *meanField) parameters() (gamma, lambda table) { return f.gamma.clone(), f.lambda.clone() }
func (f *meanField) tokenTopics() []int32              { return f.mixer.likeliest(&f.gamma) }
