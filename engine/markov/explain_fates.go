package markov

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// fateSheet writes the working of a journey. Its columns are those of [goals].
type fateSheet struct {
	*sheet
	journey
	targets [][]string
}

// The kinds of step for a chance, for never stopping, for a time and for visits.
var (
	reroutedKinds = [4]string{"reroutedExit", "reroutedNever", "reroutedTime", "reroutedVisits"}
	laterKinds    = [4]string{"laterAbsorbed", "laterNever", "laterTime", "laterVisits"}
	fateKinds     = [4]string{"absorbed", "neverAbsorbed", "absorptionTime", "visits"}
)

func (s fateSheet) key(kinds [4]string, from string, column int) record.Key {
	switch {
	case column < s.never():
		return record.Kind(kinds[0]).Of(from).Among(s.targets[column])
	case column < s.visits():
		return record.Kind(kinds[1+column-s.never()]).Of(from)
	}
	return record.Kind(kinds[3]).Of(from).Of(s.names()[s.counted[column-s.visits()]])
}

// direct writes what one leg from a context adds to each column by itself. A walk ends at a goal, and at the contexts
// that are not open, which are traps.
func (s fateSheet) direct(row []trace.Expression, l leg, from int, open func(to int) bool) {
	spent := make([]float64, s.width())
	s.spend(spent, l, from)
	ways := make([][]trace.Expression, s.time())
	chances, first := l.row(from)
	for j, chance := range chances {
		if goal := s.goalOf[first+j]; chance > 0 && goal != none {
			ways[goal] = append(ways[goal], s.chance(l.moves, from, first+j))
		} else if chance > 0 && !open(first+j) {
			ways[s.never()] = append(ways[s.never()], s.chance(l.moves, from, first+j))
		}
	}
	for column := range row {
		if column < len(ways) && ways[column] != nil {
			row[column] = record.Score(ways[column]...)
		} else if spent[column] > 0 {
			row[column] = record.Given("steps", spent[column])
		}
	}
}

// column records a column of the rows for some contexts. What is infinite has no step, and nothing finite needs one.
func (s fateSheet) column(kinds [4]string, column int, contexts []int, rows [][]float64, formula func(k int, known []trace.Expression) trace.Expression) []trace.Expression {
	cells := make([]trace.Expression, len(contexts))
	for k, i := range contexts {
		if value := rows[i][column]; !math.IsInf(value, 1) && (column != s.never() || value > 0) {
			cells[k] = s.number(s.key(kinds, s.names()[i], column), value, formula(k, cells))
		}
	}
	return cells
}

// heading opens the section of a column, in place of one that stayed empty.
func (s fateSheet) heading(column int) {
	s.dropEmptySection()
	switch {
	case column < s.never():
		s.Section("markov-absorbed", strings.Join(s.targets[column], ", "))
	case column == s.never():
		s.Section("markov-never")
	case column == s.time():
		s.Section("markov-time")
	default:
		s.Section("markov-visits", s.names()[s.counted[column-s.visits()]])
	}
}

func (s *sheet) dropEmptySection() {
	if last := len(s.Trace.Sections) - 1; s.Trace.Sections[last].First == len(s.Trace.Steps) {
		s.Trace.Sections = s.Trace.Sections[:last]
	}
}

func (m *Model) explainFates(j journey, targets [][]string, outside []int, input any) (*trace.Trace, error) {
	if j.late.inLogs {
		return nil, errOutOfRange()
	}
	s, passing, kinds, lead := fateSheet{m.newSheet("absorption", input), j, targets}, j.late.passing, fateKinds, ""
	if j.lead != nil {
		kinds, lead = laterKinds, strconv.Itoa(len(m.schedule.Order))
	}
	s.Section("markov-first-step", lead, m.cycleLength())
	names := trace.Set(m.namesOf(outside)...)
	s.Step(record.Kind("transient"), names, record.Fact(names, m.names()))
	e := s.equationsOf(j.once.moves, passing, j.width())
	e.exits, e.key = j.time(), func(from string, column int) record.Key { return s.key(reroutedKinds, from, column) }
	for k, from := range passing {
		s.direct(e.rows[k][len(passing):], j.once, from, func(to int) bool { return slices.Contains(passing, to) })
	}
	e.removeStates()
	var first [][]trace.Expression
	for _, from := range outside {
		if j.lead != nil {
			first = append(first, make([]trace.Expression, j.width()))
			s.direct(first[len(first)-1], *j.lead, from, func(int) bool { return true })
		}
	}
	for column := range j.width() {
		s.heading(column)
		cells := s.column(kinds, column, passing, j.late.rows, func(k int, known []trace.Expression) trace.Expression {
			return e.solved(k, e.rows[k][len(passing)+column:][:1], known, func(to int) trace.Expression { return e.rows[k][to] })
		})
		if j.lead != nil {
			s.column(fateKinds, column, outside, j.rows, func(k int, _ []trace.Expression) trace.Expression {
				return s.afterLead(first[k][column], outside[k], column, cells)
			})
		}
	}
	s.dropEmptySection()
	return &s.Trace, nil
}

// afterLead is what the lead adds to a column, plus the later value of each context that it may end in.
func (s fateSheet) afterLead(own trace.Expression, from, column int, cells []trace.Expression) trace.Expression {
	terms := present([]trace.Expression{own})
	for to, row := range s.late.rows {
		if s.stops[to] || row[column] == 0 || s.lead.chance(from, to) == 0 {
			continue
		}
		later := record.Given("trapped", row[column])
		if k := slices.Index(s.late.passing, to); k >= 0 {
			later = cells[k]
		}
		terms = append(terms, record.Times(s.chance(s.lead.moves, from, to), later))
	}
	return record.SumOf(terms)
}
