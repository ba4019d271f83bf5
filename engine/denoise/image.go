// Package denoise restores two-tone images with a Markov random field, and makes such images: from pictures, and by
// adding noise.
package denoise

import (
	"slices"

	"pgmkit/engine/fault"
)

// The values of a pixel.
const (
	Dark    = -1
	Missing = 0
	Light   = 1
)

// Pixels holds one of [Dark], [Light] and [Missing] for each pixel, row by row.
type Pixels []int8

// PerPixel holds a number for each pixel, row by row.
type PerPixel []float64

// Image is a picture in two tones. The result of denoise, addNoise or threshold serves as one.
type Image struct {
	// Width is the number of pixels in a row.
	Width int `pgm:"required"`
	// Height is the number of rows.
	Height int `pgm:"required"`
	// Pixels runs row by row from the top left. Each is −1 (dark), 1 (light), or null where it was not observed.
	Pixels Pixels `pgm:"required"`
}

// Raster is the image in a result.
type Raster struct {
	// Width is the number of pixels in a row.
	Width int
	// Height is the number of rows.
	Height int
	// Pixels runs row by row from the top left. Each is −1 or 1.
	Pixels Pixels
}

// area returns width × height, as a float that cannot wrap round.
func area(width, height int) (float64, error) {
	if width < 1 {
		return 0, fault.InvalidInput.Because("too-small", "found", width, "least", 1).At("width")
	}
	if height < 1 {
		return 0, fault.InvalidInput.Because("too-small", "found", height, "least", 1).At("height")
	}
	return float64(width) * float64(height), nil
}

// BadPixel returns the error for a number that is not a pixel, at its index.
func BadPixel(found float64, index int) error {
	return fault.InvalidInput.Because("bad-pixel", "found", found).At(index)
}

func (m Image) check() error {
	size, err := area(m.Width, m.Height)
	if err != nil {
		return err
	}
	if size != float64(len(m.Pixels)) {
		return fault.InvalidInput.Because("pixel-count", "found", len(m.Pixels), "width", m.Width, "height", m.Height, "expected", size).At("pixels")
	}
	for i, x := range m.Pixels {
		if x < Dark || x > Light {
			return fault.At(BadPixel(float64(x), i), "pixels")
		}
	}
	return nil
}

// checkClean also refuses a missing pixel.
func (m Image) checkClean() error {
	if i := slices.Index(m.Pixels, Missing); i >= 0 {
		return fault.InvalidInput.Because("missing-pixel").At("pixels", i)
	}
	return m.check()
}

// differences counts the pixels that are observed in a and otherwise in b.
func differences(a, b Pixels) (count int) {
	for i, x := range a {
		if x == -b[i] {
			count++
		}
	}
	return count
}
