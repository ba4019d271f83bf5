package mixsheet

import (
	"math"

	"pgmkit/engine/internal/gmm"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// member is a point as one component sees it.
type member struct {
	row int
	// share is absent for a point that was drawn into the component.
	share terms
	// coordinates has the missing ones filled in, and left is then their D×D covariance.
	coordinates terms
	left        []float64
}

// tally is the steps that sum up a component's points. The scatter is D×D, of which only the cells that count are set.
type tally struct {
	count         trace.Expression
	mean, scatter terms
	empty         bool
}

type update struct {
	*expectation
	*gmm.Update
	learner *gmm.Learner
	tallies []tally
}

// Update writes out one update of a run. Of a run without any, it writes the responsibilities.
func Update(learner *gmm.Learner, run *gmm.Run, watched *gmm.Update, algorithm string, form trace.Form, model any) *trace.Trace {
	u := &update{expectation: newExpectation(algorithm, form, model, learner.Points, watched.Before), Update: watched, learner: learner}
	members, section, objective := make([][]member, len(u.Before)), "mixture-point", "logLikelihoodAfter"
	if run.Posterior != nil {
		if objective = "mixtureElbo"; u.Number > 0 {
			section = "mixture-expected-point"
		}
	}
	for row := range u.points.Len() {
		shares := u.point(row, section)
		if u.densities[row] == nil {
			continue
		}
		if u.Labels != nil {
			u.drawComponent(row, u.Uniforms[row], u.Labels[row], shares)
			members[u.Labels[row]] = append(members[u.Labels[row]], u.member(row, int(u.Labels[row]), nil))
			continue
		}
		for k := range shares {
			members[k] = append(members[k], u.member(row, k, shares[k:k+1]))
		}
	}
	if run.Posterior == nil {
		u.logLikelihood(run.History[max(0, u.Number-1)])
	}
	if u.After == nil {
		return &u.Trace
	}
	for k := range members {
		u.tallies = append(u.tallies, u.tally(k, members[k]))
	}
	if u.Posterior == nil {
		u.maximise()
	} else {
		u.believe()
	}
	u.Section(algorithm + "-after")
	u.Solved(record.Kind(objective).At(u.Number-1), run.History[u.Number], 0)
	return &u.Trace
}

// member records what stands in for a point's missing coordinates: their draws, or their expected values.
func (u *update) member(row, k int, share terms) member {
	m, point := member{row: row, share: share}, u.points.Row(row)
	var known []int
	for i, x := range point {
		if !math.IsNaN(x) {
			known = append(known, i)
		}
	}
	filled := make([]float64, len(point))
	if u.Imputed != nil {
		copy(filled, u.Imputed[row*len(point):])
	} else if len(known) < len(point) {
		completion := u.Before[k].Complete(known)
		completion.Fill(filled, point)
		m.left = completion.Left
	}
	for i, x := range point {
		if m.coordinates = append(m.coordinates, record.Reading(x)); math.IsNaN(x) {
			m.coordinates[i] = u.Solved(record.Kind("filledCoordinate").At(row).Among([]string{record.Ordinal(k), record.Ordinal(i)}), filled[i], 0)
		}
	}
	return m
}

// eachCell visits the upper triangle of a covariance, or its diagonal where that is all.
func (u *update) eachCell(visit func(cell, i, j int)) {
	d := u.points.Columns
	for cell := range d * d {
		if i, j := cell/d, cell%d; i == j || (i < j && !u.learner.Shape.Uncorrelated()) {
			visit(cell, i, j)
		}
	}
}

func product(gaps func(i int) trace.Expression, i, j int) trace.Expression {
	if i == j {
		return record.Square(gaps(i))
	}
	return record.Times(gaps(i), gaps(j))
}

// scale is the product of two of a component's new deviations. Far under it, a covariance is only rounding.
func (u *update) scale(k, i, j int) float64 {
	covariance, d := u.After[k].Covariance, u.points.Columns
	return math.Sqrt(covariance[i*(d+1)]) * math.Sqrt(covariance[j*(d+1)])
}

// cancelling records a value of the engine's as a sum, whose terms may cancel.
func (u *update) cancelling(key record.Key, value, scale float64, parts terms) trace.Expression {
	for _, part := range parts {
		scale = max(scale, math.Abs(u.ValueOf(part)))
	}
	return u.Solved(key, value, scale, record.SumOf(parts))
}

func (u *update) tally(k int, members []member) tally {
	cloud, d := &u.Clouds[k], u.points.Columns
	u.Section("mixture-tally", record.Ordinal(k))
	weighted := func(term func(m *member) trace.Expression) (parts terms) {
		for i := range members {
			parts = append(parts, record.Times(append(append(terms{}, members[i].share...), term(&members[i]))...))
		}
		return parts
	}
	var shares terms
	for i := range members {
		shares = append(shares, members[i].share...)
	}
	if u.Labels != nil {
		shares = terms{record.Count(len(members))}
	}
	t := tally{count: u.Solved(u.key("occupancy", k), cloud.Weight, 0, record.SumOf(shares)), scatter: make(terms, d*d), empty: cloud.IsEmpty()}
	if t.empty {
		return t
	}
	kind, count := "newMean", slipping(t.count, trace.DividedByAllPoints, float64(u.learner.Seen))
	if u.Posterior != nil {
		kind = "componentMean"
	}
	for i, value := range cloud.Mean {
		mean := u.average(u.key(kind, k, i), value, weighted(func(m *member) trace.Expression { return m.coordinates[i] }), count)
		t.mean = append(t.mean, slipping(mean, trace.OldMeanUsed, u.Before[k].Mean[i]))
	}
	u.eachCell(func(cell, i, j int) {
		t.scatter[cell] = u.cancelling(u.key("componentScatter", k, i, j), cloud.Scatter[cell], cloud.Weight*u.scale(k, i, j), weighted(func(m *member) trace.Expression {
			term, point := product(func(i int) trace.Expression { return record.Minus(m.coordinates[i], t.mean[i]) }, i, j), u.points.Row(m.row)
			if m.left != nil && math.IsNaN(point[i]) && math.IsNaN(point[j]) {
				return record.Score(term, slipping(record.Given("variance", m.left[cell]), trace.MissingVarianceOmitted, 0))
			}
			return term
		}))
	})
	return t
}

// pooled lists the terms that the shape adds up for one cell of a component's covariance.
func (u *update) pooled(k, i, j int, term func(t *tally, i, j int) terms) (parts terms) {
	for other := range u.tallies {
		t := &u.tallies[other]
		switch {
		case t.empty || (other != k && u.learner.Shape != gmm.Tied):
		case u.learner.Shape == gmm.Spherical:
			for i := range u.points.Columns {
				parts = append(parts, term(t, i, i)...)
			}
		default:
			parts = append(parts, term(t, i, j)...)
		}
	}
	return parts
}

// pooledCount is what divides that sum.
func (u *update) pooledCount(k int) trace.Expression {
	all := float64(u.learner.Seen)
	if u.learner.Shape == gmm.Tied {
		return record.Count(all)
	}
	count := slipping(u.tallies[k].count, trace.DividedByAllPoints, all)
	if u.learner.Shape == gmm.Spherical && u.points.Columns > 1 {
		return record.Times(record.Count(u.points.Columns), count)
	}
	return count
}

// covariance records a component's new one, by a formula for each cell if there is one.
func (u *update) covariance(k int, formula func(cell, i, j int) trace.Expression) {
	kind := "newCovariance"
	if u.points.Columns == 1 {
		kind = "newVariance"
	}
	u.eachCell(func(cell, i, j int) {
		var ways terms
		if formula != nil {
			if ways = (terms{formula(cell, i, j)}); i == j && u.learner.Floors[i] > 0 {
				ways[0] = record.Score(ways[0], record.Given("floor", u.learner.Floors[i]))
			}
		}
		u.Solved(u.key(kind, k, i, j), u.After[k].Covariance[cell], u.scale(k, i, j), ways...)
	})
}

func (u *update) maximise() {
	for k := range u.tallies {
		u.Section([...]string{"mixture-full", "mixture-diagonal", "mixture-spherical", "mixture-tied"}[u.learner.Shape], record.Ordinal(k))
		u.Solved(u.key("newWeight", k), u.After[k].Weight, 0, record.Over(u.tallies[k].count, record.Count(u.learner.Seen)))
		if u.tallies[k].empty && u.learner.Shape != gmm.Tied {
			continue
		}
		u.covariance(k, func(_, i, j int) trace.Expression {
			scatter := u.pooled(k, i, j, func(t *tally, i, j int) terms { return terms{t.scatter[i*len(t.mean)+j]} })
			return record.Over(record.SumOf(scatter), u.pooledCount(k))
		})
	}
}
