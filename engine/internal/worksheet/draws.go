package worksheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/internal/sampler"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

const (
	// A run of up to allShown samples is written in full, so that its estimate can be checked. A longer one shows firstShown.
	allShown, firstShown = 20, 5
	// maxFollowed is the most rows of a table among which a step follows the student's own draws.
	maxFollowed = 16
)

// Draws explains independent samples: each variable's probabilities, its random number and its outcome.
type Draws struct {
	*sheet
	plan *sampler.Plan
	// observed holds the evidence, and forced what intervention set. Settled has both, and the state of each variable
	// that has only one.
	observed, settled, forced []int
	count                     int
	samples                   [][]sampler.Outcome
	// taus are the factors of the elimination, and buckets the tables that each eliminated variable is drawn from.
	taus    []*table
	buckets [][]*table
	// drawn refers to each variable's outcome in the sample that is being written, once it has one.
	drawn []trace.Expression
}

// Sampled is the run that Draws explains.
type Sampled struct {
	Plan     *sampler.Plan
	Evidence factor.Evidence
	// Forced holds the states that an intervention has set. It may be nil.
	Forced []int
	// Scopes are those of the estimates, if there are any.
	Scopes [][]int
	Count  int
	Seed   int64
}

// NewDraws starts the working of a run, and refuses one in which not even one sample can be shown.
func NewDraws(job *work.Job, model *factor.Model, run Sampled) (*Draws, error) {
	w := &Draws{sheet: newSheet(model, run.Evidence), plan: run.Plan, observed: slices.Clone(run.Evidence.States), count: run.Count}
	w.settled, w.forced = slices.Clone(w.states), slices.Repeat([]int{factor.Unobserved}, len(w.names))
	for v, state := range run.Forced {
		if w.forced[v] = state; state == w.observed[v] {
			w.observed[v] = factor.Unobserved
		}
	}
	// Steps and terms are needed once, and stepsEach and termsEach for each sample.
	steps, terms := w.planElimination()
	stepsEach, termsEach := 1.0, float64(6*maxFollowed*len(w.givens))
	for k, v := range run.Plan.Drawn {
		size, inputs := 2.0, 2*maxFollowed
		if v < len(w.sizes) {
			size = float64(w.sizes[v])
		}
		if k < run.Plan.Eliminated {
			stepsEach, inputs = stepsEach+size+1, len(w.buckets[v])+4
		}
		stepsEach, termsEach = stepsEach+size+2, termsEach+size*float64(inputs)
	}
	for _, scope := range run.Scopes {
		steps += 2*w.entries(scope) + 2
		for _, v := range scope {
			termsEach += w.entries(scope) * float64(w.sizes[v]+3)
		}
	}
	shown := run.Count
	if shown > allShown {
		shown = firstShown
	}
	shown = int(max(1, min(float64(shown), (record.MaxSteps-steps)/stepsEach)))
	if err := record.Afford(job, steps+float64(shown)*stepsEach, terms+float64(shown)*termsEach); err != nil {
		return nil, err
	}
	w.samples = run.Plan.First(run.Seed, shown)
	return w, nil
}

// planElimination lays out the factors τ, and returns about how many steps and terms they take.
func (w *Draws) planElimination() (steps, terms float64) {
	order := w.plan.Drawn[:w.plan.Eliminated] // the last to go comes first
	ranks := make([]int, len(w.names))
	for k, v := range order {
		ranks[v] = k + 1
	}
	w.buckets = make([][]*table, len(w.names))
	put := func(t *table) {
		first := 0
		for _, v := range w.free(t.scope) {
			if ranks[v] == 0 {
				return // the table of a variable that is drawn forward, which sums to 1
			}
			first = max(first, ranks[v])
		}
		if first > 0 {
			w.buckets[order[first-1]] = append(w.buckets[order[first-1]], t)
		}
	}
	for _, t := range w.givens {
		put(t)
	}
	for _, v := range slices.Backward(order) {
		if variables := w.free(scopeOf(w.buckets[v])); len(variables) > 1 {
			tau := derive("tau", without(variables, v), variables, w.buckets[v], len(w.taus))
			w.taus = append(w.taus, tau)
			steps, terms = steps+w.entries(tau.scope), terms+w.entries(variables)*float64(2*len(tau.inputs)+1)
			put(tau)
		}
	}
	return steps, terms
}

// Write returns the trace of exact samples.
func (w *Draws) Write(form trace.Form, model, input any) *trace.Trace {
	return w.write("sample", form, model, input, func() {
		copy(w.states, w.settled)
		w.introduce("sampling")
		if w.plan.Eliminated > 0 {
			order := slices.Clone(w.plan.Drawn[:w.plan.Eliminated])
			slices.Reverse(order)
			w.Section("sampling-order")
			stated := w.set(order)
			w.Step(record.Kind("order"), stated.Value, stated)
		}
		for _, tau := range w.taus {
			w.Section("sum-out", w.list(tau.over))
			w.fill(tau)
		}
		for i := range w.samples {
			w.writeSample(i)
		}
	})
}

