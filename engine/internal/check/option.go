package check

import (
	"errors"
	"slices"

	"pgmkit/engine/fault"
)

// Count returns a whole-number option, or its default where it is left out, and refuses one below least.
func Count(option *int, name string, fallback, least int) (int, error) {
	if option == nil {
		return fallback, nil
	}
	if *option < least {
		return 0, fault.InvalidInput.Because("too-small", "found", *option, "least", least).At("options", name)
	}
	return *option, nil
}

// Choice refuses an option that is neither empty, which selects the default, nor one of the choices.
func Choice[T ~string](option T, name string, choices ...T) error {
	if option == "" || slices.Contains(choices, option) {
		return nil
	}
	known := make([]string, len(choices))
	for i, choice := range choices {
		known[i] = string(choice)
	}
	return fault.InvalidInput.Because("unknown-choice", "name", string(option), "known", known).At("options", name)
}

// Number returns an option, or its default where it is left out, and refuses one outside a range.
func Number(option *float64, name string, fallback, least, most float64) (float64, error) {
	if option == nil {
		return fallback, nil
	}
	if err := Range(*option, least, most, "options", name); err != nil {
		return 0, err
	}
	return *option, nil
}

// Range refuses an input that is NaN or outside a range, and places the error at the path.
func Range(x, least, most float64, path ...any) error {
	if x >= least && x <= most {
		return nil
	}
	return fault.InvalidInput.Because("out-of-range", "found", x, "least", least, "most", most).At(path...)
}

// AsInput turns the fault of a check that is made for models into one of the input. Nil stays nil.
func AsInput(err error) error {
	e, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err
	}
	return &fault.Error{Code: fault.InvalidInput, Notice: e.Notice}
}
