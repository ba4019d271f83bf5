package record

import (
	"math"

	"pgmkit/engine/trace"
)

// LookUp returns the value of an earlier step.
func (r *Recorder) LookUp(id string) trace.Value {
	if r.values == nil {
		r.values = map[string]trace.Value{}
	}
	for ; r.known < len(r.Trace.Steps); r.known++ {
		r.values[r.Trace.Steps[r.known].ID] = r.Trace.Steps[r.known].Value
	}
	return r.values[id]
}

// ValueOf evaluates an expression on the steps so far.
func (r *Recorder) ValueOf(e trace.Expression) float64 { return e.Evaluate(r.LookUp).Number }

// Total records a total of some terms, or of none.
func (r *Recorder) Total(key Key, parts []trace.Expression) trace.Expression {
	return r.Worked(key, SumOf(parts))
}

// Worked records what an expression gives, where the algorithm has no need to hold that value.
func (r *Recorder) Worked(key Key, e trace.Expression) trace.Expression {
	return r.Number(key, r.ValueOf(e), e)
}

// Cancelled is the most that rounding leaves of numbers that cancel, as a share of them.
const Cancelled = 0x1p-40

// Solved records a parameter by the first of some formulas that gives it, and otherwise as a bare number. Where
// numbers of this scale cancel, what is left of them is the formula's own.
func (r *Recorder) Solved(key Key, value, scale float64, ways ...trace.Expression) trace.Expression {
	for _, way := range ways {
		switch got := r.ValueOf(way); {
		case math.Abs(got-value) <= 1e-10*math.Abs(value):
			return r.Number(key, value, way)
		case math.Abs(got-value) <= max(Cancelled*scale, 0x1p-1022): // a subnormal number has too few digits to compare
			return r.Number(key, got, way)
		}
	}
	return r.Number(key, value, Given("solved", value))
}
