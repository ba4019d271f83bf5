package classify

import (
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

func (c *Classifier) spec() any {
	if c.bayes != nil {
		return c.bayes
	}
	return c.linear
}

// shown returns a term as it is read: "outlook = sunny".
func (c *Classifier) shown(t *term) string {
	if f := &c.features[t.feature]; f.family == Categorical {
		return f.values.Names()[int(t.x)]
	}
	return data.Number(t.x).String()
}

// classifyInput is what a trace keeps of the rows: the features that count.
type classifyInput struct{ Rows []data.Named[string] }

// working is the part of a trace that scores rows.
type working struct {
	*Classifier
	*record.Recorder
	record.Arithmetic
}

// explained is one row, taken apart.
type explained struct {
	index  int
	terms  []term
	scores []float64
}

func (c *Classifier) takeApart(e *examples, index int) *explained {
	row := &explained{index, c.terms(e, index), slices.Clone(c.base[:c.classes.Len()])}
	if c.bayes != nil {
		row.scores = numeric.Logs(c.bayes.Prior)
	}
	for _, t := range row.terms {
		numeric.AddScaled(row.scores, 1, t.scores)
	}
	return row
}

func (c *Classifier) explain(job *work.Job, e *examples, labels []int32, form trace.Form) (*trace.Trace, error) {
	k, steps := float64(c.classes.Len()), float64(e.count)*(3*float64(c.classes.Len())+2)
	for j := range c.features {
		if c.features[j].family == Gaussian {
			steps += k * float64(e.count)
		}
	}
	if err := record.Afford(job, steps, 12*steps+4*k*c.termCount(e)); err != nil {
		return nil, err
	}
	rows, input := make([]*explained, e.count), classifyInput{make([]data.Named[string], e.count)}
	for i := range rows {
		rows[i] = c.takeApart(e, i)
		total, running := numeric.LogSumExp(rows[i].scores), make([]float64, c.classes.Len())
		for _, t := range rows[i].terms {
			input.Rows[i].Add(c.names.Names()[t.feature], c.shown(&t))
			numeric.AddScaled(running, 1, t.scores)
			form = record.ArithmeticFor(form, t.scores, running).Form
		}
		for _, score := range rows[i].scores {
			form = record.ArithmeticFor(form, []float64{score, score - total}).Form
		}
	}
	w := working{Classifier: c, Arithmetic: record.ArithmeticFor(form)}
	if w.Recorder = record.New("naive-bayes", w.Form, c.spec(), input); c.linear != nil {
		w.Trace.Algorithm = "log-linear"
	}
	for i, row := range rows {
		var weights []trace.Expression
		if c.bayes != nil {
			weights = w.joints(row)
		} else {
			weights = w.exponentials(row)
		}
		w.Section("class-posterior", record.Ordinal(i))
		total := numeric.LogSumExp(row.scores)
		sum := record.Combine(w.Plus, weights...)
		if len(weights) > 1 {
			sum.Role = "total"
		}
		sum = w.Number(record.Kind("classTotal").At(i), w.FromLog(total), sum)
		for class, name := range c.Classes {
			w.Number(record.Kind("classPosterior").At(i).Of(name), w.FromLog(row.scores[class]-total), w.Normalise(weights[class], sum))
		}
		w.Step(record.Kind("classLabel").At(i), trace.Name(c.Classes[labels[i]]), record.Labelled(trace.ArgMax, c.Classes, weights...))
	}
	return &w.Trace, nil
}

// joints records P(class) × Π P(feature | class).
func (w *working) joints(row *explained) []trace.Expression {
	factors := make([][]trace.Expression, len(w.Classes))
	for class, prior := range w.bayes.Prior {
		factors[class] = []trace.Expression{w.Weight(record.Given("prior", prior))}
	}
	for _, t := range row.terms {
		if w.features[t.feature].family == Gaussian {
			w.Section("class-densities", record.Ordinal(row.index), w.names.Names()[t.feature], w.shown(&t))
		}
		for class := range factors {
			factors[class] = append(factors[class], w.factor(row.index, &t, class))
		}
	}
	w.Section("class-joints", record.Ordinal(row.index), w.listed(row))
	joints := make([]trace.Expression, len(w.Classes))
	for class, name := range w.Classes {
		joints[class] = w.Number(record.Kind("classJoint").At(row.index).Of(name), w.FromLog(row.scores[class]), record.Combine(w.Times, factors[class]...))
	}
	return joints
}

// listed names a row's terms, in order.
func (c *Classifier) listed(row *explained) string {
	var text []byte
	for i, t := range row.terms {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(text, c.names.Names()[t.feature]+" = "+c.shown(&t)...)
	}
	return string(text)
}

func (w *working) factor(row int, t *term, class int) trace.Expression {
	f := &w.bayes.Features[t.feature]
	switch f.Family {
	case Gaussian:
		return w.Number(record.Kind("classDensity").At(row).Of(f.Name).Of(w.Classes[class]), w.FromLog(t.scores[class]), w.density(f, t.x, class))
	case Categorical:
		return w.Weight(record.Given("feature", f.Table[class][int(t.x)], f.Name, w.shown(t)))
	}
	p := record.Given("feature", f.Probabilities[class], f.Name)
	switch t.x {
	case 0:
		absent := record.Slipping(record.Minus(record.Constant(1), p), trace.AbsenceIgnored, 1)
		return w.Weight(absent)
	case 1:
		return w.Weight(p)
	}
	count := record.Slipping(record.Reading(t.x), trace.PowerOmitted, 1)
	if w.Form == trace.Log {
		return record.Times(count, w.Weight(p))
	}
	return record.Apply(trace.Power, p, count)
}

// density is exp(−½ (x − μ)² / σ²) / √(2πσ²).
func (w *working) density(f *NaiveBayesFeature, x float64, class int) trace.Expression {
	v := f.Variances[class]
	variance := record.Slipping(record.Given("variance", v), trace.VarianceAsDeviation, v*v)
	gap := record.Minus(record.Reading(x), record.Given("mean", f.Means[class]))
	exponent := record.Times(record.Constant(-0.5), record.Over(record.Square(gap), variance))
	volume := record.Apply(trace.Sqrt, record.Times(record.Constant(2), record.Constant(math.Pi), variance))
	if w.Form == trace.Log {
		return record.Minus(exponent, record.Ln(volume))
	}
	return record.Over(record.Exp(exponent), volume)
}

// linearScores records intercept + Σ weight × feature.
func (w *working) linearScores(row *explained, number int) []trace.Expression {
	w.Section("class-scores", record.Ordinal(number), w.listed(row))
	scores := make([]trace.Expression, len(w.Classes))
	for class, name := range w.Classes {
		parts := []trace.Expression{record.Slipping(record.Given("intercept", w.base[class]), trace.InterceptOmitted, 0)}
		for _, t := range row.terms {
			f := &w.linear.Features[t.feature]
			if f.Table != nil || t.x == 1 {
				parts = append(parts, record.Given("weight", t.scores[class], f.Name))
			} else {
				parts = append(parts, record.Times(record.Given("weight", f.Weights[class], f.Name), record.Reading(t.x)))
			}
		}
		scores[class] = w.Sum(record.Kind("classScore").At(number).Of(name), row.scores[class], parts)
	}
	return scores
}

// exponentials records the scores, and in plain numbers, exp of each.
func (w *working) exponentials(row *explained) []trace.Expression {
	weights := w.linearScores(row, row.index)
	for class := 0; w.Form != trace.Log && class < len(weights); class++ {
		exp := trace.Expression{Op: trace.Exp, Args: []trace.Expression{weights[class]}, Role: "exponentiate"}
		weights[class] = w.Number(record.Kind("classWeight").At(row.index).Of(w.Classes[class]), math.Exp(row.scores[class]), exp)
	}
	return weights
}
