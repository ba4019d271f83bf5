package exact

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

const (
	// expectedQueries is how many queries the search for a small tree may count on to repay it.
	expectedQueries = 100
	// maxPreparing is the most operations that are spent ahead of any question: about a second.
	maxPreparing = 1e8
)

// Prepared is a model's junction tree, calibrated without evidence. It serves one query at a time.
type Prepared struct {
	tree *factor.Calibrated
	logZ float64
}

// Prepare readies a model for many queries. It returns nil where that would not help, as for a model that is too
// dense: each query is then planned by itself. The only error is that the caller stopped it.
func Prepare(job *work.Job, model *factor.Model) (*Prepared, error) {
	everything := Question{Query: make([]int, len(model.Variables))}
	for v := range everything.Query {
		everything.Query[v] = v
	}
	everything.Evidence.States = slices.Repeat([]int{factor.Unobserved}, len(model.Variables))
	p := newProblem(job, model, everything)
	tree, cost := p.findTree(singletons(p.query), expectedQueries)
	// The places take four bytes an entry for each pair of passes that a query makes.
	cost.Bytes += 2 * cost.Operations
	if len(tree.Cliques) == 0 || !p.fits(cost) || cost.Operations > maxPreparing+variableOverhead*float64(len(p.query)) {
		return nil, nil
	}
	j, err := p.calibrate(tree, &meter{Meter: progress.New(job, cost.Operations, 1)})
	if err != nil || math.IsInf(j.logZ, -1) {
		return nil, err
	}
	forest := factor.Forest{Parents: tree.Parents, Separators: tree.Separators, Homes: make([]int, len(model.Variables))}
	for i, v := range p.query {
		forest.Homes[v] = tree.Homes[len(p.factors)+i]
	}
	prepared := &Prepared{tree: factor.NewCalibrated(model.Variables, forest, j.beliefs)}
	if prepared.tree == nil {
		return nil, nil
	}
	if model.ParentsFirst == nil {
		prepared.logZ = j.logZ
	}
	return prepared, nil
}

// beatsPlanning reports whether the tree is too cheap, or the query too wide, for pruning to be worth a look.
func (p *Prepared) beatsPlanning(variables, asked int) bool {
	return 2*asked >= variables || p.tree.Operations() < variableOverhead*float64(variables)/4
}

// answer returns false if the evidence takes the tree beyond plain numbers.
func (p *Prepared) answer(question Question) (Answer, bool) {
	marginals, logEvidence, ok := p.tree.Posterior(question.Evidence, question.Query)
	return Answer{Marginals: marginals, LogZ: p.logZ + logEvidence, Method: JunctionTree}, ok
}
