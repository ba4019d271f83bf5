package denoise

import (
	"strconv"

	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// tones are the names of a pixel's values.
var tones = []string{"-1", "1"}

// sheet writes the worked steps of a run.
type sheet struct {
	*notes
	*record.Recorder
	// The weights as terms, each with the slips that a student might make with it.
	couplingTerm, fidelityTerm, biasTerm trace.Expression
}

// traceInput is what a trace holds beside the weights.
type traceInput struct {
	Image Image `pgm:"required"`
	Patch Patch `pgm:"required"`
	Seed  *int64
}

func (n *notes) write(result *Restoration) (*trace.Trace, error) {
	coupling, fidelity, bias := n.real(n.coupling), n.real(n.fidelity), n.real(n.bias)
	patch := Patch{n.patch.top + 1, n.patch.left + 1, new(n.patch.width()), new(n.patch.bottom - n.patch.top)}
	s := &sheet{
		notes:        n,
		Recorder:     record.New("denoise-"+string(result.Method), trace.Plain, Weights{&coupling, &fidelity, &bias}, traceInput{n.Image, patch, result.Seed}),
		couplingTerm: weightTerm("coupling", coupling, trace.Slip{Diagnosis: trace.PairsCountedTwice, Value: 2 * coupling}),
		fidelityTerm: weightTerm("fidelity", fidelity, trace.Slip{Diagnosis: trace.ObservationOmitted}),
		biasTerm:     weightTerm("bias", bias),
	}
	s.Section("image-"+string(result.Method), decimal(coupling), decimal(fidelity), decimal(bias))
	var err error
	if result.Method == GraphCut {
		err = s.writeCut(n.pad(result.Pixels))
	} else {
		s.writeSweeps(result.Method)
	}
	s.writeEnergy(result)
	return &s.Trace, err
}

func weightTerm(role string, value float64, slips ...trace.Slip) trace.Expression {
	term := record.Given(role, value)
	term.Slips = append([]trace.Slip{{Diagnosis: trace.SignReversed, Value: -value}}, slips...)
	return term
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

func plus(a, b trace.Expression) trace.Expression { return record.Apply(trace.Sum, a, b) }

// total is the sum of some terms, or 0 of none.
func total(terms []trace.Expression) trace.Expression {
	if len(terms) == 0 {
		return record.Constant(0)
	}
	return record.Apply(trace.Sum, terms...)
}

// logisticOfMinus is 1 / (1 + exp(x)).
func logisticOfMinus(x trace.Expression) trace.Expression {
	return record.Over(record.Constant(1), plus(record.Constant(1), record.Exp(x)))
}

func (s *sheet) observation(row, column int) trace.Expression {
	return record.Given("observed", float64(s.observed(row)[column]))
}

// lightTerm is the local energy of the value 1, which is minus the pull: bias − coupling × neighbours − fidelity × x.
func (s *sheet) lightTerm(row, column int, neighbours trace.Expression) trace.Expression {
	return record.Minus(record.Minus(s.biasTerm, record.Times(s.couplingTerm, neighbours)), record.Times(s.fidelityTerm, s.observation(row, column)))
}

// update is one pixel's turn in a sweep.
type update struct {
	sweep, row, column int
	// neighbours is the step of their sum, which is sum.
	neighbours trace.Expression
	sum        float64
	// outcome is the pixel's new value, or its new mean.
	outcome float64
}

func (u *update) key(kind string) record.Key {
	return record.Kind(kind).At(u.sweep).At(u.row).At(u.column)
}

func (s *sheet) writeSweeps(method Method) {
	// latest holds the last step that gave each pixel of the patch a value.
	latest := make([]trace.Expression, s.patch.size())
	for sweep := range len(s.values) - 1 {
		s.patch.each(func(row, column int) {
			u := update{sweep: sweep, row: row, column: column, outcome: s.values[sweep+1][s.rim.index(row, column)]}
			var terms []trace.Expression
			s.eachNeighbour(row, column, func(r, c int, earlier bool) {
				values := s.values[sweep]
				if earlier {
					values = s.values[sweep+1]
				}
				value := values[s.rim.index(r, c)]
				u.sum += value
				// It has the digits of a step, so that opposite means cancel wherever each comes from.
				value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 13, 64), 64)
				term := record.Given("neighbour", value)
				if s.patch.holds(r, c) && (earlier || sweep > 0) {
					term = latest[s.patch.index(r, c)]
				}
				terms = append(terms, term)
			})
			s.Section("pixel-update", strconv.Itoa(sweep+1), strconv.Itoa(row+1), strconv.Itoa(column+1), strconv.Itoa(int(s.observed(row)[column])))
			u.neighbours = s.Number(u.key("neighbourSum"), u.sum, total(terms))
			if i := s.patch.index(row, column); method == MeanField {
				latest[i] = s.writeMean(&u)
			} else {
				latest[i] = record.Labelled(trace.Pick, tones, s.writeChoice(&u, method), record.Constant(Dark), record.Constant(Light))
			}
		})
	}
}

