package kalman

import (
	"slices"

	"pgmkit/engine/internal/progress"
)

// smoother gives the beliefs of Rauch, Tung and Striebel without inverting a predicted covariance, which may be
// singular. Each step of the filter left u = F e + G u′ + H × rest, for the u of the step before. Given all the readings,
// e is known and the rest is still standard normal, so the mean and the root of u follow from those of u′.
type smoother struct {
	n int
	// links holds [F e, G, H] for each step, N×(1 + 2N).
	links []float64
}

func (s *smoother) link(t int) []float64 {
	size := s.n * (1 + 2*s.n)
	return s.links[t*size:][:size]
}

// keep takes the link of step t, which the tracker has just made.
func (s *smoother) keep(t int, k *tracker) {
	n, seen, link := s.n, len(k.known), s.link(t)
	k.array.block(seen+n, 0, n, seen).addProduct(link[:n], k.surprise[:seen])
	view(link[n:], n, 2*n).set(k.array.block(seen+n, seen, n, 2*n))
}

// sweep turns the filter's means into the smoother's, and its roots too, in place.
func (s *smoother) sweep(means, roots []float64, meter *progress.Meter) error {
	n, steady := s.n, false
	mean, earlier := make([]float64, n), make([]float64, n)
	root, array, product := identity(n), newMatrix(n, 2*n), newMatrix(n, n)
	for t := len(means)/n - 2; t >= 0; t-- {
		link := s.link(t + 1)
		both := view(link[n:], n, 2*n)
		copy(earlier, link)
		both.addProduct(earlier, mean)
		mean, earlier = earlier, mean
		if !steady || !slices.Equal(link[n:], s.link(t + 2)[n:]) {
			next := array.block(0, 0, n, n)
			array.set(both)
			next.setProduct(both.block(0, 0, n, n), root)
			array.triangulate()
			steady = next.settledAt(root)
			root.set(next)
		}
		filtered := view(roots[t*n*n:], n, n)
		filtered.addProduct(means[t*n:][:n], mean)
		product.setProduct(filtered, root)
		filtered.set(product)
		if err := meter.Advance(1); err != nil {
			return err
		}
	}
	return nil
}
