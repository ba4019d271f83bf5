package record

import (
	"math"

	"pgmkit/engine/trace"
)

// Arithmetic writes the same formula in plain numbers or in logarithms.
type Arithmetic struct {
	Form              trace.Form
	Times, Plus, Over trace.Op
}

// FitsPlain reports whether the number with this logarithm is safely within the range of float64.
func FitsPlain(log float64) bool { return math.Abs(log) < 650 || math.IsInf(log, -1) }

// ArithmeticFor returns the form that was asked for, or logarithms if a number with one of these logarithms would
// underflow or overflow.
func ArithmeticFor(form trace.Form, logs ...[]float64) Arithmetic {
	for _, list := range logs {
		for _, x := range list {
			if !FitsPlain(x) {
				form = trace.Log
			}
		}
	}
	if form == trace.Log {
		return Arithmetic{trace.Log, trace.Sum, trace.LogSumExp, trace.Difference}
	}
	return Arithmetic{trace.Plain, trace.Product, trace.Sum, trace.Quotient}
}

// Weight brings a plain number into the arithmetic.
func (a Arithmetic) Weight(plain trace.Expression) trace.Expression {
	if a.Form == trace.Log {
		return Ln(plain)
	}
	return plain
}

// Normalise divides a weight by the total that it is part of.
func (a Arithmetic) Normalise(weight, total trace.Expression) trace.Expression {
	return trace.Expression{Op: a.Over, Args: []trace.Expression{weight, total}, Role: "normalise"}
}

// FromLog returns the value in the arithmetic of a number with this logarithm.
func (a Arithmetic) FromLog(log float64) float64 {
	if a.Form == trace.Log {
		return log
	}
	return math.Exp(log)
}
