package worksheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/exact"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/internal/variational"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Local explains the methods that make local updates on a factor graph. Its plans refuse a trace that would be too
// long, before any arithmetic. A nil Local plans nothing.
type Local struct {
	*sheet
	job      *work.Job
	graph    *variational.Graph
	query    []int
	schedule *variational.Schedule
	settings variational.Settings
	result   *variational.Result
	// own lists the given tables over each free variable alone, and constants are those over none.
	own       [][]int
	constants []*table
	// shown is the most iterations to write out.
	shown int
	body  func()
	// symbols names the tables that have been worked out.
	symbols map[*table]trace.Symbol
}

// shownIterations is how many iterations a trace holds, if they fit.
const shownIterations = 3

// NewLocal starts the working of a query.
func NewLocal(job *work.Job, graph *variational.Graph, query []int) *Local {
	w := &Local{sheet: newSheet(graph.Model, graph.Evidence), job: job, graph: graph, query: query}
	w.own = make([][]int, len(w.names))
	for i, t := range w.givens {
		switch scope := w.free(t.scope); len(scope) {
		case 0:
			w.constants = append(w.constants, t)
		case 1:
			w.own[scope[0]] = append(w.own[scope[0]], i)
		}
	}
	return w
}

// size bounds the cells of one table for each free variable, for each of their own factors and for each edge, and the
// terms in sending a message along every edge.
func (w *Local) size() (variables, own, edges, terms float64) {
	for v, size := range w.sizes {
		if w.graph.IsFree(v) {
			cells, degree, alone := float64(size), float64(len(w.graph.Around(v))), float64(len(w.own[v]))
			variables, own, edges = variables+cells, own+cells*alone, edges+cells*degree
			terms += cells * (2 + degree) * (6 + degree + alone)
		}
	}
	for i := range w.graph.Links {
		arity := float64(len(w.graph.Links[i].Scope))
		terms += float64(len(w.graph.Links[i].Values)) * (1 + arity) * (2 + arity)
	}
	return variables, own, edges, terms + float64(len(w.constants))
}

// fit chooses how many iterations to show, given the steps outside them, and the steps and terms of each.
func (w *Local) fit(once, steps, terms float64) (err error) {
	for _, v := range w.query {
		once += float64(w.sizes[v])
	}
	for w.shown = min(shownIterations, w.settings.Iterations); ; w.shown-- {
		times := float64(w.shown)
		if err = record.Afford(w.job, once+times*steps, (1+times)*terms); err == nil || w.shown <= 1 {
			return err
		}
	}
}

// Write returns the trace of what was planned, and then run.
func (w *Local) Write(result *variational.Result, algorithm string, form trace.Form, model, input any) *trace.Trace {
	w.result, w.shown = result, min(w.shown, len(result.History)-1)
	return w.write(algorithm, form, model, input, func() {
		w.symbols = map[*table]trace.Symbol{}
		w.writeQuestion(w.query, w.graph.Evidence.States)
		(&Exact{sheet: w.sheet, asked: exact.Question{Query: w.query}}).writeCertainties()
		w.body()
	})
}

// name is the start of the ids of a table's cells.
type name struct {
	kind    string
	indexes []string
}

func named(kind string, indexes ...string) name { return name{kind, indexes} }

func (n name) key() record.Key {
	key := record.Kind(n.kind)
	for _, index := range n.indexes {
		key = key.Of(index)
	}
	return key
}

// cell names the current cell of a table of one variable.
func (w *Local) cell(n name, v int) record.Key {
	return w.where(n.key(), []int{v})
}

func (w *Local) remember(t *table, n name) {
	w.symbols[t] = trace.Symbol{Kind: n.kind, Indexes: append(slices.Clip(n.indexes), w.names[t.scope[0]])}
}

// sum returns the current cell of a product of tables, summed over some variables.
func (w *Local) sum(over []int, inputs []*table) trace.Expression {
	var terms []trace.Expression
	w.each(over, func() { terms = append(terms, w.product(inputs)) })
	return record.Combine(w.Plus, terms...)
}

