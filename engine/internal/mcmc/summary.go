package mcmc

import (
	"math"

	"pgmkit/engine/internal/numeric"
)

// RHatLimit is the largest split R-hat at which chains are taken to agree.
const RHatLimit = 1.05

// Summary is what the draws say about the mean of one quantity.
type Summary struct {
	Mean float64
	// StandardError allows for autocorrelation, and for disagreement between chains.
	StandardError float64
	// ESS is the number of independent draws that would give the same standard error, at most the number made.
	ESS float64
	// RHat compares the halves of all chains. It is 1 for a constant, and infinite if the quantity differs between
	// halves but never within one.
	RHat float64
}

// Judge summarises quantities that were summed over the same batches. It holds scratch space.
type Judge struct {
	batches    Batches
	sizes      []float64
	deviations []float64
}

// NewJudge returns a judge for these batches.
func NewJudge(batches Batches) *Judge {
	j := &Judge{batches, make([]float64, batches.Len()), make([]float64, batches.Len())}
	for i := range j.sizes {
		j.sizes[i] = float64(batches.Size(i))
	}
	return j
}

// Summarize takes each batch's sum of a quantity, and its sum of squares. For an indicator the two are the same. A
// real quantity should first have one of its draws taken from it, or a large mean will swamp its variance.
func (j *Judge) Summarize(sums, squares []float64) Summary {
	draws := float64(j.batches.Chains) * float64(j.batches.Draws)
	total := numeric.Sum(sums)
	mean := total / draws
	scatter := numeric.Sum(squares) - mean*total // Σ (x − mean)²
	if scatter <= 0 {
		return Summary{Mean: mean, ESS: draws, RHat: 1}
	}
	for i, s := range sums {
		j.deviations[i] = s - j.sizes[i]*mean
	}
	variance := scatter / (draws - 1)
	ess := min(draws, variance*draws*draws/j.varianceOfTotal())
	return Summary{Mean: mean, StandardError: math.Sqrt(variance / ess), ESS: ess, RHat: j.splitRHat(sums, squares)}
}

// varianceOfTotal estimates Var Σ x as Σ dᵢ² + 2 Σₜ Σᵢ dᵢ dᵢ₊ₜ, where d is a batch's deviation from the mean of all
// chains, and the lag t runs for as long as its term is positive. So chains that never meet count as one draw each.
func (j *Judge) varianceOfTotal() float64 {
	length := j.batches.PerChain
	total, pairs := 0.0, 0.0
	for lag := range length {
		covariance := 0.0
		for rest := j.deviations; len(rest) > 0; rest = rest[length:] {
			chain := rest[:length]
			for i, later := range chain[lag:] {
				covariance += chain[i] * later
			}
		}
		if covariance <= 0 {
			break
		}
		sides := float64(1 + min(lag, 1))
		total += sides * covariance
		pairs += sides * float64(j.batches.Chains*(length-lag))
	}
	// Each product falls short by 1/batches² of the answer, since the mean was fitted to the same draws.
	batches := float64(len(j.deviations))
	return total / (1 - min(pairs/(batches*batches), 0.5))
}

// splitRHat is √((n−1)/n + B/W), where W is the variance within half chains of length n, and B that of their means.
func (j *Judge) splitRHat(sums, squares []float64) float64 {
	length, halves := j.batches.PerChain/2, float64(2*j.batches.Chains)
	within, between := 0.0, 0.0
	for at := 0; at < len(sums); at += length {
		if size := numeric.Sum(j.sizes[at : at+length]); size > 1 {
			total, offset := numeric.Sum(sums[at:at+length]), numeric.Sum(j.deviations[at:at+length])/size
			within += (numeric.Sum(squares[at:at+length]) - total/size*total) / (size - 1) / halves
			between += offset * offset / (halves - 1)
		}
	}
	if within <= 0 {
		return math.Inf(1)
	}
	n := float64(j.batches.Draws) / 2
	return math.Sqrt((n-1)/n + between/within)
}
