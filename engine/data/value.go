// Package data holds the plain values that every model takes and returns: names, sequences and tables of results.
package data

import (
	"math"
	"strconv"
	"strings"
)

type valueKind uint8

const (
	missing valueKind = iota
	name
	number
	boolean
)

// Value is a discrete value as a user gives it: a name, a number or a boolean. The zero Value is missing.
type Value struct {
	kind   valueKind
	text   string
	number float64
}

// Name returns the value with this name.
func Name(text string) Value { return Value{kind: name, text: text} }

// Number returns a value that is matched against names that read as numbers, and is otherwise an index.
func Number(x float64) Value { return Value{kind: number, number: x} }

// Bool returns a value that is matched against the names true and false, in any letter case.
func Bool(b bool) Value { return Value{kind: boolean, text: strconv.FormatBool(b)} }

// IsMissing reports whether nothing was observed.
func (v Value) IsMissing() bool { return v.kind == missing }

// String returns the value as it would be typed, and nothing for a missing one.
func (v Value) String() string {
	switch {
	case v.kind != number:
		return v.text
	case v.number == 0: // −0 too
		return "0"
	case math.IsInf(v.number, 1): // as JavaScript writes it
		return "Infinity"
	case math.IsInf(v.number, -1):
		return "-Infinity"
	case math.Abs(v.number) >= 1e21 || math.Abs(v.number) < 1e-6:
		return strconv.FormatFloat(v.number, 'g', -1, 64)
	}
	return strconv.FormatFloat(v.number, 'f', -1, 64)
}

// ParseDecimal reads a finite decimal number, such as 7, -.5 or 2.8E-1. Unlike strconv.ParseFloat it takes no
// NaN, Inf or hexadecimal, which in a model are names.
func ParseDecimal(text string) (float64, bool) {
	if text == "" || strings.Trim(text, "0123456789+-.eE") != "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil
}

func (v Value) real() (float64, bool) {
	switch {
	case v.kind == missing:
		return math.NaN(), true
	case v.kind == name:
		return ParseDecimal(v.text)
	case v == Bool(true):
		return 1, true
	}
	return v.number, true
}

// Plain returns the value as a string, a float64, a bool or nil.
func (v Value) Plain() any {
	switch v.kind {
	case name:
		return v.text
	case number:
		return v.number
	case boolean:
		return v == Bool(true)
	default:
		return nil
	}
}
