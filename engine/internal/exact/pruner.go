package exact

import (
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
)

// pruner finds the factors that bear on one variable, in time proportional to their number.
type pruner struct {
	*problem
	// links joins the variables and the factors, which are numbered on from them. A factor leads to its scope, and a
	// hidden variable to the factors that matter whenever it does.
	links [][]int32
	// found lists what the last visit reached. Their marks are equal to visits.
	found, marks []int32
	visits       int32
}

func newPruner(p *problem) *pruner {
	n := len(p.sizes) + len(p.factors)
	r := &pruner{problem: p, links: make([][]int32, n), found: make([]int32, n), marks: make([]int32, n)}
	for i, owner := range p.owners {
		node := len(p.sizes) + i
		r.links[node] = make([]int32, len(p.factors[i].Scope))
		for k, v := range p.factors[i].Scope {
			r.links[node][k] = int32(v)
			if owner == graph.None || owner == v {
				r.links[v] = append(r.links[v], int32(node))
			}
		}
	}
	return r
}

// visit finds the variables and factors that bear on v, and returns the number of links that it followed.
func (r *pruner) visit(v int) (followed int) {
	r.visits++
	found, marks, mark, count := r.found[:len(r.marks)], r.marks, r.visits, 1
	found[0], marks[v] = int32(v), mark
	for i := 0; i < count; i++ {
		links := r.links[found[i]]
		followed += len(links)
		for _, next := range links {
			if marks[next] != mark {
				found[count], marks[next] = next, mark
				count++
			}
		}
	}
	r.found = found[:count]
	return followed
}

// partFor returns the part whose marginal on v is in proportion to v's posterior.
func (r *pruner) partFor(v int) (found part) {
	r.visit(v)
	found.factors = make([]factor.Factor, 0, len(r.found)/2)
	for _, node := range r.found {
		if i := int(node) - len(r.sizes); i >= 0 {
			found.factors = append(found.factors, r.factors[i])
		} else {
			found.variables = append(found.variables, int(node))
		}
	}
	return found
}

// evidencePart returns the part that sums to Z.
func (r *pruner) evidencePart() (found part) {
	for i, owner := range r.owners {
		if owner == graph.None {
			found.factors = append(found.factors, r.factors[i])
		}
	}
	for _, v := range r.variables {
		if r.owners[int(r.links[v][0])-len(r.sizes)] == graph.None {
			found.variables = append(found.variables, v)
		}
	}
	return found
}
