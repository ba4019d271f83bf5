package mixsheet

import (
	"math"
	"math/rand/v2"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/gmm"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/internal/trellis"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// expectation is the E step in the making.
type expectation struct {
	*sheet
	record.Arithmetic
	mixture gmm.Mixture
	// densities has the logarithm of each point's under each component, and nil for a point without coordinates.
	densities [][]float64
	// logs has each point's term of the log-likelihood.
	logs terms
}

func newExpectation(algorithm string, form trace.Form, model any, points *emission.Points, mixture gmm.Mixture) *expectation {
	e := &expectation{mixture: mixture, densities: make([][]float64, points.All.Len())}
	unweighted := slices.Clone(mixture)
	for k := range unweighted {
		unweighted[k].Weight = 1
	}
	family := &emission.Normal{Dimension: points.All.Columns, Components: [][]emission.Component{unweighted}}
	// A term may underflow unnoticed beside a far larger one, so the totals decide the arithmetic.
	scoring, extremes := family.NewScoring(points.Sequences()[0]), []float64{}
	for row := range e.densities {
		if scoring.Reach(row) {
			e.densities[row] = slices.Clone(scoring.Logs(0))
			extremes = append(extremes, numeric.Max(e.densities[row]), 2*numeric.LogSumExp(e.joints(row)))
		}
	}
	e.Arithmetic = record.ArithmeticFor(form, extremes)
	e.sheet = newSheet(algorithm, e.Form, model, points.All, len(mixture))
	return e
}

func (e *expectation) joints(row int) []float64 {
	joints := slices.Clone(e.densities[row])
	for k := range joints {
		joints[k] += numeric.Log(e.mixture[k].Weight)
	}
	return joints
}

// point records the responsibilities for a point, and returns them.
func (e *expectation) point(row int, section string) (shares terms) {
	at := func(kind string) record.Key { return record.Kind(kind).At(row) }
	if e.densities[row] == nil {
		e.Section("mixture-blank", record.Ordinal(row))
		for k := range e.mixture {
			shares = append(shares, e.Worked(at("responsibility").At(k), record.Given("weight", e.mixture[k].Weight)))
		}
		return shares
	}
	e.Section(section, record.Ordinal(row))
	var joints terms
	for k, log := range e.densities[row] {
		formula, logFormula := trellis.Gaussian(&e.mixture[k], e.points.Row(row))
		if e.Form == trace.Log {
			formula = logFormula
		}
		ways := terms{formula}
		if math.IsInf(log, 0) {
			ways = nil
		}
		density := e.Solved(at("componentDensity").At(k), e.FromLog(log), 0, ways...)
		weight := slipping(record.Given("weight", e.mixture[k].Weight), trace.MixingWeightOmitted, 1)
		joints = append(joints, e.Worked(at("componentJoint").At(k), record.Apply(e.Times, e.Weight(weight), density)))
	}
	total := e.Worked(at("mixtureDensity"), record.Combine(e.Plus, joints...))
	for k, joint := range joints {
		share := e.Normalise(joint, total)
		if e.Form == trace.Log {
			share = record.Exp(share)
		}
		shares = append(shares, e.Worked(at("responsibility").At(k), share))
	}
	if e.Form != trace.Log {
		total = record.Ln(total)
	}
	e.logs = append(e.logs, total)
	return shares
}

func (e *expectation) logLikelihood(value float64) {
	e.Section("mixture-likelihood")
	e.Solved(record.Kind("mixtureLogLikelihood"), value, float64(len(e.logs)), record.SumOf(e.logs))
}

// Classification writes out each point's responsibilities, and its likeliest component.
func Classification(points *emission.Points, mixture gmm.Mixture, labels []int32, logLikelihood float64, form trace.Form, model any) *trace.Trace {
	e := newExpectation("classify-mixture", form, model, points, mixture)
	for row, label := range labels {
		choice := record.Labelled(trace.ArgMax, e.names, e.point(row, "mixture-point")...)
		e.Step(record.Kind("likeliestComponent").At(row), trace.Name(e.names[label]), choice)
	}
	e.logLikelihood(logLikelihood)
	return &e.Trace
}

func (s *sheet) drawComponent(row int, uniform float64, label int32, chances terms) {
	u := s.Step(record.Kind("componentUniform").At(row), trace.Number(uniform), record.Given("uniform", uniform))
	s.Step(record.Kind("drawnComponent").At(row), trace.Name(s.names[label]), record.Labelled(trace.Draw, s.names, append(terms{u}, chances...)...))
}

type drawsInput struct {
	Count int
	Seed  int64
}

// Draws writes out a sample. It takes the seed's numbers again, in the order that they were used.
func Draws(job *work.Job, mixture gmm.Mixture, points data.Steps, labels []int32, seed int64, model any) (*trace.Trace, error) {
	n, d := float64(len(labels)), points.Columns
	if err := record.Afford(job, n*float64(2+2*d), n*float64(len(mixture)+2*d*(d+2))); err != nil {
		return nil, err
	}
	s := &sheet{record.New("sample-mixture", trace.Plain, model, drawsInput{len(labels), seed}), points, record.Ordinals(len(mixture))}
	source, weights := rand.New(random.New(seed, 0)), terms{}
	for k := range mixture {
		weights = append(weights, record.Given("weight", mixture[k].Weight))
	}
	for row, label := range labels {
		s.Section("mixture-draw", record.Ordinal(row))
		s.drawComponent(row, source.Float64(), label, weights)
		c, normals := &mixture[label], terms{}
		for i, x := range points.Row(row) {
			normals = append(normals, s.Worked(s.key("componentNoise", row, i), record.Given("normal", source.NormFloat64())))
			parts := terms{record.Given("mean", c.Mean[i])}
			for j, normal := range normals {
				parts = append(parts, record.Times(record.Given("root", c.Root[i*d+j]), normal))
			}
			s.Solved(s.key("drawnPoint", row, i), x, math.Abs(c.Mean[i]), record.SumOf(parts))
		}
	}
	return &s.Trace, nil
}
