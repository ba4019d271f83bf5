package mixsheet

import (
	"math"

	"pgmkit/engine/internal/gmm"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// belief is the steps of one component's posterior.
type belief struct {
	degrees     trace.Expression
	mean, scale terms
}

func given(x float64) trace.Expression { return record.Given("hyperparameter", x) }

// believe writes out the posterior, and then the parameters that are drawn from it or expected under it.
func (u *update) believe() {
	var concentrations terms
	var beliefs []belief
	for k := range u.tallies {
		u.Section("mixture-posterior", record.Ordinal(k))
		formula := record.Score(given(u.learner.Prior.Concentration), u.tallies[k].count)
		concentrations = append(concentrations, u.Solved(u.key("componentConcentration", k), u.Posterior.Concentrations[k], 0, formula))
		beliefs = append(beliefs, u.belief(k))
	}
	for k, b := range beliefs {
		if u.Labels != nil {
			u.drawn(k)
			continue
		}
		u.Section("mixture-expected", record.Ordinal(k))
		u.Solved(u.key("newWeight", k), u.After[k].Weight, 0, record.Over(concentrations[k], record.SumOf(concentrations)))
		for i, mean := range b.mean {
			u.Worked(u.key("newMean", k, i), mean)
		}
		u.covariance(k, func(cell, _, _ int) trace.Expression { return record.Over(b.scale[cell], b.degrees) })
	}
}

func (u *update) drawn(k int) {
	u.Section("mixture-drawn", record.Ordinal(k))
	u.Solved(u.key("newWeight", k), u.After[k].Weight, 0)
	u.covariance(k, nil)
	for i, mean := range u.After[k].Mean {
		u.Solved(u.key("newMean", k, i), mean, 0)
	}
}

func (u *update) belief(k int) belief {
	prior, own, spread := u.learner.Prior, &u.tallies[k], u.Posterior.Spreads[k]
	strength := u.Solved(u.key("componentStrength", k), u.Posterior.Strengths[k], 0, record.Score(given(prior.Strength), own.count))
	b := belief{scale: make(terms, len(spread.Scatter))}
	for i, value := range u.Posterior.Means[k] {
		parts := terms{record.Times(given(prior.Strength), given(prior.Mean[i]))}
		if !own.empty {
			parts = append(parts, record.Times(own.count, plain(own.mean[i])))
		}
		b.mean = append(b.mean, u.average(u.key("componentCenter", k, i), value, parts, strength))
	}
	b.degrees = u.Solved(u.key("componentDegrees", k), spread.Count, 0, record.Score(given(prior.Degrees), u.pooledCount(k)))
	u.eachCell(func(cell, i, j int) {
		parts := u.pooled(k, i, j, func(t *tally, i, j int) terms { return terms{t.scatter[i*len(t.mean)+j], pull(prior, t, i, j)} })
		if i == j {
			parts = append(terms{given(prior.Variances[i])}, parts...)
		}
		b.scale[cell] = u.cancelling(u.key("componentScale", k, i, j), spread.Scatter[cell], math.Sqrt(prior.Variances[i]*prior.Variances[j]), parts)
	})
	return b
}

// pull is a cell of β₀N / (β₀ + N) × (x̄ − m₀)(x̄ − m₀)ᵀ.
func pull(prior *gmm.Prior, t *tally, i, j int) trace.Expression {
	share := record.Over(record.Times(given(prior.Strength), t.count), record.Score(given(prior.Strength), t.count))
	return record.Times(share, product(func(i int) trace.Expression { return record.Minus(plain(t.mean[i]), given(prior.Mean[i])) }, i, j))
}

// plain returns a step without the slips that belong to another use of it.
func plain(e trace.Expression) trace.Expression {
	e.Slips = nil
	return e
}
