package hmm

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/dynamics"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/gaussian"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// looksContinuous reports whether some reading is a list, or a number with a fraction.
func looksContinuous(sequences []data.Sequence) bool {
	return slices.ContainsFunc(sequences, func(sequence data.Sequence) bool {
		_, isPoints := sequence.IsPoints()
		readings, err := sequence.Readings(1)
		if err == nil || isPoints {
			return isPoints || slices.ContainsFunc(readings.Values, hasFraction)
		}
		values, _ := sequence.Distinct() // a stray "NA" among readings is then refused, rather than make symbols of them
		return slices.ContainsFunc(values, func(value data.Value) bool {
			x, _ := data.ParseDecimal(value.String())
			return hasFraction(x) && value == data.Number(x)
		})
	})
}

func hasFraction(x float64) bool { return math.Abs(x-math.Trunc(x)) > 0 }

// newShape returns a model that can read the sequences, and whose states are all alike.
func newShape(job *work.Job, sequences []data.Sequence, options FitOptions, states int, names []string) (m *Model, err error) {
	afford := func(numbersEach float64) error {
		return job.Afford(work.Cost{Bytes: float64(states) * (160*float64(states) + 64*numbersEach)}, "less-training-data")
	}
	m = &Model{}
	switch options.Emission {
	case CategoricalFamily:
		symbols, err := symbolsOf(sequences, options.Symbols)
		if err = cmp.Or(err, afford(float64(symbols.Len()))); err != nil {
			return nil, err
		}
		m.emission = emission.NewCategorical(symbols, slices.Repeat(numeric.Uniform(symbols.Len()), states))
	case PoissonFamily:
		if err := afford(1); err != nil {
			return nil, err
		}
		m.emission = emission.Poisson(slices.Repeat([]float64{1}, states))
	default:
		if m.emission, err = normalShape(sequences, options, states, afford); err != nil {
			return nil, err
		}
	}
	m.dynamics, err = dynamics.New(job, dynamics.Spec{States: names, Transition: slices.Repeat([][]float64{numeric.Uniform(states)}, states)})
	return m, err
}

func symbolsOf(sequences []data.Sequence, given []string) (symbols data.Domain, err error) {
	if given == nil {
		if symbols, err = data.Vocabulary(sequences); err == nil && symbols.Len() == 0 {
			err = errNothingObserved()
		}
		return symbols, fault.At(err, "sequences")
	}
	if symbols, err = data.NewDomain(given); len(given) == 0 {
		err = fault.InvalidInput.Because("empty-list")
	}
	return symbols, fault.At(check.AsInput(err), "options", "symbols")
}

// normalShape gives every component the mean and the variances of all the readings.
func normalShape(sequences []data.Sequence, options FitOptions, states int, afford func(float64) error) (_ *emission.Normal, err error) {
	n, components := &emission.Normal{Dimension: dimensionOf(sequences)}, 1
	switch options.Emission {
	case GaussianMixtureFamily:
		n.Kind = emission.Mixture
		components, err = check.Count(options.Components, "components", 2, 1)
	case AutoregressiveFamily:
		n.Kind = emission.Autoregression
		n.Order, err = check.Count(options.Order, "order", 1, 1)
	default:
	}
	d, width := n.Dimension, float64(n.Dimension)*float64(n.Order+1)
	if err = cmp.Or(err, afford(float64(components)*(4+width*width))); err != nil {
		return nil, err
	}
	all := []emission.Observed{{Readings: data.Steps{Columns: d}}}
	for i, sequence := range sequences {
		observed, err := n.Read(sequence)
		if err = cmp.Or(err, checkSizes(observed.Readings)); err != nil {
			return nil, fault.At(err, "sequences", i)
		}
		all = append(all, observed)
	}
	means, variances := emission.Spread(all)
	covariance := make([]float64, d*d)
	for i, variance := range variances {
		covariance[i*d+i] = max(cmp.Or(variance, 1), 1e-300)
	}
	density, _ := gaussian.New(means, covariance)
	component := emission.Component{Weight: 1 / float64(components), Density: density, Coefficients: make([]float64, n.Order*d*d)}
	n.Components = slices.Repeat([][]emission.Component{slices.Repeat([]emission.Component{component}, components)}, states)
	return n, nil
}

// dimensionOf returns the size of the first reading that is a list, or 1.
func dimensionOf(sequences []data.Sequence) int {
	for _, sequence := range sequences {
		if dimension, ok := sequence.IsPoints(); ok {
			return max(1, dimension)
		}
	}
	return 1
}
