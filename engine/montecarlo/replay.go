package montecarlo

import (
	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
)

// Replay has the random numbers of a run, as a textbook's exercise gives them.
type Replay struct {
	// Draws has each proposed point or, for a walk, the standard normal draw that makes each move.
	Draws []data.Vector `pgm:"required"`
	// Uniforms has a number from 0 up to 1 for each draw, which decides whether it is accepted. Importance sampling
	// takes none.
	Uniforms []float64
}

// readReplay takes the length of the run from the replay, if there is one.
func (r *run) readReplay() error {
	switch {
	case r.Replay == nil:
		return nil
	case r.Samples != nil:
		return exclusive("samples", "replay")
	case len(r.Replay.Draws) == 0:
		return fault.InvalidInput.Because("nothing-to-replay").At("options", "replay", "draws")
	}
	r.count = len(r.Replay.Draws)
	return nil
}

// checkReplay is called once the dimension and the proposal are known. A sampler that decides needs the uniforms.
func (r *run) checkReplay(decides bool) error {
	if r.Replay == nil {
		return nil
	}
	for t, draw := range r.Replay.Draws {
		if err := r.checkDraw(draw); err != nil {
			return fault.At(err, "options", "replay", "draws", t)
		}
	}
	found, expected := len(r.Replay.Uniforms), 0
	if decides {
		expected = len(r.Replay.Draws)
	}
	if found != expected {
		return fault.InvalidInput.Because("list-length", "found", found, "expected", expected).At("options", "replay", "uniforms")
	}
	for t, u := range r.Replay.Uniforms {
		if !numeric.IsFinite(u) || u < 0 || u >= 1 {
			return fault.InvalidInput.Because("not-a-uniform", "found", u).At("options", "replay", "uniforms", t)
		}
	}
	return nil
}

func (r *run) checkDraw(draw []float64) error {
	if len(draw) != r.dimension {
		return otherDimension(len(draw), r.dimension)
	}
	for _, x := range draw {
		if !numeric.IsFinite(x) {
			return fault.InvalidInput.Because("not-finite", "found", x)
		}
	}
	if r.proposal != nil && !numeric.IsFinite(r.proposal.at(draw)) {
		return fault.InvalidInput.Because("draw-outside-proposal", "point", written(draw))
	}
	return nil
}

// pointAt, noiseAt and uniformAt give the random numbers of proposal t: the replay's, or else the seed's.

func (r *run) pointAt(t int, point []float64) {
	if r.Replay != nil {
		copy(point, r.Replay.Draws[t])
	} else {
		r.proposal.draw(point, r.source)
	}
}

func (r *run) noiseAt(t, coordinate int) float64 {
	if r.Replay != nil {
		return r.Replay.Draws[t][coordinate]
	}
	return r.source.Normal()
}

func (r *run) uniformAt(t int) float64 {
	if r.Replay != nil {
		return r.Replay.Uniforms[t]
	}
	return r.source.Float64()
}
