package trellis

import (
	"math"
	"slices"

	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Densities makes a step of the density of each reading in each state, for the steps of a trellis to refer to. They
// are plain numbers or, where one would underflow or logarithms were asked for, all logarithms. Price them as one step
// a cell.
type Densities struct {
	family   emission.Family
	observed emission.Observed
	// skip is the number of readings that come before the trellis.
	skip   int
	states []string
	layout kernel.Layout
	logs   []float64
	inLogs bool
	// path, if there is one, has the only state that is wanted at each step.
	path []int32
}

// NewDensities scores the readings after the first few. It returns nil for symbols, whose probabilities are given.
func NewDensities(family emission.Family, observed emission.Observed, skip int, states []string, form trace.Form) *Densities {
	if _, ok := family.(*emission.Categorical); ok {
		return nil
	}
	d := &Densities{family: family, observed: observed, skip: skip, states: states, layout: kernel.NewLayout(len(states))}
	d.logs = slices.Repeat([]float64{math.Inf(-1)}, d.length()*d.layout.Stride)
	score, page := family.Scorer(observed), 256*d.layout.Stride
	for at := 0; at < len(d.logs); at += page {
		score(skip+at/d.layout.Stride, d.logs[at:min(at+page, len(d.logs))], d.layout)
	}
	d.inLogs = record.ArithmeticFor(form, d.logs).Form == trace.Log
	return d
}

// Keep leaves out the densities that are not on a path.
func (d *Densities) Keep(path []int32) {
	if d != nil {
		d.path = path
	}
}

func (d *Densities) length() int { return d.observed.Len() - d.skip }

func (d *Densities) shown(t int) (string, bool) {
	if t < 0 || t >= d.length() {
		return "", false
	}
	return d.family.Shown(d.observed, d.skip+t)
}

func (d *Densities) key(t, state int) record.Key {
	if d.inLogs {
		return record.Kind("logDensity").At(t).Of(d.states[state])
	}
	return record.Kind("density").At(t).Of(d.states[state])
}

// value is in the arithmetic of the densities.
func (d *Densities) value(log float64) float64 {
	if d.inLogs {
		return log
	}
	return math.Exp(log)
}

// Node is that of [Terms].
func (d *Densities) Node(t, state int) (trace.Expression, bool) {
	shown, ok := d.shown(t)
	if !ok {
		return trace.Expression{}, false
	}
	node := trace.Expression{Op: trace.Earlier, ID: d.key(t, state).ID(), Value: trace.Number(d.value(d.layout.Row(d.logs, t)[state]))}
	node.Slips = []trace.Slip{{Diagnosis: trace.EmissionOmitted, Value: d.value(0)}}
	for i, variant := range []string{"previous", "next"} {
		if mistaken, ok := d.shown(t - 1 + 2*i); ok && mistaken != shown {
			value := d.value(d.layout.Row(d.logs, t-1+2*i)[state])
			node.Slips = append(node.Slips, trace.Slip{Diagnosis: trace.EmissionWrongStep, Variant: variant, Value: value})
		}
	}
	if d.inLogs {
		return record.Exp(node), true
	}
	return node, true
}

// Before puts the densities at the start of a trace, and returns it.
func (d *Densities) Before(working *trace.Trace) *trace.Trace {
	if d == nil {
		return working
	}
	r := record.New("", working.Form, nil, nil)
	for t := range d.length() {
		if _, ok := d.shown(t); !ok {
			continue
		}
		for state, log := range d.layout.Row(d.logs, t) {
			if d.path == nil || int(d.path[t]) == state {
				r.Number(d.key(t, state), d.value(log), d.formula(t, state, log))
			}
		}
	}
	if r.Trace.Steps == nil {
		return working
	}
	for i := range working.Sections {
		working.Sections[i].First += len(r.Trace.Steps)
	}
	working.Sections = slices.Insert(working.Sections, 0, trace.Section{Kind: heading(d.family), About: []string{}})
	working.Steps = append(r.Trace.Steps, working.Steps...)
	return working
}

// formula returns the first way of writing a density that float64 can follow, or else just its value.
func (d *Densities) formula(t, state int, log float64) trace.Expression {
	f := densityOf(d.family, d.observed, d.skip+t, state)
	ways, want := column{f.plain, record.Exp(f.log)}, d.value(log)
	allowed := 1e-11 * math.Abs(want)
	if d.inLogs {
		ways, allowed = column{f.log}, allowed+1e-11
	}
	for _, way := range ways {
		if got := valueOf(way); (got == want || (math.Abs(got-want) <= allowed && !math.IsInf(want, 0))) && givensAreFinite(&way) {
			return way
		}
	}
	return record.Given("density", want)
}

func givensAreFinite(e *trace.Expression) bool {
	for i := range e.Args {
		if !givensAreFinite(&e.Args[i]) {
			return false
		}
	}
	return math.Abs(e.Value.Number) <= math.MaxFloat64
}
