package denoise

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/work"
)

// NoiseOptions say how much noise to add.
type NoiseOptions struct {
	// Noise is the probability that each pixel is flipped. Default: 0.1.
	Noise *float64
	// Seed fixes the random numbers. With one seed, more noise flips the same pixels and others too. Default: 0.
	Seed int64
}

// Noisy is an image with noise.
type Noisy struct {
	Raster
	// Flipped is the number of pixels that were flipped.
	Flipped int
	// Fidelity is the weight that describes this noise, ½ ln((1 − noise) / noise). It is infinite at 0 and 1.
	Fidelity float64
	// Seed is the seed that was used.
	Seed int64
}

// noiseStream is no chain's, so that noise and sampling are independent under one seed.
const noiseStream = -1

// AddNoise flips each pixel with the same probability.
func AddNoise(job *work.Job, image Image, options NoiseOptions) (Noisy, error) {
	if err := image.checkClean(); err != nil {
		return Noisy{}, fault.At(err, "image")
	}
	noise, err := check.Number(options.Noise, "noise", 0.1, 0, 1)
	if err != nil {
		return Noisy{}, err
	}
	if err := job.Afford(work.Cost{Bytes: resultBytes * float64(len(image.Pixels))}, "smaller-image"); err != nil {
		return Noisy{}, err
	}
	source, pixels := random.New(options.Seed, noiseStream), make(Pixels, len(image.Pixels))
	for i, x := range image.Pixels {
		pixels[i] = x * sign(source.Float64() >= noise)
	}
	fidelity := (math.Log1p(-noise) - math.Log(noise)) / 2
	return Noisy{Raster{image.Width, image.Height, pixels}, differences(image.Pixels, pixels), fidelity, options.Seed}, nil
}
