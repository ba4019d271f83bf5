package paramsheet

import (
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/paramfit"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// mostJointStates is the largest joint table from which the marginals are worked out. Past it they are given.
const mostJointStates = 64

// Gradient is that of a Markov network at its first weights.
type Gradient struct {
	*paramfit.Markov
	Weights []float64
	// Features names the first weights.
	Features []string
	// Contrast is nil for the exact gradient.
	Contrast *paramfit.Contrast
}

// Markov writes a gradient: for each weight, what the data show less what the model expects.
func (s *Sheet) Markov(g *Gradient) (*trace.Trace, error) {
	entries := float64(len(g.Values))
	if err := record.Afford(s.job, 4*entries+3*float64(len(g.Features))+mostJointStates+1, 24*entries+3*mostJointStates*float64(len(g.Shapes))); err != nil {
		return nil, err
	}
	counts := s.sampledCounts
	if g.Contrast == nil {
		counts = s.exactCounts
	}
	count, err := counts(g)
	if err != nil {
		return nil, err
	}
	observed, expected := make([][]term, len(g.Features)), make([][]term, len(g.Features))
	states := make([]int, len(s.variables))
	for i, potential := range g.Potentials {
		if potential.Values != nil {
			s.Section("feature-counts", strconv.Itoa(i+1), g.Features[potential.Feature])
		} else if !potential.Fixed {
			s.Section("factor-gradient", strconv.Itoa(i+1))
		}
		for entry := g.Starts[i]; entry < g.Starts[i+1]; entry++ {
			if g.Values[entry] == 0 {
				continue
			}
			s.assign(states, potential.Scope, entry-g.Starts[i])
			key := func(kind string) record.Key { return s.where(record.Kind(kind).At(i), potential.Scope, states) }
			seen, due := count(key, i, entry)
			if owner := g.Owners[entry]; potential.Values == nil {
				s.slope(key("entrySlope"), s.gap(g, seen, due), g.L2, g.Weights[owner])
			} else {
				value := record.Given("feature", g.Values[entry])
				observed[owner], expected[owner] = append(observed[owner], record.Times(value, seen)), append(expected[owner], record.Times(value, due))
			}
		}
	}
	for k, name := range g.Features {
		s.Section("gradient-feature", name)
		seen := s.Worked(record.Kind("featureSeen").Of(name), record.SumOf(observed[k]))
		due := s.Worked(record.Kind("featureDue").Of(name), record.SumOf(expected[k]))
		s.slope(record.Kind("featureSlope").Of(name), s.gap(g, seen, due), g.L2, g.Weights[k])
	}
	return &s.Trace, nil
}

// gap returns observed − expected, scaled from a batch to all the rows.
func (s *Sheet) gap(g *Gradient, observed, expected term) term {
	if g.Contrast == nil || g.Contrast.Batch == s.data.Rows {
		return record.Minus(observed, expected)
	}
	return record.Times(record.Over(record.Count(s.data.Rows), record.Count(g.Contrast.Batch)), record.Minus(observed, expected))
}

// counter writes the observed and the expected count of an entry of table i.
type counter func(key func(kind string) record.Key, i, entry int) (observed, expected term)

func (s *Sheet) sampledCounts(g *Gradient) (counter, error) {
	s.Trace.Algorithm = "fit-contrast"
	s.Section("contrast-chains", strconv.Itoa(g.Contrast.Batch), strconv.Itoa(g.Contrast.Sweeps))
	s.Worked(record.Kind("chainCount"), record.Count(g.Contrast.Batch))
	return func(key func(string) record.Key, _, entry int) (term, term) {
		first := g.Contrast.First
		return s.Worked(key("entrySeen"), record.Count(first.Observed[entry])), s.Worked(key("entryDue"), record.Count(first.Sampled[entry]))
	}, nil
}

func (s *Sheet) exactCounts(g *Gradient) (counter, error) {
	s.Trace.Algorithm = "fit-gradient"
	moments, err := g.Moments(g.Weights)
	if err != nil {
		return nil, err
	}
	agreeing, total := s.jointWeights(g)
	rows := record.Count(s.data.Rows)
	if g.SampleSize > 0 {
		rows = record.Score(rows, record.Slipping(record.Given("pseudocount", g.SampleSize), trace.PseudocountOmitted, 0))
	}
	return func(key func(string) record.Key, i, entry int) (term, term) {
		seen, chance := record.Count(moments.Observed[entry]), record.Given("marginal", moments.Chances[entry])
		if g.SampleSize > 0 {
			added := record.Over(record.Given("pseudocount", g.SampleSize), record.Count(len(g.Part(g.Values, i))))
			seen = record.Score(seen, record.Slipping(record.Slipping(added, trace.SampleSizeNotSpread, g.SampleSize), trace.PseudocountOmitted, 0))
		}
		if agreeing != nil {
			chance = plain.Normalise(record.Combine(trace.Sum, agreeing[entry]...), total)
		}
		seen, chance = s.Worked(key("entrySeen"), seen), s.Number(key("entryChance"), moments.Chances[entry], chance)
		return seen, s.Worked(key("entryDue"), record.Times(record.Slipping(rows, trace.ChanceForCount, 1), chance))
	}, nil
}

// jointWeights writes the weight of each joint state of a small network, and their total. It returns those that agree
// with each entry.
func (s *Sheet) jointWeights(g *Gradient) (agreeing [][]term, total term) {
	all, logs, span := make([]int, len(s.variables)), g.Logs(g.Weights), 0.0
	for v := range all {
		all[v] = v
	}
	for i := range g.Shapes {
		largest := 0.0
		for _, log := range g.Part(logs, i) {
			if !math.IsInf(log, -1) {
				largest = max(largest, math.Abs(log))
			}
		}
		span += largest
	}
	joint := graph.Entries(s.data.Sizes, all)
	if joint > mostJointStates || !record.FitsPlain(2*span) || len(g.Shapes) == 0 {
		return nil, total
	}
	s.Section("first-joint")
	agreeing, states := make([][]term, len(logs)), slices.Clone(all)
	weights := make([]term, int(joint))
	for j := range weights {
		s.assign(states, all, j)
		factors := make([]term, len(g.Shapes))
		for i := range factors {
			factors[i] = record.Given("factor", math.Exp(logs[g.Entry(i, states)]))
		}
		weights[j] = s.Worked(s.where(record.Kind("firstWeight"), all, states), record.Times(factors...))
		for i := range factors {
			agreeing[g.Entry(i, states)] = append(agreeing[g.Entry(i, states)], weights[j])
		}
	}
	return agreeing, s.Worked(record.Kind("firstPartition"), record.Combine(trace.Sum, weights...))
}
