package worksheet

import (
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/exact"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Exact explains an exact query. It is laid out, and so measured, before any arithmetic.
type Exact struct {
	*sheet
	// Origins, unless nil, has one for each of the model's tables. Set it before Plan, and Outcome before Write.
	Origins []Origin
	Outcome
	// MaxTerms is the most nodes in all the expressions, if the job's memory holds that many.
	MaxTerms float64

	job   *work.Job
	asked exact.Question
	// hidden lists the variables of the query that are free.
	hidden []int
	parts  []*part
	runs   []*run
	// steps and terms are the size of the parts.
	steps, terms float64
	// totalled says that some part has the total weight of the evidence.
	totalled bool
	kinds    kinds
	// method is the one that was planned. Under MaxProduct, maxima lists the tables that maximise.
	method exact.Method
	maxima []*table
}

// Outcome is what the working needs of the answer.
type Outcome struct {
	// LogPartition, unless nil, is ln Z of a Markov network, by which LogWeight is then divided.
	LogPartition *float64
	LogWeight    float64
	// Best holds the states of the most probable assignment.
	Best []int
}

// kinds names the steps that are probabilities in a Bayesian network, but only weights in a Markov network.
type kinds struct{ term, marginal, total, best string }

// labelTerms is the cost of a name in a list, as a share of a node's.
const labelTerms = 0.1

// part is one section: facts, and then perhaps a table.
type part struct {
	kind  string
	about []string
	facts []fact
	table *table
	// entries is a given table whose entries are worked out.
	entries *table
	// total, if the table is to be normalised, is the key of its sum.
	total *record.Key
}

// fact is a step that needs no table.
type fact struct {
	key        record.Key
	expression trace.Expression
}

// run is a lesson, and for each table that it makes, the one that shows it or nil.
type run struct {
	*exact.Lesson
	shown []*table
}

// NewExact starts the working of a question.
func NewExact(job *work.Job, model *factor.Model, question exact.Question) *Exact {
	w := &Exact{sheet: newSheet(model, question.Evidence), job: job, asked: question, MaxTerms: math.Inf(1)}
	w.hidden = slices.DeleteFunc(slices.Clone(question.Query), func(v int) bool { return w.states[v] != factor.Unobserved })
	switch hard, virtual := w.known(question.Evidence.States); {
	case model.ParentsFirst != nil:
		w.kinds = kinds{"term", "unnormalised", "evidence", "probability"}
	case hard == "" && virtual == "":
		w.kinds = kinds{"termWeight", "marginalWeight", "partition", "bestWeight"}
	default:
		w.kinds = kinds{"termWeight", "marginalWeight", "evidenceWeight", "bestWeight"}
	}
	return w
}

// Plan lays out the working by a method, and refuses it if it is too long.
func (w *Exact) Plan(method exact.Method) error {
	whole := method
	w.method = method
	w.planInterventions()
	if method == exact.VariableElimination && !w.together() {
		whole = exact.Enumeration // each variable has its own elimination: this only tells what is relevant to any
	}
	if n := float64(len(w.names)); method == exact.JunctionTree { // a clique has under 32 variables, and lists all n as labels
		if err := w.afford(0, n/32*n*labelTerms); err != nil {
			return err
		}
	}
	r, err := w.newRun(whole, w.asked.Query)
	if err != nil {
		return err
	}
	switch method {
	case exact.Enumeration:
		w.planEnumeration(r)
	case exact.VariableElimination:
		err = w.planEliminations(r)
	case exact.MaxProduct:
		w.planBest(r)
	default:
		w.planJunctionTree(r)
	}
	if err != nil {
		return err
	}
	for _, v := range w.asked.Query {
		if w.states[v] != factor.Unobserved && method != exact.MaxProduct {
			w.steps += float64(w.sizes[v])
		}
	}
	if w.model.ParentsFirst == nil {
		return w.afford(2, 0) // for Z, and the division by it
	}
	return w.afford(0, 0)
}

// afford refuses working that would be too long with some more steps and terms.
func (w *Exact) afford(steps, terms float64) error {
	if steps, terms = steps+w.steps, terms+w.terms; steps <= record.MaxSteps && terms > w.MaxTerms {
		return fault.TooLarge.Because("working-limit", "needed", min(math.Ceil(terms), math.MaxFloat64), "limit", w.MaxTerms).At("options", "explain")
	}
	return record.Afford(w.job, min(steps, math.MaxFloat64), terms)
}

func (w *Exact) tooLong() bool {
	return w.terms > w.MaxTerms || record.Afford(w.job, w.steps, w.terms) != nil
}

func (w *Exact) newRun(method exact.Method, query []int) (*run, error) {
	question := w.asked
	question.Method, question.Query = method, query
	lesson, err := exact.NewLesson(w.job, w.model, &question)
	r := &run{Lesson: lesson}
	w.runs = append(w.runs, r)
	return r, err
}

func (w *Exact) section(kind string, about []string) {
	w.parts = append(w.parts, &part{kind: kind, about: about})
}

// state adds a fact to the last section.
func (w *Exact) state(key record.Key, expression trace.Expression) {
	last := w.parts[len(w.parts)-1]
	last.facts = append(last.facts, fact{key, expression})
	w.steps, w.terms = w.steps+1, w.terms+labelTerms*float64(len(expression.Labels)+len(expression.Value.Set))
}

// show adds a section that works out a table.
func (w *Exact) show(t *table, kind string, about ...string) *table {
	w.parts = append(w.parts, &part{kind: kind, about: about, table: t})
	cells := w.entries(t.scope)
	w.steps, w.terms = w.steps+cells, w.terms+cells*w.entries(t.over)*float64(1+len(t.inputs))
	return t
}

// together reports whether the query is answered from one table: its joint, one variable's marginal, or just P(e).
func (w *Exact) together() bool { return w.asked.Joint || len(w.hidden) <= 1 }

// conclude adds the posterior of a scope, from tables whose product is P(variables, e). It returns the tables that it
// adds: for a joint, there are its marginals too.
func (w *Exact) conclude(scope, variables []int, inputs []*table) []*table {
	if len(scope) == 0 {
		return []*table{w.show(derive(w.kinds.total, nil, variables, inputs), w.kinds.total)}
	}
	t := w.show(derive(w.kinds.marginal, scope, variables, inputs), "posterior", w.list(scope))
	total := record.Kind(w.kinds.total)
	if w.totalled {
		total = total.Of(w.names[scope[0]])
	}
	w.parts[len(w.parts)-1].total, w.totalled = &total, true
	w.steps, w.terms = w.steps+1+w.entries(scope), w.terms+4*w.entries(scope)
	added := []*table{t}
	for i := 0; len(scope) > 1 && i < len(scope); i++ {
		added = append(added, w.conclude(scope[i:i+1], scope, added[:1:1])...)
	}
	return added
}

// scopes returns those whose posteriors are found separately.
func (w *Exact) scopes() [][]int {
	if w.together() {
		return [][]int{w.hidden}
	}
	scopes := make([][]int, len(w.hidden))
	for i := range scopes {
		scopes[i] = w.hidden[i : i+1]
	}
	return scopes
}

// relevant returns the given tables that a run uses.
func (w *Exact) relevant(r *run) (tables []*table) {
	dropped := r.Dropped
	for i, t := range w.givens {
		if len(dropped) > 0 && dropped[0] == i {
			dropped = dropped[1:]
		} else if !w.isForced(i) {
			tables = append(tables, t)
		}
	}
	return tables
}

func (w *Exact) planDropping(r *run) {
	if w.model.ParentsFirst != nil {
		w.section("relevance", nil)
		w.state(record.Kind("dropped"), w.set(r.Dropped))
	}
}

// planEnumeration lays out a term for each joint state of the hidden variables, and the sums of those.
func (w *Exact) planEnumeration(r *run) {
	w.planDropping(r)
	w.planEntries(r)
	r.shown = []*table{w.show(derive(w.kinds.term, r.Hidden, nil, w.relevant(r)), "terms")}
	for _, scope := range w.scopes() {
		if w.tooLong() { // and perhaps over very many variables
			return
		}
		w.conclude(scope, r.Hidden, r.shown)
	}
}