// vector records a table of one variable: the product of the inputs, summed over the rest of some variables.
func (w *Local) vector(n name, v int, variables []int, inputs []*table) *table {
	t := derive(n.kind, []int{v}, variables, inputs)
	w.compute(t)
	w.remember(t, n)
	formula := &trace.Formula{Result: w.symbols[t], Over: w.namesOf(t.over)}
	for _, input := range inputs {
		symbol, ok := w.symbols[input]
		if !ok {
			symbol = w.symbol(input)
		}
		formula.Factors = append(formula.Factors, symbol)
	}
	w.Trace.Sections[len(w.Trace.Sections)-1].Formula = formula
	w.each(t.scope, func() {
		t.cells = append(t.cells, w.weight(w.cell(n, v), t.values.Log(w.states[v]), w.sum(t.over, inputs)))
	})
	return t
}

// total records the sum of a table of one variable, and returns it with its logarithm.
func (w *Local) total(key record.Key, t *table) (trace.Expression, float64) {
	_, log := t.values.Normalize()
	return w.weight(key, log, trace.Expression{Op: w.Plus, Args: t.cells, Role: "total"}), log
}

// fromLogs records a table of one variable from the logarithm and the expression of each cell.
func (w *Local) fromLogs(n name, v int, cell func(state int) (float64, trace.Expression)) *table {
	t := &table{kind: n.kind, scope: []int{v}, values: &factor.Factor{Scope: []int{v}, Sizes: w.sizes[v : v+1]}}
	var energies []float64
	w.each(t.scope, func() {
		log, expression := cell(w.states[v])
		energies, t.cells = append(energies, -log), append(t.cells, w.weight(w.cell(n, v), log, expression))
	})
	t.values.SetEnergies(energies)
	w.remember(t, n)
	return t
}

// shares records the total of a table, and each cell as a share of it. It returns them both.
func (w *Local) shares(n name, totalKey record.Key, t *table) (*table, trace.Expression) {
	total, logTotal := w.total(totalKey, t)
	return w.fromLogs(n, t.scope[0], func(state int) (float64, trace.Expression) {
		return t.values.Log(state) - logTotal, w.Normalise(t.cells[state], total)
	}), total
}

// logOf returns the logarithm of a weight, which it already is in a trace of logarithms.
func (w *Local) logOf(weight trace.Expression) trace.Expression {
	if w.Form == trace.Log {
		return weight
	}
	return record.Ln(weight)
}

// constantLogs returns the logarithm of each table that has no free variable.
func (w *Local) constantLogs() (logs []trace.Expression) {
	for i := range w.constants {
		logs = append(logs, w.logOf(w.product(w.constants[i:i+1])))
	}
	return logs
}

// add is a sum of any number of terms.
func add(terms []trace.Expression) trace.Expression {
	if len(terms) == 0 {
		return record.Given("zero", 0)
	}
	return record.Combine(trace.Sum, terms...)
}

// logarithm records a sum of logarithms. Those may cancel, so what is under their rounding is written as 0.
func (w *Local) logarithm(key record.Key, value float64, expression trace.Expression) trace.Expression {
	if math.Abs(value) < 1e-13 {
		value = 0
	}
	return w.Number(key, value, expression)
}

// writeOutcome records where an iteration ended. Where the trace has got that far, last gives its cells.
func (w *Local) writeOutcome(objective string, last func(v, state int) trace.Expression) {
	iterations, kind := len(w.result.History)-1, "ran-out"
	if w.result.Converged {
		kind = "converged"
	}
	skipped := ""
	if iterations > w.shown {
		skipped = record.Ordinal(w.shown)
	}
	w.Section(kind, record.Ordinal(iterations-1), skipped)
	for _, v := range w.query {
		if !w.graph.IsFree(v) {
			continue
		}
		w.fromLogs(named("posterior"), v, func(state int) (float64, trace.Expression) {
			p := w.result.Beliefs[v][state]
			if iterations == w.shown && iterations > 0 && (p > 0 && record.FitsPlain(math.Log(p))) {
				return math.Log(p), last(v, state)
			}
			return numeric.Log(p), w.Weight(record.Given("result", p))
		})
	}
	final := w.logarithm(record.Kind(objective), w.result.LogZ, trace.Expression{})
	w.Trace.Steps[len(w.Trace.Steps)-1].Expression = record.Given("result", final.Value.Number)
}
