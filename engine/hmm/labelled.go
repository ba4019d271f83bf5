package hmm

import (
	"cmp"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/baumwelch"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

// unknownSymbol stands for the words that a fit never saw.
const unknownSymbol = "<unknown>"

func fitLabelled(job *work.Job, sequences []data.Sequence, options FitOptions) (result FitResult, err error) {
	l, labels, err := labelledLesson(job, sequences, options)
	if err != nil {
		return result, err
	}
	var added [][]float64
	if options.Unknown == Pooled || options.Unknown == Spelling {
		if added, err = l.addUnknown(job, labels, options.Unknown == Spelling); err != nil {
			return result, err
		}
	}
	if options.Explain {
		if err := l.affordTrace(job, false); err != nil {
			return result, err
		}
	}
	update := &emission.Update{Rules: &l.Rules}
	run := baumwelch.Run{Parameters: l.CountMoves(l.start, labels, update), Before: l.start}
	if shape, ok := l.start.Family.(*emission.Categorical); ok {
		run.Family = l.countSymbols(shape, labels, added, update)
		run.After = run.Parameters
	} else if run, err = l.FitReadings(run.Parameters, labels, options.Seed); err != nil {
		return result, err
	}
	run.Before.Initial, run.Before.Tables, run.Unused = l.start.Initial, l.start.Tables, append(update.Unused, run.Unused...)
	l.warn(job, &run)
	if result.Model = l.model.with(run.Parameters); options.Emission == GaussianMixtureFamily {
		result.Seed = &options.Seed
	}
	if options.Explain {
		result.Trace = l.explainCounting(run, labels, added)
	}
	return result, nil
}

func labelledLesson(job *work.Job, sequences []data.Sequence, options FitOptions) (*lesson, [][]int32, error) {
	if len(options.Labels) != len(sequences) {
		return nil, nil, fault.InvalidInput.Because("labels-for-sequences", "found", len(options.Labels), "expected", len(sequences)).At("options", "labels")
	}
	states, err := data.Vocabulary(options.Labels)
	if err != nil {
		return nil, nil, fault.At(err, "options", "labels")
	}
	names := states.Names()
	if len(names) == 0 { // a missing label or an empty sequence will be refused below
		names = []string{""}
	}
	shape, err := newShape(job, sequences, options, len(names), names)
	if err != nil {
		return nil, nil, err
	}
	runs := 1
	if options.Emission == CategoricalFamily {
		runs = 0 // counting needs no passes over a trellis
	}
	l, err := shape.newLesson(job, sequences, options.LearningOptions, nil, runs)
	if err != nil {
		return nil, nil, err
	}
	labels := make([][]int32, len(sequences))
	for i, given := range options.Labels {
		path, err := given.Resolve(states)
		if length := l.Sequences[i].Len(); len(path) != length {
			err = cmp.Or(err, error(fault.InvalidInput.Because("labels-for-steps", "found", len(path), "expected", length)))
		} else if t := slices.Index(path, int32(states.Len())); t >= 0 {
			err = fault.InvalidInput.Because("label-left-out").At(t)
		}
		if labels[i] = path; err != nil {
			return nil, nil, fault.At(err, "options", "labels", i)
		}
	}
	return l, labels, nil
}

// addUnknown gives the lesson's model the symbols that stand for unknown words, after the others. It returns their
// counts, by symbol and state.
func (l *lesson) addUnknown(job *work.Job, labels [][]int32, spelling bool) (added [][]float64, err error) {
	words, n := l.start.Family.(*emission.Categorical).Symbols, l.model.states()
	seen, stateOf, frequencies := make([]int, words.Len()+1), make([]int32, words.Len()+1), make([]float64, n)
	for i, path := range labels {
		for t, word := range l.Sequences[i].Index {
			seen[word]++
			stateOf[word] = path[t]
			frequencies[path[t]]++
		}
	}
	var rare []emission.RareWord
	for word, name := range words.Names() {
		if seen[word] == 1 {
			rare = append(rare, emission.RareWord{Word: name, State: int(stateOf[word])})
		}
	}
	classes, counts := emission.ClassCounts(unknownSymbol, rare, frequencies, spelling)
	names, added := slices.Clone(words.Names()), make([][]float64, words.Len())
	for k, class := range classes {
		if word, listed := words.Find(class); listed {
			added[word] = counts[k]
		} else {
			names, added = append(names, class), append(added, counts[k])
		}
	}
	if err := job.Afford(work.Cost{Bytes: 64 * float64(n) * float64(len(names))}, "less-training-data"); err != nil {
		return nil, err
	}
	symbols, _ := data.NewDomain(names)
	family := emission.NewCategorical(symbols, slices.Repeat(numeric.Uniform(len(names)), n))
	family.Unknown, l.model.emission, l.start.Family = unknownSymbol, family, family
	for i := range l.Sequences { // a gap has another index now
		if slices.Contains(l.Sequences[i].Index, int32(words.Len())) {
			l.Sequences[i], err = family.Read(l.given[i])
		}
	}
	return added, err
}

func (l *lesson) countSymbols(shape *emission.Categorical, labels [][]int32, added [][]float64, update *emission.Update) *emission.Categorical {
	symbols, counts := shape.Symbols.Len(), make([]float64, len(shape.Probabilities))
	for symbol, byState := range added {
		for state, count := range byState {
			counts[state*symbols+symbol] = count
		}
	}
	for i, path := range labels {
		for t, symbol := range l.Sequences[i].Index {
			if int(symbol) < symbols {
				counts[int(path[t])*symbols+int(symbol)]++
			}
		}
	}
	return shape.Counted(counts, update)
}
