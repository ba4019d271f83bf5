package montecarlo

import (
	"strconv"

	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// explain works out the first moves of the first chain, burn-in included.
func (w *walker) explain(result *summary) *trace.Trace {
	s := w.newSheet("metropolisHastings", w.logStart)
	in := s.input
	in.Start, in.Step, in.Drift, in.BurnIn, in.Thin, in.Chains = w.starts[0], w.step, w.drift, w.burnIn, w.thin, w.chains
	method := "hastings-method"
	if w.symmetric {
		method = "metropolis-method"
	} else if w.multiplies {
		in.Walk = LogNormalWalk
	}
	s.Section(method)
	var here, shown []trace.Expression
	for i, x := range w.starts[0] {
		here = append(here, s.given(record.Kind("position").Of("0").Of(s.coordinate(i)), "start", x))
	}
	density := s.given(record.Kind("startDensity"), "density", s.FromLog(w.logStart))
	for t := range s.moves {
		m := &s.moves[t]
		s.Section("candidate", strconv.Itoa(t+1))
		point := w.explainProposal(s, t, here)
		target := s.densityStep("targetDensity", t, m.logTarget)
		current := density
		if t > 0 && !s.moves[t-1].kept {
			current = record.Slipping(density, trace.RejectedMoveMade, s.FromLog(s.moves[t-1].logTarget))
		}
		above, below := target, current
		if !w.symmetric {
			forward, back := s.densityStep("forwardDensity", t, m.logForward), s.densityStep("backDensity", t, m.logBack)
			factor := func(q, other trace.Expression) trace.Expression {
				return record.Slipping(record.Slipping(q, trace.HastingsOmitted, s.FromLog(0)), trace.HastingsInverted, other.Value.Number)
			}
			above, below = record.Apply(s.Times, target, factor(back, forward)), record.Apply(s.Times, current, factor(forward, back))
		}
		kept := s.verdict(t, m, above, below)
		for i, stay := range here {
			value := stay.Value
			if m.kept {
				value, density = point[i].Value, target
			}
			// The pick is wrapped, since a step whose own expression has labels is read as a name.
			next := record.Apply(trace.Product, record.Labelled(trace.Pick, trace.TruthLabels(), kept, point[i], stay))
			here[i] = s.Step(record.Kind("position").At(t).Of(s.coordinate(i)), value, next)
		}
		if t >= w.burnIn && (t-w.burnIn+1)%w.thin == 0 {
			shown = append(shown, s.value(t, result.values[len(shown)], here))
		}
	}
	return s.average(result, shown, w.accepted, w.chains*w.count*w.thin)
}

func (w *walker) explainProposal(s *sheet, t int, here []trace.Expression) (point []trace.Expression) {
	m := &s.moves[t]
	if w.proposal != nil {
		return s.drawn(t, m)
	}
	for i, x := range here {
		name := s.coordinate(i)
		length := record.Times(record.Given("deviation", w.step[i]), s.given(record.Kind("walkNoise").At(t).Of(name), "draw", m.noise[i]))
		if w.drift[i] != 0 {
			length = record.Score(record.Given("drift", w.drift[i]), length)
		}
		if t > 0 && !s.moves[t-1].kept {
			x = record.Slipping(x, trace.RejectedMoveMade, s.moves[t-1].point[i])
		}
		next := record.Score(x, length)
		if w.multiplies {
			next = record.Times(x, record.Exp(length))
		}
		point = append(point, s.Number(record.Kind("candidate").At(t).Of(name), m.point[i], next))
	}
	return point
}
