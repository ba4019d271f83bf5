package gibbs

import (
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
)

// constraint allows the joint states of a table whose values are above a floor. The table must not change.
type constraint struct {
	*factor.Factor
	values []float64
	floor  float64
}

func (t *constraint) allows(entry int) bool { return t.values[entry] > t.floor }

// constraints narrows down the live states of the variables, and can undo that.
type constraints struct {
	tables []constraint
	// around lists the tables that hold each variable.
	around [][]int
	// State s of v is live if live[first[v]+s]. There are left[v] such states.
	first, left []int
	live        []bool
	// trail lists the states that were removed, oldest first.
	trail []choice
	// stale lists the tables to look at again.
	stale worklist
	// entries is the size of the tables, and visits the number of entries that were looked at.
	entries, visits int
	// at is the joint state being visited, and supported is scratch space in the shape of live.
	at        []int
	supported []bool
}

type choice struct{ variable, state int }

// newConstraints keeps those of the factors whose constraint forbids something.
func newConstraints(sizes []int, factors []factor.Factor, read func(*factor.Factor) constraint) *constraints {
	c := &constraints{first: make([]int, len(sizes)+1), left: slices.Clone(sizes)}
	for i := range factors {
		if t := read(&factors[i]); slices.ContainsFunc(t.values, func(x float64) bool { return x <= t.floor }) {
			c.tables, c.entries = append(c.tables, t), c.entries+len(t.values)
		}
	}
	scopes := make([][]int, len(c.tables))
	for i, t := range c.tables {
		scopes[i] = t.Scope
	}
	for v, size := range sizes {
		c.first[v+1] = c.first[v] + size
	}
	c.live, c.supported = slices.Repeat([]bool{true}, c.first[len(sizes)]), make([]bool, c.first[len(sizes)])
	c.around, c.stale.waiting = graph.Invert(len(sizes), scopes), make([]bool, len(c.tables))
	return c
}

// after returns the next live state of v, or −1. After −1 comes the first.
func (c *constraints) after(v, state int) int {
	for i := c.first[v] + state + 1; i < c.first[v+1]; i++ {
		if c.live[i] {
			return i - c.first[v]
		}
	}
	return -1
}

func (c *constraints) remove(v, state int) {
	c.live[c.first[v]+state] = false
	c.left[v]--
	c.trail = append(c.trail, choice{v, state})
}

// undo restores the states that were removed since the trail had this length.
func (c *constraints) undo(length int) {
	for _, gone := range c.trail[length:] {
		c.live[c.first[gone.variable]+gone.state] = true
		c.left[gone.variable]++
	}
	c.trail = c.trail[:length]
}

// unpinned is the choice of no variable.
var unpinned = choice{variable: -1}

// every reports whether something holds for each entry of a table whose states are live and agree with the pin.
func (c *constraints) every(t *constraint, pin choice, holds func(entry int) bool) bool {
	entry := 0
	c.at = c.at[:0]
	for k, v := range t.Scope {
		state := pin.state
		if v != pin.variable {
			state = c.after(v, -1)
		}
		c.at, entry = append(c.at, state), entry*t.Sizes[k]+state
	}
	for c.visits++; holds(entry); c.visits++ {
		carry := true
		for k, stride := len(t.Scope)-1, 1; carry && k >= 0; k, stride = k-1, stride*t.Sizes[k] {
			if v := t.Scope[k]; v != pin.variable {
				next := c.after(v, c.at[k])
				if carry = next < 0; carry {
					next = c.after(v, -1)
				}
				c.at[k], entry = next, entry+(next-c.at[k])*stride
			}
		}
		if carry {
			return true
		}
	}
	return false
}

func (c *constraints) propagateAll() bool {
	for i := range c.tables {
		c.stale.add(i)
	}
	return c.propagate()
}

// propagate removes the states that some stale table allows in no live entry, until there are none: arc consistency.
// It returns false if a table allows nothing.
func (c *constraints) propagate() bool {
	consistent := true
	for len(c.stale.items) > 0 {
		i := c.stale.take()
		c.stale.waiting[i] = true // its own removals leave a table consistent
		consistent = consistent && c.revise(&c.tables[i])
		c.stale.waiting[i] = false
	}
	return consistent
}

func (c *constraints) revise(t *constraint) (allowsAny bool) {
	doubtful := 0
	for _, v := range t.Scope {
		clear(c.supported[c.first[v]:c.first[v+1]])
		doubtful += c.left[v]
	}
	c.every(t, unpinned, func(entry int) bool {
		if t.allows(entry) {
			allowsAny = true
			for k, v := range t.Scope {
				if i := c.first[v] + c.at[k]; !c.supported[i] {
					c.supported[i], doubtful = true, doubtful-1
				}
			}
		}
		return doubtful > 0
	})
	if allowsAny && doubtful > 0 {
		for _, v := range t.Scope {
			c.keep(v, func(state int) bool { return c.supported[c.first[v]+state] })
		}
	}
	return allowsAny
}

// keep removes the other states of v, and marks its tables as stale if there were any.
func (c *constraints) keep(v int, wanted func(state int) bool) {
	before := c.left[v]
	for state := c.after(v, -1); state >= 0; state = c.after(v, state) {
		if !wanted(state) {
			c.remove(v, state)
		}
	}
	if c.left[v] < before {
		c.stale.add(c.around[v]...)
		c.visits += len(c.around[v])
	}
}
