package classify

import (
	"math"

	"pgmkit/engine/internal/lbfgs"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

type gradientInput struct {
	Rows   int
	L1, L2 float64
}

// occurrence is a row in which a feature is not 0.
type occurrence struct {
	row int
	x   float64
}

// gradientSheet works out the gradient at a model's weights.
type gradientSheet struct {
	working
	labels []int32
	l2     float64
	// posteriors has a step for each row and class.
	posteriors [][]trace.Expression
}

// explainGradient records the loss of a learned model, and for each weight, observed − expected − 2·l2·w.
func (c *Classifier) explainGradient(job *work.Job, l *lesson, problem *lbfgs.Problem, loss float64) (*trace.Trace, error) {
	k := float64(c.classes.Len())
	steps := k * (2*float64(l.count) + 3*float64(1+c.slots))
	if err := record.Afford(job, steps, (4+2*k)*steps+8*k*l.entries()); err != nil {
		return nil, err
	}
	s := gradientSheet{Classifier: c, labels: l.labels.classes, l2: problem.L2,
		Recorder: record.New("log-linear-fit", trace.Plain, c.spec(), gradientInput{l.count, problem.L1, problem.L2})}
	everywhere, bySlot := make([]occurrence, l.count), make([][]occurrence, c.slots)
	var logs []trace.Expression
	for i, label := range s.labels {
		row := c.takeApart(l.examples, i)
		everywhere[i] = occurrence{i, 1}
		for _, t := range row.terms {
			slot, x := c.features[t.feature].slot, t.x
			if c.features[t.feature].family == Categorical {
				slot, x = slot+int(x), 1
			}
			bySlot[slot] = append(bySlot[slot], occurrence{i, x})
		}
		logs = append(logs, s.posterior(row, int(l.labels.rows[i]), label))
	}
	s.Section("log-linear-loss")
	s.Number(record.Kind("classLoss"), loss, record.Minus(c.penalty(problem), record.Score(logs...)))

	s.Section("gradient-intercepts")
	s.gradient("Intercept", func(key record.Key) record.Key { return key }, everywhere, nil)
	for j, name := range c.names.Names() {
		s.Section("gradient-feature", name)
		f := &c.features[j]
		for v := range max(1, f.values.Len()) {
			s.gradient("Feature", func(key record.Key) record.Key {
				if f.family == Categorical {
					return key.Where([]string{name}, f.values.Names()[v:v+1])
				}
				return key.Of(name)
			}, bySlot[f.slot+v], c.row(c.weights, f.slot+v))
		}
	}
	return &s.Trace, nil
}

// penalty is l2·Σw² + l1·Σ|w|, with the sums as given.
func (c *Classifier) penalty(problem *lbfgs.Problem) trace.Expression {
	var absolute, squares float64
	for _, weight := range c.weights {
		absolute, squares = absolute+math.Abs(weight), squares+weight*weight
	}
	parts := []trace.Expression{record.Times(record.Constant(problem.L2), record.Given("squares", squares))}
	if problem.L1 > 0 {
		parts = append(parts, record.Times(record.Constant(problem.L1), record.Given("absolute", absolute)))
	}
	return record.Slipping(record.Score(parts...), trace.PenaltyOmitted, 0)
}

// posterior records a row's softmax, and returns ln P(label | row).
func (s *gradientSheet) posterior(row *explained, number int, label int32) trace.Expression {
	scores := s.linearScores(row, number)
	total, logTotal := numeric.LogSumExp(row.scores), record.Apply(trace.LogSumExp, scores...)
	posteriors := make([]trace.Expression, len(scores))
	for class, name := range s.Classes {
		share := record.Exp(record.Minus(scores[class], logTotal))
		posteriors[class] = s.Number(record.Kind("classPosterior").At(number).Of(name), math.Exp(row.scores[class]-total), share)
	}
	s.posteriors = append(s.posteriors, posteriors)
	if own := posteriors[label]; own.Value.Number > 1e-300 {
		return record.Ln(own)
	}
	return record.Minus(scores[label], logTotal)
}

// gradient records the three steps of each class's weight for one slot. An intercept has no weights to penalise.
func (s *gradientSheet) gradient(kind string, indexed func(record.Key) record.Key, rows []occurrence, weights []float64) {
	for class, name := range s.Classes {
		var seen, due []trace.Expression
		var observed, expected float64
		for _, o := range rows {
			x, p := record.Reading(o.x), s.posteriors[o.row][class]
			if expected += o.x * p.Value.Number; o.x != 1 {
				p = record.Times(p, x)
			}
			if due = append(due, p); int(s.labels[o.row]) == class {
				seen, observed = append(seen, x), observed+o.x
			}
		}
		first := s.Number(indexed(record.Kind("observed"+kind)).Of(name), observed, record.SumOf(seen))
		second := s.Number(indexed(record.Kind("expected"+kind)).Of(name), expected, record.SumOf(due))
		// At the optimum these cancel, so the gradient is that of the numbers as they are written.
		gradient := first.Value.Number - second.Value.Number
		formula := record.Slipping(record.Minus(first, second), trace.CountsSwapped, -gradient)
		if weights != nil && s.l2 > 0 {
			pull := record.Times(record.Constant(2), record.Constant(s.l2), record.Given("weight", weights[class]))
			formula = record.Minus(formula, record.Slipping(pull, trace.PenaltyOmitted, 0))
			gradient -= float64(2 * s.l2 * weights[class])
		}
		s.Number(indexed(record.Kind("gradient"+kind)).Of(name), gradient, formula)
	}
}
