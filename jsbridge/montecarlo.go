package jsbridge

import (
	"pgmkit/engine/fault"
	"pgmkit/engine/mixture"
	"pgmkit/engine/montecarlo"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var montecarloSection = table.Section{Title: "Monte Carlo", Operations: []*table.Operation{
	// Draws independently from a target p̃, which need not integrate to 1. Each proposal x from q is kept with the chance
	// p̃(x) / (bound × q(x)).
	table.Define("rejectionSample(target, options)", montecarlo.Rejection).WithHost(),

	// Draws from a proposal q, and weighs each draw x by p̃(x) / q(x), so that weighted averages are those of the target.
	table.Define("importanceSample(target, options)", montecarlo.Importance).WithHost(),

	// Runs a Markov chain whose draws come to follow the target. It moves from x to a proposal x′ with the chance
	// min(1, p̃(x′) q(x | x′) / (p̃(x) q(x′ | x))), and otherwise repeats x.
	table.Define("metropolisHastings(target, options)", montecarlo.MetropolisHastings).WithHost(),

	// Computes a density of one or two dimensions on a grid, for drawing it.
	table.Define("tabulateDensity(target, options)", montecarlo.Tabulate).WithHost(),
}}

// The functions that a call may be given. Only their place crosses, and the host keeps them by these numbers.
const (
	targetSlot = iota
	expectationSlot
)

var evaluate func(slot int, point []float64) float64

// CallBack sets how a JavaScript function among the running call's arguments is evaluated at a point.
func CallBack(call func(slot int, point []float64) float64) { evaluate = call }

// namedDensity is a proposal that is told by its type.
type namedDensity montecarlo.Proposal

func init() {
	named := []montecarlo.Proposal{
		nameDensity(montecarlo.Normal{}, "normal", "NormalDensity"),
		nameDensity(montecarlo.Uniform{}, "uniform", "UniformDensity"),
		nameDensity(montecarlo.Beta{}, "beta", "BetaDensity"),
		nameDensity(montecarlo.Gamma{}, "gamma", "GammaDensity"),
		nameDensity(montecarlo.StudentT{}, "student-t", "StudentTDensity"),
		nameDensity(montecarlo.Mixture{}, "gaussian-mixture", ""),
	}
	for _, density := range named {
		codec.Union[namedDensity]("", density)
		codec.Union("ProposalDensity", density)
		codec.Union[montecarlo.Target]("TargetDensity", density)
	}
	codec.Union[montecarlo.Target]("TargetDensity", montecarlo.Formula{}, pointFunction{})
	codec.For[pointFunction]().Input = "PointFunction"
	codec.For[montecarlo.Formula]().Name = "FormulaDensity"
	codec.For[montecarlo.Bins]().Name = "HistogramBins"
	codec.For[montecarlo.Proposed]().Name = "ProposedPoint"
	codec.For[montecarlo.Replay]().Name = "SamplerReplay"
	codec.Reads("", readTarget)
	codec.Reads("", readProposal)
	codec.Reads("ModelInput<GaussianMixtureModel>", func(c *codec.Call, value wire.Value) (montecarlo.Mixture, error) {
		model, err := codec.As[*mixture.Model](c, value)
		return montecarlo.Mixture{Model: model}, err
	})
	codec.Reads("string | PointFunction", func(c *codec.Call, value wire.Value) (montecarlo.Expression, error) {
		return readExpression(c, value, targetSlot)
	})
	codec.Reads("string | PointFunction", func(c *codec.Call, value wire.Value) (montecarlo.Quantity, error) {
		expression, err := readExpression(c, value, expectationSlot)
		return montecarlo.Quantity(expression), err
	})
	codec.Writes("", func(c *codec.Call, expression *montecarlo.Expression) {
		if expression.Func != nil {
			c.Out.Null()
		} else {
			c.Out.Text(expression.Text)
		}
	})
	codec.Writes("PerDraw<F>", func(c *codec.Call, weights *montecarlo.Weights) {
		if c.Flat {
			c.Out.Floats(*weights)
		} else {
			c.Out.Numbers(*weights)
		}
	})
}

// pointFunction stands for a bare function among the types of a target.
type pointFunction struct{ montecarlo.Formula }

func nameDensity[Spec montecarlo.Proposal](spec Spec, tag, typeScript string) Spec {
	entry := codec.For[Spec]()
	entry.Tag, entry.Name = tag, typeScript
	return spec
}

func isFunction(value wire.Value) bool {
	return value.Kind() == wire.Foreign && value.Text() == "function"
}

func readExpression(c *codec.Call, value wire.Value, slot int) (montecarlo.Expression, error) {
	if isFunction(value) {
		return montecarlo.Expression{Func: func(point []float64) float64 { return evaluate(slot, point) }}, nil
	}
	text, err := codec.As[string](c, value)
	return montecarlo.Expression{Text: text}, err
}

// holdsModel reports whether a value is a handle, or a result with a model in it.
func holdsModel(value wire.Value) bool {
	return value.Kind() == wire.Handle || value.Field("model").Kind() != wire.Null
}

func readProposal(c *codec.Call, value wire.Value) (montecarlo.Proposal, error) {
	if holdsModel(value) {
		return codec.As[montecarlo.Mixture](c, value)
	}
	if posterior := value.Field("posterior"); posterior.Kind() == wire.Object {
		value = posterior
	}
	return codec.As[namedDensity](c, value)
}

func readTarget(c *codec.Call, value wire.Value) (montecarlo.Target, error) {
	strict := &codec.Call{Job: c.Job, Code: fault.InvalidModel}
	switch {
	case isFunction(value):
		expression, err := readExpression(c, value, targetSlot)
		return montecarlo.Formula{LogDensity: &expression}, err
	case value.Kind() == wire.String:
		return nil, fault.InvalidModel.Because("one-formula")
	case holdsModel(value), value.Field("type").Kind() != wire.Null, value.Field("posterior").Kind() != wire.Null:
		return readProposal(strict, value)
	}
	return codec.As[montecarlo.Formula](strict, value)
}
