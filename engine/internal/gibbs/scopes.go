package gibbs

import (
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
)

func scopesOf(factors []factor.Factor) [][]int {
	scopes := make([][]int, len(factors))
	for i := range factors {
		scopes[i] = factors[i].Scope
	}
	return scopes
}

// components returns the sets of variables that scopes connect, each in breadth-first order from its lowest. It
// leaves out the variables that are in no scope.
func components(n int, scopes [][]int) (sets [][]int) {
	if len(scopes) == 0 {
		return nil
	}
	holding := graph.Invert(n, scopes)
	reached, crossed := make([]bool, n), make([]bool, len(scopes))
	for first := range n {
		if reached[first] || len(holding[first]) == 0 {
			continue
		}
		set := []int{first}
		reached[first] = true
		for i := 0; i < len(set); i++ {
			for _, s := range holding[set[i]] {
				for k := 0; !crossed[s] && k < len(scopes[s]); k++ {
					if v := scopes[s][k]; !reached[v] {
						set, reached[v] = append(set, v), true
					}
				}
				crossed[s] = true
			}
		}
		sets = append(sets, set)
	}
	return sets
}

// membership returns the set that each of n variables is in, or −1.
func membership(n int, sets [][]int) []int {
	owner := make([]int, n)
	for v := range owner {
		owner[v] = -1
	}
	for i, set := range sets {
		for _, v := range set {
			owner[v] = i
		}
	}
	return owner
}

// worklist is a queue that holds each number at most once.
type worklist struct {
	items   []int
	waiting []bool
}

func (w *worklist) add(items ...int) {
	for _, i := range items {
		if !w.waiting[i] {
			w.items, w.waiting[i] = append(w.items, i), true
		}
	}
}

func (w *worklist) take() int {
	i := w.items[0]
	w.items, w.waiting[i] = w.items[1:], false
	return i
}