// writeChoice records a pixel's two local energies, and the value that ICM or Gibbs gave it.
func (s *sheet) writeChoice(u *update, method Method) trace.Expression {
	pull, term := s.real(s.pull(s.observed(u.row)[u.column], int8(u.sum))), s.lightTerm(u.row, u.column, u.neighbours)
	dark := s.Number(u.key("localEnergy").Of(tones[0]), pull, record.Times(record.Constant(-1), term))
	light := s.Number(u.key("localEnergy").Of(tones[1]), -pull, term)
	outcome := trace.Name(decimal(u.outcome))
	if method == ICM {
		// Of two values, the one of lower energy is the one whose rival's is higher.
		return s.Step(u.key("pixelChoice"), outcome, record.Labelled(trace.ArgMax, tones, light, dark))
	}
	darkness := s.Number(u.key("pixelConditional").Of(tones[0]), logistic(-2*pull), logisticOfMinus(record.Minus(dark, light)))
	lightness := s.Number(u.key("pixelConditional").Of(tones[1]), logistic(2*pull), logisticOfMinus(record.Minus(light, dark)))
	uniform := record.Given("uniform", s.uniforms[u.sweep*s.patch.size()+s.patch.index(u.row, u.column)])
	uniform = s.Step(u.key("pixelUniform"), uniform.Value, uniform)
	return s.Step(u.key("pixelDraw"), outcome, record.Labelled(trace.Draw, tones, uniform, darkness, lightness))
}

func (s *sheet) writeMean(u *update) trace.Expression {
	pull := s.real(s.coupling)*u.sum + s.real(s.pull(s.observed(u.row)[u.column], 0))
	light := s.Number(u.key("lightEnergy"), -pull, s.lightTerm(u.row, u.column, u.neighbours))
	belief := s.Number(u.key("pixelBelief"), logistic(2*pull), logisticOfMinus(record.Times(record.Constant(2), light)))
	return s.Number(u.key("pixelMean"), u.outcome, record.Minus(record.Times(record.Constant(2), belief), record.Constant(1)))
}

func (s *sheet) writeEnergy(result *Restoration) {
	s.Section("image-energy")
	sums := s.sums(s.pad(result.Pixels))
	count := func(kind string, sum int) trace.Expression {
		return s.Number(record.Kind(kind), float64(sum), record.Count(sum))
	}
	pixels, pairs, matches := count("pixelSum", sums.pixels), count("pairSum", sums.pairs), count("matchSum", sums.matches)
	energy := record.Minus(record.Minus(record.Times(s.biasTerm, pixels), record.Times(s.couplingTerm, pairs)), record.Times(s.fidelityTerm, matches))
	s.Number(record.Kind("imageEnergy"), result.Energy, energy)
}
