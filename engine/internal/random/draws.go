package random

import (
	"math"
	"math/rand/v2"

	"pgmkit/engine/internal/numeric"
)

// Normal returns a draw from the standard normal distribution.
func (s *Source) Normal() float64 { return rand.New(s).NormFloat64() }

// Gamma returns a draw from the gamma distribution with a positive shape and a rate of 1.
func (s *Source) Gamma(shape float64) float64 {
	if shape < 1 {
		return math.Exp(s.logGamma(shape))
	}
	// Marsaglia and Tsang's method: d·(1 + cx)³ for a normal x, kept by a test that seldom needs its logarithms.
	d := shape - 1.0/3
	c := 1 / math.Sqrt(9*d)
	for {
		x := s.Normal()
		v := 1 + c*x
		if v <= 0 {
			continue
		}
		v *= v * v
		if u := s.Float64(); u < 1-0.0331*x*x*x*x || math.Log(u) < x*x/2+d*(1-v+math.Log(v)) {
			return d * v
		}
	}
}

// logGamma returns the logarithm of a gamma draw, which is finite where a small shape makes the draw underflow.
func (s *Source) logGamma(shape float64) float64 {
	if shape >= 1 {
		return math.Log(s.Gamma(shape))
	}
	// G(a) = G(a + 1) · U^(1/a).
	return max(math.Log(s.Gamma(shape+1))+math.Log(1-s.Float64())/shape, -math.MaxFloat64)
}

// Beta returns a draw from the beta distribution with positive parameters.
func (s *Source) Beta(alpha, beta float64) float64 {
	first := s.logGamma(alpha)
	return 1 / (1 + math.Exp(s.logGamma(beta)-first))
}

// Dirichlet fills dst with a draw from the Dirichlet distribution with positive parameters alpha. dst may be alpha.
func (s *Source) Dirichlet(dst, alpha []float64) {
	for i, shape := range alpha {
		dst[i] = s.logGamma(shape)
	}
	numeric.Softmax(dst)
}
