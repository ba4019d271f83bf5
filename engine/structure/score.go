package structure

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/contingency"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/network"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// ScoreName names a score of a graph. With m rows, d free parameters and the log-likelihood LL, higher is better.
type ScoreName string

// The scores.
const (
	// LogLikelihood is LL, which no arc lowers.
	LogLikelihood ScoreName = "log-likelihood"
	// AIC is LL − d.
	AIC ScoreName = "aic"
	// BIC is LL − d/2 × ln m.
	BIC ScoreName = "bic"
	// BDeu is the log marginal likelihood under a Dirichlet prior that spreads equivalentSampleSize over each table.
	BDeu ScoreName = "bdeu"
	// K2 is the same with a weight of 1 in each cell. It alone can tell equivalent graphs apart.
	K2 ScoreName = "k2"
)

// ScoreOptions choose a score.
type ScoreOptions struct {
	// Score is the measure. Default: "bic".
	Score ScoreName
	// EquivalentSampleSize is the weight of the prior of "bdeu", from 1e-6 to 1e6. Default: 1.
	EquivalentSampleSize *float64
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// GraphScore says how well a graph fits a table.
type GraphScore struct {
	// Score is higher for a better graph, as in bnlearn. The aic and bic of a fitted model are −2 times these.
	Score float64
	// ByVariable holds the terms of that sum, one for each variable with its parents.
	ByVariable data.Named[float64]
	// LogLikelihood is that of the rows, under the tables that fit them best.
	LogLikelihood float64
	// Parameters is the number of free parameters in those tables.
	Parameters float64
	// RowCount is the number of rows that were used. One with a blank cell is left out, with a warning.
	RowCount int
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

func (o *ScoreOptions) scorer(s *sample) (*contingency.Scorer, error) {
	size, err := check.Number(o.EquivalentSampleSize, "equivalentSampleSize", 1, 1e-6, 1e6)
	scorer := &contingency.Scorer{Data: s.Data}
	switch o.Score = cmp.Or(o.Score, BIC); o.Score {
	case AIC:
		scorer.Penalty = 1
	case BIC:
		scorer.Penalty = math.Log(float64(s.Rows)) / 2
	case BDeu:
		scorer.Prior = func(cells float64) float64 { return size / cells }
	case K2:
		scorer.Prior = func(float64) float64 { return 1 }
	}
	return scorer, cmp.Or(check.Choice(o.Score, "score", LogLikelihood, AIC, BIC, BDeu, K2), err)
}

func (s *sample) refuseVastFamilies(parents [][]int) (err error) {
	for v := 0; v < len(parents) && err == nil; v++ {
		err = s.refuseVast(append(slices.Clip(parents[v]), v))
	}
	return err
}

func (s *sample) parameters(child int, parents []int) float64 {
	return s.Combinations(parents) * float64(s.Sizes[child]-1)
}

// Score scores the graph of a Bayesian network. Its tables play no part, but its states do, where it has them.
func Score(job *work.Job, net *network.Network, table *data.Table, options ScoreOptions) (result GraphScore, err error) {
	outline, err := net.Outline()
	if err != nil {
		return result, err
	}
	s, err := readSample(job, table, outline.Variables.Names(), outline.States)
	if err != nil {
		return result, err
	}
	scorer, err := options.scorer(s)
	if err = cmp.Or(err, s.refuseVastFamilies(outline.Parents)); err != nil {
		return result, err
	}
	families, fit := scorer.Network(outline.Parents), contingency.Scorer{Data: s.Data}
	result.Score, result.ByVariable = numeric.Sum(families), data.Named[float64]{Names: s.names, Values: families}
	result.LogLikelihood, result.RowCount = numeric.Sum(fit.Network(outline.Parents)), s.Rows
	for v, parents := range outline.Parents {
		result.Parameters += s.parameters(v, parents)
	}
	if options.Explain {
		options.Explain = false
		result.Trace, err = newSheet(job, s, s.spec(outline.Parents), options).scored(scorer, options.Score).explainScore(outline.Parents, &result)
	}
	return result, err
}

// spec returns a network without tables.
func (s *sample) spec(parents [][]int) network.BayesSpec {
	spec := network.BayesSpec{Header: data.Current(), Variables: make([]network.Variable, len(parents))}
	for v, name := range s.names {
		spec.Variables[v] = network.Variable{Name: name, States: s.states[v].Names(), Parents: numeric.Pick(s.names, parents[v])}
	}
	return spec
}
