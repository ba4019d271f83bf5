// Package codec converts between wire values and the engine's types, by reflection.
//
// A struct is an object whose keys are its field names in lower camel case; embedded structs are spread into it.
// Decoding is strict: an unknown key, a wrong shape or a fraction in an integer is an error with a path. Null, or a
// key left out, leaves a field at its zero value. Three tags change this:
//
//	pgm:"required"  the field must be given, and the struct's other fields are written only when they are not zero
//	pgm:"optional"  the field is written only when it is not zero, as a pointer is
//	pgm:"nullable"  a nil pointer is written as null
package codec

import (
	"reflect"
	"unsafe"

	"pgmkit/engine/fault"
	"pgmkit/engine/work"
	"pgmkit/jsbridge/internal/wire"
)

// Call is the state of one call's conversions.
type Call struct {
	Job *work.Job
	// Code is that of an error in what is being decoded.
	Code fault.Code
	// Out takes the result.
	Out *wire.Writer
	// Flat asks for per-step results as typed arrays.
	Flat bool
	// ForJSON asks for numbers that survive JSON.stringify: an infinity is written as text.
	ForJSON bool
}

type (
	decoder func(c *Call, value wire.Value, dst reflect.Value) error
	encoder func(c *Call, src reflect.Value)
)

// Special is how a type crosses when the general rules do not fit. A nil function leaves its direction to them.
type Special struct {
	// Input and Output are the type in TypeScript, going in and coming out. F in Output is the option flat.
	Input, Output string
	// Name replaces the Go name of a struct or a union in TypeScript.
	Name string
	// Tag is the value of the key "type" that a struct carries.
	Tag string
	// HeldAs is the key under which a whole result holds a struct, where that result is accepted in its place.
	HeldAs string
	// Members are the types that an interface may hold, or the specs that a checked model may come from.
	Members []reflect.Type

	decode decoder
	encode encoder
}

// Specials holds the registered types. It is complete once the packages are initialised.
var Specials = map[reflect.Type]*Special{}

// For returns T's entry, to be filled in.
func For[T any]() *Special { return special(reflect.TypeFor[T]()) }

func special(t reflect.Type) *Special {
	if Specials[t] == nil {
		Specials[t] = new(Special)
	}
	return Specials[t]
}

// Reads registers how T is decoded.
func Reads[T any](typeScript string, decode func(c *Call, value wire.Value) (T, error)) {
	entry := For[T]()
	entry.Input = typeScript
	entry.decode = func(c *Call, value wire.Value, dst reflect.Value) (err error) {
		*pointerTo[T](dst), err = decode(c, value)
		return err
	}
}

// Writes registers how T is encoded.
func Writes[T any](typeScript string, encode func(c *Call, value *T)) {
	entry := For[T]()
	entry.Output = typeScript
	entry.encode = func(c *Call, src reflect.Value) { encode(c, pointerTo[T](src)) }
}

// pointerTo returns the address of a value of type T. Everything decoded or encoded has one.
func pointerTo[T any](value reflect.Value) *T { return (*T)(unsafe.Pointer(value.UnsafeAddr())) }

// Union registers the types that the interface T may hold. An object picks the member whose Tag is its "type";
// any other value picks the member that has no Tag.
func Union[T any](name string, members ...T) {
	entry := For[T]()
	entry.Name = name
	for _, member := range members {
		entry.Members = append(entry.Members, reflect.TypeOf(member))
	}
}

// TagOf returns the tag of a type, if it has one.
func TagOf(t reflect.Type) string {
	if entry := Specials[t]; entry != nil {
		return entry.Tag
	}
	return ""
}
