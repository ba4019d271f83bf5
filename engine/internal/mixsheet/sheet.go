// Package mixsheet writes out an update of k-means or of a mixture, and what a mixture says of points. Points,
// components and coordinates are all counted from 1.
package mixsheet

import (
	"math"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

type terms = []trace.Expression

type sheet struct {
	*record.Recorder
	points data.Steps
	// names are those of the clusters or components.
	names []string
}

// input is what a trace keeps of its call. A missing coordinate is nil.
type input struct {
	Points [][]*float64
}

func newSheet(algorithm string, form trace.Form, model any, points data.Steps, k int) *sheet {
	kept := input{make([][]*float64, points.Len())}
	for row := range kept.Points {
		kept.Points[row] = make([]*float64, points.Columns)
		for i, x := range points.Row(row) {
			if !math.IsNaN(x) {
				kept.Points[row][i] = &x
			}
		}
	}
	return &sheet{Recorder: record.New(algorithm, form, model, kept), points: points, names: record.Ordinals(k)}
}

// Afford refuses a trace that is too large, given the steps for each pair of a point and a component.
func Afford(job *work.Job, points data.Steps, components int, stepsEach float64) error {
	n, d, k := float64(points.Len()), float64(points.Columns), float64(components)
	steps, nodes := n*(k*stepsEach+3)+k*(d+2), n*k*(8*d+10)
	if stepsEach > 1 {
		steps, nodes = steps+k*(d+2)*(2*d+2), nodes+n*k*(6*d*d+30)
		for _, x := range points.Values {
			if math.IsNaN(x) {
				steps += k
			}
		}
	}
	return record.Afford(job, steps, nodes)
}

// key names a step of a component: kind[k], or kind[k,i,j] with its coordinates where there are several.
func (s *sheet) key(kind string, k int, coordinates ...int) record.Key {
	names := []string{record.Ordinal(k)}
	for i := 0; s.points.Columns > 1 && i < len(coordinates); i++ {
		names = append(names, record.Ordinal(coordinates[i]))
	}
	return record.Kind(kind).Among(names)
}

// average records a value of the engine's as a sum over a count. Its terms may cancel.
func (s *sheet) average(key record.Key, value float64, parts terms, count trace.Expression) trace.Expression {
	scale := 0.0
	for _, part := range parts {
		scale = max(scale, math.Abs(s.ValueOf(part))/count.Value.Number)
	}
	return s.Solved(key, value, scale, record.Over(record.SumOf(parts), count))
}

// slipping returns an expression with one more number that a student might take for it, if that is another.
func slipping(e trace.Expression, diagnosis trace.Diagnosis, value float64) trace.Expression {
	if value == e.Value.Number {
		return e
	}
	return record.Slipping(e, diagnosis, value)
}
