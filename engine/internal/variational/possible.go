package variational

import (
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/gibbs"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
)

// guidingIterations is how long belief propagation runs, to guide the choice of a possible state.
const guidingIterations = 8

// repairRounds is how many times a search is tried near the links that a likely state breaks.
const repairRounds = 6

// mayBeImpossible reports whether zeros in the links could leave no possible state. Those of a Bayesian network cannot,
// without evidence.
func (g *Graph) mayBeImpossible() bool {
	observed := slices.ContainsFunc(g.Evidence.States, func(state int) bool { return state != factor.Unobserved })
	if g.Model.ParentsFirst != nil && !observed && len(g.Evidence.Likelihoods) == 0 {
		return false
	}
	for i := range g.Links {
		if g.Links[i].hasZeros() {
			return true
		}
	}
	return false
}

// possibleState returns a joint state of positive weight, and tries for a likely one. Its error is ImpossibleEvidence
// if there is none, and TooLarge if the search gives up.
func (s *Schedule) possibleState() ([]int, error) {
	g := s.graph
	state, err := s.likelyState()
	if err != nil {
		return nil, err
	}
	// The search is let loose on the variables of the links that are broken, then on ever more around them, then on all.
	loose := slices.Clone(state)
	for i := range g.Links {
		if link := &g.Links[i]; link.Condition(state).Values[0] == 0 {
			link.release(loose)
		}
	}
	if !slices.Contains(loose, factor.Unobserved) {
		return state, nil
	}
	for range repairRounds {
		if state, err = g.search(loose); err == nil {
			return state, nil
		}
		if fault.CodeOf(err) == fault.TooLarge {
			break
		}
		before := slices.Clone(loose)
		for i := range g.Links {
			if link := &g.Links[i]; slices.ContainsFunc(link.Scope, func(v int) bool { return before[v] == factor.Unobserved }) {
				link.release(loose)
			}
		}
		if slices.Equal(loose, before) {
			break
		}
	}
	return g.search(g.States)
}

func (l *Link) release(states []int) {
	for _, v := range l.Scope {
		states[v] = factor.Unobserved
	}
}

// likelyState runs belief propagation, and then fixes each variable in turn at its likeliest state, given those before
// it. That state is possible on a forest, and in a Bayesian network without evidence. Elsewhere it may break some links.
func (s *Schedule) likelyState() ([]int, error) {
	g, m := s.graph, newMessages(s, 0)
	for i := 0; i == 0 || (i < guidingIterations && s.Loop != nil); i++ {
		s.Iterate(m, false)
	}
	beliefs := g.rows()
	if _, err := m.bethe(beliefs); err != nil {
		return nil, err
	}
	order := g.Model.ParentsFirst
	if order == nil || s.Loop == nil {
		order = nil
		for _, node := range s.Order {
			if int(node) < len(g.States) {
				order = append(order, int(node))
			}
		}
	}
	state := slices.Clone(g.States)
	for _, v := range order {
		if !g.IsFree(v) {
			continue
		}
		row := beliefs[v]
		state[v] = slices.Index(row, numeric.Max(row))
		for _, e := range g.Around(v) {
			link := int(g.Edges[e].Link)
			m.sendToVariable(link, int(e)-g.Links[link].FirstEdge, m.gather(link))
		}
		if m.believe(v, row, &logSum{product: 1}) {
			state[v] = slices.Index(row, numeric.Max(row))
		}
		clear(row)
		row[state[v]] = 1
		for _, e := range g.Around(v) {
			m.set(toLink(int(e)), row, 0)
		}
	}
	return state, nil
}

// search completes some states to a possible joint state, as the Gibbs sampler does for its start.
func (g *Graph) search(states []int) ([]int, error) {
	settings := gibbs.Settings{Samples: 1, Thin: 1, Chains: 1, Plain: true, Watch: func(gibbs.Draw) bool { return false }}
	result, err := gibbs.Run(progress.Quiet(g.job), g.Model, factor.Evidence{States: states, Likelihoods: g.Evidence.Likelihoods}, nil, settings)
	state := make([]int, len(result.Start))
	for v, x := range result.Start {
		state[v] = int(x)
	}
	return state, err
}
