package montecarlo

import (
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// fewDraws is the effective sample size under which standard errors are not to be trusted.
const fewDraws = 100

// ImportanceOptions are the options of [Importance].
type ImportanceOptions struct {
	// Proposal is the density q that draws are taken from.
	Proposal Proposal `pgm:"required"`
	Options
}

// Weights has a number for each draw.
type Weights []float64

// ImportanceResult is the result of [Importance].
type ImportanceResult struct {
	Draws
	// Weights are target / proposal at each draw, scaled to sum to 1. The ess is 1 / Σ w².
	Weights Weights
	// LogPartition estimates the logarithm of the target's integral, from the mean weight before scaling.
	LogPartition float64
}

// Importance keeps every proposal x, with a weight in proportion to p̃(x) / q(x).
func Importance(job *work.Job, target Target, options ImportanceOptions) (result ImportanceResult, err error) {
	r, err := newIndependentRun(job, target, options.Proposal, &options.Options, false)
	if err != nil {
		return result, err
	}
	points, weights := make([]float64, r.count*r.dimension), make([]float64, r.count)
	var m move
	for t := range weights {
		m.point = points[t*r.dimension:][:r.dimension]
		r.pointAt(t, m.point)
		r.weigh(&m)
		weights[t], m.kept = m.logTarget-m.logForward, numeric.IsFinite(m.logTarget)
		if r.note(&m); r.spend(r.cost, t, r.count) != nil {
			return result, r.err
		}
	}
	if !numeric.IsFinite(numeric.Max(weights)) {
		return result, noOverlap(r.count)
	}
	logTotal := numeric.Softmax(weights)
	s, err := r.summarise(points, weights, func(values []float64) estimate { return weighted(values, weights) })
	if err != nil {
		return result, err
	}
	squares := 0.0
	for _, w := range weights {
		squares += w * w
	}
	s.ESS = min(1/squares, float64(r.count))
	r.warnOfCutOff(points)
	if s.ESS < min(fewDraws, float64(r.count)/4) || tailIndex(weights) > 0.5 {
		job.Warn(fault.Warning("uneven-weights", "samples", r.count, "ess", math.Round(s.ESS),
			"percent", math.Round(1000*numeric.Max(weights))/10).At("options", "proposal"))
	}
	if r.Explain {
		s.Trace = r.explainImportance(s, weights, logTotal)
	}
	return ImportanceResult{s.Draws, weights, logTotal - math.Log(float64(r.count))}, nil
}

// tailIndex is Hill's estimate of k in P(w > t) ∝ t^(−1/k), from the largest √n weights. Above ½ their variance is
// infinite, however large the ess looks. It is 0 where there are too few to tell.
func tailIndex(weights []float64) float64 {
	tail := int(math.Sqrt(float64(len(weights))))
	if tail < 20 {
		return 0
	}
	// largest holds the candidates, and is cut back to the tail and its threshold whenever it has doubled.
	largest, threshold := make([]float64, 0, 2*tail+2), 0.0
	for t, w := range weights {
		if w > threshold {
			largest = append(largest, w)
		}
		if len(largest) > tail && (len(largest) == cap(largest) || t == len(weights)-1) {
			slices.Sort(largest)
			largest = slices.Delete(largest, 0, len(largest)-tail-1)
			threshold = largest[0]
		}
	}
	if threshold == 0 {
		return 0
	}
	return numeric.Sum(numeric.Logs(largest[1:]))/float64(tail) - numeric.Log(threshold)
}
