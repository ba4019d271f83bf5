package network

import (
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/paramfit"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// readRows reads each variable's column, and sets the network to n with the states that it left out.
func (f *fitting) readRows(n *Network) (err error) {
	if err := f.table.RefuseEmpty(); err != nil {
		return fault.At(err, "table")
	}
	count := n.variables.Len()
	if err := f.job.Afford(work.Cost{Bytes: 4 * float64(f.table.Len()) * float64(count+2)}, "fewer-gaps"); err != nil {
		return fault.At(err, "table")
	}
	f.rows = paramfit.Data{Sizes: make([]int, count), Columns: make([][]int32, count), Rows: f.table.Len()}
	f.rows.AtRow = func(err error, row int) error { return fault.At(f.table.AtRow(err, row), "table") }
	states, implied := make([][]string, count), n.impliedStates()
	unused := slices.DeleteFunc(slices.Clone(f.table.Names()), func(name string) bool {
		_, used := n.variables.Find(name)
		return used
	})
	for v, name := range n.variables.Names() {
		domain, column := implied[v], f.table.Find(name)
		if column != nil {
			if domain, f.rows.Columns[v], err = readColumn(column, domain, n.declaredStates(v) != nil); err != nil {
				return fault.At(err, "table")
			}
		} else if len(unused) > 0 {
			f.job.Warn(fault.Warning("taken-as-hidden", "name", name, "known", unused).At("model", "variables", v))
		}
		if f.rows.Columns[v] == nil {
			if f.result.Hidden = append(f.result.Hidden, name); domain.Len() == 0 {
				domain, _ = data.DomainOf(nil, 2)
				f.job.Warn(fault.Warning("states-assumed", "variable", name).At("model", "variables", v, "states"))
			}
		}
		states[v], f.rows.Sizes[v] = domain.Names(), domain.Len()
	}
	if len(f.result.Hidden) == count {
		return fault.InvalidInput.Because("no-variable-observed", "variables", n.variables.Names(), "columns", f.table.Names()).At("table")
	}
	f.Network, err = n.withStates(f.job, states)
	return err
}

// impliedStates returns each variable's states, or none where neither their names nor any numbers give their count.
func (n *Network) impliedStates() []data.Domain {
	states := make([]data.Domain, n.variables.Len())
	binary, _ := data.DomainOf(nil, 2)
	for v, parents := range n.parents {
		for k := 0; k < len(parents) && n.spec.Variables[v].isGate(); k++ {
			states[parents[k]] = binary
		}
	}
	for v, sized := range n.sizedVariables() {
		if sized {
			states[v] = n.states[v]
		}
	}
	return states
}

// readColumn returns a variable's states and its cells, or no cells if all are empty. States that are not declared are
// the column's values, unless the model's numbers give their count and the cells are indexes into that.
func readColumn(column *data.Column, states data.Domain, declared bool) (_ data.Domain, cells []int32, err error) {
	size := states.Len()
	if size > 0 {
		cells, err = column.Resolve(states)
	}
	if size == 0 || err != nil && !declared {
		if states, cells, err = column.States(); err == nil && size > 0 && states.Len() != size {
			err = fault.InvalidInput.Because("column-misfits-numbers", "column", column.Name(), "values", states.Names(), "expected", size)
		}
	}
	observed, missing := false, int32(states.Len())
	for row, cell := range cells {
		if cell == missing {
			cells[row] = factor.Unobserved
		} else {
			observed = true
		}
	}
	if !observed {
		cells = nil
	}
	return states, cells, err
}

func (n *Network) declaredStates(v int) []string {
	if n.IsMarkov() {
		return n.markov.Variables[v].States
	}
	return n.spec.Variables[v].States
}

// withStates returns the network with these states. It checks the model's numbers against them.
func (n *Network) withStates(job *work.Job, states [][]string) (*Network, error) {
	quiet := progress.Quiet(job) // its warnings have been given
	if n.IsMarkov() {
		spec := MarkovSpec{Header: data.Current(), Variables: slices.Clone(n.markov.Variables), Factors: n.markov.Factors}
		for v := range states {
			spec.Variables[v].States = states[v]
		}
		return NewMarkov(quiet, spec)
	}
	spec := BayesSpec{Header: data.Current(), Variables: slices.Clone(n.spec.Variables)}
	for v := range states {
		spec.Variables[v].States = states[v]
	}
	return NewBayes(quiet, spec)
}
