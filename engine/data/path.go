package data

import "pgmkit/engine/fault"

// Path is one state for each step of a sequence.
type Path struct {
	States  []string
	Indexes []int32
}

// Names returns the state at each step by name.
func (p Path) Names() []string {
	names := make([]string, len(p.Indexes))
	for t, i := range p.Indexes {
		names[t] = p.States[i]
	}
	return names
}

// Sequence returns the path as a sequence of names.
func (p Path) Sequence() Sequence {
	return collect(p.Indexes, func(index int32) Value { return Name(p.States[index]) })
}

// ResolvePath is [Sequence.Resolve] for a path, which has a state at each of so many steps.
func (s Sequence) ResolvePath(states Domain, length int) ([]int32, error) {
	path, err := s.Resolve(states)
	if err != nil {
		return nil, err
	}
	if len(path) != length {
		return nil, fault.InvalidInput.Because("path-length", "found", len(path), "expected", length)
	}
	for t, state := range path {
		if int(state) == states.Len() {
			return nil, fault.InvalidInput.Because("gap-in-path", "known", states.names).At(t)
		}
	}
	return path, nil
}
