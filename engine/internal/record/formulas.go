package record

import (
	"slices"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/trace"
)

// Constant is a number of a formula itself, such as the 2 of a square.
func Constant(x float64) trace.Expression { return Given("constant", x) }

// Count is a number of things.
func Count[N int | int32 | float64](n N) trace.Expression { return Given("count", float64(n)) }

// Reading is a number that was observed.
func Reading(x float64) trace.Expression { return Given("reading", x) }

// Times is a product. Of one factor, it is that factor.
func Times(factors ...trace.Expression) trace.Expression { return Combine(trace.Product, factors...) }

// Over is a / b.
func Over(a, b trace.Expression) trace.Expression { return Apply(trace.Quotient, a, b) }

// Minus is a − b.
func Minus(a, b trace.Expression) trace.Expression { return Apply(trace.Difference, a, b) }

// Square is a².
func Square(a trace.Expression) trace.Expression { return Apply(trace.Power, a, Constant(2)) }

// Ln is the natural logarithm.
func Ln(a trace.Expression) trace.Expression { return Apply(trace.Ln, a) }

// Exp is e to a power.
func Exp(a trace.Expression) trace.Expression { return Apply(trace.Exp, a) }

// Slipping adds the value that a mistake gives an expression, unless that gives no finite number.
func Slipping(e trace.Expression, diagnosis trace.Diagnosis, value float64) trace.Expression {
	if numeric.IsFinite(value) {
		e.Slips = append(slices.Clip(e.Slips), trace.Slip{Diagnosis: diagnosis, Value: value})
	}
	return e
}
