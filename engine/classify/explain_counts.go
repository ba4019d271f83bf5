package classify

import (
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

type countingInput struct {
	Rows      int
	Smoothing float64
}

// explain takes the counts as given, and works out each number of the model from them.
func (t *tally) explain(job *work.Job, spec *NaiveBayesSpec) (*trace.Trace, error) {
	steps := float64(t.classes.Len()) * (2 + 2*float64(t.slots))
	if err := record.Afford(job, steps, 8*steps+5*t.entries()); err != nil {
		return nil, err
	}
	r := record.New("naive-bayes-fit", trace.Plain, spec, countingInput{t.count, t.smoothing})
	r.Section("class-priors")
	rows, sizes := float64(t.count), make([]trace.Expression, len(t.sizes))
	for class, name := range t.Classes {
		size := t.sizes[class]
		sizes[class] = r.Number(record.Kind("classCount").Of(name), size, record.Count(size))
		smoothed := (size + t.smoothing) / (rows + t.smoothing*float64(len(sizes)))
		prior := record.Slipping(record.Over(sizes[class], record.Count(rows)), trace.PriorSmoothed, smoothed)
		r.Number(record.Kind("classPrior").Of(name), spec.Prior[class], prior)
	}
	multinomials := t.multinomials()
	for j := range spec.Features {
		f := &spec.Features[j]
		r.Section("feature-"+string(f.Family), f.Name)
		for class, total := range t.totals(j) {
			known := record.Count(total)
			if f.Family != Multinomial && total == t.sizes[class] {
				known = sizes[class]
			}
			if f.Family == Gaussian {
				t.explainMoments(r, j, f, class, known)
			} else {
				t.explainShares(r, j, f, class, known, t.outcomes(j, multinomials))
			}
		}
	}
	return &r.Trace, nil
}

// explainShares records (count + smoothing) / (total + smoothing × outcomes).
func (t *tally) explainShares(r *record.Recorder, j int, f *NaiveBayesFeature, class int, total trace.Expression, outcomes float64) {
	for v := range max(1, len(f.Values)) {
		counts := t.row(t.counts, t.features[j].slot+v)
		countKey, shareKey, share := record.Kind("featureCount").Of(f.Name), record.Kind("featureShare").Of(f.Name), 0.0
		if f.Family == Categorical {
			name, value := []string{f.Name}, f.Values[v:v+1]
			countKey, shareKey, share = record.Kind("featureCount").Where(name, value), record.Kind("featureShare").Where(name, value), f.Table[class][v]
		} else {
			share = f.Probabilities[class]
		}
		count, below := r.Number(countKey.Of(t.Classes[class]), counts[class], record.Given("tally", counts[class])), total
		switch smoothing := record.Slipping(record.Given("smoothing", t.smoothing), trace.PseudocountOmitted, 0); {
		case t.smoothing > 0:
			added := record.Slipping(record.Times(smoothing, record.Count(outcomes)), trace.TotalNotSmoothed, 0)
			added.Slips = append(added.Slips, trace.Slip{Diagnosis: trace.TotalNotSmoothed, Variant: "once", Value: t.smoothing})
			count, below = record.Score(count, smoothing), record.Score(total, added)
		case total.Value.Number == 0:
			count, below = record.Constant(1), record.Count(outcomes)
		}
		formula := record.Over(count, below)
		if all := numeric.Sum(counts); len(counts) > 1 {
			formula = record.Slipping(formula, trace.ConditionReversed, counts[class]/all)
		}
		r.Number(shareKey.Of(t.Classes[class]), share, formula)
	}
}

func (t *tally) explainMoments(r *record.Recorder, j int, f *NaiveBayesFeature, class int, known trace.Expression) {
	meanKey, varianceKey := record.Kind("featureMean").Of(f.Name).Of(t.Classes[class]), record.Kind("featureVariance").Of(f.Name).Of(t.Classes[class])
	var numbers, squares []trace.Expression
	for i, label := range t.labels.classes {
		if x := t.numbers[j][i]; int(label) == class && !isMissing(x) {
			numbers = append(numbers, record.Reading(x))
		}
	}
	if numbers == nil {
		r.Number(meanKey, f.Means[class], record.Given("mean", f.Means[class]))
		r.Number(varianceKey, f.Variances[class], record.Given("variance", f.Variances[class]))
		return
	}
	// The mean keeps all its digits, which a variance far smaller than it needs.
	mean := r.Step(meanKey, trace.Number(f.Means[class]), record.Over(record.Score(numbers...), known))
	for _, x := range numbers {
		squares = append(squares, record.Square(record.Minus(x, mean)))
	}
	if len(numbers) > 1 {
		known = record.Slipping(known, trace.DividedByOneLess, float64(len(numbers)-1))
	}
	r.Number(varianceKey, f.Variances[class], record.Score(record.Over(record.Score(squares...), known), record.Given("floor", t.floor)))
}
