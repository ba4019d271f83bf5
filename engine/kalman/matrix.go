package kalman

import (
	"math"

	"pgmkit/engine/internal/numeric"

	"gonum.org/v1/gonum/blas"
	gonumblas "gonum.org/v1/gonum/blas/gonum"
	gonumlapack "gonum.org/v1/gonum/lapack/gonum"
)

var (
	linear gonumblas.Implementation
	lapack gonumlapack.Implementation
)

// matrix is a view of numbers that are stored row by row.
type matrix struct {
	rows, columns, stride int
	values                []float64
}

func view(values []float64, rows, columns int) matrix { return matrix{rows, columns, columns, values} }

func newMatrix(rows, columns int) matrix { return view(make([]float64, rows*columns), rows, columns) }

func identity(n int) matrix {
	a := newMatrix(n, n)
	for i := range n {
		a.row(i)[i] = 1
	}
	return a
}

func (a matrix) clone() matrix {
	copied := newMatrix(a.rows, a.columns)
	copied.set(a)
	return copied
}

func (a matrix) at(i, j int) float64 { return a.values[i*a.stride+j] }

func (a matrix) row(i int) []float64 { return a.values[i*a.stride:][:a.columns] }

// block returns a view of so many rows and columns, from (i, j) on.
func (a matrix) block(i, j, rows, columns int) matrix {
	return matrix{rows, columns, a.stride, a.values[i*a.stride+j:]}
}

func (a matrix) set(from matrix) {
	for i := range from.rows {
		copy(a.row(i), from.row(i))
	}
}

// setProduct sets a to left × right.
func (a matrix) setProduct(left, right matrix) {
	for i := range a.rows {
		right.combineRows(a.row(i), left.row(i))
	}
}

// combineRows sets dst to weights × a.
func (a matrix) combineRows(dst, weights []float64) {
	linear.Dgemv(blas.Trans, a.rows, a.columns, 1, a.values, a.stride, weights, 1, 0, dst, 1)
}

// addProduct adds a × x to dst.
func (a matrix) addProduct(dst, x []float64) {
	for i := range dst {
		dst[i] += numeric.Dot(a.values[i*a.stride:], x)
	}
}

// square writes a × aᵀ to dst, exactly symmetric.
func (a matrix) square(dst []float64) {
	for i := range a.rows {
		for j := range i + 1 {
			x := numeric.Dot(a.row(i), a.row(j))
			dst[i*a.rows+j], dst[j*a.rows+i] = x, x
		}
	}
}

// triangulate rotates pairs of columns until a is lower triangular with no negative pivot. That keeps a × aᵀ. Unlike
// reflections, rotations keep the digits of a small column beside a huge one, as under a vague start.
func (a matrix) triangulate() {
	for i := range min(a.rows, a.columns) {
		a.pivot(i, i)
	}
}

// pivot gathers row i, from a column on, into that column, and turns the rows below with it.
func (a matrix) pivot(i, column int) {
	row, below := a.row(i), a.rows-i-1
	under := a.values[min((i+1)*a.stride, len(a.values)):]
	for j := column + 1; j < len(row); j++ {
		if row[j] == 0 {
			continue
		}
		cos, sin, length := lapack.Dlartg(row[column], row[j])
		if row[column], row[j] = length, 0; below > 0 {
			linear.Drot(below, under[column:], a.stride, under[j:], a.stride, cos, sin)
		}
	}
	if row[column] < 0 {
		linear.Dscal(below+1, -1, a.values[i*a.stride+column:], a.stride)
	}
}

// settledAt reports whether a triangular root differs from another by no more than the rounding of one step.
func (a matrix) settledAt(other matrix) bool {
	for i := range a.rows {
		for j, x := range a.row(i) {
			if !(math.Abs(x-other.at(i, j)) <= 0x1p-50*(math.Abs(x)+a.at(i, i))) {
				return false
			}
		}
	}
	return true
}

// size is Σ|x|: a length that overflows no sooner than the numbers do.
func size(x []float64) float64 { return linear.Dasum(len(x), x, 1) }

func isNotFinite(x float64) bool { return !(math.Abs(x) <= math.MaxFloat64) }
