package paramsheet

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// tally is an expected count: the shares that make it up beside the rows that show it, and what a student gets who
// drops the rows with gaps, or fills each with its likeliest completion.
type tally struct {
	shares          []term
	dropped, filled float64
}

func (b *bayesSheet) counted(entry int) term {
	shown := record.Count(b.Known[entry])
	if b.tallies == nil {
		return shown
	}
	t := &b.tallies[entry]
	parts := t.shares
	if b.Known[entry] > 0 {
		parts = append([]term{shown}, parts...)
	}
	return record.Slipping(record.Slipping(record.SumOf(parts), trace.IncompleteRowsDropped, t.dropped), trace.LikeliestFilledIn, t.filled)
}

// distinctRow is the first of some identical rows.
type distinctRow struct {
	row, repeats int
	unknown      []int
	// entries has, for each completion, the entry of each table, and logs the logarithm of their product.
	entries [][]int
	logs    []float64
}

func (b *bayesSheet) distinctRows() ([]distinctRow, error) {
	var rows []distinctRow
	var key []byte
	indexes, steps, terms := map[string]int{}, 2.0, 0.0
	for row := range b.data.Rows {
		var unknown []int
		key = key[:0]
		for v := range b.states {
			state := b.data.State(row, v)
			if key = binary.AppendVarint(key, int64(state)); state == factor.Unobserved {
				unknown = append(unknown, v)
			}
		}
		if i, seen := indexes[string(key)]; seen {
			rows[i].repeats++
			continue
		}
		indexes[string(key)], rows = len(rows), append(rows, distinctRow{row: row, repeats: 1, unknown: unknown})
		completions := graph.Entries(b.data.Sizes, unknown)
		steps, terms = steps+1+2*completions*float64(min(1, len(unknown))), terms+completions*float64(5*len(b.states)+6)
		if err := record.Afford(b.job, steps, terms); err != nil {
			return nil, err
		}
	}
	return rows, b.afford(steps, terms)
}

// expectation writes the E step as it is done by hand, by listing the completions of each row.
func (b *bayesSheet) expectation(logLikelihood float64) error {
	rows, err := b.distinctRows()
	if err != nil {
		return err
	}
	logs, weights := b.Logs(b.before), make([][]float64, len(rows))
	for i := range rows {
		b.complete(&rows[i], logs)
		weights[i] = rows[i].logs
	}
	arithmetic := record.ArithmeticFor(trace.Plain, weights...)
	b.Trace.Form, b.tallies = arithmetic.Form, make([]tally, len(logs))
	var parts []term
	for i := range rows {
		likelihood := b.weigh(&rows[i], logs, arithmetic)
		if arithmetic.Form != trace.Log {
			likelihood = record.Ln(likelihood)
		}
		parts = append(parts, rows[i].repeated(likelihood))
	}
	b.Section("training-before")
	b.Number(record.Kind("logLikelihoodAfter").Of("0"), logLikelihood, record.SumOf(parts))
	return nil
}

func (r *distinctRow) repeated(x term) term {
	if r.repeats == 1 {
		return x
	}
	return record.Times(record.Slipping(record.Count(r.repeats), trace.RepeatedRowsOnce, 1), x)
}

// complete lists a row's completions.
func (b *bayesSheet) complete(r *distinctRow, logs []float64) {
	states := b.States(r.row)
	for joint := range int(graph.Entries(b.data.Sizes, r.unknown)) {
		b.assign(states, r.unknown, joint)
		entries, log := make([]int, len(b.Shapes)), 0.0
		for v := range entries {
			entries[v] = b.Entry(v, states)
			log += logs[entries[v]]
		}
		r.entries, r.logs = append(r.entries, entries), append(r.logs, log)
	}
}

// weigh writes a row's completions, its likelihood, which it returns, and their shares of that, which it tallies.
func (b *bayesSheet) weigh(r *distinctRow, logs []float64, arithmetic record.Arithmetic) term {
	repeats := ""
	if r.repeats > 1 {
		repeats = strconv.Itoa(r.repeats)
	}
	b.Section("em-row", strconv.Itoa(r.row+1), b.describe(r.row), repeats)
	key := func(kind string, joint int) record.Key {
		b.assign(b.states, r.unknown, joint)
		return b.where(record.Kind(kind).At(r.row), r.unknown, b.states)
	}
	weights := make([]term, len(r.entries))
	for joint, entries := range r.entries {
		if weights[joint] = b.product(entries, logs, arithmetic); r.unknown != nil {
			weights[joint] = b.Worked(key("completionWeight", joint), weights[joint])
		}
	}
	total := b.Worked(record.Kind("rowLikelihood").At(r.row), record.Combine(arithmetic.Plus, weights...))
	for _, entry := range r.entries[slices.Index(r.logs, slices.Max(r.logs))] {
		if b.tallies[entry].filled += float64(r.repeats); r.unknown == nil {
			b.tallies[entry].dropped += float64(r.repeats)
		}
	}
	for joint := 0; r.unknown != nil && joint < len(weights); joint++ {
		share := arithmetic.Normalise(weights[joint], total)
		if arithmetic.Form == trace.Log {
			share = record.Exp(share)
		}
		share = r.repeated(b.Worked(key("completionShare", joint), share))
		for v, entry := range r.entries[joint] {
			if slices.ContainsFunc(b.Shapes[v].Scope, func(member int) bool { return slices.Contains(r.unknown, member) }) {
				b.tallies[entry].shares = append(b.tallies[entry].shares, share)
			}
		}
	}
	return total
}

// product multiplies one entry of each table.
func (b *bayesSheet) product(entries []int, logs []float64, arithmetic record.Arithmetic) term {
	factors := make([]term, len(entries))
	for v, entry := range entries {
		node, role := &b.before[v], "table"
		if len(node.Parents) == 0 {
			role = "prior"
		}
		switch {
		case node.Gate == nil:
			factors[v] = arithmetic.Weight(record.Given(role, node.Table[entry-b.Starts[v]], b.variables[v].Name))
		case arithmetic.Form == trace.Log:
			factors[v] = record.Given("logarithm", logs[entry])
		default:
			factors[v] = record.Given(role, math.Exp(logs[entry]), b.variables[v].Name)
		}
	}
	return record.Combine(arithmetic.Times, factors...)
}

// describe writes a row as A=a, B=?.
func (b *bayesSheet) describe(row int) string {
	var text []byte
	for v, variable := range b.variables {
		name := "?"
		if state := b.data.State(row, v); state != factor.Unobserved {
			name = variable.States[state]
		}
		text = append(text, ", "+variable.Name+"="+name...)
	}
	return string(text[2:])
}
