package estimate

import (
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// priorPart is what the prior adds to a statistic of the data.
func priorPart(x float64) trace.Expression {
	return record.Slipping(record.Given("hyperparameter", x), trace.PriorPartOmitted, 0)
}

// modeShift is what a mode's formula subtracts and a mean's does not.
func modeShift(x float64) trace.Expression {
	return record.Slipping(record.Constant(x), trace.MeanForMode, 0)
}

func sampleSize(n float64) trace.Expression {
	return record.Slipping(record.Count(n), trace.SampleSizeOmitted, 1)
}

func variance(x float64) trace.Expression {
	return record.Slipping(record.Given("variance", x), trace.VarianceAsDeviation, x*x)
}

// recordSum records the sum of the observations.
func recordSum(r *record.Recorder, observations []float64, sum float64) trace.Expression {
	terms := make([]trace.Expression, len(observations))
	for i, x := range observations {
		terms[i] = record.Given("observation", x)
	}
	return r.Sum(record.Kind("observedSum"), sum, terms)
}
