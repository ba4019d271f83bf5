package numeric

import "slices"

// Uniform returns the distribution that gives each of n outcomes the same probability.
func Uniform(n int) []float64 { return slices.Repeat([]float64{1 / float64(n)}, n) }

// RunningSums returns the sum of each beginning of a list.
func RunningSums(xs []float64) []float64 {
	sums := slices.Clone(xs)
	for i := 1; i < len(sums); i++ {
		sums[i] += sums[i-1]
	}
	return sums
}

// Dot takes as many terms as y has, in order, so that it gives the same bits on every platform.
func Dot(x, y []float64) (sum float64) {
	for i, factor := range y {
		sum += float64(x[i] * factor)
	}
	return sum
}

// AddScaled adds a multiple of the first of some numbers to dst. A weight of 0 adds nothing, even to an infinity.
func AddScaled(dst []float64, weight float64, xs []float64) {
	if weight == 0 {
		return
	}
	for i, x := range xs[:len(dst)] {
		dst[i] += float64(weight * x)
	}
}

// Pick returns the items at some indexes.
func Pick[T any, Index int | int32](items []T, indexes []Index) []T {
	picked := make([]T, len(indexes))
	for k, i := range indexes {
		picked[k] = items[i]
	}
	return picked
}

// Normalise divides weights by their total, in place.
func Normalise(weights []float64) {
	total := Sum(weights)
	for i := range weights {
		weights[i] /= total
	}
}

// UpTo returns 0, 1, ..., n − 1.
func UpTo(n int) []int {
	indexes := make([]int, n)
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}
