package classify

import (
	"cmp"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// NaiveBayesOptions are those of [FitNaiveBayes].
type NaiveBayesOptions struct {
	Training
	// Family is that of every feature but those listed in categorical. Default: "gaussian" for a column of numbers,
	// "categorical" for any other, and "multinomial" for documents.
	Family Family
	// Smoothing is added to each count of a feature, and not to those of the classes. Default: 1.
	Smoothing *float64
}

// NaiveBayesFit is the result of [FitNaiveBayes].
type NaiveBayesFit struct {
	// Model has the frequency of each class, and the distribution of each feature within it.
	Model NaiveBayesSpec
	Fit
}

// varianceShare is the part of the largest column variance that is added to each variance.
const varianceShare = 1e-9

// tally holds what naive Bayes learns from, with a row for each slot.
type tally struct {
	*lesson
	smoothing float64
	// sizes counts the rows of each class, and words their multinomial counts.
	sizes, words []float64
	// counts has the rows with each value, or the total of each count. known has the rows in which a number is there.
	counts, known []float64
	// floor is added to each variance.
	floor float64
}

// FitNaiveBayes learns a model by counting. A missing cell is left out of its own feature's counts alone.
func FitNaiveBayes(job *work.Job, rows Input, options NaiveBayesOptions) (result NaiveBayesFit, err error) {
	t, families := tally{smoothing: *cmp.Or(options.Smoothing, new(1.0))}, []Family{Multinomial, Bernoulli, Categorical, Gaussian}
	if rows.documents != nil {
		families = families[:2]
	}
	if err := cmp.Or(check.Choice(options.Family, "family", families...), check.Range(t.smoothing, 0, maxPenalty, "options", "smoothing")); err != nil {
		return result, err
	}
	t.lesson, err = options.prepare(job, &rows, func(ofNumbers bool) Family {
		switch {
		case rows.documents != nil:
			return cmp.Or(options.Family, Multinomial)
		case ofNumbers:
			return cmp.Or(options.Family, Gaussian)
		}
		return cmp.Or(options.Family, Categorical)
	})
	if err != nil {
		return result, err
	}
	if result.Model, err = t.estimate(job); err != nil {
		return result, err
	}
	model, err := NewNaiveBayes(job, result.Model)
	if err != nil {
		return result, err
	}
	if options.Explain {
		if result.Trace, err = t.explain(job, &result.Model); err != nil {
			return result, err
		}
	}
	return result, t.test(job, model, &result.Fit)
}

func (t *tally) estimate(job *work.Job) (spec NaiveBayesSpec, err error) {
	k, stride := t.classes.Len(), t.layout.Stride
	t.sizes, t.words, t.counts, t.known = make([]float64, k), make([]float64, k), make([]float64, t.slots*stride), make([]float64, t.slots*stride)
	for i, class := range t.labels.classes {
		t.sizes[class]++
		for _, slot := range t.bags.Bag(i) {
			t.counts[int(slot)*stride+int(class)]++
		}
	}
	spec = NaiveBayesSpec{Common: t.Common, Prior: make([]float64, k), Features: make([]NaiveBayesFeature, len(t.features))}
	for class, size := range t.sizes {
		spec.Prior[class] = size / float64(t.count)
	}
	for j, name := range t.names.Names() {
		spec.Features[j] = NaiveBayesFeature{Name: name, Family: t.features[j].family, Values: t.features[j].values.Names()}
		t.countFeature(j, &spec.Features[j])
		if err := job.Progress(j+1, len(t.features)); err != nil {
			return spec, err
		}
	}
	t.floor = max(cmp.Or(t.floor, 1)*varianceShare, leastVariance)
	counted := t.multinomials()
	for j := range spec.Features {
		t.divide(j, &spec.Features[j], counted)
		if class := slices.Index(t.totals(j), 0); class >= 0 && (t.features[j].family == Gaussian || t.smoothing == 0) && (j == 0 || !t.Documents) {
			job.Warn(fault.Warning("class-lacks-feature", "class", t.Classes[class], "name", spec.Features[j].Name).At("rows"))
		}
	}
	return spec, nil
}

func (t *tally) multinomials() (count float64) {
	for j := range t.features {
		if t.features[j].family == Multinomial {
			count++
		}
	}
	return count
}

// totals returns what a feature's counts are divided by in each class, before smoothing.
func (t *tally) totals(j int) []float64 {
	if t.features[j].family == Multinomial {
		return t.words
	}
	return t.row(t.known, t.features[j].slot)
}

func (t *tally) countFeature(j int, spec *NaiveBayesFeature) {
	f := &t.features[j]
	counts, known := t.row(t.counts, f.slot), t.row(t.known, f.slot)
	switch {
	case f.family == Gaussian:
		t.measure(t.numbers[j], known, spec)
	case t.Documents:
		copy(known, t.sizes)
	case f.family == Categorical:
		for v := range f.values.Len() {
			numeric.AddScaled(known, 1, t.row(t.counts, f.slot+v))
		}
	default:
		for i, class := range t.labels.classes {
			if x := t.numbers[j][i]; !isMissing(x) {
				known[class]++
				counts[class] += x
			}
		}
	}
	if f.family == Multinomial {
		numeric.AddScaled(t.words, 1, counts)
	}
}

// measure finds means and variances by Welford's updates, which are exact for a constant column. A class with no
// numbers gets those of the whole column.
func (t *tally) measure(column, known []float64, spec *NaiveBayesFeature) {
	means, squares := make([]float64, len(known)), make([]float64, len(known))
	for i, class := range t.labels.classes {
		if x := column[i]; !isMissing(x) {
			gap := x - means[class]
			known[class]++
			means[class] += gap / known[class]
			squares[class] += float64(gap * (x - means[class]))
		}
	}
	var count, mean, pooled float64
	for class, n := range known {
		if gap := means[class] - mean; n > 0 {
			mean += float64(gap * (n / (count + n)))
			pooled += squares[class] + float64(gap*gap*(count*n/(count+n)))
			count += n
		}
	}
	for class, n := range known {
		if squares[class] /= n; n == 0 {
			means[class], squares[class] = mean, pooled/count
		}
	}
	spec.Means, spec.Variances, t.floor = means, squares, max(t.floor, pooled/count)
}

// outcomes is the number of counts that share a feature's total.
func (t *tally) outcomes(j int, multinomials float64) float64 {
	switch f := &t.features[j]; f.family {
	case Multinomial:
		return multinomials
	case Bernoulli:
		return 2
	default:
		return float64(f.values.Len())
	}
}

func (t *tally) divide(j int, spec *NaiveBayesFeature, multinomials float64) {
	k, size, outcomes := t.classes.Len(), max(1, len(spec.Values)), t.outcomes(j, multinomials)
	if spec.Family == Gaussian {
		for class := range spec.Variances {
			spec.Variances[class] += t.floor
		}
		return
	}
	shares := make([]float64, k*size)
	for class, total := range t.totals(j) {
		for v := range size {
			if shares[class*size+v] = 1 / outcomes; total+t.smoothing > 0 {
				shares[class*size+v] = (t.row(t.counts, t.features[j].slot+v)[class] + t.smoothing) / (total + float64(t.smoothing*outcomes))
			}
		}
	}
	if spec.Family == Categorical {
		spec.Table = numeric.Rows(shares, k, size, size)
	} else {
		spec.Probabilities = shares
	}
}
