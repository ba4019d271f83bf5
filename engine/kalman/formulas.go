package kalman

import (
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// formulas is a matrix of expressions. A vector is one column. What makes one is not inlined, which saves 22 KB of the
// download.
type formulas [][]trace.Expression

//go:noinline
func tabulate(rows, columns int, entry func(i, j int) trace.Expression) formulas {
	f := make(formulas, rows)
	for i := range f {
		f[i] = make([]trace.Expression, columns)
		for j := range f[i] {
			f[i][j] = entry(i, j)
		}
	}
	return f
}

//go:noinline
func givens(role string, a matrix) formulas {
	return tabulate(a.rows, a.columns, func(i, j int) trace.Expression {
		return record.Given(role, a.at(i, j), strconv.Itoa(i+1), strconv.Itoa(j+1))
	})
}

// misread adds to each entry the number that a mistake takes for it, where that is another.
//
//go:noinline
func (f formulas) misread(diagnosis trace.Diagnosis, taken func(i, j int) float64) formulas {
	return tabulate(len(f), len(f[0]), func(i, j int) trace.Expression {
		e := f[i][j]
		if x := taken(i, j); x != e.Value.Number {
			e.Slips = append(slices.Clip(e.Slips), trace.Slip{Diagnosis: diagnosis, Value: x})
		}
		return e
	})
}

//go:noinline
func (f formulas) transposed() formulas {
	return tabulate(len(f[0]), len(f), func(i, j int) trace.Expression { return f[j][i] })
}

//go:noinline
func (f formulas) pick(rows, columns []int) formulas {
	return tabulate(len(rows), len(columns), func(i, j int) trace.Expression { return f[rows[i]][columns[j]] })
}

// times multiplies matrices out: an entry has one term for each choice of the inner indexes.
func times(factors ...formulas) formulas {
	last := len(factors) - 1
	var expand func(at, i, j int, term []trace.Expression) []trace.Expression
	expand = func(at, i, j int, term []trace.Expression) (terms []trace.Expression) {
		if term = slices.Clip(term); at == last {
			return append(terms, record.Apply(trace.Product, append(term, factors[at][i][j])...))
		}
		for k, factor := range factors[at][i] {
			terms = append(terms, expand(at+1, k, j, append(term, factor))...)
		}
		return terms
	}
	return tabulate(len(factors[0]), len(factors[last][0]), func(i, j int) trace.Expression { return record.Score(expand(0, i, j, nil)...) })
}

//go:noinline
func (f formulas) plus(other formulas) formulas {
	return tabulate(len(f), len(f[0]), func(i, j int) trace.Expression { return record.Score(f[i][j], other[i][j]) })
}

//go:noinline
func (f formulas) minus(other formulas) formulas {
	return tabulate(len(f), len(f[0]), func(i, j int) trace.Expression { return record.Minus(f[i][j], other[i][j]) })
}

// determinant expands along the first row.
func (f formulas) determinant() trace.Expression {
	if len(f) == 1 {
		return f[0][0]
	}
	var total trace.Expression
	for j := range f {
		switch term := record.Times(f[0][j], f.minor(0, j)); {
		case j == 0:
			total = term
		case j%2 == 1:
			total = record.Minus(total, term)
		default:
			total = record.Score(total, term)
		}
	}
	return total
}

func (f formulas) minor(i, j int) trace.Expression {
	return f.pick(slices.Delete(numeric.UpTo(len(f)), i, i+1), slices.Delete(numeric.UpTo(len(f)), j, j+1)).determinant()
}

// inverse is by cofactors, for a symmetric matrix of two rows or more.
func (f formulas) inverse(determinant trace.Expression) formulas {
	return tabulate(len(f), len(f), func(i, j int) trace.Expression {
		cofactor := f.minor(i, j)
		if (i+j)%2 == 1 {
			cofactor = record.Times(record.Given("sign", -1), cofactor)
		}
		return record.Over(cofactor, determinant)
	})
}

// magnitude is what an expression would come to if none of its terms cancelled.
func magnitude(e *trace.Expression) (total float64) {
	switch e.Op {
	case trace.Sum, trace.Difference:
		for i := range e.Args {
			total += magnitude(&e.Args[i])
		}
	case trace.Product:
		total = 1
		for i := range e.Args {
			total *= magnitude(&e.Args[i])
		}
	case trace.Quotient:
		total = magnitude(&e.Args[0]) / magnitude(&e.Args[1])
	default:
		total = math.Abs(e.Value.Number)
	}
	return total
}
