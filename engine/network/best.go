package network

import (
	"pgmkit/engine/data"
	"pgmkit/engine/internal/exact"
	"pgmkit/engine/internal/worksheet"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// MostProbableOptions is a question whose answer is one assignment.
type MostProbableOptions struct {
	Question
	// Order lists variables to eliminate first, in this order, as in bnQuery. Those that are summed out always go before
	// those of the query.
	Order []string
	trace.Options
	WorkingLimit
}

// Explanation is the most probable assignment of the queried variables.
type Explanation struct {
	// Assignment gives the state of each queried variable. Of assignments that tie, to 12 digits, it is the one with the
	// lowest state of the first variable, then of the second, and so on.
	Assignment data.Named[string]
	// LogProbability is the natural logarithm of the probability of the assignment together with the evidence. It is left
	// out, with a warning, for a Markov network that is too dense to normalise.
	LogProbability *float64
	// LogWeight is the same before it is divided by the partition function, which is 1 in a Bayesian network.
	LogWeight float64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// MostProbable returns the likeliest joint state of the queried variables, in either kind of network. Any other
// variables without evidence are summed out first, which is marginal MAP, and may cost far more than a query.
func (n *Network) MostProbable(job *work.Job, options MostProbableOptions) (Explanation, error) {
	if err := checkForm(options.Form); err != nil {
		return Explanation{}, err
	}
	if n.chained != nil && n.unwritten != nil && !options.Explain { // summing out the links costs as much as a table
		n = n.chained
	}
	p, err := n.pose(options.Question)
	if err != nil {
		return Explanation{}, err
	}
	question, working, err := p.exactQuestion(job, exact.Question{}, options.Order, options.Explain, options.WorkingLimit)
	if err != nil {
		return Explanation{}, err
	}
	best, err := exact.MostProbable(job, &p.model, question)
	if err != nil {
		return Explanation{}, n.blameFactors(job, p.blame(err))
	}
	result := Explanation{Assignment: data.Named[string]{Names: p.names(p.query), Values: make([]string, len(p.query))}, LogWeight: best.LogWeight}
	for i, v := range p.query {
		result.Assignment.Values[i] = p.model.Variables[v].States[best.States[v]]
	}
	if n.IsMarkov() {
		result.LogProbability, err = n.normalised(job, &QueryOptions{Question: options.Question}, best.LogWeight, "logProbability")
	} else {
		if len(options.Likelihood.Names) == 0 {
			result.LogWeight = min(result.LogWeight, 0) // rounding must not make a probability exceed 1
		}
		result.LogProbability = new(result.LogWeight)
	}
	if working != nil && err == nil {
		working.Outcome = worksheet.Outcome{LogWeight: best.LogWeight, LogPartition: p.knownPartition(job), Best: best.States}
		result.Trace = working.Write(working.BestAlgorithm(), options.Form, p.traceModel(), bestInput{p.traceQuestion(), options.Order})
	}
	return result, err
}
