package exact

import (
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// part is a product of factors, to be summed over the hidden variables that they mention.
type part struct {
	variables []int
	factors   []factor.Factor
}

// problem is a question with the evidence absorbed into the factors, and whatever cannot matter left out.
type problem struct {
	part
	job   *work.Job
	sizes []int
	// states is the evidence. A variable with one state counts as observed.
	states []int
	// query lists the hidden variables that are asked for.
	query []int
	joint bool
	// directed says that the model is a Bayesian network.
	directed bool
	// ranks is the question's order as [graph.Interaction.Ranks], or nil.
	ranks []int
	// owners holds, for each factor, the variable whose table it is if no evidence lies at or below that variable, and
	// otherwise None. Such a table matters only to that variable and its descendants.
	owners []int
	// numbers is scratch: an index for each variable of the part at hand.
	numbers []int
}

// role is why a variable's table is needed. A barren variable, with no evidence and no query at or below it, sums to 1.
type role uint8

const (
	barren role = iota
	aboveQuery
	aboveEvidence
)

func newProblem(job *work.Job, model *factor.Model, question Question) *problem {
	n, likelihoods := len(model.Variables), question.Evidence.Likelihoods
	p := &problem{job: job, joint: question.Joint, sizes: make([]int, n), states: slices.Clone(question.Evidence.States), numbers: make([]int, n)}
	for v := range model.Variables {
		if p.sizes[v] = len(model.Variables[v].States); p.sizes[v] == 1 {
			p.states[v] = 0
		}
	}
	if p.directed = model.ParentsFirst != nil; question.Order != nil {
		p.ranks = make([]int, n)
		for i, v := range question.Order {
			p.ranks[v] = i + 1
		}
	}
	p.query = slices.DeleteFunc(slices.Clone(question.Query), func(v int) bool { return p.states[v] != factor.Unobserved })
	room := len(model.Factors) + len(likelihoods)
	p.variables, p.factors, p.owners = make([]int, 0, n), make([]factor.Factor, 0, room), make([]int, 0, room)
	if p.directed {
		p.addAncestors(model, question.Evidence)
	} else {
		p.addEverything(model)
	}
	for i := range likelihoods {
		p.add(&likelihoods[i], graph.None)
	}
	return p
}

func (p *problem) add(f *factor.Factor, owner int) {
	p.factors, p.owners = append(p.factors, f.Condition(p.states)), append(p.owners, owner)
}

// roles gives that of each variable of a Bayesian network.
func (p *problem) roles(model *factor.Model, evidence factor.Evidence) []role {
	roles := make([]role, len(p.sizes))
	for _, v := range p.query {
		roles[v] = aboveQuery
	}
	for i := range evidence.Likelihoods {
		roles[evidence.Likelihoods[i].Scope[0]] = aboveEvidence
	}
	for _, v := range slices.Backward(model.ParentsFirst) {
		if evidence.States[v] != factor.Unobserved {
			roles[v] = aboveEvidence
		}
		for _, parent := range model.Factors[v].Scope {
			roles[parent] = max(roles[parent], roles[v])
		}
	}
	return roles
}

// addAncestors takes the tables of a Bayesian network that are not barren.
func (p *problem) addAncestors(model *factor.Model, evidence factor.Evidence) {
	for v, role := range p.roles(model, evidence) {
		switch role {
		case barren:
			continue
		case aboveQuery:
			p.add(&model.Factors[v], v)
		case aboveEvidence:
			p.add(&model.Factors[v], graph.None)
		}
		if p.states[v] == factor.Unobserved {
			p.variables = append(p.variables, v)
		}
	}
}

// addEverything takes all of an undirected model, with a table of ones for each variable that is in no factor.
func (p *problem) addEverything(model *factor.Model) {
	mentioned := make([]bool, len(p.sizes))
	for i := range model.Factors {
		p.add(&model.Factors[i], graph.None)
		for _, v := range model.Factors[i].Scope {
			mentioned[v] = true
		}
	}
	for v, state := range p.states {
		if state != factor.Unobserved {
			continue
		}
		p.variables = append(p.variables, v)
		if !mentioned[v] {
			p.add(new(factor.Ones([]int{v}, []int{p.sizes[v]})), graph.None)
		}
	}
}

func (p *problem) sizesOf(scope []int) []int { return numeric.Pick(p.sizes, scope) }

// interaction returns the graph of a part, in which vertex i is part.variables[i]. Its scopes are those of the
// factors, and then the extra ones.
func (p *problem) interaction(of part, extra ...[]int) graph.Interaction {
	for i, v := range of.variables {
		p.numbers[v] = i
	}
	g := graph.Interaction{Sizes: p.sizesOf(of.variables), Scopes: make([][]int, 0, len(of.factors)+len(extra))}
	if p.ranks != nil {
		g.Ranks = numeric.Pick(p.ranks, of.variables)
	}
	lists := make([]int, 0, 3*len(of.factors)+len(extra))
	add := func(scope []int) {
		start := len(lists)
		for _, v := range scope {
			lists = append(lists, p.numbers[v])
		}
		g.Scopes = append(g.Scopes, slices.Clip(lists[start:]))
	}
	for i := range of.factors {
		add(of.factors[i].Scope)
	}
	for _, scope := range extra {
		add(scope)
	}
	return g
}
