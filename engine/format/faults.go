package format

import (
	"errors"

	"pgmkit/engine/fault"
	"pgmkit/engine/work"
)

func unsupportedNode(name, kind string) *fault.Error {
	return fault.ParseError.Because("unsupported-node", "variable", name, "kind", kind)
}

func onLine(err error, line int) error {
	if e, ok := errors.AsType[*fault.Error](err); ok {
		return e.OnLine(line)
	}
	return err
}

// asParseError turns a fault of a model into one of its file.
func asParseError(err error, line func(fault.Path) int) error {
	e, ok := errors.AsType[*fault.Error](err)
	if !ok || e.Code != fault.InvalidModel {
		return err
	}
	return &fault.Error{Code: fault.ParseError, Key: e.Key, Details: e.Details, Line: line(e.Path)}
}

// indexes returns the positions in a path, without its field names.
func indexes(path fault.Path) (positions []int) {
	for _, segment := range path {
		if i, ok := segment.(int); ok {
			positions = append(positions, i)
		}
	}
	return positions
}

func warnOnLine(job *work.Job, warning fault.Notice, line int) {
	warning.Line = line
	job.Warn(warning)
}
