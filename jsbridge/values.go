package jsbridge

import (
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/wire"
)

// How the types of package data cross.
func init() {
	codec.Reads("Value", readValue)
	codec.Reads("Observations", readSequence)
	codec.Writes("Steps<F>", func(c *codec.Call, steps *data.Steps) {
		if c.Flat {
			c.Out.Floats(steps.Values)
		} else {
			c.Out.Rows(steps.Values, steps.Columns)
		}
	})
	codec.Writes("Tables<F>", writeTables)
	codec.Writes("Path<F>", writePath)
	codec.Writes("Readings<F>", writeReadings)
	codec.Writes("Path<F> | Readings<F>", func(c *codec.Call, drawn *data.Drawn) {
		if drawn.Symbols != nil {
			writePath(c, drawn.Symbols)
		} else {
			writeReadings(c, &drawn.Readings)
		}
	})
}

func writeTables(c *codec.Call, tables *data.Tables) {
	if c.Flat {
		c.Out.Floats(tables.Values)
		return
	}
	mark := c.Out.Open(wire.TagList)
	for t := range tables.Len() {
		c.Out.Rows(tables.At(t).Values, tables.Columns)
	}
	c.Out.Close(mark, tables.Len())
}

func writePath(c *codec.Call, path *data.Path) {
	switch {
	case c.Flat:
		c.Out.Ints(path.Indexes)
	case len(path.Indexes) < len(path.States): // a vocabulary is not sent with each short sequence
		c.Out.Texts(path.Names())
	default:
		c.Out.Coded(path.Indexes, path.States)
	}
}

func writeReadings(c *codec.Call, readings *data.Readings) {
	switch {
	case c.Flat:
		c.Out.Floats(readings.Values)
	case readings.Columns == 1:
		c.Out.Numbers(readings.Values)
	default:
		c.Out.Rows(readings.Values, readings.Columns)
	}
}

func readValue(c *codec.Call, value wire.Value) (data.Value, error) {
	switch kind := value.Kind(); {
	case kind == wire.Null:
		return data.Value{}, nil
	case kind == wire.String:
		return data.Name(value.Text()), nil
	case kind == wire.Bool:
		return data.Bool(value.Bool()), nil
	case kind == wire.Number && !math.IsNaN(value.Number()):
		return data.Number(value.Number()), nil
	}
	return data.Value{}, c.WrongType(value, "value")
}

func readSequence(c *codec.Call, value wire.Value) (data.Sequence, error) {
	if value.Kind() == wire.String {
		return data.Text(value.Text()), nil
	}
	if indexes, ok := value.Ints(); ok {
		return data.Indexes(indexes), nil
	}
	if numbers, ok := value.Floats(); ok {
		if value.IsTyped() {
			return data.Packed(numbers), refuseNaN(c, numbers)
		}
		return data.Scalars(numbers), refuseNaN(c, numbers)
	}
	codes, list, ok := value.Coded()
	if !ok && holdsLists(value) {
		return readPoints(c, value)
	}
	if !ok {
		values, err := codec.As[[]data.Value](c, value)
		return data.Values(values...), err
	}
	distinct := make([]data.Value, list.Len())
	for code, item := range list.Items() {
		var err error
		if distinct[code], err = readValue(c, item); err != nil {
			return data.Sequence{}, fault.At(err, slices.Index(codes, int32(code)))
		}
	}
	return data.Coded(codes, distinct), nil
}

// readTexts is quicker than reflection, for the millions of names in a corpus.
func readTexts(c *codec.Call, value wire.Value) ([]string, error) {
	if value.Kind() != wire.List {
		return nil, c.WrongType(value, string(wire.List))
	}
	texts := make([]string, value.Len())
	for i, item := range value.Items() {
		if item.Kind() != wire.String {
			return nil, c.WrongType(item, string(wire.String)).At(i)
		}
		texts[i] = item.Text()
	}
	return texts, nil
}
