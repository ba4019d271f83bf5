package learnsheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// visit is a step at which a state, or one of its components, may have shown a reading.
type visit struct {
	sequence, t int
	weight      trace.Expression
	// point has its missing coordinates filled in, and left is their covariance, if there are any.
	point, past, left []float64
}

func (s *Sheet) visits(state int) (visits []visit) {
	for sequence, observed := range s.Sequences {
		for t := range observed.Len() {
			belief, possible := s.belief(sequence, t, state)
			if _, seen := s.Before.Family.Shown(observed, t); seen && possible {
				visits = append(visits, visit{sequence: sequence, t: t, weight: belief, point: observed.Readings.Row(t)})
			}
		}
	}
	return visits
}

// group is the readings of one distribution, under their weights.
type group struct {
	*Sheet
	// who is the state, and in a mixture the number of the component.
	who       []string
	visits    []visit
	occupancy trace.Expression
}

func (s *Sheet) group(visits []visit, who ...string) *group {
	g, weights := &group{Sheet: s, who: who, visits: visits}, make(terms, len(visits))
	for i := range visits {
		weights[i] = visits[i].weight
	}
	if len(who) > 1 {
		g.occupancy = s.Total(g.key("occupancy"), weights)
	} else {
		g.occupancy = s.count(g.key("occupancy"), weights)
	}
	return g
}

func (g *group) key(kind string, indexes ...int) record.Key {
	names := slices.Clone(g.who)
	for _, index := range indexes {
		names = append(names, record.Ordinal(index))
	}
	return record.Kind(kind).Among(names)
}

// average is Σ weight × term / occupancy. It also returns the size of the largest share of that.
func (g *group) average(term func(visit) trace.Expression) (_ trace.Expression, scale float64) {
	parts := make(terms, len(g.visits))
	for i, v := range g.visits {
		if parts[i] = term(v); v.weight.Role != "one" {
			parts[i] = record.Times(v.weight, parts[i])
		}
		scale = max(scale, math.Abs(g.ValueOf(parts[i]))/g.occupancy.Value.Number)
	}
	return record.ArithmeticFor(trace.Plain).Normalise(record.SumOf(parts), g.occupancy), scale
}

func (s *Sheet) rate(state int, rate float64) {
	if !s.Rules.Learns("rates") {
		return
	}
	s.Section("training-rate", s.States[state])
	g := s.group(s.visits(state), s.States[state])
	mean, _ := g.average(func(v visit) trace.Expression { return record.Reading(v.point[0]) })
	s.Solved(g.key("newRate"), rate, 0, mean)
}

func (s *Sheet) normal(state int, after *emission.Normal) {
	before, name, visits := s.Before.Family.(*emission.Normal), s.States[state], s.visits(state)
	s.Section([...]string{"training-gaussian", "training-mixture", "training-regression"}[after.Kind], name)
	var occupancies terms
	for k := range after.Components[state] {
		own, who := slices.Clone(visits), []string{name}
		if after.Kind == emission.Mixture {
			who = append(who, record.Ordinal(k))
		}
		for i := range own {
			s.weigh(&own[i], before, state, k, who)
		}
		g := s.group(own, who...)
		g.component(&before.Components[state][k], &after.Components[state][k], after.Kind)
		occupancies = append(occupancies, g.occupancy)
	}
	if after.Kind == emission.Mixture && s.Rules.Learns("weights") {
		key := func(k int) record.Key { return record.Kind("newWeight").Among([]string{name, record.Ordinal(k)}) }
		s.row(key, occupancies, s.Total(record.Kind("occupancy").Of(name), occupancies), before.Weights(state), after.Weights(state))
	}
}

