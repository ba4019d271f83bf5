package trellis

import (
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// kinds name the steps of a sweep: its cells and, where it is scaled, the cells before scaling and their sum.
type kinds struct{ cell, raw, scale string }

var (
	alphas  = kinds{"alpha", "rawAlpha", "alphaScale"}
	betas   = kinds{"beta", "rawBeta", "betaScale"}
	filters = kinds{"filtered", "weighted", "scale"}
)

// sweep records the columns of a table of logarithms, each perhaps divided by its sum.
type sweep struct {
	*writer
	kinds
	table  []float64
	scaled bool
	// offset is the logarithm of the product of the scales so far.
	offset  float64
	scales  column
	columns []column
}

func (w *writer) sweep(names kinds, table []float64) *sweep {
	return &sweep{writer: w, kinds: names, table: table, scaled: w.Trace.Form == trace.Scaled, columns: make([]column, w.length())}
}

func (s *sweep) record(t int, formula func(state int) trace.Expression) column {
	logs := s.row(s.table, t)
	if !s.scaled {
		s.columns[t] = s.cells(s.cell, t, logs, 0, formula)
		return s.columns[t]
	}
	raw, logSum := s.cells(s.raw, t, logs, s.offset, formula), numeric.LogSumExp(logs)
	scale := s.Number(record.Kind(s.scale).At(t), s.FromLog(logSum-s.offset), record.Combine(s.Plus, raw...))
	s.offset, s.scales = logSum, append(s.scales, scale)
	s.columns[t] = s.cells(s.cell, t, logs, logSum, func(state int) trace.Expression { return s.Normalise(raw[state], scale) })
	return s.columns[t]
}

// likelihood records the sum of the last terms or, in a scaled sweep, the product of that and the scales.
func (s *sweep) likelihood(log float64, last column) trace.Expression {
	total := s.sum(log, last)
	if s.Field != nil && s.Arithmetic.Form != trace.Log && total.ID == s.kindOf("likelihood") {
		s.Number(record.Kind(s.kindOf("logLikelihood")), s.cancelled(log), record.Ln(total))
	}
	return total
}

func (s *sweep) sum(log float64, last column) trace.Expression {
	if !s.scaled {
		return s.total("likelihood", s.Plus, log, last)
	}
	factors := slices.Clone(s.scales)
	if last != nil {
		factors = append(factors, record.Combine(s.Plus, last...))
	}
	if s.Arithmetic.Form == trace.Log || record.FitsPlain(log) {
		return s.total("likelihood", s.Times, log, factors)
	}
	for i, factor := range factors {
		factors[i] = record.Ln(factor)
	}
	return s.Number(record.Kind(s.kindOf("logLikelihood")), log, record.Combine(trace.Sum, factors...))
}

// scaledLogs returns, for each table, the logarithms of the squares of what a scaled sweep shows: the cells, the
// scales between columns, and the one at the first step. They are squared because the sweep multiplies them in pairs.
func (t *Trellis) scaledLogs(logFirstScale float64, tables ...[]float64) []float64 {
	logs, n := []float64{2 * logFirstScale}, len(t.States)
	for _, table := range tables {
		for at := 0; at < len(table); at += n {
			logSum := numeric.LogSumExp(table[at : at+n])
			for _, x := range table[at : at+n] {
				logs = append(logs, 2*(x-logSum))
			}
			if at > 0 {
				logs = append(logs, 2*(logSum-numeric.LogSumExp(table[at-n:at])))
			}
		}
	}
	return logs
}

// logFirstSum returns the logarithm of the sum of a table's first row, and 0 if it has none.
func (t *Trellis) logFirstSum(table []float64) float64 {
	if len(table) == 0 {
		return 0
	}
	return numeric.LogSumExp(table[:len(t.States)])
}

// sweepWriter starts a trace in the form that was asked for. Scaling is given up where a column sums to 0, or where
// even scaled numbers would underflow.
func (t *Trellis) sweepWriter(algorithm string, logTotal, logFirstScale float64, tables ...[]float64) *writer {
	if t.Form == trace.Scaled && !math.IsInf(logTotal, -1) {
		if w := t.writer(algorithm, t.scaledLogs(logFirstScale, tables...)); w.Trace.Form == trace.Plain {
			w.Trace.Form = trace.Scaled
			return w
		}
	}
	return t.writer(algorithm, append(tables, []float64{logTotal})...)
}

// forward records αₜ(j) = (Σᵢ αₜ₋₁(i) Edges[i][j]) × Nodes[t][j], and returns the likelihood too.
func (w *writer) forward(logAlpha []float64, logTotal float64) ([]column, trace.Expression) {
	s := w.sweep(alphas, logAlpha)
	var previous column
	for t := range w.length() {
		w.timeSection(t)
		previous = s.record(t, func(state int) trace.Expression { return w.withNode(w.reach(w.Plus, previous, t, state), t, state) })
	}
	w.Section("total")
	return s.columns, s.finish(logTotal, previous)
}

// finish records the total of a forward sweep from its last column, which sums to 1 if it is scaled.
func (s *sweep) finish(logTotal float64, last column) trace.Expression {
	ended, hasFinal := s.withFinal(last)
	if s.scaled && !hasFinal {
		ended = nil
	}
	return s.likelihood(logTotal, ended)
}

// backward records βₜ(i) = Σⱼ Edges[i][j] Nodes[t+1][j] βₜ₊₁(j).
func (w *writer) backward(logBeta []float64) *sweep {
	s := w.sweep(betas, logBeta)
	var next column
	for t := w.length() - 1; t >= 0; t-- {
		w.Section("time-back", strconv.Itoa(t+1))
		next = s.record(t, func(from int) trace.Expression {
			if next == nil {
				final, _ := w.final(from)
				return final
			}
			terms := make(column, len(next))
			for to, cell := range next {
				terms[to] = w.withNode(w.Weight(w.Terms.Edge(t, from, to)), t+1, to, cell)
			}
			return record.Combine(w.Plus, terms...)
		})
	}
	return s
}

// Forward explains the forward algorithm.
func (t *Trellis) Forward(logAlpha []float64, logTotal float64) *trace.Trace {
	w := t.sweepWriter("forward", logTotal, t.logFirstSum(logAlpha), logAlpha)
	w.forward(logAlpha, logTotal)
	return &w.Trace
}

// Backward explains the backward algorithm, which ends with the likelihood Σᵢ Start[i] Nodes[1][i] β₁(i).
func (t *Trellis) Backward(logBeta []float64, logTotal float64) *trace.Trace {
	w := t.sweepWriter("backward", logTotal, logTotal-t.logFirstSum(logBeta), logBeta)
	s := w.backward(logBeta)
	var terms column
	for state := 0; w.length() > 0 && state < len(t.States); state++ {
		terms = append(terms, w.withNode(w.Weight(t.Terms.Start(state)), 0, state, s.columns[0][state]))
	}
	w.Section("total")
	s.likelihood(logTotal, terms)
	return &w.Trace
}
