package worksheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/gibbs"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

const (
	maxSweeps = 3
	maxDraws  = 60
	// maxSpelled is the most numbers in the weight of one state of a block's variable. Past it the sum is not shown.
	maxSpelled = 64
)

// Gibbs explains the first draws of a chain.
type Gibbs struct {
	*sheet
	// Origins, unless nil, has one for each of the model's tables. Set it before Write.
	Origins         []Origin
	query, observed []int
	// around lists the given tables that hold each variable.
	around [][]int
	// forward says which variables are drawn from their own tables, and so are summed out of all other draws.
	forward  []bool
	limit    int
	draws    []gibbs.Draw
	outcomes []int
}

// NewGibbs starts the working of a run, and refuses one in which not even one draw can be shown.
func NewGibbs(job *work.Job, model *factor.Model, evidence factor.Evidence, query []int) (*Gibbs, error) {
	n := len(model.Variables)
	w := &Gibbs{sheet: newSheet(model, evidence), query: query, observed: evidence.States, around: make([][]int, n), forward: make([]bool, n)}
	free, steps, terms := 0, 0, 0
	for i, t := range w.givens {
		for _, v := range w.free(t.scope) {
			w.around[v] = append(w.around[v], i)
		}
	}
	for v, size := range w.sizes {
		if w.states[v] == factor.Unobserved {
			free, steps, terms = free+1, max(steps, 2*size+4), max(terms, size*(len(w.around[v])+maxSpelled))
		}
	}
	w.limit = max(1, min(maxDraws, (record.MaxSteps-free)/max(steps, 1)))
	return w, record.Afford(job, float64(free+w.limit*steps), float64(w.limit)*float64(terms+n))
}

// Watch keeps a draw, and reports whether it wants more.
func (w *Gibbs) Watch(draw gibbs.Draw) bool {
	w.draws, w.outcomes = append(w.draws, draw), append(w.outcomes, int(draw.State[draw.Variable]))
	return len(w.draws) < w.limit
}

// Write returns the trace of the draws that were watched.
func (w *Gibbs) Write(result *gibbs.Result, form trace.Form, model, input any) *trace.Trace {
	drawn := make([]bool, len(w.names))
	for i := range result.Sweep {
		draw := &result.Sweep[i]
		drawn[draw.Variable], w.forward[draw.Variable] = true, draw.Kind == gibbs.Forward
	}
	var carried, forward, forced []int
	for v, state := range w.states {
		switch {
		case state != factor.Unobserved:
		case w.forward[v]:
			forward = append(forward, v)
		case drawn[v]:
			carried = append(carried, v)
		default:
			carried, forced = append(carried, v), append(forced, v)
		}
	}
	return w.write("gibbs", form, model, input, func() {
		for v, state := range result.Start {
			w.states[v] = int(state)
		}
		w.writeGivens()
		w.Section("start", w.list(forced), w.list(forward))
		for _, v := range carried {
			start := trace.Name(w.stateOf(v))
			w.Step(record.Kind("start").Of(w.names[v]), start, record.Fact(start, w.model.Variables[v].States))
		}
		for i := range min(len(w.draws), maxSweeps*len(result.Sweep)) {
			w.writeDraw(i, i/len(result.Sweep), carried)
		}
	})
}

// writeGivens states the question, and tells what was set from what was seen.
func (w *Gibbs) writeGivens() {
	observed := slices.Clone(w.observed)
	for v := range w.Origins {
		if w.Origins[v].Forced {
			observed[v] = factor.Unobserved
		}
	}
	w.writeQuestion(w.query, observed)
	if w.model.ParentsFirst == nil {
		w.Section("field-draws")
	}
	for v := range w.Origins {
		if origin := &w.Origins[v]; origin.Forced {
			w.Section("intervention", w.describe([]int{v}), w.names[v])
			cut := w.set(origin.Parents)
			w.Step(record.Kind("cut").Of(w.names[v]), cut.Value, cut)
		}
	}
}

