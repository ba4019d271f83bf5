package classify

import (
	"cmp"
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/chain"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// EvaluateOptions are those of [Classifier.Evaluate].
type EvaluateOptions struct {
	Labelling
	// Bins is the number of equal ranges of confidence in calibration, up to 1,000. Default: 10.
	Bins *int
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// Evaluation says how well a classifier does on labelled rows.
type Evaluation struct {
	// Classes are the model's, in the order of the confusion matrix.
	Classes []string
	// Count is the number of rows that have a label.
	Count int
	// Correct is the number of those whose label is the likeliest class.
	Correct int
	// Accuracy is correct / count.
	Accuracy float64
	// LogLoss is the mean of −ln P(label | row). It is Infinity if the model rules a label out.
	LogLoss float64
	// Confusion counts the rows of each true class (its rows) by the class that they were given (its columns).
	Confusion [][]float64
	// Calibration groups the rows by the probability of their likeliest class. Empty groups are left out.
	Calibration []CalibrationBin
	// CalibrationError is the mean over those rows of the gap between their group's confidence and its accuracy.
	CalibrationError float64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// CalibrationBin holds the rows whose likeliest class has a probability in one range.
type CalibrationBin struct {
	// From is the start of the range, and is not in it.
	From float64
	// To is its end.
	To float64
	// Count is the number of rows.
	Count int
	// Confidence is the mean of that probability.
	Confidence float64
	// Accuracy is the share of the rows that were classified rightly. For a calibrated model, it is near the confidence.
	Accuracy float64
}

const defaultBins, maxBins = 10, 1000

// Evaluate compares the model's answers with the labels of some rows.
func (c *Classifier) Evaluate(job *work.Job, rows Input, options EvaluateOptions) (Evaluation, error) {
	bins, err := check.Count(options.Bins, "bins", defaultBins, 1)
	if err = cmp.Or(err, check.Range(float64(bins), 1, maxBins, "options", "bins")); err != nil {
		return Evaluation{}, err
	}
	if options.Labels == nil && options.Label == "" {
		options.Label = c.Label
	}
	labels, err := options.read(job, &rows, &c.classes)
	if err != nil {
		return Evaluation{}, err
	}
	return c.evaluate(job, &rows, labels, bins, options.Explain)
}

func (c *Classifier) evaluate(job *work.Job, rows *Input, labels labelled, binCount int, explain bool) (v Evaluation, err error) {
	k := c.classes.Len()
	e, err := c.read(job, rows, labels.rows)
	if err = cmp.Or(err, job.Afford(work.Cost{Bytes: 3 * job.RowBytes(k, k)}, "fewer-classes")); err != nil {
		return v, err
	}
	scores, err := c.scores(job, e)
	if err != nil {
		return v, err
	}
	v = Evaluation{Classes: c.Classes, Count: e.count, Confusion: numeric.Rows(make([]float64, k*k), k, k, k)}
	logs, impossible := make([]float64, e.count), []int{}
	for i, label := range labels.classes {
		if row := scores[i*k:][:k]; isImpossible(row) {
			logs[i], impossible = math.Inf(-1), append(impossible, int(labels.rows[i]))
			clear(row)
		} else {
			logs[i] = row[label]
			logs[i] -= numeric.Softmax(row)
		}
	}
	if len(impossible) > 0 {
		warn(job, fault.Warning("rows-without-class", "count", len(impossible)), func(err error) error { return rows.atRow(err, impossible[0]) })
	}
	bins := make([]CalibrationBin, binCount)
	for i, given := range chain.Likeliest(scores, k) {
		confidence := scores[i*k+int(given)]
		if confidence == 0 {
			continue
		}
		bin := &bins[int(math.Ceil(confidence*float64(binCount)*(1-1e-12)))-1] // rounding must not lift 0.7 into the next
		bin.Count++
		bin.Confidence += confidence
		if v.Confusion[labels.classes[i]][given]++; given == labels.classes[i] {
			v.Correct++
			bin.Accuracy++
		}
	}
	v.Accuracy, v.LogLoss = float64(v.Correct)/float64(v.Count), -numeric.Sum(logs)/float64(v.Count)
	v.calibrate(bins, v.Count-len(impossible))
	if explain {
		v.Trace, err = c.explainEvaluation(job, &v, labels, logs)
	}
	return v, err
}

// calibrate turns the totals of the bins into means.
func (v *Evaluation) calibrate(bins []CalibrationBin, rows int) {
	width := float64(len(bins))
	for i, bin := range bins {
		if n := float64(bin.Count); n > 0 {
			v.CalibrationError += math.Abs(bin.Confidence-bin.Accuracy) / float64(rows)
			v.Calibration = append(v.Calibration, CalibrationBin{float64(i) / width, float64(i+1) / width, bin.Count, bin.Confidence / n, bin.Accuracy / n})
		}
	}
}
