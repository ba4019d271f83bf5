// Package numeric holds small functions on lists of floats.
package numeric

import "math"

// negligible is the logarithm of a ratio too small to change a sum.
const negligible = -45

// Sum adds the numbers.
func Sum(xs []float64) (total float64) {
	for _, x := range xs {
		total += x
	}
	return total
}

// Max returns the largest number, and −∞ for none.
func Max(xs []float64) float64 {
	largest := math.Inf(-1)
	for _, x := range xs {
		if x > largest {
			largest = x
		}
	}
	return largest
}

// Log is the natural logarithm. Unlike math.Log on some processors, it is right for subnormal numbers.
func Log(x float64) float64 {
	if x < 0x1p-1000 {
		return math.Log(x*0x1p100) - 100*math.Ln2
	}
	return math.Log(x)
}

// Logs returns the logarithm of each number.
func Logs(xs []float64) []float64 {
	logs := make([]float64, len(xs))
	for i, x := range xs {
		logs[i] = Log(x)
	}
	return logs
}

// LogSumExp returns ln Σ exp(x), without overflow.
func LogSumExp(xs []float64) float64 {
	largest := Max(xs)
	if math.IsInf(largest, 0) {
		return largest
	}
	total := 0.0
	for _, x := range xs {
		if x == largest {
			total++
		} else if x-largest > negligible {
			total += math.Exp(x - largest)
		}
	}
	if total == 1 {
		return largest
	}
	return largest + math.Log(total)
}

// Softmax turns logarithms of weights into probabilities, in place, and returns the logarithm of their total. At
// least one must be finite.
func Softmax(xs []float64) float64 {
	largest, total := Max(xs), 0.0
	for i, x := range xs {
		xs[i] = math.Exp(x - largest)
		total += xs[i]
	}
	for i := range xs {
		xs[i] /= total
	}
	return largest + math.Log(total)
}

// Rows returns a flat table as a list of rows that share its numbers.
func Rows(flat []float64, rows, stride, columns int) [][]float64 {
	list := make([][]float64, rows)
	for i := range list {
		list[i] = flat[i*stride : i*stride+columns : i*stride+columns]
	}
	return list
}

// LogGamma returns ln |Γ(x)|.
func LogGamma(x float64) float64 {
	log, _ := math.Lgamma(x)
	return log
}

// IsFinite reports whether x is neither infinite nor NaN.
func IsFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// IsKnown reports whether a reading is there. A missing one is NaN.
func IsKnown(x float64) bool { return !math.IsNaN(x) }
