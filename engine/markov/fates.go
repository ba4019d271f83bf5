package markov

import (
	"math"
	"slices"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/reduction"
	"pgmkit/engine/work"
)

// goals are the sets of contexts at which a walk stops. What is expected of a walk is a row of numbers: the chance of
// stopping at each goal, that of never stopping, the number of moves, and the visits to each of the counted contexts.
type goals struct {
	count int
	// goalOf is a context's goal, or none.
	goalOf  []int
	stops   []bool
	counted []int
}

const none = -1

func goalsOf(contexts int, sets []class) *goals {
	g := &goals{count: len(sets), goalOf: slices.Repeat([]int{none}, contexts), stops: make([]bool, contexts)}
	for goal, set := range sets {
		for _, i := range set.members {
			g.goalOf[i], g.stops[i] = goal, true
		}
	}
	return g
}

// The places in a row.
func (g *goals) never() int  { return g.count }
func (g *goals) time() int   { return g.count + 1 }
func (g *goals) visits() int { return g.count + 2 }
func (g *goals) width() int  { return g.visits() + len(g.counted) }

// fates holds a row for each context that a walk could start in.
type fates struct {
	rows [][]float64
	// passing lists the contexts whose rows were solved for: those that are left for good, sooner or later.
	passing []int
	inLogs  bool
	// overflow is a context whose expected time is finite, but past the range of float64, or none.
	overflow int
}

// spend adds to a row the moves and the visits that one leg takes from a context.
func (g *goals) spend(row []float64, once leg, from int) {
	if once.visits == nil {
		row[g.time()]++
		if place, found := slices.BinarySearch(g.counted, from); found {
			row[g.visits()+place]++
		}
		return
	}
	for j, visits := range once.visits[from] {
		if !g.stops[j] {
			row[g.time()] += visits
		}
	}
	for place, j := range g.counted {
		row[g.visits()+place] += once.visits[from][j]
	}
}

func (g *goals) newRows() [][]float64 {
	n := len(g.goalOf)
	rows := numeric.Rows(make([]float64, n*g.width()), n, g.width(), g.width())
	for i, goal := range g.goalOf {
		if goal != none {
			rows[i][goal] = 1
		}
	}
	return rows
}

// settle finds the fates of a walk that repeats one leg, whose classes these are. A closed class that is no goal is a
// trap: a walk that may enter it has an infinite expected time, and infinite visits to whatever the class visits.
func (g *goals) settle(job *work.Job, once leg, p partition) (f fates, err error) {
	if err := job.Afford(work.Cost{Bytes: 2 * job.RowBytes(len(g.goalOf), g.width())}, "fewer-states"); err != nil {
		return f, err
	}
	f = fates{rows: g.newRows(), passing: p.transient(), overflow: none}
	// ends is the unknown that a move to a context adds to: that of its goal, or after the row, that of its trap.
	ends, traps := slices.Clone(g.goalOf), [][]float64{}
	for _, c := range p.closed() {
		if g.stops[c.members[0]] {
			continue
		}
		row := g.trapped(once, c)
		for _, i := range c.members {
			ends[i] = g.width() + len(traps)
			copy(f.rows[i], row)
		}
		traps = append(traps, row)
	}
	places := make([]int, len(ends))
	for place, i := range f.passing {
		places[i] = place
	}
	system := reduction.System{States: len(f.passing), Rewards: g.width() + len(traps), Fill: func(place int, row reduction.Row) {
		g.spend(row.Rewards, once, f.passing[place])
		chances, first := once.row(f.passing[place])
		for j, chance := range chances {
			if end := ends[first+j]; end == none {
				row.Moves[places[first+j]] = chance
			} else {
				row.Rewards[end] += chance
				*row.Exit += chance
			}
		}
	}}
	totals, err := system.Totals(job)
	for place, total := range totals {
		row := f.rows[f.passing[place]]
		copy(row, total)
		for trap, chance := range total[g.width():] {
			numeric.AddScaled(row, chance, traps[trap])
		}
		if math.IsInf(row[g.time()], 1) && row[g.never()] == 0 {
			f.overflow = f.passing[place]
		}
	}
	f.inLogs = system.InLogs
	return f, err
}

// trapped returns the row of a context in a trap.
func (g *goals) trapped(once leg, trap class) []float64 {
	row := make([]float64, g.width())
	for _, i := range trap.members {
		g.spend(row, once, i)
	}
	for place := range row {
		if row[place] > 0 {
			row[place] = math.Inf(1)
		}
	}
	row[g.never()] = 1
	return row
}

// before returns the rows of a walk that takes one leg, and then has the given ones.
func (g *goals) before(lead leg, later [][]float64) [][]float64 {
	rows := g.newRows()
	for i, row := range rows {
		if !g.stops[i] {
			g.spend(row, lead, i)
			chances, first := lead.row(i)
			numeric.AddScaled(row, 1, mix(chances, later[first:]))
		}
	}
	return rows
}

// mix returns the weighted sum of the first rows.
func mix(weights []float64, rows [][]float64) []float64 {
	sum := make([]float64, len(rows[0]))
	for i, weight := range weights {
		numeric.AddScaled(sum, weight, rows[i])
	}
	return sum
}
