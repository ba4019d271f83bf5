package montecarlo

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/formula"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
)

// callCost is the price of one call of the caller's code, in operations.
const callCost = 200

// function is a checked expression or density.
type function struct {
	// dimension is 0 for a constant and for code, which take any point.
	dimension int
	cost      float64
	at        func(point []float64) float64
}

// density is a checked target or proposal. Its function is the logarithm.
type density struct {
	function
	// constant says that it is a formula without variables.
	constant bool
	// spec is what a trace holds of it.
	spec any
	// A named density has a point near its middle, and can be drawn from.
	centre []float64
	draw   func(point []float64, source *random.Source)
	// parts are the coordinates, if they are independent.
	parts []scalar
}

// scalar is a density of one number, which is 0 outside [low, high].
type scalar struct {
	low, centre, high float64
	logAt             func(x float64) float64
	draw              func(source *random.Source) float64
}

func (e *Expression) compile() (function, error) {
	if e.Func != nil {
		return function{0, callCost, e.Func}, nil
	}
	compiled, err := formula.Compile(e.Text)
	if err != nil {
		return function{}, err
	}
	return function{compiled.Dimension, 10 * float64(compiled.Len()), compiled.At}, nil
}

func (f Formula) density() (*density, error) {
	if (f.LogDensity == nil) == (f.Density == nil) {
		return nil, fault.InvalidModel.Because("one-formula")
	}
	expression := cmp.Or(f.LogDensity, f.Density)
	written, err := expression.compile()
	d := &density{function: written, constant: written.dimension == 0 && expression.Func == nil, spec: f}
	if f.LogDensity != nil {
		return d, fault.At(err, "logDensity")
	}
	d.at = func(point []float64) float64 { return numeric.Log(written.at(point)) }
	return d, fault.At(err, "density")
}

// independent returns the product of some densities, one for each coordinate.
func independent(spec any, parts ...scalar) *density {
	d := &density{spec: spec, parts: parts}
	d.dimension, d.cost = len(parts), 50*float64(len(parts))
	for i := range parts {
		d.centre = append(d.centre, parts[i].centre)
	}
	d.at = func(point []float64) (log float64) {
		for i, x := range point {
			if x < parts[i].low || x > parts[i].high {
				return math.Inf(-1)
			}
			log += parts[i].logAt(x)
		}
		return log
	}
	d.draw = func(point []float64, source *random.Source) {
		for i := range point {
			point[i] = parts[i].draw(source)
		}
	}
	return d
}

// readProposal checks a proposal for a target of this dimension, which is 0 if any will do.
func readProposal(proposal Proposal, dimension int) (*density, error) {
	if proposal == nil {
		return nil, fault.InvalidInput.Because("missing").At("options", "proposal")
	}
	q, err := proposal.density()
	if err != nil {
		return nil, fault.At(check.AsInput(err), "options", "proposal")
	}
	switch {
	case dimension == 0, dimension == q.dimension:
		return q, nil
	case len(q.parts) == 1:
		return independent(q.spec, slices.Repeat(q.parts, dimension)...), nil
	}
	return nil, otherDimension(q.dimension, dimension).At("options", "proposal")
}

func otherDimension(found, expected int) *fault.Error {
	return fault.InvalidInput.Because("target-dimension", "found", found, "expected", expected)
}

// parameter is a named list of numbers, or one number for all the coordinates.
type parameter struct {
	name     string
	values   []float64
	positive bool
}

// perCoordinate checks parameters, and returns each with this many numbers, or with as many as the longest has.
func perCoordinate(code fault.Code, dimension int, parameters ...parameter) ([][]float64, error) {
	longest := 1
	for _, p := range parameters {
		longest = max(longest, len(p.values))
	}
	dimension = cmp.Or(dimension, longest)
	var lists [][]float64
	for _, p := range parameters {
		for _, x := range p.values {
			if !numeric.IsFinite(x) {
				return nil, code.Because("not-finite", "found", x).At(p.name)
			}
			if p.positive && x <= 0 {
				return nil, code.Because("not-above-zero", "found", x).At(p.name)
			}
		}
		if len(p.values) != 1 && len(p.values) != dimension {
			return nil, code.Because("list-length", "found", len(p.values), "expected", dimension).At(p.name)
		}
		lists = append(lists, slices.Repeat(p.values, dimension/len(p.values)))
	}
	return lists, nil
}

// orDefault returns a list that was given, or else the one number.
func orDefault(given []float64, fallback float64) []float64 {
	if given == nil {
		return []float64{fallback}
	}
	return given
}
