package emission

import (
	"math"

	"pgmkit/engine/internal/gaussian"
)

// Completion is a Gaussian's distribution of some coordinates, given the others.
type Completion struct {
	known              []int
	mean, coefficients []float64
	// Left is the D×D covariance that remains.
	Left []float64
}

// Complete returns the distribution of the coordinates that are not known.
func (c *Component) Complete(known []int) Completion {
	coefficients, left := gaussian.Regress(c.Covariance, len(c.Mean), known)
	return Completion{known, c.Mean, coefficients, left}
}

// Fill copies a reading, with the expected value in place of each missing number.
func (c *Completion) Fill(dst, reading []float64) {
	for i, x := range reading {
		if math.IsNaN(x) {
			x = c.mean[i]
			for _, j := range c.known {
				x += float64(c.coefficients[i*len(dst)+j] * (reading[j] - c.mean[j]))
			}
		}
		dst[i] = x
	}
}
