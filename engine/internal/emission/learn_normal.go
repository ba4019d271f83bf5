package emission

import (
	"math"
	"slices"

	"pgmkit/engine/internal/numeric"
)

// normalStatistics keeps a cloud for each component, state after state. Its points are windows: a reading, after the
// Order readings before it.
type normalStatistics struct {
	family *Normal
	*moments
	// blind shares a state's belief among its components by their weights alone.
	blind  bool
	shares []float64
	// completions has, for each pattern of known coordinates met so far, how each component fills in the others.
	completions map[string][]Completion
}

// Statistics is that of [Family].
func (n *Normal) Statistics(update *Update) Statistics {
	diagonal := n.Order == 0 && (update.Diagonal || !update.Learns("covariances"))
	return &normalStatistics{family: n, moments: newMoments(n.whitened().layout.States, n.width(), diagonal), blind: update.Shuffle != nil}
}

func (s *normalStatistics) Add(observed Observed, beliefs []float64) {
	n, states := s.family, len(s.family.Components)
	scoring := n.NewScoring(observed)
	observed.eachRun(n.Order, observed.Len(), func(t, steps int) {
		weights := beliefs[t*states:]
		if len(s.of) > states {
			weights = s.shareRun(scoring.componentLogs(t, steps), weights, steps)
		}
		s.addWindows(n.windows(observed, t, steps), weights)
	}, func(t int) {
		if scoring.Reach(t) {
			s.addPartial(scoring, observed.Readings.Row(t), beliefs[t*states:][:states])
		}
	})
}

// shareRun returns the components' shares of the beliefs about some steps.
func (s *normalStatistics) shareRun(logs, beliefs []float64, steps int) []float64 {
	if s.shares == nil {
		s.shares = Beliefs(blockSteps, len(s.of))
	}
	shares := s.shares
	for r := range steps {
		copy(shares, s.layout.Row(logs, r))
		for state, components := range s.family.Components {
			s.share(shares[:len(components)], state, beliefs[r*len(s.family.Components)+state])
			shares = shares[len(components):]
		}
	}
	return s.shares
}

// share turns ln(weight × density) of a state's components into their shares of its belief.
func (s *normalStatistics) share(logs []float64, state int, belief float64) {
	if s.blind || math.IsInf(numeric.Max(logs), -1) {
		for k := range logs {
			logs[k] = s.family.Components[state][k].Weight
		}
	} else {
		numeric.Softmax(logs)
	}
	for k := range logs {
		logs[k] *= belief
	}
}

// addPartial takes a reading with missing coordinates. Each component fills in their mean given the others, and adds
// their remaining covariance to its scatter.
func (s *normalStatistics) addPartial(scoring *Scoring, reading, beliefs []float64) {
	completions, c := s.completionsFor(scoring.Known), 0
	for state, belief := range beliefs {
		shares := scoring.Logs(state)
		s.share(shares, state, belief)
		for _, share := range shares {
			s.addCompleted(c, share, &completions[c], reading)
			c++
		}
	}
}

func (s *normalStatistics) addCompleted(c int, share float64, completion *Completion, reading []float64) {
	if own, filled := &s.of[c], s.block[c].mean; share > 0 {
		completion.Fill(filled, reading)
		own.merge(share, filled, s.diagonal)
		for cell, left := range completion.Left {
			own.scatter[cell] += float64(share * left)
		}
	}
}

func (s *normalStatistics) completionsFor(known []int) []Completion {
	const kept = 1 << 18 // numbers
	d, pattern := s.family.Dimension, make([]byte, s.family.Dimension)
	for _, i := range known {
		pattern[i] = 1
	}
	completions, ok := s.completions[string(pattern)]
	if ok {
		return completions
	}
	for _, component := range slices.Concat(s.family.Components...) {
		completions = append(completions, component.Complete(known))
	}
	if s.completions == nil || len(s.completions)*len(s.of)*d*d > kept {
		s.completions = map[string][]Completion{}
	}
	s.completions[string(pattern)] = completions
	return completions
}
