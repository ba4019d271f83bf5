package markov

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// SampleOptions are the options of [Model.Sample].
type SampleOptions struct {
	// Count is the number of sequences. A larger count with the same seed begins with the same sequences. Default: 1.
	Count *int
	// Length is the number of steps in each. A greater length with the same seed continues the same sequences. Default: 10.
	Length *int
	// Seed fixes the random numbers: the same seed gives the same sequences, so a loop must vary it. Default: 0.
	Seed int64
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// Sample holds walks that were drawn from a chain.
type Sample struct {
	// Sequences are the states of each walk.
	Sequences []data.Path
	// States name the states, in the order of their indexes.
	States []string
	// Shares has the share of all their steps that was spent in each state. Without any steps, each is 0.
	Shares []float64
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Sample draws walks, each from a stream of random numbers of its own.
func (m *Model) Sample(job *work.Job, options SampleOptions) (Sample, error) {
	count, countErr := check.Count(options.Count, "count", 1, 1)
	length, lengthErr := check.Count(options.Length, "length", 10, 0)
	steps, n := float64(count)*float64(length), float64(m.states.Len())
	err := cmp.Or(countErr, lengthErr, job.Afford(work.Cost{
		Bytes: 16*steps + 300*float64(count), Operations: steps*(20+n) + float64(count)*float64(m.size()),
	}, "fewer-sequences"))
	if err == nil && options.Explain {
		err = record.Afford(job, 2*steps, steps*(n+3)+float64(count)*float64(m.size()))
	}
	if err != nil {
		return Sample{}, err
	}
	sample := Sample{Sequences: make([]data.Path, count), States: m.states.Names(), Shares: make([]float64, m.states.Len()), Seed: options.Seed}
	w := walker{Model: m, meter: progress.New(job, steps+float64(count), 20+n)}
	if options.Explain {
		w.working = m.newSheet("sample-walks", walksInput{count, length, options.Seed})
		sample.Trace = &w.working.Trace
	}
	for i := range sample.Sequences {
		states, err := w.draw(i, length, random.New(options.Seed, i))
		if err != nil {
			return Sample{}, err
		}
		sample.Sequences[i] = data.Path{States: sample.States, Indexes: states}
		for _, state := range states {
			sample.Shares[state]++
		}
	}
	if length > 0 {
		numeric.Normalise(sample.Shares)
	}
	return sample, nil
}

type walksInput struct {
	Count, Length int
	Seed          int64
}

type walker struct {
	*Model
	working *sheet
	meter   *progress.Meter
}

func (w *walker) draw(index, length int, source *random.Source) ([]int32, error) {
	states := make([]int32, length)
	if length == 0 {
		return states, w.meter.Advance(1)
	}
	generator, before := rand.New(source), *source
	context := emission.Pick(w.initial, generator)
	for t := range min(w.order, length) {
		states[t] = int32(w.stateIn(context, t))
	}
	if w.working != nil {
		w.working.Section("markov-walk", strconv.Itoa(index+1))
		w.explain(index, 0, before, w.names(), context, w.working.givens("initial", w.initial))
	}
	for t := w.order; t < length; t++ {
		chances, first := w.at(t - w.order).row(context)
		before = *source
		state := emission.Pick(chances, generator)
		if w.working != nil {
			edges := make([]trace.Expression, len(chances))
			for j := range edges {
				edges[j] = w.working.chance(w.at(t-w.order), context, first+j)
			}
			w.explain(index, t, before, w.states.Names(), state, edges)
		}
		states[t], context = int32(state), first+state
		if err := w.meter.Advance(1); err != nil {
			return nil, err
		}
	}
	return states, w.meter.Advance(1)
}

// explain reads a draw's random number again, from a copy of its source.
func (w *walker) explain(index, t int, source random.Source, labels []string, drawn int, chances []trace.Expression) {
	u := rand.New(&source).Float64()
	uniform := w.working.Step(record.Kind("walkUniform").At(index).At(t), trace.Number(u), record.Given("uniform", u))
	w.working.Step(record.Kind("walk").At(index).At(t), trace.Name(labels[drawn]), record.Labelled(trace.Draw, labels, slices.Insert(chances, 0, uniform)...))
}
