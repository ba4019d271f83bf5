package hmm

import (
	"cmp"
	"math/rand/v2"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/emission"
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
	// Explain adds trace, the worked steps. It changes no answer.
	Explain bool
}

// Sample holds sequences that were drawn from a model.
type Sample struct {
	// Sequences are the observations. An autoregression starts as if zeros came before it.
	Sequences []data.Drawn
	// Paths are the states that gave them.
	Paths []data.Path
	// States name the states, in the order of their indexes.
	States []string
	// Symbols name the symbols likewise, where the emission is a matrix.
	Symbols []string `pgm:"optional"`
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// sequenceBytes is the memory of one drawn sequence and its path beyond their steps, here and in the caller's copy.
const sequenceBytes = 600

// Sample draws sequences of states and observations. It refuses an autoregression that outgrows float64.
func (m *Model) Sample(job *work.Job, options SampleOptions) (Sample, error) {
	return (&sampler{Model: m, job: job}).sample(options)
}

// Sample draws sequences a segment at a time: its state, its duration, and then its observations. The length cuts the
// last segment short.
func (m *SemiModel) Sample(job *work.Job, options SampleOptions) (Sample, error) {
	return (&sampler{Model: m.plain, job: job, semi: m}).sample(options)
}

func (s *sampler) sample(options SampleOptions) (Sample, error) {
	count, countErr := check.Count(options.Count, "count", 1, 1)
	length, lengthErr := check.Count(options.Length, "length", 10, 0)
	if err := cmp.Or(countErr, lengthErr); err != nil {
		return Sample{}, err
	}
	if err := s.afford(count, length, options.Explain); err != nil {
		return Sample{}, err
	}
	s.meter = progress.New(s.job, float64(count)*float64(length+1), s.drawCost())
	sample := Sample{Sequences: make([]data.Drawn, count), Paths: make([]data.Path, count), States: s.dynamics.States.Names(), Seed: options.Seed}
	if s.symbols, _ = s.emission.(*emission.Categorical); s.symbols != nil {
		sample.Symbols = s.symbols.Symbols.Names()
	}
	if options.Explain {
		var model any = s.spelledOut()
		if s.semi != nil {
			model = s.semi.spelledOut()
		}
		s.working = record.New("sample-sequences", trace.Plain, model, sampleInput{count, length, options.Seed})
		sample.Trace = &s.working.Trace
	}
	for i := range count {
		var err error
		if sample.Paths[i], sample.Sequences[i], err = s.sequence(i, length, random.New(options.Seed, i)); err != nil {
			return Sample{}, err
		}
	}
	return sample, nil
}

type sampleInput struct {
	Count, Length int
	Seed          int64
}

// drawCost is about the arithmetic of drawing one step.
func (m *Model) drawCost() float64 {
	return 50 + float64(m.states()+m.width()) + m.emission.Cost()/float64(m.states())
}

func (s *sampler) afford(count, length int, explain bool) error {
	_, dimension := s.lags()
	steps, stepBytes := float64(count)*float64(length), 12+16.0
	if dimension > 1 {
		stepBytes = 12 + 8*float64(dimension) + s.job.RowBytes(1, dimension)
	}
	var err error
	if explain {
		err = record.Afford(s.job, steps*float64(3+dimension), steps*float64(s.states()+s.width()+8))
	}
	err = cmp.Or(err, s.job.Afford(work.Cost{Bytes: steps*stepBytes + float64(count)*sequenceBytes, Operations: steps * s.drawCost()}, "fewer-sequences"))
	if err == nil && explain && s.semi != nil {
		err = record.Afford(s.job, steps*6, steps*float64(s.semi.phaseCount()))
	}
	return err
}

// sampler draws each sequence from a stream of its own.
type sampler struct {
	*Model
	// semi is there if the states have durations. Model is then its plain one.
	semi    *SemiModel
	symbols *emission.Categorical
	working *record.Recorder
	job     *work.Job
	meter   *progress.Meter
}

func (s *sampler) sequence(index, length int, source *random.Source) (data.Path, data.Drawn, error) {
	_, dimension := s.lags()
	path, generator, next := make([]int32, length), rand.New(source), s.dynamics.Initial
	var observed emission.Observed
	if s.symbols != nil {
		observed.Index = make([]int32, 0, length)
	} else {
		observed.Readings = data.Steps{Columns: dimension, Values: make([]float64, 0, length*dimension)}
	}
	state, left := 0, 0
	for t := range path {
		before, duration := *source, 0 // of a segment that begins here
		if left == 0 {
			if state, duration = emission.Pick(next, generator), 1; s.semi != nil {
				duration += emission.Pick(s.semi.phases.Exactly[state], generator)
			}
		}
		path[t], left = int32(state), left+duration-1
		if s.emission.Draw(&observed, state, generator); s.symbols == nil && !allFinite(observed.Readings.Row(t)) {
			return data.Path{}, data.Drawn{}, fault.InvalidInput.Because("sample-overflow", "sequence", index+1, "step", t+1).At("options", "length")
		}
		if s.working != nil {
			s.explain(index, path[:t+1], duration, &observed, before)
		}
		next = s.dynamics.Row(t, state)
		if err := s.meter.Advance(1); err != nil {
			return data.Path{}, data.Drawn{}, err
		}
	}
	drawn := data.Drawn{Readings: data.Readings(observed.Readings)}
	if s.symbols != nil {
		drawn.Symbols = &data.Path{States: s.symbols.Symbols.Names(), Indexes: observed.Index}
	}
	return s.path(path), drawn, s.meter.Advance(1)
}