// writeDraw records a draw, and moves to the state after it.
func (w *Gibbs) writeDraw(i, sweep int, carried []int) {
	draw := &w.draws[i]
	v, uniform := draw.Variable, record.Given("uniform", draw.Uniform)
	conditional := &table{kind: "conditional", numbers: []int{i}, scope: []int{v}}
	// The members of a block have no state until they are drawn.
	pending := draw.Block[:slices.Index(draw.Block, v)+1]
	about := []string{record.Ordinal(sweep), w.names[v], w.describe(without(carried, pending...))}
	w.states[v] = factor.Unobserved
	switch draw.Kind {
	case gibbs.Forward:
		w.Section("draw-forward", about...)
		conditional.inputs = []*table{w.withRole(v, v)}
		w.fill(conditional)
	case gibbs.Single:
		inputs, ignored := w.touching(conditional.scope)
		w.Section("draw", append(about, w.list(ignored))...)
		blanket := w.set(without(graph.Sorted(scopeOf(inputs)), v))
		w.Step(numbered("blanket", i).Of(w.names[v]), blanket.Value, blanket)
		w.weigh(conditional, nil, inputs)
	default:
		w.writeBlock(draw, conditional, about)
	}
	args := []trace.Expression{w.Step(numbered("uniform", i), uniform.Value, uniform)}
	for _, share := range conditional.cells {
		if w.Form == trace.Log {
			share = record.Exp(share)
		}
		args = append(args, share)
	}
	w.states[v] = w.outcomes[i]
	w.Step(numbered("draw", i).Of(w.names[v]), trace.Name(w.stateOf(v)), record.Labelled(trace.Draw, w.model.Variables[v].States, args...))
}

// weigh records the weight of each state, and normalises them.
func (w *Gibbs) weigh(conditional *table, over []int, inputs []*table) {
	weights := derive("weight", conditional.scope, over, inputs, conditional.numbers...)
	w.fill(weights)
	w.normalise(weights, conditional, numbered("total", conditional.numbers...))
}

// writeBlock records a conditional in which the members of the block that are still to be drawn are summed out.
func (w *Gibbs) writeBlock(draw *gibbs.Draw, conditional *table, about []string) {
	later := graph.Sorted(draw.Block[:slices.Index(draw.Block, draw.Variable)])
	inputs, ignored := w.touching(append([]int{draw.Variable}, later...))
	about = append(about, w.list(ignored), w.list(graph.Sorted(draw.Block)), w.list(later))
	if len(later) == 0 || w.entries(later)*float64(len(inputs)) <= maxSpelled {
		w.Section("draw-block", about...)
		for _, v := range later {
			w.states[v] = factor.Unobserved
		}
		w.weigh(conditional, later, inputs)
		return
	}
	w.Section("draw-large-block", about...)
	logTotal := numeric.LogSumExp(draw.Logs)
	w.each(conditional.scope, func() {
		log := draw.Logs[len(conditional.cells)] - logTotal
		share := record.Given("eliminated", math.Exp(log))
		if w.Form == trace.Log {
			share.Value.Number = log
		}
		conditional.cells = append(conditional.cells, w.weight(w.key(conditional), log, share))
	})
}

// touching returns the tables that hold any of the variables, the first one's own first. It leaves out those of the
// forward variables, which it lists.
func (w *Gibbs) touching(variables []int) (tables []*table, ignored []int) {
	var indexes []int
	for _, v := range variables {
		indexes = append(indexes, w.around[v]...)
	}
	v, directed := variables[0], w.model.ParentsFirst != nil
	if indexes = graph.Sorted(indexes); directed {
		indexes = append([]int{v}, without(indexes, v)...)
	}
	for _, i := range indexes {
		if directed && i < len(w.forward) && w.forward[i] {
			ignored = append(ignored, i)
		} else {
			tables = append(tables, w.withRole(i, v))
		}
	}
	return tables, ignored
}

// withRole returns a given table as it bears on a draw of v.
func (w *Gibbs) withRole(i, v int) *table {
	t := *w.givens[i]
	switch {
	case t.kind == "factor" || t.kind == "virtual":
	case i == v:
		t.role = "prior"
	case slices.Contains(t.scope, v):
		t.role = "child"
	default:
		t.role = "table"
	}
	return &t
}
