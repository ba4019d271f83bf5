package kalman

import (
	"math"
	"strconv"
	"strings"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// traceInput is what a trace keeps of a call besides the model.
type traceInput struct {
	Observations [][]*float64 `pgm:"required"`
	Resume       *State
	Steps        *int
}

// moments are a mean and a covariance, as formulas.
type moments struct{ mean, covariance formulas }

// lesson writes the books' formulas beside the values of the square-root filter.
type lesson struct {
	sheet
	k     *tracker
	input *traceInput
	// The model's matrices A, Aᵀ, C, Cᵀ, Q and R, with their misreadings.
	a, aT, c, cT, q, r formulas
	state              axis
	// One for each step. ahead is the joint root of the state before its reading and of the state before that.
	predicted, filtered []moments
	ahead               []matrix
	logDensities        []trace.Expression
}

func (m *Model) newLesson(algorithm string, from belief, readings data.Steps) *lesson {
	input := &traceInput{Observations: make([][]*float64, readings.Len())}
	l := &lesson{k: m.track(nil, from, false), input: input, state: whole(m.n)}
	for t := range input.Observations {
		input.Observations[t] = make([]*float64, m.d)
		for i, x := range readings.Row(t) {
			if !math.IsNaN(x) {
				input.Observations[t][i] = &x
			}
		}
	}
	if from.steps > 0 {
		input.Resume = new(m.track(nil, from, false).state())
	}
	l.Recorder = record.New(algorithm, trace.Plain, m.versioned(), input)
	zero, unit := func(_, _ int) float64 { return 0 }, identity(max(m.n, m.d)).at
	a := givens("dynamics", m.transition).misread(trace.TransposeMisplaced, func(i, j int) float64 { return m.transition.at(j, i) })
	l.a, l.aT = a, a.transposed().misread(trace.ScaledOnce, unit)
	l.c = givens("readout", m.emission)
	if l.cT = l.c.transposed(); m.n == m.d {
		l.cT = l.cT.misread(trace.ScaledOnce, unit)
	}
	l.q = givens("transitionNoise", m.transitionNoise.matrix).misread(trace.TransitionNoiseOmitted, zero)
	l.r = givens("emissionNoise", m.emissionNoise.matrix).misread(trace.EmissionNoiseOmitted, zero)
	return l
}

// filterLesson writes out the filter from a belief on, in a trace that will have so many further steps, and will
// invert matrices of so many rows.
func (m *Model) filterLesson(job *work.Job, algorithm string, from belief, readings data.Steps, further float64, inverted int) (*lesson, error) {
	if inverted > maxInverted && readings.Len() > 0 {
		return nil, fault.TooLarge.Because("inverse-limit", "needed", inverted, "limit", maxInverted).At("options", "explain")
	}
	n, d := float64(m.n), float64(m.d)
	steps := float64(readings.Len())*(n*(n+3)+d*(d+2)+n*d+2) + further + 1
	if err := record.Afford(job, steps, steps*(8+4*n*max(n, d)+4*d*d)); err != nil {
		return nil, err
	}
	l := m.newLesson(algorithm, from, readings)
	l.Section("kalman-rule")
	for t := range readings.Len() {
		if err := l.filter(readings.Row(t)); err != nil {
			return nil, err
		}
	}
	if from.steps > 0 || l.logDensities == nil {
		l.logDensities = append([]trace.Expression{record.Given("earlier", from.logLikelihood)}, l.logDensities...)
	}
	l.Section("total")
	l.Number(record.Kind("logLikelihood"), l.k.logLikelihood, record.Score(l.logDensities...))
	return l, l.refusal
}

func (m *Model) explainFilter(job *work.Job, from belief, readings data.Steps) (*trace.Trace, error) {
	l, err := m.filterLesson(job, "kalman-filter", from, readings, 0, m.d)
	if err != nil {
		return nil, err
	}
	return &l.Trace, nil
}

// explainForecast goes on to A x and A P Aᵀ + Q for each step ahead, and C x and C P Cᵀ + R for its reading.
func (m *Model) explainForecast(job *work.Job, from belief, readings data.Steps, result *PredictResult) (*trace.Trace, error) {
	steps := result.Means.Len()
	l, err := m.filterLesson(job, "kalman-predict", from, readings, float64(steps)*float64(m.n*(m.n+3)+m.d*(m.d+3))/2, m.d)
	if err != nil {
		return nil, err
	}
	l.input.Steps = &steps
	state, shown := l.prediction(), Beliefs{data.Steps(result.ExpectedReadings), result.ReadingCovariances}
	for l.t = 0; l.t < steps; l.t++ {
		l.Section("time-ahead", strconv.Itoa(l.t+1))
		state = l.moments("forecast", l.state, result.Means.Row(l.t), result.table(l.t), state)
		reading := moments{times(l.c, state.mean), times(l.c, state.covariance, l.cT).plus(l.r)}
		l.moments("reading", whole(m.d), shown.Means.Row(l.t), shown.table(l.t), reading)
		state = l.advance(state)
	}
	return &l.Trace, l.refusal
}

// product returns left × rightᵀ.
func product(left, right matrix) matrix {
	p := newMatrix(left.rows, right.rows)
	for i := range p.rows {
		right.addProduct(p.row(i), left.row(i))
	}
	return p
}

func (l *lesson) moments(prefix string, rows axis, mean []float64, covariance matrix, f moments) moments {
	return moments{l.vector(prefix+"Mean", rows, mean, f.mean), l.symmetric(prefix+"Covariance", rows, covariance, f.covariance)}
}

// advance returns A x and A P Aᵀ + Q.
func (l *lesson) advance(from moments) moments {
	return moments{times(l.a, from.mean), times(l.a, from.covariance, l.aT).plus(l.q)}
}

// prediction returns the formulas of the tracker's next state.
func (l *lesson) prediction() moments {
	k := l.k
	mean := givens("earlier", view(k.mean, k.n, 1))
	switch {
	case l.filtered != nil:
		return l.advance(l.filtered[len(l.filtered)-1])
	case k.steps == 0:
		return moments{mean, givens("earlier", k.initial.matrix)}
	}
	return l.advance(moments{mean, givens("earlier", product(k.root, k.root))})
}

// filter records one step: the prediction, and then the update.
func (l *lesson) filter(reading []float64) error {
	k, n := l.k, l.k.n
	l.t = k.steps
	l.heading(reading)
	prior := l.prediction()
	ahead := newMatrix(2*n, 2*n)
	ahead.block(n, 0, n, n).set(k.root)
	if ahead.set(k.root); l.t > 0 {
		ahead.block(0, 0, n, n).setProduct(k.transition, k.root)
		ahead.block(0, n, n, n).set(k.transitionNoise.root)
	}
	if err := k.step(reading); err != nil {
		return err
	}
	root := ahead.block(0, 0, n, 2*n)
	predicted := l.moments("predicted", l.state, k.predicted, product(root, root), prior)
	filtered := moments{predicted.mean, predicted.covariance.transposed()} // a copy
	if len(k.known) > 0 {
		filtered = l.update(reading, predicted, root)
	}
	filtered = l.moments("filtered", l.state, k.mean, product(k.root, k.root), filtered)
	l.predicted, l.filtered, l.ahead = append(l.predicted, predicted), append(l.filtered, filtered), append(l.ahead, ahead)
	return nil
}

func (l *lesson) heading(reading []float64) {
	shown, seen := make([]string, len(reading)), false
	for i, x := range reading {
		if shown[i] = "?"; !math.IsNaN(x) {
			shown[i], seen = data.Number(x).String(), true
		}
	}
	switch step := strconv.Itoa(l.t + 1); {
	case !seen:
		l.Section("time-unobserved", step)
	case len(shown) == 1:
		l.Section("time", step, shown[0])
	default:
		l.Section("time", step, "("+strings.Join(shown, ", ")+")")
	}
}

// update records v = y − C x⁻, S = C P⁻ Cᵀ + R, the reading's density and K = P⁻ Cᵀ S⁻¹, over the known coordinates. It
// returns x⁻ + K v and P⁻ − K C P⁻. root is one of P⁻.
func (l *lesson) update(reading []float64, predicted moments, root matrix) moments {
	k, n, count := l.k, l.k.n, len(l.k.known)
	seen := axis{k.known, k.d}
	c, cT := l.c.pick(k.known, l.state.coordinates), l.cT.pick(l.state.coordinates, k.known)
	joint, y, residuals := newMatrix(count+n, k.d+2*n), newMatrix(count, 1), make([]float64, count)
	for r, i := range k.known {
		copy(joint.row(r), k.emissionNoise.root.row(i))
		root.combineRows(joint.row(r)[k.d:], k.emission.row(i))
		y.values[r], residuals[r] = reading[i], reading[i]-numeric.Dot(k.emission.row(i), k.predicted)
	}
	joint.block(count, k.d, n, 2*n).set(root)
	given := joint.block(0, 0, count, joint.columns)
	v := l.vector("innovation", seen, residuals, givens("reading", y).minus(times(c, predicted.mean)))
	s := l.symmetric("innovationCovariance", seen, product(given, given), times(c, predicted.covariance, cT).plus(l.r.pick(k.known, k.known)))
	fit := regress(joint, count)
	if len(fit.kept) < count {
		l.refusal = fault.InvalidModel.Because("working-lost", "step", l.t+1).At("options", "explain")
		return predicted
	}
	by := l.invert("innovation", seen, fit, s)
	l.logDensities = append(l.logDensities, l.Number(record.Kind("innovationLogDensity").At(l.t), k.logDensity, logNormal(v, by)))
	gain := l.matrix("gain", l.state, seen, fit.gain, by.into(times(predicted.covariance, c.transposed())))
	return moments{predicted.mean.plus(times(gain, v)), predicted.covariance.minus(times(gain, c, predicted.covariance))}
}

// logNormal is −½ (D ln 2π + ln det S + vᵀ S⁻¹ v).
func logNormal(v formulas, s divisor) trace.Expression {
	constant := record.Ln(record.Times(record.Count(2), record.Given("pi", math.Pi)))
	var distance formulas
	if len(v) == 1 {
		distance = s.into(times(v, v))
	} else {
		constant = record.Times(record.Count(len(v)), constant)
		distance = times(v.transposed(), s.inverse, v)
	}
	return record.Times(record.Given("half", -0.5), record.Score(constant, record.Ln(s.determinant), distance[0][0]))
}
