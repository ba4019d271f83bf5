package denoise

import (
	"cmp"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Method is a way to look for the clean image.
type Method string

// The methods. All but GraphCut start from the observed image, and sweep it row by row from the top left.
const (
	// ICM, iterated conditional modes, gives each pixel its better value until none changes: a local minimum.
	ICM Method = "icm"
	// Gibbs samples the posterior, and gives each pixel the value that it took more often.
	Gibbs Method = "gibbs"
	// MeanField fits independent pixels to the posterior, and gives each its likelier value.
	MeanField Method = "mean-field"
	// GraphCut finds the least energy exactly.
	GraphCut Method = "graph-cut"
)

// Options give the energy, and say how to lower it. An option that the method has no use for draws a warning.
type Options struct {
	Weights
	// Method is "graph-cut" (the default), which finds the least energy exactly; "icm", which stops in a local minimum;
	// or "gibbs" or "mean-field", which estimate each pixel's probability under P(y) ∝ e^−energy, and give it its likelier
	// value. A tie goes to −1, except in a graph cut with negative coupling.
	Method Method
	// Iterations is the most sweeps of icm or mean-field. A sweep updates each pixel, row by row. Default: 500.
	Iterations *int
	// Tolerance ends mean-field once a sweep moves no mean by more, and icm once a sweep lowers the energy by less.
	// With 0, all the iterations run. Default: 0.001 for mean-field; icm goes on until no pixel changes.
	Tolerance *float64
	// Samples is the number of sweeps kept in each chain of gibbs. Default: 150.
	Samples *int
	// BurnIn is the number of sweeps dropped at the start of each chain. Default: 30.
	BurnIn *int
	// Chains is the number of runs of gibbs. The first starts from the observed image, and each other from a draw with
	// no coupling. Default: 2.
	Chains *int
	// Seed fixes the random numbers of gibbs. Default: 0.
	Seed int64
	// Truth is the clean image, if it is known. It adds wrong to the result.
	Truth *Image
	// Explain adds trace, the worked steps: the first three sweeps, or the cut. It changes no answer.
	Explain bool
	// Patch limits the worked steps to part of the image, which one of over about 900 pixels needs. Default: all of it.
	Patch *Patch
}

// Restoration is a denoised image, with measures of how far to trust it.
type Restoration struct {
	Raster
	// Energy is that of the returned pixels.
	Energy float64
	// Method is the one that was used.
	Method Method
	// Converged is false if the iterations ran out or, for gibbs, if rHat is over 1.05. A graph cut always converges.
	Converged bool
	// History holds the objective before the first sweep and after each: the energy for icm and for the first chain of
	// gibbs, and the ELBO for mean-field. For graph-cut it holds the energy of the observed image, and the least.
	History []float64
	// Changed is the number of observed pixels that were flipped.
	Changed int
	// Wrong is the number of pixels that differ from the option truth.
	Wrong *int
	// Probabilities gives the probability that each pixel is 1, by gibbs or mean-field.
	Probabilities PerPixel `pgm:"optional"`
	// ELBO is mean-field's lower bound on ln Σ e^−energy.
	ELBO *float64
	// StandardErrors gives the standard error of each probability by gibbs. It is 0 for a pixel that never changed.
	StandardErrors PerPixel `pgm:"optional"`
	// LargestError is the largest of the standard errors.
	LargestError *float64
	// RHat compares the energy in the halves of all the chains of gibbs. It is near 1 when they agree.
	RHat *float64
	// Seed is the seed that gibbs used.
	Seed *int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// Denoise looks for the image y of least energy, bias·Σy − coupling·Σy·y′ − fidelity·Σx·y, where x is the observed image
// and y′ runs over the pairs of 4-neighbours. A missing pixel has x = 0.
func Denoise(job *work.Job, image Image, options Options) (Restoration, error) {
	if err := image.check(); err != nil {
		return Restoration{}, fault.At(err, "image")
	}
	coupling, badCoupling := check.Number(options.Coupling, "coupling", 1, -largestWeight, largestWeight)
	fidelity, badFidelity := check.Number(options.Fidelity, "fidelity", 2.1, -largestWeight, largestWeight)
	bias, badBias := check.Number(options.Bias, "bias", 0, -largestWeight, largestWeight)
	badMethod := check.Choice(options.Method, "method", ICM, Gibbs, MeanField, GraphCut)
	if err := cmp.Or(badCoupling, badFidelity, badBias, badMethod, options.checkTruth(image)); err != nil {
		return Restoration{}, err
	}
	options.Method = cmp.Or(options.Method, GraphCut)
	options.warnOfUnused(job)
	f := newField(image, coupling, fidelity, bias)
	notes, err := f.newNotes(job, &options)
	if err != nil {
		return Restoration{}, err
	}
	var result Restoration
	switch options.Method {
	case ICM:
		result, err = f.icm(job, &options, notes)
	case Gibbs:
		result, err = f.gibbs(job, &options, notes)
	case MeanField:
		result, err = f.meanField(job, &options, notes)
	case GraphCut:
		result, err = f.graphCut(job)
	}
	if err != nil {
		return Restoration{}, err
	}
	result.Width, result.Height, result.Method = image.Width, image.Height, options.Method
	result.Energy, result.Changed = f.energy(f.pad(result.Pixels)), differences(image.Pixels, result.Pixels)
	if options.Truth != nil {
		result.Wrong = new(differences(options.Truth.Pixels, result.Pixels))
	}
	if notes != nil {
		result.Trace, err = notes.write(&result)
	}
	return result, err
}

func (o *Options) checkTruth(image Image) error {
	if o.Truth == nil {
		return nil
	}
	if err := o.Truth.checkClean(); err != nil {
		return fault.At(err, "options", "truth")
	}
	if o.Truth.Width != image.Width || o.Truth.Height != image.Height {
		return fault.InvalidInput.Because("image-size", "width", image.Width, "height", image.Height).At("options", "truth")
	}
	return nil
}

func (o *Options) warnOfUnused(job *work.Job) {
	warn := func(unused bool, name string) {
		if unused {
			job.Warn(fault.Warning("option-ignored", "name", name, "method", string(o.Method)).At("options", name))
		}
	}
	iterates := o.Method == ICM || o.Method == MeanField
	warn(o.Iterations != nil && !iterates, "iterations")
	warn(o.Tolerance != nil && !iterates, "tolerance")
	warn(o.Samples != nil && o.Method != Gibbs, "samples")
	warn(o.BurnIn != nil && o.Method != Gibbs, "burnIn")
	warn(o.Chains != nil && o.Method != Gibbs, "chains")
}

// resultBytes is the memory of one pixel of a result and its states, the caller's copy included.
const resultBytes = 32

// afford refuses a run of sweeps that would take too long, or too much memory for each pixel.
func (f *field) afford(job *work.Job, bytes, sweeps, operations float64) error {
	const perSweep = 200 // a line of history and a report of progress, however small the image
	size := float64(f.Height+2) * float64(f.stride())
	cost := work.Cost{Bytes: size*(resultBytes+bytes) + 32*sweeps, Operations: (size*operations + perSweep) * sweeps}
	return job.Afford(cost, "smaller-image")
}
