package trellis

import (
	"slices"
	"strconv"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/phases"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Segments explains a semi-Markov model as the books do, a segment at a time. The trellis is that of its states without
// their durations, and the tables that it is given are those of the chain over their phases.
type Segments struct {
	Trellis *Trellis
	Phases  *phases.Phases
}

// SegmentsSize is how many steps a trace has for each cell and for each column, and besides. It has a column for each
// observation, and for each step ahead.
type SegmentsSize struct {
	PerCell, PerColumn, Others float64
	Ahead                      int
}

// Afford refuses a trace that is too large.
func (s *Segments) Afford(job *work.Job, size SegmentsSize) error {
	n, length := float64(len(s.Trellis.States)), float64(s.Trellis.Chain.Len())+float64(size.Ahead)
	steps, terms := length*(size.PerCell*n+size.PerColumn)+size.Others+1, 0.0
	for _, row := range s.Phases.Exactly {
		reach := min(float64(len(row)), length)
		steps += reach
		terms += reach*float64(len(row)) + length*size.PerCell*reach*(reach+8)
	}
	return record.Afford(job, steps, terms+steps*5*n)
}

// segmentWriter records one algorithm.
type segmentWriter struct {
	*writer
	*phases.Phases
	// survivals[i][d − 1] refers to P(state i lasts d steps or more).
	survivals []column
}

// open starts a trace with the survivals that segments of up to so many steps need, if they may be cut short.
func (s *Segments) open(algorithm string, longest int, logs ...[]float64) *segmentWriter {
	w := &segmentWriter{writer: s.Trellis.writer("hsmm-"+algorithm, logs...), Phases: s.Phases, survivals: make([]column, len(s.Trellis.States))}
	if longest > 0 {
		w.Section("survivals")
	}
	for state, row := range w.Exactly {
		terms := make(column, len(row))
		for d, p := range row {
			terms[d] = record.Given("duration", p, w.States[state], strconv.Itoa(d+1))
		}
		for d := range min(longest, len(row)) {
			survival := w.Number(record.Kind("survival").Of(w.States[state]).At(d), w.AtLeast[state][d], record.Score(terms[d:]...))
			survival.Slips = []trace.Slip{{Diagnosis: trace.LastSegmentEnded, Value: row[d]}}
			w.survivals[state] = append(w.survivals[state], survival)
		}
	}
	return w
}

// segment is a state from one step to another, both included. One that is cut short may last longer.
type segment struct {
	state, first, last int
	cutShort           bool
}

func (g segment) length() int { return g.last - g.first + 1 }

// factors returns the probability of a segment's duration, and those of its observations.
func (w *segmentWriter) factors(g segment) column {
	duration := record.Given("duration", 0, w.States[g.state], strconv.Itoa(g.length()))
	switch d := g.length() - 1; {
	case d >= len(w.Exactly[g.state]):
	case g.cutShort:
		duration = w.survivals[g.state][d]
	default:
		duration.Value.Number = w.Exactly[g.state][d]
	}
	factors := column{misread(duration, trace.DurationOmitted)}
	for t := g.first; t <= min(g.last, w.length()-1); t++ {
		if node, ok := w.Terms.Node(t, g.state); ok && t < g.last {
			factors = append(factors, misread(node, trace.EmittedOnce))
		} else if ok {
			factors = append(factors, node)
		}
	}
	return factors
}

// misread adds the mistake of taking one of the Terms for 1.
func misread(term trace.Expression, diagnosis trace.Diagnosis) trace.Expression {
	leaf, one := &term, 1.0
	if term.Op == trace.Exp {
		term.Args = slices.Clone(term.Args)
		leaf, one = &term.Args[0], 0
	}
	leaf.Slips = append(slices.Clip(leaf.Slips), trace.Slip{Diagnosis: diagnosis, Value: one})
	return term
}

// logWeight is that of a segment's factors.
func (s *Segments) logWeight(g segment) float64 {
	durations := s.Phases.Exactly[g.state]
	if g.cutShort {
		durations = s.Phases.AtLeast[g.state]
	}
	log := numeric.Log(0)
	if g.length() <= len(durations) {
		log = numeric.Log(durations[g.length()-1])
	}
	for t := g.first; t <= g.last; t++ {
		if node, ok := s.Trellis.Terms.Node(t, g.state); ok {
			log += logOf(node)
		}
	}
	return log
}

// endingAt returns, for each length from 1 on, the weight of beginning a segment times that of the segment.
func (w *segmentWriter) endingAt(begins []column, t, state int, cutShort bool) (terms column) {
	for first := t; first > max(-1, t-len(w.Exactly[state])); first-- {
		terms = append(terms, w.weigh(w.factors(segment{state, first, t, cutShort}), begins[first][state]))
	}
	return terms
}

// beginningAt lists the segments that begin at a step, shortest first.
func (s *Segments) beginningAt(t, state int) (segments []segment) {
	end := s.Trellis.Chain.Len() - 1
	for last := t; last <= min(end, t+len(s.Phases.Exactly[state])-1); last++ {
		segments = append(segments, segment{state, t, last, last == end})
	}
	return segments
}

// split returns the segments of a path.
func split(path []int32) (segments []segment) {
	for t, state := range path {
		if t == 0 || state != path[t-1] {
			segments = append(segments, segment{state: int(state), first: t})
		}
		g := &segments[len(segments)-1]
		g.last, g.cutShort = t, t == len(path)-1
	}
	return segments
}

// entry is the probability that a path's segment has its state.
func (s *Segments) entry(path []int32, g segment) trace.Expression {
	if g.first == 0 {
		return s.Trellis.Terms.Start(g.state)
	}
	return s.Trellis.Terms.Edge(g.first-1, int(path[g.first-1]), g.state)
}

// Path explains the probability of one path, a segment at a time. Price it as one step a column.
func (s *Segments) Path(path []int32, log float64) *trace.Trace {
	segments, logs, longest := split(path), []float64{}, 0
	for _, g := range segments {
		logs, longest = append(logs, logOf(s.entry(path, g))+s.logWeight(g)), g.length()
	}
	w := s.open("path", longest, logs, numeric.RunningSums(logs))
	var weights column
	for k, g := range segments {
		w.Section("segment", strconv.Itoa(k+1), w.States[g.state], strconv.Itoa(g.first+1), strconv.Itoa(g.last+1))
		weights = append(weights, w.Number(record.Kind("segmentWeight").At(k), w.FromLog(logs[k]), w.weigh(append(column{s.entry(path, g)}, w.factors(g)...))))
	}
	w.Section("path-total")
	w.total("pathProbability", w.Times, log, weights)
	return &w.Trace
}
