package worksheet

import (
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/internal/variational"
	"pgmkit/engine/trace"
)

// propagation writes messages as the algorithm's own schedule sends them.
//
// A Bayesian network has Pearl's names for them. Between a parent U and the table of its child X they are π_X(U) and
// λ_X(U), and between X and its own table, π(X) and λ(X).
type propagation struct {
	*Local
	// iteration is "" until loopy belief propagation begins its first.
	iteration string
	// toVariable and toLink hold the latest message along each edge, or nil for the uniform one that it starts with.
	toVariable, toLink []*table
	// heard holds what each variable's own factors send to it.
	heard [][]*table
	// lambdas holds λ(X), where sum-product has sent it.
	lambdas []*table
}

// route says which message is meant: its section, its kind in sum-product and in an iteration, and its two ends.
type route struct {
	section, once, iterated string
	ends                    []string
	// scope lists the variables of a Markov network's factor.
	scope string
}

func (p *propagation) route(given, v int, toVariable bool) route {
	x := p.names[v]
	switch {
	case p.model.ParentsFirst == nil && toVariable:
		return route{"to-variable", "toVariable", "loopyToVariable", []string{record.Ordinal(given), x}, p.describe(p.givens[given].scope)}
	case p.model.ParentsFirst == nil:
		return route{"to-factor", "toFactor", "loopyToFactor", []string{x, record.Ordinal(given)}, p.describe(p.givens[given].scope)}
	case given == v && toVariable:
		return route{"pi", "pi", "loopyPi", []string{x}, ""}
	case given == v:
		return route{"lambda", "lambda", "loopyLambda", []string{x}, ""}
	case toVariable:
		return route{"lambda-message", "lambdaMessage", "loopyLambdaMessage", []string{p.names[given], x}, ""}
	}
	return route{"pi-message", "piMessage", "loopyPiMessage", []string{x, p.names[given]}, ""}
}

// open starts a message's section, and names its cells.
func (p *propagation) open(r route) name {
	p.Section(r.section, r.ends[0], r.ends[len(r.ends)-1], p.iteration, r.scope)
	if p.iteration == "" {
		return name{r.once, r.ends}
	}
	return name{r.iterated, append([]string{p.iteration}, r.ends...)}
}

// newPropagation writes the messages of the factors that have one free variable, which wait for no other.
func (w *Local) newPropagation() *propagation {
	edges, n := len(w.graph.Edges), len(w.names)
	p := &propagation{Local: w, toVariable: make([]*table, edges), toLink: make([]*table, edges), heard: make([][]*table, n), lambdas: make([]*table, n)}
	for v, own := range w.own {
		for _, given := range own {
			t := w.givens[given]
			if given < len(w.model.Factors) {
				t = w.vector(p.open(p.route(given, v, true)), v, nil, []*table{t})
			} else if w.model.ParentsFirst != nil { // as from a child e, to tell it from λ(X)
				w.remember(t, named("lambdaMessage", "e", w.names[v]))
			}
			p.heard[v] = append(p.heard[v], t)
		}
	}
	return p
}

// orUniform returns a message along an edge, or the one that it starts with.
func (p *propagation) orUniform(message *table, e int) *table {
	if message != nil {
		return message
	}
	v := int(p.graph.Edges[e].Variable)
	share := 1 / float64(p.sizes[v])
	values := &factor.Factor{Scope: []int{v}, Sizes: p.sizes[v : v+1], Values: slices.Repeat([]float64{share}, p.sizes[v])}
	cells := slices.Repeat([]trace.Expression{p.Weight(record.Given("uniform", share))}, p.sizes[v])
	t := &table{scope: values.Scope, values: values, cells: cells}
	p.remember(t, named("uniformMessage"))
	return t
}

// intoVariable lists what a variable hears, but along one edge.
func (p *propagation) intoVariable(v, except int) []*table {
	inputs := slices.Clone(p.heard[v])
	for _, e := range p.graph.Around(v) {
		if int(e) != except {
			inputs = append(inputs, p.orUniform(p.toVariable[e], int(e)))
		}
	}
	return inputs
}

