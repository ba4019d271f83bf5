package denoise

import (
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/work"
)

// Channels holds one to four numbers for each pixel.
type Channels []float64

// Picture is an image in grey or in colour.
type Picture struct {
	// Width is the number of pixels in a row.
	Width int `pgm:"required"`
	// Height is the number of rows.
	Height int `pgm:"required"`
	// Data runs row by row, with numbers from 0 to 255. A pixel has one (grey), two (grey and opacity), three (red, green
	// and blue) or four (those and opacity, as in a canvas's ImageData). What is transparent counts as white.
	Data Channels `pgm:"required"`
}

// ThresholdOptions say where dark ends.
type ThresholdOptions struct {
	// Level is the brightness above which a pixel is light, from 0 to 255. Default: chosen by Otsu's method, which parts
	// the pixels so that the variance between the two groups is greatest.
	Level *float64
}

// Thresholded is a picture in two tones.
type Thresholded struct {
	Raster
	// Level is the one that was used.
	Level float64
}

const white = 255

// Threshold makes each pixel of a picture dark or light.
func Threshold(job *work.Job, picture Picture, options ThresholdOptions) (Thresholded, error) {
	if err := job.Afford(work.Cost{Bytes: resultBytes * float64(len(picture.Data))}, "smaller-image"); err != nil {
		return Thresholded{}, err
	}
	greys, err := picture.brightness()
	if err != nil {
		return Thresholded{}, fault.At(err, "picture")
	}
	level, err := check.Number(options.Level, "level", otsu(greys), 0, white)
	if err != nil {
		return Thresholded{}, err
	}
	pixels := make(Pixels, len(greys))
	for i, grey := range greys {
		pixels[i] = sign(grey > level)
	}
	return Thresholded{Raster{picture.Width, picture.Height, pixels}, level}, nil
}

// brightness weighs red, green and blue as ITU-R BT.601 does.
func (p Picture) brightness() ([]float64, error) {
	size, err := area(p.Width, p.Height)
	if err != nil {
		return nil, err
	}
	channels := int(float64(len(p.Data)) / size)
	if channels < 1 || channels > 4 || float64(channels)*size != float64(len(p.Data)) {
		return nil, fault.InvalidInput.Because("channel-count", "found", len(p.Data), "width", p.Width, "height", p.Height).At("data")
	}
	for i, x := range p.Data {
		if !(x >= 0 && x <= white) {
			return nil, fault.InvalidInput.Because("out-of-range", "found", x, "least", 0, "most", white).At("data", i)
		}
	}
	greys := make([]float64, int(size))
	for i := range greys {
		pixel := p.Data[i*channels:]
		grey := pixel[0]
		if channels >= 3 {
			grey = (299*pixel[0] + 587*pixel[1] + 114*pixel[2]) / 1000
		}
		if channels%2 == 0 {
			grey = white - (white-grey)*pixel[channels-1]/white
		}
		greys[i] = grey
	}
	return greys, nil
}

// otsu returns the level midway between the two groups that maximise n₀·n₁·(μ₁ − μ₀)², over 256 bins. A picture of one
// tone is parted at mid-grey.
func otsu(greys []float64) float64 {
	least, most, total := math.Inf(1), 0.0, 0.0
	for _, grey := range greys {
		least, most, total = min(least, grey), max(most, grey), total+grey
	}
	level := white / 2.0
	if least == most {
		return level
	}
	var bins [256]struct{ count, sum, least, most float64 }
	for _, grey := range greys {
		bin := &bins[int((grey-least)/(most-least)*255)]
		if bin.count == 0 {
			bin.least = grey
		}
		bin.count, bin.sum, bin.least, bin.most = bin.count+1, bin.sum+grey, min(bin.least, grey), max(bin.most, grey)
	}
	darks, darkSum, lightestDark, best := 0.0, 0.0, 0.0, -1.0
	for _, bin := range &bins {
		if bin.count == 0 {
			continue
		}
		if lights := float64(len(greys)) - darks; darks > 0 {
			gap := (total-darkSum)/lights - darkSum/darks
			if spread := darks * lights * gap * gap; spread > best {
				best, level = spread, (lightestDark+bin.least)/2
			}
		}
		darks, darkSum, lightestDark = darks+bin.count, darkSum+bin.sum, bin.most
	}
	return level
}
