package network

import (
	"cmp"
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/exact"
	"pgmkit/engine/internal/worksheet"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Method is a way to answer a query.
type Method string

// The exact methods.
const (
	// Auto takes whichever of the others costs least.
	Auto Method = "auto"
	// Enumeration adds up the probability of every assignment. It suits only small networks.
	Enumeration Method = "enumeration"
	// VariableElimination sums the variables out one at a time, once for each variable asked for.
	VariableElimination Method = "variable-elimination"
	// JunctionTree gives all the marginals from two sweeps of messages.
	JunctionTree Method = "junction-tree"
)

var exactMethods = []Method{
	exact.Auto:                Auto,
	exact.Enumeration:         Enumeration,
	exact.VariableElimination: VariableElimination,
	exact.JunctionTree:        JunctionTree,
}

// QueryOptions is a question, and how to answer it.
type QueryOptions struct {
	Question
	// Joint asks for the joint distribution of the queried variables as well as their marginals.
	Joint bool
	// Method is the algorithm. "enumeration", "variable-elimination", "junction-tree" and, on a tree, "sum-product" are
	// exact. "loopy-bp", "mean-field", "likelihood-weighting" and "rejection" estimate. Default: "auto", which takes the
	// cheapest of the first three.
	Method Method
	// Order lists variables to eliminate first, in this order; the rest follow in one that keeps the factors small. A
	// variable that is observed, irrelevant or being asked for is passed over, so one list serves every query. It is for
	// "variable-elimination", which it makes the default, and "junction-tree".
	Order []string
	Approximation
	trace.Options
	WorkingLimit
}

// Posterior is what the evidence says about the queried variables.
type Posterior struct {
	// Marginals gives the probability of each state of each queried variable.
	Marginals data.ByState
	// LogEvidence is the natural logarithm of the probability of the evidence, and 0 without any. With virtual
	// evidence, each assignment's probability is first multiplied by its weights, so it may be above 0.
	LogEvidence float64
	// Method is the algorithm that was used, never "auto".
	Method Method
	// Joint is the joint distribution of the queried variables, where it was asked for.
	Joint *Joint
	Accuracy
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Joint is a distribution over several variables.
type Joint struct {
	// Scope names the variables, in the order of the query.
	Scope []string
	// Values has one probability for each combination of their states, the last variable varying fastest.
	Values []float64
}

// Prepare builds the network's junction tree, which makes later queries much faster. A network that is too dense for
// that, or lacks a table, is left as it is: its queries are planned one by one.
func (n *Network) Prepare(job *work.Job) (err error) {
	if n.chained != nil {
		return n.chained.Prepare(job)
	}
	if n.prepared == nil && n.incomplete == nil {
		n.prepared, err = exact.Prepare(job, &n.model)
	}
	return err
}

// Query returns the posterior of some variables of a Bayesian network. Evidence of probability zero is an error,
// whether or not the queried variables depend on it. The time and memory of an exact method grow exponentially with the
// treewidth of what is left of the network after pruning, and a query past the job's limits is refused before the work
// starts.
func (n *Network) Query(job *work.Job, options QueryOptions) (Posterior, error) {
	if err := n.needBayes(); err != nil {
		return Posterior{}, err
	}
	return n.posterior(job, options)
}

// posterior answers for either kind of network. Its LogEvidence is the logarithm of the weight of the evidence.
func (n *Network) posterior(job *work.Job, options QueryOptions) (Posterior, error) {
	if err := cmp.Or(check.Choice(options.Method, "method", slices.Concat(exactMethods, approximateMethods)...), checkForm(options.Form)); err != nil {
		return Posterior{}, err
	}
	eliminates := slices.Contains([]Method{"", Auto, VariableElimination, JunctionTree}, options.Method)
	if options.Order != nil && !eliminates {
		return Posterior{}, onlyFor("order", VariableElimination, JunctionTree)
	}
	if n.chained != nil && eliminates && (n.unwritten != nil || options.Order == nil) && !options.Explain {
		n = n.chained
	}
	p, err := n.pose(options.Question)
	if err != nil {
		return Posterior{}, err
	}
	answer := p.answerExactly
	if slices.Contains(approximateMethods, options.Method) {
		answer = p.approximate
	}
	posterior, err := answer(job, options)
	return posterior, p.blame(err)
}

func (p *posed) answerExactly(job *work.Job, options QueryOptions) (Posterior, error) {
	if err := options.unused(options.Method); err != nil {
		return Posterior{}, err
	}
	method := max(exact.Auto, exact.Method(slices.Index(exactMethods, options.Method)))
	question, working, err := p.exactQuestion(job, exact.Question{Joint: options.Joint, Method: method}, options.Order, options.Explain, options.WorkingLimit)
	if err != nil {
		return Posterior{}, err
	}
	answer, err := exact.Query(job, &p.model, p.prepared, question)
	if err != nil {
		return Posterior{}, err
	}
	posterior := Posterior{Marginals: p.byState(p.query, answer.Marginals), LogEvidence: answer.LogZ, Method: exactMethods[answer.Method]}
	if !p.IsMarkov() && !p.asked.observes() { // an intervention is certain, whatever rounding says
		posterior.LogEvidence = 0
	}
	if options.Joint {
		posterior.Joint = &Joint{Scope: p.names(p.query), Values: answer.Joint}
	}
	if working != nil {
		if p.asked.observes() {
			working.Outcome = worksheet.Outcome{LogWeight: answer.LogZ, LogPartition: p.knownPartition(job)}
		}
		input := queryInput{p.traceQuestion(), options.Joint, posterior.Method, options.Order}
		posterior.Trace = working.Write(string(posterior.Method), options.Form, p.traceModel(), input)
	}
	return posterior, nil
}

// exactQuestion completes a question, and starts its working if that is wanted.
func (p *posed) exactQuestion(job *work.Job, question exact.Question, order []string, explain bool, limit WorkingLimit) (_ exact.Question, working *worksheet.Exact, err error) {
	question.Query, question.Evidence = p.query, p.evidence
	maxTerms, err := check.Count(limit.MaxTerms, "maxTerms", math.MaxInt, 1)
	if err != nil {
		return question, nil, err
	}
	if order != nil {
		question.Order, err = p.indexes(order)
	}
	if explain {
		working = worksheet.NewExact(job, &p.model, question)
		working.Origins, working.MaxTerms, question.Approve = p.origins(), float64(maxTerms), working.Plan
	}
	return question, working, fault.At(err, "options", "order")
}
