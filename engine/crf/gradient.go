package crf

import (
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/internal/lbfgs"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// gradientSheet writes the working of the loss and its gradient at some weights. The sums over paths are given, since
// smooth explains them.
type gradientSheet struct {
	*objective
	*record.Recorder
	l1, l2 float64
	x      weights
	// uses lists, for each weight, the probabilities that make up its expected count.
	uses [][]trace.Expression
	// logProbabilities has one for each sequence.
	logProbabilities []trace.Expression
}

// fitInput is what a trace keeps of a call besides the first weights.
type fitInput struct {
	Sequences []any
	Labels    [][]string
	L1, L2    float64
}

func (o *objective) explain(x weights, problem lbfgs.Problem) (*trace.Trace, error) {
	n := float64(o.states.Len())
	steps := 3*n*(endRows+n+float64(len(o.features.names))) + n*float64(o.tokens.Len()) + (3+n*n)*float64(o.len()) + 3
	if err := record.Afford(o.job, steps, 6*steps+(n+1)*float64(len(o.tokens.Rows))); err != nil {
		return nil, err
	}
	first := weights{x.layout, slices.Clone(x.values)}
	sheet := &gradientSheet{objective: o, l1: problem.L1, l2: problem.L2, x: first, uses: make([][]trace.Expression, len(x.values))}
	sheet.Recorder = record.New("crf-gradient", trace.Plain, o.spec(first, false), sheet.input())
	expected := newWeights(o.states.Len(), len(o.features.names))
	for s := range o.len() {
		logPartition, err := o.expect(x, expected, s, s+1)
		if err != nil {
			return nil, err
		}
		sheet.writeSequence(s, logPartition)
		sheet.writeMoves(s, expected)
	}
	sheet.writeLoss(problem.Penalty(x.values))
	if _, err := o.expect(x, expected, 0, o.len()); err != nil {
		return nil, err
	}
	sheet.writeGradient(expected)
	return &sheet.Trace, nil
}

func (g *gradientSheet) input() fitInput {
	input := fitInput{L1: g.l1, L2: g.l2}
	for s, sequence := range g.inputs {
		_, labels := g.sequence(s)
		names := make([]string, len(labels))
		for t, label := range labels {
			names[t] = g.name(int(label))
		}
		input.Sequences, input.Labels = append(input.Sequences, sequence.listed()), append(input.Labels, names)
	}
	return input
}

func (g *gradientSheet) name(state int) string { return g.states.Names()[state] }

// place returns where a state's weight is in a row.
func (g *gradientSheet) place(row, state int) int { return row*g.x.layout.Stride + state }

// rowsAt returns the rows of the weights that a token's state takes, apart from the transitions.
func (g *gradientSheet) rowsAt(s, t int) (rows []int) {
	tokens, _ := g.sequence(s)
	if t == 0 && g.learnsInitial {
		rows = append(rows, 0)
	}
	for _, row := range tokens.Bag(t) {
		rows = append(rows, endRows+g.states.Len()+int(row))
	}
	if t == tokens.Len()-1 && g.learnsFinal {
		rows = append(rows, 1)
	}
	return rows
}

func (g *gradientSheet) writeSequence(s int, logPartition float64) {
	_, labels := g.sequence(s)
	g.Section("labelled-sequence", strconv.Itoa(s+1))
	var parts []trace.Expression
	score := 0.0
	for t, label := range labels {
		rows := g.rowsAt(s, t)
		if t > 0 {
			rows = append([]int{endRows + int(labels[t-1])}, rows...)
		}
		for _, row := range rows {
			if weight := g.x.values[g.place(row, int(label))]; weight != 0 {
				score, parts = score+weight, append(parts, record.Given("weight", weight))
			}
		}
	}
	labelled := g.Sum(record.Kind("labelledScore").At(s), score, parts)
	all := g.given(record.Kind("sequencePartition").At(s), logPartition)
	share := g.difference(record.Kind("labelledLog").At(s), labelled, all)
	g.logProbabilities = append(g.logProbabilities, share)
	for t := range labels {
		for state, name := range g.states.Names() {
			marginal := g.given(record.Kind("tokenMarginal").At(s).At(t).Of(name), g.marginal(t, state))
			for _, row := range g.rowsAt(s, t) {
				g.uses[g.place(row, state)] = append(g.uses[g.place(row, state)], marginal)
			}
		}
	}
}

func (g *gradientSheet) writeMoves(s int, expected weights) {
	for from := 0; from < g.states.Len() && g.starts[s+1]-g.starts[s] > 1; from++ {
		for to, count := range expected.transition(from) {
			at := g.place(endRows+from, to)
			g.uses[at] = append(g.uses[at], g.given(record.Kind("sequenceMoves").At(s).Of(g.name(from)).Of(g.name(to)), count))
		}
	}
}

// given records a number that the sweeps found.
func (g *gradientSheet) given(key record.Key, value float64) trace.Expression {
	reference := g.Number(key, value, record.Given("swept", value))
	g.Trace.Steps[len(g.Trace.Steps)-1].Expression.Value = reference.Value
	return reference
}

// difference records the first number less the others. Its value is from the digits that they show, since they may cancel.
func (g *gradientSheet) difference(key record.Key, whole trace.Expression, parts ...trace.Expression) trace.Expression {
	value := whole.Value.Number
	for _, part := range parts {
		if whole = record.Minus(whole, part); part.Op == trace.Earlier {
			value -= part.Value.Number
		} else {
			value -= part.Evaluate(nil).Number
		}
	}
	return g.Number(key, value, whole)
}

func (g *gradientSheet) writeLoss(penalty float64) {
	g.Section("crf-loss")
	sum := 0.0
	for _, share := range g.logProbabilities {
		sum += share.Value.Number
	}
	logLikelihood := g.Sum(record.Kind("labelsLog"), sum, g.logProbabilities)
	var sizes, squares, parts []trace.Expression
	for _, weight := range g.x.values {
		if weight != 0 && !math.IsInf(weight, -1) {
			size := record.Given("weight", math.Abs(weight))
			sizes, squares = append(sizes, size), append(squares, record.Times(size, size))
		}
	}
	if g.l1 > 0 {
		parts = append(parts, record.Times(record.Given("l1", g.l1), record.SumOf(sizes)))
	}
	if g.l2 > 0 {
		parts = append(parts, record.Times(record.Given("l2", g.l2), record.SumOf(squares)))
	}
	charged := g.Number(record.Kind("weightPenalty"), penalty, record.SumOf(parts))
	g.difference(record.Kind("crfLoss"), omissible(charged, trace.PenaltyOmitted), logLikelihood)
}

func (g *gradientSheet) writeGradient(expected weights) {
	n := g.states.Len()
	if g.learnsInitial {
		g.Section("gradient-initial")
		g.writeRow(expected, 0, "Initial")
	}
	for from := range n {
		g.Section("gradient-move", g.name(from))
		g.writeRow(expected, endRows+from, "Move", g.name(from))
	}
	if g.learnsFinal {
		g.Section("gradient-final")
		g.writeRow(expected, 1, "Final")
	}
	for row, name := range g.features.names {
		g.Section("gradient-feature", name)
		g.writeRow(expected, endRows+n+row, "Feature", name)
	}
}

// writeRow records observed − expected − 2·l2·w, the slope of the log-likelihood less its L2 penalty, for a row's weights.
func (g *gradientSheet) writeRow(expected weights, row int, kind string, indexes ...string) {
	for state, name := range g.states.Names() {
		key := func(quantity string) record.Key {
			key := record.Kind(quantity + kind)
			for _, index := range indexes {
				key = key.Of(index)
			}
			return key.Of(name)
		}
		at := g.place(row, state)
		weight := g.x.values[at]
		if math.IsInf(weight, -1) {
			continue
		}
		seen := g.Number(key("observed"), g.observed.values[at], record.Count(g.observed.values[at]))
		parts := []trace.Expression{g.Number(key("expected"), expected.values[at], record.SumOf(g.uses[at]))}
		seen.Slips = []trace.Slip{{Diagnosis: trace.CountsSwapped, Value: parts[0].Value.Number}}
		parts[0].Slips = []trace.Slip{{Diagnosis: trace.CountsSwapped, Value: seen.Value.Number}}
		if g.l2 > 0 && weight != 0 {
			l2 := omissible(record.Given("l2", g.l2), trace.PenaltyOmitted)
			parts = append(parts, record.Times(record.Given("two", 2), l2, record.Given("weight", weight)))
		}
		g.difference(key("gradient"), seen, parts...)
	}
}