// weigh fills in a visit as a component sees it, and in a mixture records the component's share of it.
func (s *Sheet) weigh(v *visit, family *emission.Normal, state, k int, who []string) {
	scoring := family.NewScoring(s.Sequences[v.sequence])
	scoring.Reach(v.t)
	if v.past = family.Past(s.Sequences[v.sequence], v.t); len(scoring.Known) < family.Dimension {
		completion, filled := family.Components[state][k].Complete(scoring.Known), make([]float64, family.Dimension)
		completion.Fill(filled, v.point)
		v.point, v.left = filled, completion.Left
	}
	if family.Kind != emission.Mixture {
		return
	}
	shares, weighted := scoring.Logs(state), terms{}
	for i, weight := range family.Weights(state) {
		if density := math.Exp(shares[i] - numeric.Log(weight)); density <= math.MaxFloat64 {
			weighted = append(weighted, record.Times(record.Given("weight", weight), record.Given("density", density)))
		} else {
			weighted = append(weighted, record.Given("zero", 0))
		}
	}
	if math.IsInf(numeric.Max(shares), -1) {
		shares = family.Weights(state)
	} else {
		numeric.Softmax(shares)
	}
	share := record.ArithmeticFor(trace.Plain).Normalise(weighted[k], record.SumOf(weighted))
	key, value := s.inSequence(record.Kind("componentShare").At(v.t).Among(who), v.sequence), s.ValueOf(v.weight)*shares[k]
	v.weight = s.Solved(key, value, 0, record.Times(v.weight, share), record.Times(v.weight, record.Given("share", shares[k])))
}

// coordinates returns those of a key, which has none in one dimension.
func coordinates(d int, indexes ...int) []int {
	if d == 1 {
		return nil
	}
	return indexes
}

func (g *group) component(before, after *emission.Component, kind emission.Kind) {
	d := len(after.Mean)
	coefficients, means := g.coefficients(after), make(terms, d)
	// unexplained is a coordinate less its regression on the past, and less any further terms.
	unexplained := func(v visit, i int, explained ...trace.Expression) trace.Expression {
		for j, earlier := range slices.Backward(v.past) {
			explained = append(explained, record.Times(coefficients[i*len(v.past)+j], record.Reading(earlier)))
		}
		if explained == nil {
			return record.Reading(v.point[i])
		}
		return record.Minus(record.Reading(v.point[i]), record.SumOf(explained))
	}
	meanKind := "newMean"
	if kind == emission.Autoregression {
		meanKind = "newIntercept"
	}
	for i, mean := range after.Mean {
		if means[i] = record.Given("mean", mean); !g.Rules.LearnsMeans() {
			continue
		}
		formula, scale := g.average(func(v visit) trace.Expression { return unexplained(v, i) })
		if means[i] = g.Solved(g.key(meanKind, coordinates(d, i)...), mean, scale, formula); g.Labels == nil {
			means[i].Slips = []trace.Slip{{Diagnosis: trace.OldMeanUsed, Value: before.Mean[i]}}
		}
	}
	if g.Rules.Learns("covariances") {
		g.covariances(after, func(v visit, i int) trace.Expression { return unexplained(v, i, means[i]) })
	}
}

// coefficients records what least squares found, and returns it in the order of the component's own.
func (g *group) coefficients(after *emission.Component) terms {
	d := len(after.Mean)
	all, past := make(terms, len(after.Coefficients)), len(after.Coefficients)/d
	for cell := range all {
		lag, i, j := cell/(d*d), cell/d%d, cell%d
		at := i*past + past - (lag+1)*d + j
		if all[at] = record.Given("coefficient", after.Coefficients[at]); g.Rules.Learns("coefficients") {
			all[at] = g.Solved(g.key("newCoefficient", append([]int{lag}, coordinates(d, i, j)...)...), after.Coefficients[at], 0)
		}
	}
	return all
}

func (g *group) covariances(after *emission.Component, residual func(v visit, i int) trace.Expression) {
	d, kind := len(after.Mean), "newCovariance"
	if d == 1 {
		kind = "newVariance"
	}
	if count := g.occupancy.Value.Number; g.Labels != nil && count > 1 {
		g.occupancy.Slips = []trace.Slip{{Diagnosis: trace.DividedByOneLess, Value: count - 1}}
	}
	for cell, value := range after.Covariance {
		i, j := cell/d, cell%d
		if j < i || (j > i && g.Rules.Diagonal) {
			continue
		}
		formula, scale := g.average(func(v visit) trace.Expression {
			product := record.Times(residual(v, i), residual(v, j))
			if i == j {
				product = record.Square(residual(v, i))
			}
			if given := g.Sequences[v.sequence].Readings.Row(v.t); math.IsNaN(given[i]) && math.IsNaN(given[j]) {
				return record.Score(product, record.Given("variance", v.left[cell]))
			}
			return product
		})
		g.Solved(g.key(kind, coordinates(d, i, j)...), value, scale, formula, record.Apply(trace.Max, formula, record.Given("floor", g.Rules.Floors[i])))
	}
}
