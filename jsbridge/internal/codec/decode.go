package codec

import (
	"math"
	"reflect"

	"pgmkit/engine/fault"
	"pgmkit/jsbridge/internal/wire"
)

var decoders = map[reflect.Type]*decoder{}

// Decode fills dst, which must be addressable.
func Decode(c *Call, value wire.Value, dst reflect.Value) error {
	return (*decoderFor(dst.Type()))(c, value, dst)
}

// As decodes a value as a T.
func As[T any](c *Call, value wire.Value) (result T, err error) {
	err = Decode(c, value, reflect.ValueOf(&result).Elem())
	return result, err
}

// WrongType returns the error for a value that is not what was expected.
func (c *Call) WrongType(value wire.Value, expected string) *fault.Error {
	found, shown := string(value.Kind()), any("")
	switch value.Kind() {
	case wire.Number:
		shown = value.Number()
	case wire.String, wire.Foreign:
		shown = value.Text()
	}
	return c.Code.Because("wrong-type", "expected", expected, "found", found, "value", shown)
}

func decoderFor(t reflect.Type) *decoder { return cached(decoders, t, newDecoder) }

func newDecoder(t reflect.Type) decoder {
	if entry := Specials[t]; entry != nil && entry.decode != nil {
		return entry.decode
	}
	if item, ok := NamedItem(t); ok {
		return only(wire.Object, namedDecoder(item))
	}
	switch t.Kind() {
	case reflect.Bool:
		return only(wire.Bool, func(_ *Call, value wire.Value, dst reflect.Value) error {
			dst.SetBool(value.Bool())
			return nil
		})
	case reflect.String:
		return only(wire.String, func(_ *Call, value wire.Value, dst reflect.Value) error {
			dst.SetString(value.Text())
			return nil
		})
	case reflect.Float64:
		return decodeFloat
	case reflect.Int, reflect.Int64:
		return decodeInteger
	case reflect.Slice, reflect.Array:
		return only(wire.List, listDecoder(t))
	case reflect.Pointer:
		item := decoderFor(t.Elem())
		return func(c *Call, value wire.Value, dst reflect.Value) error {
			dst.Set(reflect.New(t.Elem()))
			return (*item)(c, value, dst.Elem())
		}
	case reflect.Struct:
		return heldDecoder(t, NewObjectDecoder(t))
	case reflect.Interface:
		return unionDecoder(special(t).Members)
	default:
		panic("cannot decode " + t.String())
	}
}

// heldDecoder looks for a struct inside a whole result, if it may be given so.
func heldDecoder(t reflect.Type, decode decoder) decoder {
	entry := Specials[t]
	if entry == nil || entry.HeldAs == "" {
		return decode
	}
	return func(c *Call, value wire.Value, dst reflect.Value) error {
		if held := value.Field(entry.HeldAs); held.Kind() != wire.Null {
			return fault.At(decode(c, held, dst), entry.HeldAs)
		}
		return decode(c, value, dst)
	}
}

func only(kind wire.Kind, decode decoder) decoder {
	return func(c *Call, value wire.Value, dst reflect.Value) error {
		if value.Kind() != kind {
			return c.WrongType(value, string(kind))
		}
		return decode(c, value, dst)
	}
}

func decodeFloat(c *Call, value wire.Value, dst reflect.Value) error {
	switch {
	case value.Kind() == wire.Number && !math.IsNaN(value.Number()):
		dst.SetFloat(value.Number())
	case value.Kind() == wire.String && value.Text() == "-Infinity": // as it is saved in JSON
		dst.SetFloat(math.Inf(-1))
	case value.Kind() == wire.String && value.Text() == "Infinity":
		dst.SetFloat(math.Inf(1))
	default:
		return c.WrongType(value, string(wire.Number))
	}
	return nil
}

func decodeInteger(c *Call, value wire.Value, dst reflect.Value) error {
	if value.Kind() != wire.Number || value.Number() != math.Trunc(value.Number()) {
		return c.WrongType(value, "integer")
	}
	if math.Abs(value.Number()) > 1<<53 {
		return c.Code.Because("huge-integer", "found", value.Number())
	}
	dst.SetInt(int64(value.Number()))
	return nil
}

// HoldsNulls reports whether the items of a list may be null: they are pointers, and not to structs.
func HoldsNulls(list reflect.Type) bool {
	return list.Elem().Kind() == reflect.Pointer && list.Elem().Elem().Kind() != reflect.Struct
}

func listDecoder(t reflect.Type) decoder {
	decodeItem, ofFloats := decoderFor(t.Elem()), t == reflect.TypeFor[[]float64]()
	nullable, ofRows := HoldsNulls(t), t == reflect.TypeFor[[][]float64]()
	return func(c *Call, value wire.Value, dst reflect.Value) error {
		if ofFloats {
			if floats, ok := value.Floats(); ok { // the engine checks these for NaN, along with their range
				*pointerTo[[]float64](dst) = floats
				return nil
			}
		}
		if ofRows {
			if rows, ok := value.NumberRows(); ok {
				*pointerTo[[][]float64](dst) = rows
				return nil
			}
		}
		if t.Kind() == reflect.Slice {
			dst.Grow(max(value.Len(), 1)) // an empty list is not nil
			dst.SetLen(value.Len())
			dst.SetCap(value.Len())
		} else if value.Len() != t.Len() {
			return c.Code.Because("list-length", "found", value.Len(), "expected", t.Len())
		}
		for i, item := range value.Items() {
			if nullable && item.Kind() == wire.Null {
				continue
			}
			if err := (*decodeItem)(c, item, dst.Index(i)); err != nil {
				return fault.At(err, i)
			}
		}
		return nil
	}
}

func namedDecoder(item reflect.Type) decoder {
	decodeItem := decoderFor(item)
	return func(c *Call, value wire.Value, dst reflect.Value) error {
		names, items := make([]string, 0, value.Len()), dst.Field(1)
		items.Grow(value.Len())
		items.SetLen(value.Len())
		for name, field := range value.Fields() {
			if err := (*decodeItem)(c, field, items.Index(len(names))); err != nil {
				return fault.At(err, name)
			}
			names = append(names, name)
		}
		*pointerTo[[]string](dst.Field(0)) = names
		return nil
	}
}

// unionDecoder picks one of the members. With none, as for an `any`, it passes over the value.
func unionDecoder(members []reflect.Type) decoder {
	return func(c *Call, value wire.Value, dst reflect.Value) error {
		if members == nil {
			return nil
		}
		member, err := c.pick(members, value)
		if err != nil {
			return err
		}
		decoded := reflect.New(member).Elem()
		err = Decode(c, value, decoded)
		dst.Set(decoded)
		return err
	}
}

func (c *Call) pick(members []reflect.Type, value wire.Value) (reflect.Type, error) {
	tag := value.Field("type")
	for _, member := range members {
		if name := TagOf(member); name == "" && tag.Kind() == wire.Null || tag.Kind() == wire.String && tag.Text() == name {
			return member, nil
		}
	}
	var known []string
	for _, member := range members {
		if name := TagOf(member); name != "" {
			known = append(known, name)
		}
	}
	switch {
	case known == nil:
		return members[0], nil
	case value.Kind() != wire.Object:
		return nil, c.WrongType(value, string(wire.Object))
	case tag.Kind() != wire.String:
		return nil, c.Code.Because("no-type", "known", known).At("type")
	}
	return nil, c.Code.Because("unknown-choice", "name", tag.Text(), "known", known).At("type")
}
