package markov

import (
	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/reduction"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// AbsorptionOptions are the options of [Model.Absorption].
type AbsorptionOptions struct {
	// Targets lists the states at which to stop, whether or not the chain could leave them. Default: the closed classes,
	// which under a schedule are those that none of its matrices can leave.
	Targets []data.Value
	// Fundamental adds fundamental.
	Fundamental bool
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// Fate is what becomes of a chain that starts from its initial distribution.
type Fate struct {
	// Probabilities has, for each target, the probability that it is the first to be reached.
	Probabilities []float64
	// Never is the probability that none is ever reached.
	Never float64
	// Time is the expected number of steps until one is.
	Time float64
}

// Absorption is the result of [Model.Absorption].
type Absorption struct {
	// Targets holds the states of each closed class, or each state of the option targets by itself.
	Targets [][]string
	// Probabilities is states × targets: from each state, the probability that a target is the first to be reached.
	Probabilities [][]float64
	// Never is, from each state, the probability that no target is ever reached.
	Never []float64
	// Times is, from each state, the expected number of steps until a target is reached: 0 in one, and Infinity wherever
	// it is possible never to reach any.
	Times []float64
	// FromInitial has the same answers for a start drawn from initial.
	FromInitial Fate
	// Transient lists the states outside the targets.
	Transient []string
	// Fundamental is (I − Q)⁻¹, transient × transient: from each, the expected number of visits to each before a target is
	// reached, counting the start. It is Infinity where the visits may never end. It is there with the option fundamental.
	Fundamental [][]float64 `pgm:"optional"`
	// Contexts names the contexts of a chain of a higher order. They then take the place of the states in the rows, in
	// transient and in the closed classes, and a context is in a chosen target if it ends with that state.
	Contexts []string `pgm:"optional"`
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// journey is the solution of a question of absorption: a lead, if the schedule has one, and then a leg for ever.
type journey struct {
	*goals
	lead *leg
	once leg
	// late holds the fates after the lead, and rows those from the start.
	late fates
	rows [][]float64
}

// Absorption returns where the chain stops first, and after how long. Under a schedule, it starts at the first move.
func (m *Model) Absorption(job *work.Job, options AbsorptionOptions) (result Absorption, err error) {
	sets, chosen, err := m.targets(options.Targets)
	if err != nil {
		return result, err
	}
	g := goalsOf(m.size(), sets)
	var outside []int
	for i, stops := range g.stops {
		if !stops {
			outside = append(outside, i)
		}
	}
	if options.Fundamental {
		g.counted = outside
	}
	if options.Explain {
		if err := affordEquations(job, float64(len(outside)), float64(len(outside)+3*g.width())); err != nil {
			return result, err
		}
	}
	j, err := m.travel(job, g)
	if err != nil {
		return result, err
	}
	result = Absorption{Transient: m.namesOf(outside), Contexts: m.listedContexts(), FromInitial: m.fate(j, chosen)}
	for goal, set := range sets {
		if chosen == nil {
			result.Targets = append(result.Targets, m.namesOf(set.members))
		} else {
			result.Targets = append(result.Targets, []string{m.states.Names()[m.stateIn(sets[goal].members[0], m.order-1)]})
		}
	}
	for _, row := range j.rows {
		result.Probabilities = append(result.Probabilities, row[:g.count:g.count])
		result.Never, result.Times = append(result.Never, row[g.never()]), append(result.Times, row[g.time()])
	}
	if options.Fundamental {
		result.Fundamental = make([][]float64, len(outside))
		for place, i := range outside {
			result.Fundamental[place] = j.rows[i][g.visits():]
		}
	}
	if options.Explain {
		result.Trace, err = m.explainFates(j, result.Targets, outside, struct{ Targets [][]string }{result.Targets})
	}
	return result, err
}

// targets returns the contexts of each target and, if states were chosen, each state's target or none.
func (m *Model) targets(values []data.Value) (sets []class, chosen []int, err error) {
	if values == nil {
		return classesOf(m.everyMove(), nil).closed(), nil, nil
	}
	if len(values) == 0 {
		return nil, nil, fault.InvalidInput.Because("empty-list").At("options", "targets")
	}
	chosen = goalsOf(m.states.Len(), nil).goalOf
	sets = make([]class, len(values))
	for goal, value := range values {
		state, err := m.states.Index(value)
		switch {
		case value.IsMissing():
			err = fault.InvalidInput.Because("missing")
		case err == nil && chosen[state] != none:
			err = fault.InvalidInput.Because("repeated-name", "name", m.states.Names()[state])
		}
		if err != nil {
			return nil, nil, fault.At(err, "options", "targets", goal)
		}
		chosen[state] = goal
		for context := state; context < m.size(); context += m.states.Len() {
			sets[goal].members = append(sets[goal].members, context)
		}
	}
	return sets, chosen, nil
}

// everyMove returns a table that is positive wherever that of some move is.
func (m *Model) everyMove() moves {
	lead, cycle := m.phases()
	sum := moves{make([]float64, len(m.tables[0].chances)), m.size(), m.states.Len()}
	added := make([]bool, len(m.tables))
	for move := range lead + cycle {
		if slot := m.schedule.Slot(move); !added[slot] {
			reduction.AddMultiple(sum.chances, m.tables[slot].chances, 1)
			added[slot] = true
		}
	}
	return sum
}

func (m *Model) travel(job *work.Job, g *goals) (j journey, err error) {
	lead, cycle := m.phases()
	if j.once, err = m.leg(job, lead, cycle, g.stops); err != nil {
		return j, err
	}
	if j.late, err = g.settle(job, j.once, classesOf(j.once.moves, g.stops)); err != nil {
		return j, err
	}
	if j.late.overflow != none {
		m.warnOfOverflow(job, j.late.overflow)
	}
	if j.goals, j.rows = g, j.late.rows; lead == 0 {
		return j, nil
	}
	first, err := m.leg(job, 0, lead, g.stops)
	if err != nil {
		return j, err
	}
	j.lead, j.rows = &first, g.before(first, j.late.rows)
	return j, nil
}

// fate averages over the first context, which may meet a chosen state before its last one.
func (m *Model) fate(j journey, chosen []int) Fate {
	total := make([]float64, j.visits())
	for context, p := range m.initial {
		place := 0
		for place < m.order-1 && (chosen == nil || chosen[m.stateIn(context, place)] == none) {
			place++
		}
		if total[j.time()] += float64(p * float64(place)); place < m.order-1 {
			total[chosen[m.stateIn(context, place)]] += p
		} else {
			numeric.AddScaled(total, p, j.rows[context])
		}
	}
	return Fate{total[:j.count:j.count], total[j.never()], total[j.time()]}
}
