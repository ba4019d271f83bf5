package mixsheet

import (
	"math"

	"pgmkit/engine/internal/kmeans"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// centers stands for the model in a trace of k-means.
type centers struct {
	Centers [][]float64
}

// KMeans writes out an update of a run, counted from 1, or else its last. Of a run without any, it writes the assignment.
func KMeans(space *kmeans.Space, run *kmeans.Run, update int) (*trace.Trace, error) {
	update = min(update, len(run.Course)-1)
	c, err := space.Assign(run.Course[max(0, update-1)], nil)
	if err != nil {
		return nil, err
	}
	d := space.All.Columns
	before := numeric.Rows(c.Centres, len(c.Sizes), d, d)
	s := newSheet("k-means", trace.Plain, centers{before}, space.All, len(before))
	var nearest terms
	for row, label := range c.Labels {
		nearest = append(nearest, s.assign(row, int(label), before))
	}
	s.Section("kmeans-inertia")
	s.Solved(record.Kind("inertia"), c.Inertia, 0, record.SumOf(nearest))
	if update == 0 {
		return &s.Trace, nil
	}
	for k, centre := range numeric.Rows(run.Course[update], len(before), d, d) {
		s.centre(k, centre, c)
	}
	s.Section("kmeans-after")
	s.Worked(record.Kind("inertiaAfter").At(update-1), record.Given("solved", run.History[update]))
	return &s.Trace, nil
}

// assign returns the point's squared distance from the centre that it is given to.
func (s *sheet) assign(row, label int, centres [][]float64) trace.Expression {
	s.Section("kmeans-point", record.Ordinal(row))
	var distances, negated terms
	for k, centre := range centres {
		var squares terms
		for i, x := range s.points.Row(row) {
			if !math.IsNaN(x) {
				squares = append(squares, record.Square(record.Minus(record.Reading(x), record.Given("centre", centre[i]))))
			}
		}
		formula := record.SumOf(squares)
		formula = slipping(formula, trace.DistanceNotSquared, math.Sqrt(s.ValueOf(formula)))
		distance := s.Worked(record.Kind("squaredDistance").At(row).At(k), formula)
		distances, negated = append(distances, distance), append(negated, record.Times(record.Constant(-1), distance))
	}
	cluster := s.Step(record.Kind("nearestCenter").At(row), trace.Name(s.names[label]), record.Labelled(trace.ArgMax, s.names, negated...))
	cluster.Labels = s.names
	return record.Labelled(trace.Pick, s.names, append(terms{cluster}, distances...)...)
}

func (s *sheet) centre(k int, centre []float64, c *kmeans.Clustering) {
	if c.Sizes[k] == 0 {
		s.Section("kmeans-empty", record.Ordinal(k))
	} else {
		s.Section("kmeans-center", record.Ordinal(k))
	}
	size := s.Worked(s.key("clusterSize", k), record.Count(c.Sizes[k]))
	for i, value := range centre {
		var members terms
		for row, label := range c.Labels {
			if x := s.points.Row(row)[i]; int(label) == k && !math.IsNaN(x) {
				members = append(members, record.Reading(x))
			}
		}
		count, key := size, s.key("newCenter", k, i)
		if len(members) < c.Sizes[k] {
			count = record.Count(len(members))
		}
		if members == nil {
			s.Solved(key, value, 0)
		} else {
			s.average(key, value, members, slipping(count, trace.DividedByAllPoints, float64(len(c.Labels))))
		}
	}
}