// intoLink lists a link's table and what it hears, but along one edge.
func (p *propagation) intoLink(link *variational.Link, except int) []*table {
	inputs := []*table{p.givens[link.Given]}
	for e := link.FirstEdge; e < link.FirstEdge+len(link.Scope); e++ {
		if e != except {
			inputs = append(inputs, p.orUniform(p.toLink[e], e))
		}
	}
	return inputs
}

func (p *propagation) FromVariable(v int, way variational.Way) {
	for _, e := range p.graph.Around(v) {
		if given := p.graph.Links[p.graph.Edges[e].Link].Given; p.schedule.VariableSends(int(e), way) {
			if p.toLink[e] = p.vector(p.open(p.route(given, v, false)), v, nil, p.intoVariable(v, int(e))); given == v {
				p.lambdas[v] = p.toLink[e]
			}
		}
	}
}

func (p *propagation) FromLink(i int, way variational.Way) {
	link := &p.graph.Links[i]
	for k, v := range link.Scope {
		e := link.FirstEdge + k
		if !p.schedule.LinkSends(e, way) {
			continue
		}
		r := p.route(link.Given, v, true)
		if n := p.open(r); p.iteration == "" {
			p.toVariable[e] = p.vector(n, v, link.Scope, p.intoLink(link, e))
		} else {
			ends := []string{p.iteration, r.ends[0], r.ends[len(r.ends)-1]}
			raw := p.vector(name{"rawMessage", ends}, v, link.Scope, p.intoLink(link, e))
			p.toVariable[e] = p.damp(n, name{"messageTotal", ends}.key(), raw, p.orUniform(p.toVariable[e], e))
		}
	}
}

// damp records a message scaled to sum to 1, and mixed with the one before it.
func (p *propagation) damp(n name, totalKey record.Key, raw, old *table) *table {
	total, logTotal := p.total(totalKey, raw)
	damping := p.settings.Damping
	part := func(share float64, weight trace.Expression) trace.Expression {
		return record.Apply(p.Times, p.Weight(record.Given("damping", share)), weight)
	}
	return p.fromLogs(n, raw.scope[0], func(state int) (float64, trace.Expression) {
		log, share := raw.values.Log(state)-logTotal, p.Normalise(raw.cells[state], total)
		if damping == 0 || math.IsInf(log, -1) {
			return log, share
		}
		log = numeric.LogSumExp([]float64{log + math.Log(1-damping), old.values.Log(state) + numeric.Log(damping)})
		return log, record.Apply(p.Plus, part(1-damping, share), part(damping, old.cells[state]))
	})
}

// PlanSumProduct prepares to write the two sweeps of a forest.
func (w *Local) PlanSumProduct(schedule *variational.Schedule) error {
	if w == nil {
		return nil
	}
	w.schedule, w.body = schedule, func() { w.newPropagation().writeSumProduct() }
	variables, own, edges, terms := w.size()
	return w.fit(1+3*variables+own+2*edges, 0, terms)
}

func (p *propagation) writeSumProduct() {
	p.schedule.Iterate(p, false)
	totals := make([]trace.Expression, len(p.names))
	for _, v := range p.query {
		if p.graph.IsFree(v) {
			_, totals[v] = p.shares(named("posterior"), named("beliefTotal", p.names[v]).key(), p.writeBelief(v))
		}
	}
	var parts []trace.Expression
	log := 0.0
	for _, root := range p.schedule.Roots {
		if totals[root].Op == "" {
			totals[root], _ = p.total(named("beliefTotal", p.names[root]).key(), p.writeBelief(root))
		}
		if parts = append(parts, totals[root]); p.Form != trace.Log { // a product may leave the range, and come back
			log += math.Log(totals[root].Value.Number)
			p.cramped = p.cramped || !record.FitsPlain(log)
		}
	}
	if len(p.constants) > 0 || len(parts) == 0 {
		parts = append(parts, p.product(p.constants))
	}
	total := "evidence"
	if p.model.ParentsFirst == nil {
		total = "evidenceWeight"
	}
	p.Section("evidence-by-parts")
	p.weight(record.Kind(total), p.result.LogZ, record.Combine(p.Times, parts...))
}

