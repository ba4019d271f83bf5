package montecarlo

import (
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// workedMoves is the number of proposals that a trace works out.
const workedMoves = 10

// input is what a trace holds of a call's options.
type input struct {
	Samples            int `pgm:"required"`
	Seed               int64
	Replay             *Replay
	Proposal           any
	Expectation        *Expression
	LogBound           *float64
	Start, Step, Drift []float64
	Walk               Walk
	BurnIn, Thin       int
	Chains             int
}

// sheet records the working of a run.
type sheet struct {
	*record.Recorder
	record.Arithmetic
	run   *run
	input *input
	moves []move
}

// newSheet chooses the arithmetic from the moves, and from some more logarithms that will be written.
func (r *run) newSheet(algorithm string, logs ...float64) *sheet {
	s := &sheet{run: r, moves: r.moves[:min(len(r.moves), workedMoves)]}
	for _, m := range s.moves {
		logs = append(logs, m.logTarget, m.logForward, m.logBack, m.logTarget+m.logBack, m.logTarget-m.logForward, m.logHurdle, m.logHurdle+m.logBack, m.logRatio())
	}
	s.input = &input{Samples: r.count, Seed: r.Seed, Replay: r.Replay, Expectation: (*Expression)(r.Expectation)}
	if r.proposal != nil {
		s.input.Proposal = r.proposal.spec
	}
	s.Arithmetic = record.ArithmeticFor(r.Form, logs)
	s.Recorder = record.New(algorithm, s.Form, r.target.spec, s.input)
	return s
}

func (s *sheet) coordinate(i int) string {
	if s.run.dimension > 3 {
		return "x" + strconv.Itoa(i+1)
	}
	return "xyz"[i : i+1]
}

// given records a number that is not worked out.
func (s *sheet) given(key record.Key, role string, value float64) trace.Expression {
	return s.Number(key, value, record.Given(role, value))
}

// drawn records a proposal that came from a named density, and returns its coordinates.
func (s *sheet) drawn(t int, m *move) (point []trace.Expression) {
	for i, x := range m.point {
		point = append(point, s.given(record.Kind("candidate").At(t).Of(s.coordinate(i)), "draw", x))
	}
	return point
}

func (s *sheet) densityStep(kind string, t int, log float64) trace.Expression {
	return s.given(record.Kind(kind).At(t), "density", s.FromLog(log))
}

// ratio records a quotient, which a student may take upside down.
func (s *sheet) ratio(key record.Key, log float64, above, below trace.Expression) trace.Expression {
	return s.Number(key, s.FromLog(log), record.Slipping(record.Apply(s.Over, above, below), trace.RatioInverted, s.FromLog(-log)))
}

// plain turns a weight of the arithmetic into a plain number.
func (s *sheet) plain(weight trace.Expression) trace.Expression {
	if s.Form == trace.Log {
		return record.Exp(weight)
	}
	return weight
}

// verdict records the chance of keeping a proposal, the random number and the outcome, which it returns.
func (s *sheet) verdict(t int, m *move, above, below trace.Expression) trace.Expression {
	ratio, uncapped := s.ratio(record.Kind("keepRatio").At(t), m.logRatio(), above, below), math.Exp(m.logRatio())
	capped := record.Slipping(record.Apply(trace.Min, record.Given("one", 1), s.plain(ratio)), trace.ChanceNotCapped, uncapped)
	chance := s.Number(record.Kind("keepChance").At(t), min(1, uncapped), capped)
	outcome := record.Labelled(trace.Below, trace.TruthLabels(), s.given(record.Kind("keepUniform").At(t), "uniform", m.uniform), chance)
	outcome.Role = "truth"
	kept := s.Step(record.Kind("keep").At(t), trace.Truth(m.kept), outcome)
	kept.Labels, kept.Role = outcome.Labels, outcome.Role
	return kept
}

// value returns what a draw adds to the estimate: the expectation there, or else its first coordinate.
func (s *sheet) value(t int, value float64, point []trace.Expression) trace.Expression {
	if s.run.Expectation == nil {
		return point[0]
	}
	return s.given(record.Kind("drawValue").At(t), "value", value)
}

// lastSection opens the last section, which works out the estimate from so many draws that are shown, and the rest.
func (s *sheet) lastSection(kind string, shown, draws int) record.Key {
	hidden := ""
	if draws > shown {
		hidden = strconv.Itoa(draws - shown)
	}
	s.Section(kind, hidden)
	if s.run.Expectation == nil {
		return record.Kind("drawMean").Of(s.coordinate(0))
	}
	return record.Kind("drawEstimate")
}

// withRest returns the sum of some terms, and of one more for the draws that are not shown.
func withRest(terms []trace.Expression, rest []float64) trace.Expression {
	if len(rest) > 0 {
		terms = append(terms, record.Given("rest", numeric.Sum(rest)))
	}
	return record.Score(terms...)
}

// average records the rate of acceptance, and the mean of draws of which the first are shown.
func (s *sheet) average(result *summary, shown []trace.Expression, accepted, proposals int) *trace.Trace {
	key := s.lastSection("draws-average", len(shown), len(result.values))
	s.Number(record.Kind("acceptance"), float64(accepted)/float64(proposals), record.Over(record.Count(accepted), record.Count(proposals)))
	s.Number(key, result.mean, record.Over(withRest(shown, result.values[len(shown):]), record.Count(len(result.values))))
	return &s.Trace
}

func (r *run) explainRejection(result *summary, logBound float64, proposals int) *trace.Trace {
	s := r.newSheet("rejectionSample", logBound)
	s.input.LogBound = &logBound
	s.Section("envelope-method")
	bound := record.Slipping(s.given(record.Kind("envelopeBound"), "bound", s.FromLog(logBound)), trace.BoundOmitted, s.FromLog(0))
	var shown []trace.Expression
	for t := range s.moves {
		m := &s.moves[t]
		s.Section("candidate", strconv.Itoa(t+1))
		point := s.drawn(t, m)
		target, proposal := s.densityStep("targetDensity", t, m.logTarget), s.densityStep("proposalDensity", t, m.logForward)
		height := record.Apply(s.Times, bound, record.Slipping(proposal, trace.ProposalOmitted, s.FromLog(0)))
		if s.verdict(t, m, target, s.Number(record.Kind("envelope").At(t), s.FromLog(m.logHurdle), height)); m.kept {
			shown = append(shown, s.value(t, result.values[len(shown)], point))
		}
	}
	return s.average(result, shown, r.count, proposals)
}

func (r *run) explainImportance(result *summary, weights []float64, logTotal float64) *trace.Trace {
	s := r.newSheet("importanceSample", logTotal)
	s.Section("importance-method")
	var raw, values, squares, terms []trace.Expression
	for t := range s.moves {
		m := &s.moves[t]
		s.Section("candidate", strconv.Itoa(t+1))
		point := s.drawn(t, m)
		target, proposal := s.densityStep("targetDensity", t, m.logTarget), s.densityStep("proposalDensity", t, m.logForward)
		raw = append(raw, s.ratio(record.Kind("drawWeight").At(t), m.logTarget-m.logForward, target, record.Slipping(proposal, trace.ProposalOmitted, s.FromLog(0))))
		if values = append(values, point[0]); weights[t] > 0 {
			values[t] = s.value(t, result.values[t], point)
		}
	}
	shown := len(raw)
	key, parts := s.lastSection("importance-total", shown, r.count), slices.Clone(raw)
	if r.count > shown {
		parts = append(parts, record.Given("rest", s.FromLog(logTotal+numeric.Log(numeric.Sum(weights[shown:])))))
	}
	total := s.Number(record.Kind("drawWeightTotal"), s.FromLog(logTotal), record.Combine(s.Plus, parts...))
	for t, weight := range raw {
		share := s.Number(record.Kind("drawShare").At(t), weights[t], s.plain(s.Normalise(weight, total)))
		squares = append(squares, record.Apply(trace.Power, share, record.Count(2)))
		terms = append(terms, record.Times(share, values[t]))
	}
	var restSquares, restTerms []float64
	for t := shown; t < r.count; t++ {
		restSquares, restTerms = append(restSquares, weights[t]*weights[t]), append(restTerms, weights[t]*result.values[t])
	}
	s.Number(record.Kind("drawEss"), result.ESS, record.Over(record.Given("one", 1), withRest(squares, restSquares)))
	s.Number(key, result.mean, record.Slipping(withRest(terms, restTerms), trace.WeightsIgnored, numeric.Sum(result.values)/float64(r.count)))
	return &s.Trace
}
