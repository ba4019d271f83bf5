package kalman

import (
	"math"

	"gonum.org/v1/gonum/blas"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/gaussian"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// indefinite is how far a correlation may be from that of a true covariance: a singular one that is typed with seven
// digits passes.
const indefinite = 1e-6

// covariance is a positive semi-definite matrix.
type covariance struct {
	matrix
	// root × rootᵀ is the matrix. Where that is singular, the last columns are exactly 0.
	root     matrix
	singular bool
}

// readCovariance factors the correlations, so that the rank does not depend on the units of the coordinates.
func readCovariance(job *work.Job, table [][]float64, n int) (covariance, error) {
	values, err := gaussian.ReadSymmetric(table, n)
	if err != nil {
		return covariance{}, err
	}
	if err := job.Afford(work.Cost{Operations: math.Pow(float64(n), 3)}, "fewer-dimensions"); err != nil {
		return covariance{}, err
	}
	c := covariance{matrix: view(values, n, n), root: newMatrix(n, n)}
	deviations, factor := make([]float64, n), newMatrix(n, n)
	for i := range n {
		if c.at(i, i) < 0 {
			return c, fault.InvalidModel.Because("negative-variance", "found", c.at(i, i)).At(i, i)
		}
		deviations[i] = math.Sqrt(c.at(i, i))
		for j := 0; j <= i && deviations[i] > 0; j++ {
			if deviations[j] > 0 {
				factor.row(i)[j] = c.at(i, j) / deviations[i] / deviations[j]
			}
		}
	}
	order := make([]int, n)
	rank, _ := lapack.Dpstf2(blas.Lower, n, factor.values, n, order, float64(n)*0x1p-50, make([]float64, 2*n))
	c.singular = rank < n
	for k, i := range order {
		for j, x := range factor.row(k)[:min(k+1, rank)] {
			c.root.row(i)[j] = x * deviations[i]
		}
	}
	for i := range n {
		for j := range i {
			if !(math.Abs(numeric.Dot(c.root.row(i), c.root.row(j))-c.at(i, j)) <= indefinite*deviations[i]*deviations[j]) {
				return c, fault.InvalidModel.Because("not-semi-definite")
			}
		}
		if !(numeric.Dot(c.root.row(i), c.root.row(i))-c.at(i, i) <= indefinite*c.at(i, i)) {
			return c, fault.InvalidModel.Because("not-semi-definite")
		}
	}
	return c, nil
}

// cholesky returns the lower triangular root, which is the one that a student would find.
func (c covariance) cholesky() matrix {
	root := c.root.clone()
	root.triangulate()
	return root
}