// writeBelief records the product of all that a variable hears. In a Bayesian network, that is π × λ.
func (p *propagation) writeBelief(v int) *table {
	inputs := p.intoVariable(v, -1)
	if p.model.ParentsFirst == nil {
		p.Section("node-belief", p.names[v])
		return p.vector(named("nodeBelief"), v, nil, inputs)
	}
	at := slices.IndexFunc(inputs, func(t *table) bool { return t.kind == "pi" })
	pi := inputs[at]
	if p.lambdas[v] == nil { // its table has no free parent to pass it on to
		p.lambdas[v] = p.vector(p.open(p.route(v, v, false)), v, nil, slices.Delete(inputs, at, at+1))
	}
	p.Section("pi-times-lambda", p.names[v])
	return p.vector(named("nodeBelief"), v, nil, []*table{pi, p.lambdas[v]})
}

// PlanLoopy prepares to write the first iterations of loopy belief propagation.
func (w *Local) PlanLoopy(schedule *variational.Schedule, settings variational.Settings) error {
	if w == nil {
		return nil
	}
	w.schedule, w.settings, w.body = schedule, settings, w.writeLoopy
	variables, own, edges, terms := w.size()
	return w.fit(1+own, 1+2.5*variables+3.5*edges+float64(len(w.graph.Links)+len(w.graph.Edges)), 2*terms)
}

func (w *Local) writeLoopy() {
	order, damping := "loopy-sweeps", ""
	if w.settings.Parallel {
		order = "loopy-parallel"
	}
	if w.settings.Damping > 0 {
		damping = strconv.FormatFloat(w.settings.Damping, 'g', -1, 64)
	}
	w.Section(order, damping)
	p, beliefs := w.newPropagation(), make([]*table, len(w.names))
	for done := range w.shown {
		p.iteration = record.Ordinal(done)
		p.Section("message-iteration", p.iteration)
		p.schedule.Iterate(p, p.settings.Parallel)
		p.writeBethe(beliefs, p.result.History[done+1])
	}
	w.writeOutcome("finalBethe", func(v, state int) trace.Expression { return beliefs[v].cells[state] })
}

// writeBethe records an iteration's beliefs, and the estimate that they give.
func (p *propagation) writeBethe(beliefs []*table, estimate float64) {
	nodes, t := p.constantLogs(), p.iteration
	for v, x := range p.names {
		if p.graph.IsFree(v) {
			p.Section("loopy-belief", x, t)
			raw := p.vector(named("rawBelief", t), v, nil, p.intoVariable(v, -1))
			var total trace.Expression
			beliefs[v], total = p.shares(named("loopyBelief", t), named("variableSum", t, x).key(), raw)
			nodes = append(nodes, p.logOf(total))
		}
	}
	p.Section("bethe", t)
	logSum := func(n name, variables []int, inputs []*table) trace.Expression {
		sum := derive(n.kind, nil, variables, inputs)
		p.compute(sum)
		return p.logOf(p.weight(n.key(), sum.values.Log(0), p.sum(variables, inputs)))
	}
	var edges []trace.Expression
	for i := range p.graph.Links {
		link := &p.graph.Links[i]
		label := record.Ordinal(link.Given)
		if p.model.ParentsFirst != nil {
			label = p.names[link.Given]
		}
		nodes = append(nodes, logSum(named("factorSum", t, label), link.Scope, p.intoLink(link, -1)))
		for k, v := range link.Scope {
			pair := []*table{p.toVariable[link.FirstEdge+k], p.toLink[link.FirstEdge+k]}
			edges = append(edges, logSum(named("edgeSum", t, label, p.names[v]), link.Scope[k:k+1], pair))
		}
	}
	p.logarithm(named("bethe", t).key(), estimate, record.Minus(add(nodes), add(edges)))
}
