package exact

import (
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/work"
)

// recorder keeps the tables that an algorithm makes. A nil one keeps nothing.
type recorder struct{ tables []factor.Factor }

func (r *recorder) record(tables ...factor.Factor) {
	for i := 0; r != nil && i < len(tables); i++ {
		r.tables = append(r.tables, tables[i].Clone())
	}
}

// Lesson is one run of a method without its shortcuts: an elimination keeps every factor that P(e) needs, and a
// junction tree is that of the whole model, in one piece and without relays.
type Lesson struct {
	// Dropped lists the barren variables, whose tables are left out. Hidden lists the others that are not observed.
	Dropped, Hidden []int
	// Order lists the variables as they are eliminated, from the factors or, for a junction tree, from the graph.
	Order []int
	// Tree has the observed variables in its cliques too, and its root last. It houses the model's factors, then the
	// likelihoods, and then the joint if that is asked for.
	Tree graph.JunctionTree

	method  Method
	problem *problem
}

// NewLesson plans a question by its method, which is not Auto. It does no arithmetic.
func NewLesson(job *work.Job, model *factor.Model, question *Question) (*Lesson, error) {
	p := newProblem(job, model, *question)
	l := &Lesson{Hidden: p.variables, method: question.Method, problem: p}
	if l.method == JunctionTree {
		return l, l.planTree(model, question.Evidence.Likelihoods)
	}
	if model.ParentsFirst != nil {
		for v, role := range p.roles(model, question.Evidence) {
			if role == barren {
				l.Dropped = append(l.Dropped, v)
			}
		}
	}
	if l.method == Enumeration {
		return l, nil
	}
	var cost work.Cost
	if l.method == MaxProduct {
		l.Order, cost = p.findOrder(p.part, nil, p.query, 1)
	} else {
		l.Order, cost = p.findOrder(p.part, p.query, nil, 1)
	}
	return l, job.Afford(cost, "no-explain")
}

func (l *Lesson) planTree(model *factor.Model, likelihoods []factor.Factor) error {
	p := l.problem
	g := graph.Interaction{Sizes: make([]int, len(p.sizes)), Ranks: p.ranks}
	for v, size := range p.sizes {
		g.Sizes[v] = max(size, 2) // so that the limit on a table bounds its variables too
	}
	p.factors = nil
	for _, factors := range [][]factor.Factor{model.Factors, likelihoods} {
		for i := range factors {
			p.add(&factors[i], graph.None)
			g.Scopes = append(g.Scopes, factors[i].Scope)
		}
	}
	if p.joint {
		g.Scopes = append(g.Scopes, p.query)
	}
	e := g.Eliminate(graph.Search{MaxEntries: p.maxEntries(), Uses: expectedQueries})
	if e.Order == nil {
		return p.job.Afford(work.Cost{Bytes: p.tableBytes(e.Largest)}, "no-explain")
	}
	l.Order, l.Tree = e.Order, e.JunctionTree(g.Sizes, g.Scopes)
	root := len(l.Tree.Cliques) - 1
	for _, cliques := range [][]int{l.Tree.Parents[:root], l.Tree.Homes} {
		for i := range cliques {
			if cliques[i] == graph.None {
				cliques[i] = root
			}
		}
	}
	return nil
}

// Run returns the tables that the method makes, given evidence that is possible. Those of an enumeration are its one
// table of terms. An elimination, by sums or maxima, has one for each variable of Order. A junction tree has each clique's potential, then
// each one's message to its parent, and then each one's belief.
func (l *Lesson) Run() []factor.Factor {
	p, m := l.problem, &meter{recorder: &recorder{}}
	switch l.method { // without a job, none can be stopped
	case Enumeration:
		_, _ = p.enumerate(m)
	case VariableElimination:
		_, _ = p.eliminate(p.part, l.Order, m)
	case MaxProduct:
		_, _ = p.sweep(p.part, l.Order, len(l.Order)-len(p.query), m)
	default:
		tree := l.Tree
		tree.Cliques, tree.Separators = p.hiddenOf(tree.Cliques), p.hiddenOf(tree.Separators)
		_, _ = p.calibrate(tree, m)
	}
	return m.tables
}

func (p *problem) hiddenOf(scopes [][]int) [][]int {
	hidden := make([][]int, len(scopes))
	for i, scope := range scopes {
		hidden[i] = slices.DeleteFunc(slices.Clone(scope), func(v int) bool { return p.states[v] != factor.Unobserved })
	}
	return hidden
}

// LessonSearch is how a [Lesson] looks for its junction tree. The same search finds the same tree without any tables.
func LessonSearch(job *work.Job) graph.Search {
	return graph.Search{MaxEntries: (&problem{job: job}).maxEntries(), Uses: expectedQueries}
}
