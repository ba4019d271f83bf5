package network

import (
	"cmp"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/variational"
)

// The methods that work by local updates on the factor graph.
const (
	// SumProduct passes each message once. It is exact, and needs a graph that has no loop once the observed variables
	// are taken out, such as a polytree.
	SumProduct Method = "sum-product"
	// LoopyBP repeats the same messages until they settle. It is approximate where there are loops. The weight of the
	// evidence is the Bethe estimate.
	LoopyBP Method = "loopy-bp"
	// MeanField fits independent variables to the posterior, one at a time. It is approximate, and tends to be too
	// sure. The weight of the evidence is the ELBO, a lower bound.
	MeanField Method = "mean-field"
)

var iterativeMethods = []Method{SumProduct, LoopyBP, MeanField}

// Schedule is an order for the messages of loopy belief propagation.
type Schedule string

// The schedules.
const (
	// Sweeps passes messages in towards the first variable and out again, each using the latest of the others.
	Sweeps Schedule = "sweeps"
	// Parallel computes every message from those of the iteration before.
	Parallel Schedule = "parallel"
)

// Iteration holds the options of the methods that iterate.
type Iteration struct {
	// Iterations is the most times that "loopy-bp" passes every message, or "mean-field" updates every variable.
	// Default: 200.
	Iterations *int
	// Tolerance stops those methods once an iteration moves no probability by this much. With 0, they run all the
	// iterations. Default: 1e-8.
	Tolerance *float64
	// Damping is the share of each factor's old message that "loopy-bp" keeps in the new one, from 0 to 0.99. It calms
	// messages that swing to and fro. Default: 0.
	Damping *float64
	// Schedule is the order of the messages in "loopy-bp". Default: "sweeps", in to the first variable and out again,
	// which settles a tree in one iteration. With "parallel", each is computed from those of the iteration before.
	Schedule Schedule
	// Start gives "mean-field" its first weights for some variables, one for each state; the others start uniform.
	// Default: uniform, unless that gives weight to a zero of some table or ends on a saddle point.
	Start data.Named[[]float64]
}

// Convergence says how an iteration went.
type Convergence struct {
	// Converged is false if "loopy-bp" or "mean-field" ran out of iterations. True does not make the answer exact.
	Converged *bool
	// History is their objective before the first iteration and after each: the Bethe estimate, or the ELBO, which
	// never falls.
	History []float64 `pgm:"optional"`
	// ELBO is the bound that "mean-field" reached. It is under the logarithm of the weight of the evidence by the
	// divergence KL(q ‖ p) from its answer to the true posterior.
	ELBO *float64
}

func (o Iteration) unused(method Method) error {
	iterates := method == LoopyBP || method == MeanField
	switch {
	case o.Iterations != nil && !iterates:
		return onlyFor("iterations", LoopyBP, MeanField)
	case o.Tolerance != nil && !iterates:
		return onlyFor("tolerance", LoopyBP, MeanField)
	case o.Damping != nil && method != LoopyBP:
		return onlyFor("damping", LoopyBP)
	case o.Schedule != "" && method != LoopyBP:
		return onlyFor("schedule", LoopyBP)
	case len(o.Start.Names) > 0 && method != MeanField:
		return onlyFor("start", MeanField)
	}
	return nil
}

// onlyFor refuses an option, and names the methods that take it.
func onlyFor(option string, methods ...Method) error {
	names := make([]string, len(methods))
	for i, method := range methods {
		names[i] = string(method)
	}
	return fault.InvalidInput.Because("only-for-methods", "methods", names).At("options", option)
}

func (o Iteration) settings() (variational.Settings, error) {
	iterations, badIterations := check.Count(o.Iterations, "iterations", 200, 0)
	tolerance, badTolerance := check.Number(o.Tolerance, "tolerance", 1e-8, 0, 1)
	damping, badDamping := check.Number(o.Damping, "damping", 0, 0, 0.99)
	settings := variational.Settings{Iterations: iterations, Tolerance: tolerance, Damping: damping, Parallel: o.Schedule == Parallel}
	return settings, cmp.Or(badIterations, badTolerance, badDamping, check.Choice(o.Schedule, "schedule", Sweeps, Parallel))
}
