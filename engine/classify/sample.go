package classify

import (
	"cmp"
	"math"
	"math/rand/v2"
	"sort"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// SampleOptions say what to draw from a naive Bayes model.
type SampleOptions struct {
	// Count is the number of rows. A larger count with the same seed begins with the same rows. Default: 1.
	Count *int
	// Length is the total of the multinomial counts in each row, which the model does not give. Default: 20.
	Length *int
	// Seed fixes the random numbers: the same seed gives the same rows, so a loop must vary it. Default: 0.
	Seed int64
	// Explain adds trace, the worked steps of the first 5 rows. It changes no answer.
	Explain bool
}

// Cells are rows of strings and float64s.
type Cells [][]any

// Sample is labelled data that was drawn from a naive Bayes model.
type Sample struct {
	// Labels has the class of each row.
	Labels data.Path
	// Columns names the features, unless the model is of documents.
	Columns []string `pgm:"optional"`
	// Rows has the value of each of those in each row.
	Rows Cells `pgm:"optional"`
	// Documents has the words of each, where the model is of documents.
	Documents [][]string `pgm:"optional"`
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

const explainedRows = 5

// choice is a distribution over some names.
type choice struct {
	names           []string
	shares, running []float64
}

func newChoice(names []string, shares []float64) *choice {
	return &choice{names, shares, numeric.RunningSums(shares)}
}

// drawer draws one row after another. It records the steps while it has a recorder.
type drawer struct {
	*Classifier
	source   *rand.Rand
	recorder *record.Recorder
	row      int
	// counted lists the multinomial features, and words has their distribution in each class.
	counted []int
	words   []*choice
	// values has that of each categorical feature in each class.
	values [][]*choice
}

// Sample draws a class for each row, and then each feature given the class.
func (c *Classifier) Sample(job *work.Job, options SampleOptions) (s Sample, err error) {
	if c.bayes == nil {
		return s, fault.InvalidModel.Because("not-generative").At("model", "type")
	}
	count, err := check.Count(options.Count, "count", 1, 1)
	length, lengthErr := check.Count(options.Length, "length", 20, 0)
	d := c.newDrawer(options.Seed)
	if d.counted == nil {
		length = 0
	}
	draws := float64(len(c.features)-len(d.counted)) + float64(length) + 1
	cells := float64(len(c.features))
	if c.Documents {
		cells = draws
	}
	cost := work.Cost{Bytes: float64(count) * (100 + 64*cells), Operations: float64(count) * (30*draws + float64(len(c.features)))}
	if err = cmp.Or(err, lengthErr, job.Afford(cost, "fewer-rows")); err != nil {
		return s, err
	}
	s = Sample{Labels: data.Path{States: c.Classes, Indexes: make([]int32, count)}, Seed: options.Seed}
	if options.Explain {
		shown := float64(min(count, explainedRows))
		if err := record.Afford(job, shown*draws, shown*float64(1+length)*float64(4*c.slots+c.classes.Len())); err != nil {
			return s, err
		}
		d.recorder = record.New("naive-bayes-sample", trace.Plain, c.spec(), struct{ Seed int64 }{options.Seed})
		s.Trace = &d.recorder.Trace
	}
	prior := newChoice(c.Classes, c.bayes.Prior)
	for d.row = range count {
		if d.row == explainedRows {
			d.recorder = nil
		} else if d.recorder != nil {
			d.recorder.Section("drawn-row", record.Ordinal(d.row))
		}
		class := d.pick(prior, "drawnClass", "")
		s.Labels.Indexes[d.row] = int32(class)
		if cells, words := d.draw(class, length); c.Documents {
			s.Documents = append(s.Documents, words)
		} else {
			s.Columns, s.Rows = c.names.Names(), append(s.Rows, cells)
		}
		if d.row%blockRows == 0 {
			if err := job.Progress(d.row, count); err != nil {
				return s, err
			}
		}
	}
	return s, nil
}

func (c *Classifier) newDrawer(seed int64) *drawer {
	d := &drawer{Classifier: c, source: rand.New(random.New(seed, 0)), values: make([][]*choice, len(c.features))}
	var names []string
	for j := range c.bayes.Features {
		f := &c.bayes.Features[j]
		if f.Family == Multinomial {
			d.counted, names = append(d.counted, j), append(names, f.Name)
		}
		for _, shares := range f.Table {
			d.values[j] = append(d.values[j], newChoice(c.features[j].values.Names(), shares))
		}
	}
	for class := range c.Classes {
		shares := make([]float64, len(d.counted))
		for i, j := range d.counted {
			shares[i] = c.bayes.Features[j].Probabilities[class]
		}
		d.words = append(d.words, newChoice(names, shares))
	}
	return d
}

// pick never gives a name whose share is 0.
func (d *drawer) pick(from *choice, kind, index string) int {
	u := d.source.Float64()
	target := u * from.running[len(from.running)-1]
	picked := sort.Search(len(from.running)-1, func(i int) bool { return from.running[i] > target })
	if d.recorder != nil {
		key, args := record.Kind(kind).At(d.row), []trace.Expression{record.Given("uniform", u)}
		for _, share := range from.shares {
			args = append(args, record.Given("feature", share))
		}
		if kind != "drawnClass" {
			key = key.Of(index)
		}
		d.recorder.Step(key, trace.Name(from.names[picked]), record.Labelled(trace.Draw, from.names, args...))
	}
	return picked
}

// draw returns the cells of a row, or the words of a document.
func (d *drawer) draw(class, length int) (cells []any, words []string) {
	xs := make([]float64, len(d.features))
	for i := range length {
		j := d.counted[d.pick(d.words[class], "drawnToken", record.Ordinal(i))]
		xs[j], words = xs[j]+1, append(words, d.names.Names()[j])
	}
	for j := range d.bayes.Features {
		f := &d.bayes.Features[j]
		switch f.Family {
		case Categorical:
			from := d.values[j][class]
			cells = append(cells, from.names[d.pick(from, "drawnFeature", f.Name)])
			continue
		case Bernoulli:
			p := f.Probabilities[class]
			if d.pick(&choice{[]string{"1", "0"}, []float64{p, 1 - p}, []float64{p, 1}}, "drawnFeature", f.Name) == 0 {
				xs[j], words = 1, append(words, f.Name)
			}
		case Gaussian:
			xs[j] = d.normal(f, class)
		}
		if !d.Documents {
			cells = append(cells, xs[j])
		}
	}
	return cells, words
}

func (d *drawer) normal(f *NaiveBayesFeature, class int) float64 {
	z, variance := d.source.NormFloat64(), f.Variances[class]
	x := f.Means[class] + float64(math.Sqrt(variance)*z)
	if d.recorder != nil {
		deviation := record.Apply(trace.Sqrt, record.Slipping(record.Given("variance", variance), trace.VarianceAsDeviation, variance*variance))
		formula := record.Score(record.Given("mean", f.Means[class]), record.Times(deviation, record.Given("normal", z)))
		d.recorder.Number(record.Kind("drawnFeature").At(d.row).Of(f.Name), x, formula)
	}
	return x
}
