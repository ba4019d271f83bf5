package trace

import (
	"math"
	"slices"

	"pgmkit/engine/internal/numeric"
)

// tie is the relative difference under which two results of the same arithmetic count as equal.
const tie = 1e-12

const unlimited = math.MaxInt

// rule is how many arguments an operation takes, and what it makes of them if they and its result are numbers.
type rule struct {
	least, most int
	apply       func(xs []float64) float64
}

var rules = map[Op]rule{
	Given:      {0, 0, nil},
	Earlier:    {0, 0, nil},
	Sum:        {1, unlimited, numeric.Sum},
	Difference: {2, 2, func(xs []float64) float64 { return xs[0] - xs[1] }},
	Product:    {1, unlimited, product},
	Quotient:   {2, 2, func(xs []float64) float64 { return xs[0] / xs[1] }},
	Max:        {1, unlimited, numeric.Max},
	Min:        {1, unlimited, slices.Min[[]float64]},
	Below:      {2, 2, nil},
	Ln:         {1, 1, func(xs []float64) float64 { return numeric.Log(xs[0]) }},
	Exp:        {1, 1, func(xs []float64) float64 { return math.Exp(xs[0]) }},
	Sqrt:       {1, 1, func(xs []float64) float64 { return math.Sqrt(xs[0]) }},
	Digamma:    {1, 1, func(xs []float64) float64 { return numeric.Digamma(xs[0]) }},
	Power:      {2, 2, func(xs []float64) float64 { return math.Pow(xs[0], xs[1]) }},
	LogSumExp:  {1, unlimited, numeric.LogSumExp},
	ArgMax:     {1, unlimited, nil},
	Pick:       {2, unlimited, nil},
	Draw:       {2, unlimited, nil},
	Union:      {1, unlimited, nil},
	NoneEmpty:  {1, unlimited, nil},
}

func product(xs []float64) float64 {
	result := 1.0
	for _, x := range xs {
		result *= x
	}
	return result
}

// Evaluate computes an expression of a valid trace, taking earlier steps from lookup. Where the numbers allow no
// result, it gives NaN or the zero Value.
func (e *Expression) Evaluate(lookup func(id string) Value) Value {
	return evaluator{lookup: lookup}.value(e)
}

// evaluator computes expressions, perhaps as someone would who makes a mistake.
type evaluator struct {
	lookup  func(id string) Value
	mistake *mistake
}

func (v evaluator) value(e *Expression) Value {
	if slip := v.mistake.slip(e); slip != nil && e.Labels != nil && e.Op != Pick {
		return Set(slip.Set...)
	} else if slip != nil {
		return Number(slip.Value)
	}
	op := v.mistake.operation(e)
	switch {
	case op == Union:
		return v.union(e)
	case op == NoneEmpty:
		for i := range e.Args {
			if len(v.value(&e.Args[i]).Set) == 0 {
				return Truth(false)
			}
		}
		return Truth(true)
	case op == Given:
		return v.mistake.given(e)
	case op == Earlier:
		return v.lookup(e.ID)
	case op == Pick:
		if i := slices.Index(e.Labels, v.value(&e.Args[0]).Name); i >= 0 {
			return v.value(&e.Args[i+1])
		}
		return Value{}
	case v.mistake.skips(e):
		return v.value(&e.Args[0])
	}
	numbers := v.numbers(e)
	if op == Below {
		return Truth(numbers[0] < numbers[1])
	}
	if apply := rules[op].apply; apply != nil {
		return Number(apply(numbers))
	}
	if choices := choose(op, numbers); len(choices) > 0 {
		return Name(e.Labels[choices[0]])
	}
	return Value{}
}

func (v evaluator) union(e *Expression) Value {
	var names []string
	for i := range e.Args {
		names = append(names, v.value(&e.Args[i]).Set...)
	}
	return Set(distinct(names)...)
}

func (v evaluator) numbers(e *Expression) []float64 {
	numbers := make([]float64, len(e.Args))
	for i := range e.Args {
		numbers[i] = v.value(&e.Args[i]).Number
	}
	return numbers
}

// choose returns the labels that an ArgMax or a Draw may give: more than one where they tie.
func choose(op Op, numbers []float64) (choices []int) {
	if op == Draw {
		left := numbers[0]
		for i, p := range numbers[1:] {
			if p > 0 && left >= 0 {
				choices, left = []int{i}, left-p
			}
		}
		return choices
	}
	best := numeric.Max(numbers)
	for i, x := range numbers {
		if x >= best-tie*math.Abs(best) {
			choices = append(choices, i)
		}
	}
	return choices
}
