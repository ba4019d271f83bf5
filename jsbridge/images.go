package jsbridge

import (
	"reflect"

	"pgmkit/engine/denoise"
	"pgmkit/engine/fault"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var imagesSection = table.Section{Title: "Images", Operations: []*table.Operation{
	// Restores a two-tone image x, by seeking the image y of least energy: bias·Σy − coupling·Σy·y′ − fidelity·Σx·y,
	// where y′ is a neighbour above, below, left or right, and each pair counts once. A missing pixel has x = 0.
	table.Define("denoise(image, options)", denoise.Denoise),

	// Flips each pixel of a two-tone image with the same probability.
	table.Define("addNoise(image, options)", denoise.AddNoise),

	// Makes a two-tone image from a picture in grey or in colour, or from one of 0s and 1s.
	table.Define("threshold(picture, options)", denoise.Threshold),
}}

func init() {
	codec.For[denoise.Image]().Name = "TwoToneImage"
	codec.For[denoise.Patch]().Name = "ImagePatch"
	codec.For[denoise.Method]().Name = "DenoiseMethod"
	codec.Reads("", readImage)
	codec.Reads("GivenPixels", readPixels)
	codec.Reads("readonly number[] | NumberArray", func(c *codec.Call, value wire.Value) (denoise.Channels, error) {
		return codec.As[[]float64](c, value)
	})
	codec.Writes("Pixels<F>", writePixels)
	codec.Writes("PerPixel<F>", func(c *codec.Call, numbers *denoise.PerPixel) {
		if c.Flat {
			c.Out.Floats(*numbers)
		} else {
			c.Out.Numbers(*numbers)
		}
	})
}

// readImage passes over the other fields of a result, which is known by its warnings.
func readImage(c *codec.Call, value wire.Value) (image denoise.Image, err error) {
	var others []string
	if value.Field("warnings").Kind() == wire.List {
		for key := range value.Fields() {
			others = append(others, key)
		}
	}
	dst := reflect.ValueOf(&image).Elem()
	err = codec.NewObjectDecoder(dst.Type(), others...)(c, value, dst)
	return image, err
}

// readPixels refuses 0, which far more often means dark than missing.
func readPixels(c *codec.Call, value wire.Value) (denoise.Pixels, error) {
	if value.Kind() != wire.List {
		return nil, c.WrongType(value, string(wire.List))
	}
	pixels := make(denoise.Pixels, value.Len())
	for i, item := range value.Items() {
		switch kind := item.Kind(); {
		case kind == wire.Null:
		case kind != wire.Number:
			return nil, fault.At(c.WrongType(item, string(wire.Number)), i)
		case item.Number() == denoise.Dark:
			pixels[i] = denoise.Dark
		case item.Number() == denoise.Light:
			pixels[i] = denoise.Light
		default:
			return nil, denoise.BadPixel(item.Number(), i)
		}
	}
	return pixels, nil
}

func writePixels(c *codec.Call, pixels *denoise.Pixels) {
	if c.Flat {
		ints := make([]int32, len(*pixels))
		for i, y := range *pixels {
			ints[i] = int32(y)
		}
		c.Out.Ints(ints)
		return
	}
	mark := c.Out.Open(wire.TagList)
	for _, y := range *pixels {
		if y == denoise.Missing {
			c.Out.Null()
		} else {
			c.Out.Number(float64(y))
		}
	}
	c.Out.Close(mark, len(*pixels))
}
