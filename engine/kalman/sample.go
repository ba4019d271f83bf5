package kalman

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/hmm"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// SampleOptions are the options of [Model.Sample].
type SampleOptions = hmm.SampleOptions

// Sample holds sequences that were drawn from a model.
type Sample struct {
	// Sequences are the readings.
	Sequences []data.Readings
	// Paths are the states that gave them, each length × N.
	Paths []data.Steps
	// Seed is the seed that was used.
	Seed int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// sequenceBytes is the memory of one drawn sequence and its path beyond their steps, here and in the caller's copy.
const sequenceBytes = 600

// Sample draws sequences of states and readings, each from a stream of random numbers of its own.
func (m *Model) Sample(job *work.Job, options SampleOptions) (Sample, error) {
	count, countErr := check.Count(options.Count, "count", 1, 1)
	length, lengthErr := check.Count(options.Length, "length", 10, 0)
	if err := cmp.Or(countErr, lengthErr); err != nil {
		return Sample{}, err
	}
	steps, width := float64(count)*float64(length), float64(m.n+m.d)
	stepCost := width * (50 + 2*width)
	bytes := steps*(8*width+job.RowBytes(1, m.n)+job.RowBytes(1, m.d)) + float64(count)*sequenceBytes
	err := job.Afford(work.Cost{Bytes: bytes, Operations: steps * stepCost}, "fewer-sequences")
	if err == nil && options.Explain {
		err = record.Afford(job, 2*steps*width, 6*steps*width*width)
	}
	if err != nil {
		return Sample{}, err
	}
	s := sampler{
		Model: m, meter: progress.New(job, steps+float64(count), stepCost), noise: make([]float64, max(m.n, m.d)),
		first: m.initial.cholesky(), drift: m.transitionNoise.cholesky(), blur: m.emissionNoise.cholesky(),
	}
	sample := Sample{Sequences: make([]data.Readings, count), Paths: make([]data.Steps, count), Seed: options.Seed}
	if options.Explain {
		s.Recorder = record.New("sample-sequences", trace.Plain, m.versioned(), sampleInput{count, length, options.Seed})
		sample.Trace = &s.Trace
	}
	for ; err == nil && s.sequence < count; s.sequence++ {
		path, readings := newSteps(length, m.n), newSteps(length, m.d)
		s.source = rand.New(random.New(options.Seed, s.sequence))
		sample.Paths[s.sequence], sample.Sequences[s.sequence], err = path, data.Readings(readings), s.fill(path, readings)
	}
	return sample, err
}

type sampleInput struct {
	Count, Length int
	Seed          int64
}

// sampler draws, and writes its working if the sheet has a recorder.
type sampler struct {
	*Model
	sheet
	// first, drift and blur are the Cholesky factors of the initial covariance, Q and R.
	first, drift, blur matrix
	source             *rand.Rand
	noise              []float64
	sequence           int
	meter              *progress.Meter
}

func (s *sampler) fill(path, readings data.Steps) error {
	if s.Recorder != nil {
		s.Section("kalman-drawn-sequence", strconv.Itoa(s.sequence+1))
	}
	var state formulas
	for s.t = 0; s.t < path.Len(); s.t++ {
		x, y := path.Row(s.t), readings.Row(s.t)
		if s.t == 0 {
			copy(x, s.spec.InitialMean)
			state = s.addNoise("State", x, s.first, view(s.spec.InitialMean, s.n, 1), nil)
		} else {
			s.transition.addProduct(x, path.Row(s.t-1))
			state = s.addNoise("State", x, s.drift, s.transition, state)
		}
		s.emission.addProduct(y, x)
		s.addNoise("Reading", y, s.blur, s.emission, state)
		if slices.ContainsFunc(x, isNotFinite) || slices.ContainsFunc(y, isNotFinite) {
			return fault.InvalidInput.Because("sample-overflow", "sequence", s.sequence+1, "step", s.t+1).At("options", "length")
		}
		if err := s.meter.Advance(1); err != nil {
			return err
		}
	}
	return s.meter.Advance(1)
}

// addNoise adds root × standard normals to a mean. For the working, that mean is weights × state or, without a state,
// the weights themselves.
func (s *sampler) addNoise(kind string, point []float64, root, weights matrix, state formulas) formulas {
	noise := s.noise[:len(point)]
	for i := range noise {
		noise[i] = s.source.NormFloat64()
	}
	if root.addProduct(point, noise); s.Recorder == nil {
		return nil
	}
	mean, rows := givens("weight", weights), whole(len(point))
	if state != nil {
		mean = times(mean, state)
	}
	s.outer = []int{s.sequence}
	normals := s.vector("sampled"+kind+"Noise", rows, noise, givens("normal", view(noise, len(noise), 1)))
	return s.vector("sampled"+kind, rows, point, mean.plus(times(givens("root", root), normals)))
}
