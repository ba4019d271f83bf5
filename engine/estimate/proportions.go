package estimate

import (
	"cmp"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Beta is a belief about the probability of a success.
type Beta struct {
	// Alpha counts as so many successes.
	Alpha float64 `pgm:"required"`
	// Beta counts as so many failures.
	Beta float64 `pgm:"required"`
}

// Dirichlet is a belief about the probabilities of a die's faces.
type Dirichlet struct {
	// Alpha has a number for each of two or more faces, which counts as so many throws of it.
	Alpha []float64 `pgm:"required"`
}

// A beta is a Dirichlet of two faces, of which the first is reported.
func (b Beta) update(seen *Data, r *record.Recorder) (*updated, error) {
	if err := cmp.Or(checkShape(b.Alpha, "alpha"), checkShape(b.Beta, "beta"), seen.only("beta", "successes", "failures")); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkCount(*seen.Successes, "successes"), checkCount(*seen.Failures, "failures")); err != nil {
		return nil, err
	}
	d := throw([]float64{b.Alpha, b.Beta}, []float64{*seen.Successes, *seen.Failures})
	u := d.summarise(1)
	if u.Posterior = (Beta{d.after[0], d.after[1]}); r != nil {
		d.explain(r, u)
	}
	return u, nil
}

func (p Dirichlet) update(seen *Data, r *record.Recorder) (*updated, error) {
	if len(p.Alpha) < 2 {
		return nil, fault.InvalidModel.Because("too-few-faces").At("prior", "alpha")
	}
	for i, alpha := range p.Alpha {
		if err := checkShape(alpha, "alpha", i); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(seen.only("dirichlet", "counts"), checkCounts(seen.Counts, "counts")); err != nil {
		return nil, err
	}
	if len(seen.Counts) != len(p.Alpha) {
		return nil, fault.InvalidInput.Because("list-length", "found", len(seen.Counts), "expected", len(p.Alpha)).At("data", "counts")
	}
	d := throw(p.Alpha, seen.Counts)
	u := d.summarise(len(p.Alpha))
	if u.Posterior = (Dirichlet{d.after}); r != nil {
		d.explain(r, u)
	}
	return u, nil
}

// die holds a Dirichlet's parameters before and after some throws.
type die struct{ before, counts, after []float64 }

func throw(before, counts []float64) *die {
	d := &die{before, counts, slices.Clone(before)}
	for i, count := range counts {
		d.after[i] += count
	}
	return d
}

// others returns the sum of all but each number. Subtracting it from the total would lose a small rest.
func others(xs []float64) []float64 {
	rests := make([]float64, len(xs))
	below, above := 0.0, 0.0
	for i, x := range xs {
		j := len(xs) - 1 - i
		rests[i] += below
		rests[j] += above
		below, above = below+x, above+xs[j]
	}
	return rests
}

// summarise reports on the first faces. Each face's probability is a beta against all the others.
func (d *die) summarise(faces int) *updated {
	throws, total := numeric.Sum(d.counts), numeric.Sum(d.after)
	u := &updated{LogEvidence: d.logEvidence()}
	if mode := d.mode(); mode != nil {
		u.MAP = new(mode[:faces])
	}
	if throws > 0 {
		u.MLE = new(make(data.Vector, faces))
	}
	restBefore, restAfter := others(d.before), others(d.after)
	for i, count := range d.counts[:faces] {
		e := estimate{prior: Beta{d.before[i], restBefore[i]}, posterior: Beta{d.after[i], restAfter[i]}}
		if throws > 0 {
			(*u.MLE)[i], e.likelihood = count/throws, Beta{count + 1, throws - count + 1}
		}
		u.estimates, u.Mean = append(u.estimates, e), append(u.Mean, d.after[i]/total)
		u.Variance = append(u.Variance, u.Mean[i]*(restAfter[i]/total)/(total+1))
	}
	return u
}

// logEvidence is ln B(α + c) − ln B(α), grouped so that the larger of the prior and the data does not cancel.
func (d *die) logEvidence() float64 {
	weight, throws := numeric.Sum(d.before), numeric.Sum(d.counts)
	if throws > weight {
		return logBeta(d.after) - logBeta(d.before)
	}
	log := -logRising(weight, throws)
	for i, count := range d.counts {
		log += logRising(d.before[i], count)
	}
	return log
}

// mode is (αᵢ − 1) / Σ(α − 1). Below 1, a parameter makes the density infinite along a whole side, which is a single
// point only where there are two faces.
func (d *die) mode() data.Vector {
	if slices.Min(d.after) < 1 {
		if len(d.after) > 2 || slices.Max(d.after) < 1 {
			return nil
		}
		mode := data.Vector{0, 0}
		mode[slices.Index(d.after, slices.Max(d.after))] = 1
		return mode
	}
	mode := make(data.Vector, len(d.after))
	for i, alpha := range d.after {
		mode[i] = alpha - 1
	}
	excess := numeric.Sum(mode)
	if excess == 0 {
		return nil
	}
	for i := range mode {
		mode[i] /= excess
	}
	return mode
}

func (d *die) explain(r *record.Recorder, u *updated) {
	isCoin := len(u.Mean) == 1
	key := func(kind string, face int) record.Key {
		if isCoin {
			return record.Kind(kind)
		}
		return record.Kind(kind).At(face)
	}
	family := map[bool]string{true: "beta", false: "dirichlet"}[isCoin]
	r.Section(family + "-update")
	counts, after := make([]trace.Expression, len(d.after)), make([]trace.Expression, len(d.after))
	for i, count := range d.counts {
		name := key("updatedAlpha", i)
		if counts[i] = record.Count(count); isCoin {
			counts[i] = record.Slipping(counts[i], trace.OutcomesSwapped, d.counts[1-i])
			name = record.Kind([]string{"updatedAlpha", "updatedBeta"}[i])
		}
		after[i] = r.Number(name, d.after[i], record.Score(priorPart(d.before[i]), counts[i]))
	}
	throws, total := record.Score(counts...), record.Score(after...)
	if !isCoin { // written once, rather than under each face
		throws = r.Number(record.Kind("throwTotal"), numeric.Sum(d.counts), throws)
		total = r.Number(record.Kind("updatedTotal"), numeric.Sum(d.after), total)
	}
	r.Section(family + "-estimates")
	for i := 0; u.MLE != nil && i < len(u.Mean); i++ {
		r.Number(key("mle", i), (*u.MLE)[i], record.Over(counts[i], throws))
	}
	for i := 0; u.MAP != nil && i < len(u.Mean); i++ {
		mode := record.Given("boundary", (*u.MAP)[i])
		if slices.Min(d.after) >= 1 {
			mode = record.Over(record.Minus(after[i], modeShift(1)), record.Minus(total, modeShift(float64(len(after)))))
		}
		r.Number(key("map", i), (*u.MAP)[i], mode)
	}
	for i, mean := range u.Mean {
		share := record.Over(after[i], total)
		if u.MAP != nil {
			share = record.Slipping(share, trace.ModeForMean, (*u.MAP)[i])
		}
		r.Number(key("meanEstimate", i), mean, share)
	}
}
