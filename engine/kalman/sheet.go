package kalman

import (
	"math"
	"strconv"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// maxInverted is the most rows of a matrix that a trace inverts, since it does so by cofactors.
const maxInverted = 4

// sheet records vectors and matrices, entry by entry.
type sheet struct {
	*record.Recorder
	// outer holds any indexes that come before t, the step.
	outer []int
	t     int
	// refusal is the first reason why the trace cannot be given.
	refusal error
}

// axis is the coordinates that a matrix's rows or columns stand for, out of so many.
type axis struct {
	coordinates []int
	of          int
}

func whole(n int) axis { return axis{numeric.UpTo(n), n} }

func (a axis) name(i int) string { return strconv.Itoa(a.coordinates[i] + 1) }

// key names an entry. That of a vector or a matrix which can have only one needs no index.
func (s *sheet) key(kind string, entries int, indexes ...string) record.Key {
	key := record.Kind(kind)
	for _, index := range s.outer {
		key = key.At(index)
	}
	if key = key.At(s.t); entries == 1 {
		return key
	}
	return key.Among(indexes)
}

// number records a value, as 0 if it is no more than the rounding of numbers of this scale.
func (s *sheet) number(key record.Key, value, scale float64, formula trace.Expression) trace.Expression {
	if isNotFinite(value) && s.refusal == nil {
		s.refusal = overflowAt(s.t)
	}
	if math.Abs(value) <= rounding*scale {
		value = 0
	}
	return s.Number(key, value, formula)
}

//go:noinline
func (s *sheet) vector(kind string, rows axis, values []float64, f formulas) formulas {
	return tabulate(len(f), 1, func(i, _ int) trace.Expression {
		return s.number(s.key(kind, rows.of, rows.name(i)), values[i], magnitude(&f[i][0]), f[i][0])
	})
}

//go:noinline
func (s *sheet) matrix(kind string, rows, columns axis, values matrix, f formulas) formulas {
	return tabulate(len(f), len(f[0]), func(i, j int) trace.Expression {
		return s.number(s.key(kind, rows.of*columns.of, rows.name(i), columns.name(j)), values.at(i, j), magnitude(&f[i][j]), f[i][j])
	})
}

// symmetric records the entries on and above the diagonal, and mirrors them.
func (s *sheet) symmetric(kind string, rows axis, values matrix, f formulas) formulas {
	for i := range f {
		for j := i; j < len(f); j++ {
			scale := math.Sqrt(values.at(i, i)) * math.Sqrt(values.at(j, j))
			f[i][j] = s.number(s.key(kind, rows.of*rows.of, rows.name(i), rows.name(j)), values.at(i, j), scale, f[i][j])
			f[j][i] = f[i][j]
		}
	}
	return f
}

// divisor is a covariance that a gain is divided by.
type divisor struct {
	determinant trace.Expression
	// inverse is nil for a single variance, which is the determinant.
	inverse formulas
}

// invert records the determinant and the inverse of a covariance of more than one row.
func (s *sheet) invert(prefix string, rows axis, r regression, f formulas) divisor {
	if len(f) == 1 {
		return divisor{determinant: f[0][0]}
	}
	determinant := s.number(record.Kind(prefix+"Determinant").At(s.t), r.determinant, 0, f.determinant())
	return divisor{determinant, s.symmetric(prefix+"Inverse", rows, r.inverse, f.inverse(determinant))}
}

// into returns f × the covariance's inverse.
//
//go:noinline
func (d divisor) into(f formulas) formulas {
	if d.inverse != nil {
		return times(f, d.inverse)
	}
	return tabulate(len(f), 1, func(i, _ int) trace.Expression { return record.Over(f[i][0], d.determinant) })
}
