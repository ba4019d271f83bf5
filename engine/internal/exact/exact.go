// Package exact computes posteriors without approximation, in directed and undirected models alike.
//
// A query is pruned to a problem, planned by one of three methods, checked against the limits, and only then run.
package exact

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// Method is an exact algorithm.
type Method int

// The methods. Auto takes the cheapest of the next three, and MaxProduct is that of [MostProbable].
const (
	Auto Method = iota
	Enumeration
	VariableElimination
	JunctionTree
	MaxProduct
)

// Question is what is asked of a model.
type Question struct {
	// Query lists distinct variables, which may be observed.
	Query    []int
	Evidence factor.Evidence
	// Joint asks for the joint distribution of the query as well.
	Joint  bool
	Method Method
	// Order, unless nil, lists distinct variables that go before the others, in this order, wherever they are
	// eliminated. Auto is then VariableElimination.
	Order []int
	// Approve, unless nil, is told which method will answer, before any long work. Its error ends the query.
	Approve func(Method) error
}

func (q *Question) approve(method Method) error {
	if q.Approve == nil {
		return nil
	}
	return q.Approve(method)
}

// Answer is a posterior.
type Answer struct {
	// Marginals has a distribution for each variable of the query.
	Marginals [][]float64
	// Joint is over the query, its last variable varying fastest. It is nil unless asked for.
	Joint []float64
	// LogZ is the logarithm of the product of all factors and likelihoods, summed over the assignments that agree with
	// the evidence. In a Bayesian network that sum is the probability of the evidence.
	LogZ float64
	// Method is the one that was used.
	Method Method
}

// Query answers a question. Prepared may be nil; otherwise it must come from the same model.
func Query(job *work.Job, model *factor.Model, prepared *Prepared, question Question) (Answer, error) {
	answer, err := solve(job, model, prepared, question)
	switch {
	case err != nil:
		return Answer{}, err
	case math.IsInf(answer.LogZ, -1):
		return Answer{}, fault.ImpossibleEvidence.Because("impossible-evidence")
	case model.ParentsFirst != nil && len(question.Evidence.Likelihoods) == 0:
		// Rounding must not make a probability exceed 1, or that of no evidence differ from it.
		if answer.LogZ > 0 || !observesAny(question.Evidence.States) {
			answer.LogZ = 0
		}
	}
	return answer, nil
}

func observesAny(states []int) bool {
	for _, state := range states {
		if state != factor.Unobserved {
			return true
		}
	}
	return false
}

func solve(job *work.Job, model *factor.Model, prepared *Prepared, question Question) (Answer, error) {
	if question.Order != nil && question.Method == Auto {
		question.Method = VariableElimination
	}
	if question.Method != Auto { // a refusal need not wait for the plan
		if err := question.approve(question.Method); err != nil {
			return Answer{}, err
		}
		question.Approve = nil
	}
	usable := prepared != nil && !question.Joint && question.Order == nil && (question.Method == Auto || question.Method == JunctionTree)
	if usable && (question.Method == JunctionTree || prepared.beatsPlanning(len(model.Variables), len(question.Query))) {
		if answer, ok := prepared.answer(question); ok {
			return answer, question.approve(JunctionTree)
		}
		usable = false
	}
	p := newProblem(job, model, question)
	if question.Joint {
		entries := graph.Entries(p.sizes, question.Query)
		if err := job.Afford(work.Cost{Bytes: 2 * p.tableBytes(entries)}, "smaller-joint"); err != nil {
			return Answer{}, err
		}
	}
	chosen, err := p.choose(question.Method)
	if usable && fault.CodeOf(err) != fault.Aborted && (err != nil || prepared.tree.Operations() < chosen.cost.Operations) {
		if answer, ok := prepared.answer(question); ok {
			return answer, question.approve(JunctionTree)
		}
	}
	if err == nil {
		err = question.approve(chosen.method)
	}
	if err != nil {
		return Answer{}, err
	}
	answer, err := chosen.run(&meter{Meter: progress.New(job, chosen.cost.Operations, 1)})
	if err != nil || math.IsInf(answer.LogZ, -1) {
		return answer, err
	}
	answer.Method = chosen.method
	return p.withObserved(answer, question), nil
}

// withObserved extends an answer about the hidden variables of the query to the observed ones, which are certain.
func (p *problem) withObserved(answer Answer, question Question) Answer {
	if len(p.query) == len(question.Query) {
		return answer
	}
	hidden := answer.Marginals
	answer.Marginals = make([][]float64, len(question.Query))
	var scope []int // without the variables of one state, which do not change the layout
	var certain []factor.Factor
	for i, v := range question.Query {
		if p.states[v] == factor.Unobserved {
			answer.Marginals[i], hidden = hidden[0], hidden[1:]
		} else {
			answer.Marginals[i] = make([]float64, p.sizes[v])
			answer.Marginals[i][p.states[v]] = 1
		}
		if question.Joint && p.sizes[v] > 1 {
			scope = append(scope, v)
			if p.states[v] != factor.Unobserved {
				certain = append(certain, factor.Factor{Scope: []int{v}, Sizes: []int{p.sizes[v]}, Values: answer.Marginals[i]})
			}
		}
	}
	if len(certain) > 0 {
		joint := factor.Factor{Scope: p.query, Sizes: p.sizesOf(p.query), Values: answer.Joint}
		joint, _ = factor.Product(append(certain, joint)...).Project(factor.Sum, scope).Normalize()
		answer.Joint = joint.Values
	}
	return answer
}

// readTable answers from a table that has all the hidden variables of the query, and whose total is Z.
func (p *problem) readTable(table factor.Factor) Answer {
	answer := Answer{Marginals: make([][]float64, len(p.query)), LogZ: table.Project(factor.Sum, nil).Log(0)}
	if p.joint {
		answer.Joint = distribution(table, p.query)
	}
	for i := range p.query {
		answer.Marginals[i] = distribution(table, p.query[i:i+1])
	}
	return answer
}

// distribution returns the marginal of a table, scaled to sum to 1.
func distribution(table factor.Factor, scope []int) []float64 {
	marginal, _ := table.Project(factor.Sum, scope).Normalize()
	return marginal.Values
}
