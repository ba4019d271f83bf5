package paramfit

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
)

// chain samples from tables that change at every update, so it reads them as they are and compiles nothing.
type chain struct {
	*Markov
	source *random.Source
	logs   []float64
	// strides is like holders: how far apart a variable's states lie in each of its tables.
	strides [][]int
	// entries has the entry of each table that agrees with states.
	states, entries, known, unknown []int
	chances                         []float64
}

func newChain(k *Markov, source *random.Source) *chain {
	sizes := k.data.Sizes
	c := &chain{Markov: k, source: source, strides: make([][]int, len(sizes)), states: make([]int, len(sizes)), entries: make([]int, len(k.Shapes)), chances: make([]float64, slices.Max(sizes))}
	for v := range sizes {
		for _, i := range k.holders[v] {
			c.strides[v] = append(c.strides[v], k.Shapes[i].Stride(v))
		}
	}
	return c
}

// contrast counts a row, and the end of a chain from it.
func (c *chain) contrast(row, sweeps int, batch *Batch) error {
	if !c.fill(row) {
		return c.data.ruledOut(row)
	}
	for _, entry := range c.entries {
		batch.Observed[entry]++
	}
	for _, v := range c.known {
		weights := c.logWeights(v)
		batch.pseudo += weights[c.states[v]] - numeric.LogSumExp(weights)
	}
	for range sweeps {
		c.sweep(c.known)
		c.sweep(c.unknown)
	}
	for _, entry := range c.entries {
		batch.Sampled[entry]++
	}
	return nil
}

// fill sets the states to a row, draws its unknown cells, and reports whether the result is possible.
func (c *chain) fill(row int) bool {
	c.known, c.unknown = c.known[:0], c.unknown[:0]
	for v := range c.states {
		if c.states[v] = c.data.State(row, v); c.states[v] == factor.Unobserved {
			c.unknown = append(c.unknown, v)
		} else {
			c.known = append(c.known, v)
		}
	}
	sweeps := 1
	for i := range c.entries {
		c.entries[i] = c.Entry(i, c.states)
		unknown := 0
		for _, v := range c.Shapes[i].Scope {
			unknown -= min(c.states[v], 0)
		}
		if unknown > 1 {
			sweeps = fillingSweeps
		}
	}
	for _, v := range c.unknown {
		c.states[v] = 0
	}
	for done := range 100 * fillingSweeps {
		if c.sweep(c.unknown); done+1 >= sweeps && !slices.ContainsFunc(c.entries, func(entry int) bool { return math.IsInf(c.logs[entry], -1) }) {
			return true
		}
	}
	return false
}

// logWeights returns those of v's states, given all the other variables.
func (c *chain) logWeights(v int) []float64 {
	weights, strides := c.chances[:c.data.Sizes[v]], c.strides[v]
	for state := range weights {
		sum, shift := 0.0, state-c.states[v]
		for j, i := range c.holders[v] {
			sum += c.logs[c.entries[i]+shift*strides[j]]
		}
		weights[state] = sum
	}
	return weights
}

// sweep draws each variable given the others. One that has no possible state takes any, to look for a way out.
func (c *chain) sweep(variables []int) {
	for _, v := range variables {
		chances := c.logWeights(v)
		if math.IsInf(numeric.Max(chances), -1) {
			clear(chances)
		}
		numeric.Softmax(chances)
		drawn, left := 0, c.source.Float64()
		for state, chance := range chances {
			if chance > 0 && left >= 0 {
				drawn, left = state, left-chance
			}
		}
		for j, i := range c.holders[v] {
			c.entries[i] += (drawn - c.states[v]) * c.strides[v][j]
		}
		c.states[v] = drawn
	}
}
