package kernel

// The matrix kernels, by the number of pairs in a tile, from 1.
var (
	sumProducts = [maxTile]func(*float64, *float64, *float64, *int32, int, int, int, int, *float64, float64, int) int{
		sumProduct1, sumProduct2, sumProduct3, sumProduct4, sumProduct5, sumProduct6, sumProduct7,
	}
	maxSums = [maxTile]func(*float64, *float64, *float64, *int32, int, int, int, int){
		maxSum1, maxSum2, maxSum3, maxSum4, maxSum5, maxSum6, maxSum7,
	}
	backtracks = [maxTile]func(*int32, *float64, *float64, *int32, int, int, int, float64){
		backtrack1, backtrack2, backtrack3, backtrack4, backtrack5, backtrack6, backtrack7,
	}
	productAdders = [maxTile]func(*float64, *float64, *float64, int, int, int){
		addProducts1, addProducts2, addProducts3, addProducts4, addProducts5, addProducts6, addProducts7,
	}
)

// first returns the address of a slice, and panics unless it has n > 0 items. Assembly checks no bounds.
func first[T any](items []T, n int) *T {
	_ = items[n-1]
	return &items[0]
}

func (l Layout) rows(values []float64, n int) *float64 { return first(values, n*l.Stride) }

// firstIndex returns the index of the first step, and the bytes from there to the next.
func (s *Sweep) firstIndex() (*int32, int) {
	if s.Reversed {
		return &s.Index[len(s.Index)-1], -4
	}
	return &s.Index[0], 4
}

// SumProduct is the SIMD form of sumProductPortable.
func SumProduct(s *Sweep, floor float64, trustZeros bool) int {
	steps, bias := len(s.Index), 0
	if steps == 0 {
		return 0
	}
	if trustZeros {
		bias = 1
	}
	index, indexBytes := s.firstIndex()
	return steps - sumProducts[s.tile-1](s.rows(s.After, steps+1), s.rows(s.Matrix, s.States), &s.Table[0],
		index, indexBytes, s.States, 8*s.Stride, steps, s.rows(s.Before, steps+1), floor, bias)
}

// MaxSum is the SIMD form of maxSumPortable.
func MaxSum(s *Sweep) {
	if steps := len(s.Index); steps > 0 {
		index, indexBytes := s.firstIndex()
		maxSums[s.tile-1](s.rows(s.After, steps+1), s.rows(s.Matrix, s.States), &s.Table[0],
			index, indexBytes, s.States, 8*s.Stride, steps)
	}
}

// Backtrack is the SIMD form of backtrackPortable. A step must wait for the state that the one before it chose, so a long
// path is cut into stretches, which are walked side by side from a guess. Paths from different states soon meet, and
// each stretch is then walked again from its true state only until they do.
func Backtrack(l Layout, path []int32, scores, incoming []float64, next int, slack float64) {
	const stretches, shortest = 4, 64
	walk := func(from, steps, count int, after int32) {
		states, last := [stretches]int32{after, after, after, after}, from+steps-1
		backtracks[l.tile-1](first(path[last:], (count-1)*steps+1), l.rows(scores[last*l.Stride:], (count-1)*steps+1),
			l.rows(incoming, l.States), &states[0], count, 8*l.Stride, steps, slack)
	}
	span := len(path) / stretches
	if span < shortest || l.Stride > 8 { // a wide row keeps the processor busy by itself
		span = 0
	} else {
		walk(0, span, stretches, int32(next))
	}
	if rest := len(path) - stretches*span; rest > 0 {
		walk(stretches*span, rest, 1, int32(next))
	}
	for end := min(stretches*span, len(path)-1); end > 0; {
		start := (end - 1) / span * span
		for steps := 4; end > start; steps *= 2 {
			from := max(start, end-steps)
			guessed := path[from]
			walk(from, end-from, 1, path[end])
			if end = from; path[from] == guessed {
				end = start
			}
		}
	}
}

// AddProducts is the SIMD form of addProductsPortable.
func AddProducts(l Layout, dst, left, right []float64, rows int) {
	if rows > 0 {
		productAdders[l.tile-1](l.rows(dst, l.States), l.rows(left, rows), l.rows(right, rows), l.States, 8*l.Stride, rows)
	}
}