// introduce says how the samples are drawn, and what is known and left out.
func (w *Draws) introduce(kind string) {
	used := make([]bool, len(w.names))
	for _, v := range w.plan.Drawn {
		if v < len(used) {
			used[v] = true
		}
	}
	var observed, virtual, forced, unused []int
	for v := range w.names {
		switch {
		case w.forced[v] != factor.Unobserved:
			forced = append(forced, v)
		case w.observed[v] != factor.Unobserved:
			observed = append(observed, v)
		case !used[v] && w.sizes[v] > 1:
			unused = append(unused, v)
		}
	}
	for _, t := range w.givens[len(w.model.Factors):] {
		virtual = append(virtual, t.scope...)
	}
	w.Section(kind, record.Ordinal(w.count-1), record.Ordinal(len(w.samples)-1), w.describe(observed), w.list(virtual), w.describe(forced), w.list(unused))
}

// writeSample records the draws of one sample, and leaves its states in the sheet. The tests of rejection are not
// among them.
func (w *Draws) writeSample(i int) {
	copy(w.states, w.settled)
	w.drawn = make([]trace.Expression, len(w.names))
	for k, v := range w.plan.Drawn {
		if v >= len(w.names) {
			return
		}
		w.states[v] = factor.Unobserved
		w.Section("sample-draw", record.Ordinal(i), w.names[v])
		chances := &table{kind: "chance", numbers: []int{i}, scope: []int{v}}
		if k < w.plan.Eliminated {
			w.weighBucket(chances, i, v)
		} else {
			w.readRow(chances, v)
		}
		outcome := w.samples[i][k]
		w.states[v] = outcome.State
		w.drawn[v] = w.writeOutcome(numbered("uniform", i).Of(w.names[v]), numbered("draw", i).Of(w.names[v]), outcome, w.model.Variables[v].States, chances.cells)
	}
}

// readRow records the row of a variable's own table that its parents select.
func (w *Draws) readRow(chances *table, v int) {
	chances.inputs = w.givens[v : v+1]
	w.Trace.Sections[len(w.Trace.Sections)-1].Formula = w.formula(chances)
	w.each(chances.scope, func() {
		entry, value := w.entry(w.givens[v])
		chances.cells = append(chances.cells, w.Number(w.key(chances), value, record.Apply(trace.Product, entry)))
	})
}

// weighBucket records the product of an eliminated variable's bucket, and its shares as plain numbers.
func (w *Draws) weighBucket(chances *table, i, v int) {
	weights := derive("weight", chances.scope, nil, w.buckets[v], i)
	w.fill(weights)
	shares, logTotal := weights.values.Normalize()
	total := w.weight(numbered("total", i).Of(w.names[v]), logTotal, trace.Expression{Op: w.Plus, Args: weights.cells, Role: "total"})
	w.each(chances.scope, func() {
		x := w.states[v]
		share := w.Normalise(weights.cells[x], total)
		if w.Form == trace.Log {
			share = record.Exp(share)
			shares.Values[x] = math.Exp(weights.cells[x].Value.Number - total.Value.Number) // as rounded above
		}
		chances.cells = append(chances.cells, w.Number(w.key(chances), shares.Values[x], share))
	})
}

// writeOutcome records a random number, and the label that it selects.
func (w *Draws) writeOutcome(uniformKey, key record.Key, outcome sampler.Outcome, labels []string, chances []trace.Expression) trace.Expression {
	uniform := record.Given("uniform", outcome.Uniform)
	args := append([]trace.Expression{w.Step(uniformKey, uniform.Value, uniform)}, chances...)
	return w.Step(key, trace.Name(labels[outcome.State]), record.Labelled(trace.Draw, labels, args...))
}

// entry returns the current entry of a given table, as a plain number and as its value.
func (w *Draws) entry(t *table) (expression trace.Expression, value float64) {
	value, _ = t.values.Entry(w.place(t))
	return w.following(t, func() trace.Expression {
		nearest, _ := t.values.Entry(w.place(t))
		return record.Given(t.role, nearest, w.about(t)...)
	}), value
}

// following selects what leaf gives for an entry of a small table by the draws so far, so that what a student reads
// off after a wrong draw still follows.
func (w *Draws) following(t *table, leaf func() trace.Expression) trace.Expression {
	followed := slices.DeleteFunc(slices.Clone(t.scope), func(v int) bool { return w.drawn[v].ID == "" })
	if w.entries(followed) > maxFollowed {
		return leaf()
	}
	return w.byDraws(followed, leaf)
}

// byDraws picks, by the outcomes of some variables, among what leaf gives for each of their joint states.
func (w *Draws) byDraws(variables []int, leaf func() trace.Expression) trace.Expression {
	if len(variables) == 0 {
		return leaf()
	}
	v := variables[0]
	args, actual := []trace.Expression{w.drawn[v]}, w.states[v]
	for w.states[v] = range w.sizes[v] {
		args = append(args, w.byDraws(variables[1:], leaf))
	}
	w.states[v] = actual
	return record.Labelled(trace.Pick, w.model.Variables[v].States, args...)
}
