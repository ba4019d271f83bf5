package record

import (
	"pgmkit/engine/trace"
)

// Given is a number of the model or the input.
func Given(role string, value float64, about ...string) trace.Expression {
	return trace.Expression{Op: trace.Given, Value: trace.Number(value), Role: role, About: about}
}

// Fact is a name or a set of names that follows from a graph or a rule, not from arithmetic. The labels are all the
// names that an answer could hold.
func Fact(value trace.Value, labels []string) trace.Expression {
	return trace.Expression{Op: trace.Given, Value: value, Labels: labels}
}

// Apply is an operation on some arguments.
func Apply(op trace.Op, args ...trace.Expression) trace.Expression {
	return trace.Expression{Op: op, Args: args}
}

// Combine is a sum, a product or a maximum. Of one argument, it is that argument.
func Combine(op trace.Op, args ...trace.Expression) trace.Expression {
	if len(args) == 1 {
		return args[0]
	}
	return Apply(op, args...)
}

// Score is a sum of numbers that are not weights, which nobody would mistake for a maximum.
func Score(args ...trace.Expression) trace.Expression {
	if len(args) == 1 {
		return args[0]
	}
	return trace.Expression{Op: trace.Sum, Args: args, Role: "score"}
}

// Labelled is an operation that chooses among labelled arguments.
func Labelled(op trace.Op, labels []string, args ...trace.Expression) trace.Expression {
	return trace.Expression{Op: op, Args: args, Labels: labels}
}
