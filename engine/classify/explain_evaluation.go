package classify

import (
	"math"

	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// explainEvaluation takes the confusion matrix and each row's probabilities as given.
func (c *Classifier) explainEvaluation(job *work.Job, v *Evaluation, labels labelled, logs []float64) (*trace.Trace, error) {
	steps := float64(len(c.Classes)*len(c.Classes)+v.Count) + 2
	if err := record.Afford(job, steps, 4*steps); err != nil {
		return nil, err
	}
	r := record.New("classifier-evaluation", trace.Plain, c.spec(), struct{ Rows int }{v.Count})
	r.Section("confusion-matrix")
	var diagonal, losses []trace.Expression
	for i, truth := range c.Classes {
		for j, given := range c.Classes {
			count := record.Slipping(record.Count(v.Confusion[i][j]), trace.ConfusionTransposed, v.Confusion[j][i])
			if cell := r.Number(record.Kind("confusion").Of(truth).Of(given), v.Confusion[i][j], count); i == j {
				diagonal = append(diagonal, cell)
			}
		}
	}
	rows := record.Count(v.Count)
	r.Number(record.Kind("accuracy"), v.Accuracy, record.Over(record.Score(diagonal...), rows))
	r.Section("log-loss")
	for i, log := range logs {
		formula := record.Constant(log)
		if record.FitsPlain(log) {
			formula = record.Ln(record.Given("posterior", math.Exp(log)))
		}
		losses = append(losses, r.Number(record.Kind("labelLog").At(int(labels.rows[i])).Of(c.Classes[labels.classes[i]]), log, formula))
	}
	mean := record.Over(record.Score(losses...), record.Slipping(rows, trace.NotAveraged, 1))
	if !math.IsInf(v.LogLoss, 1) { // a trace has no +∞
		r.Number(record.Kind("logLoss"), v.LogLoss, record.Times(record.Constant(-1), mean))
	}
	return &r.Trace, nil
}
