package record

import (
	"slices"
	"strconv"
	"strings"
)

// Ordinal writes an index as a trace counts it, from 1.
func Ordinal(index int) string { return strconv.Itoa(index + 1) }

// Key names a step.
type Key struct {
	id, kind string
	indexes  []string
}

var escaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, `=`, `\=`, `,`, `\,`)

// Kind starts the key of a step.
func Kind(kind string) Key { return Key{id: kind, kind: kind} }

// ID returns the id of the step.
func (k Key) ID() string { return k.id }

// At adds an index that is counted from 0 in the engine, and from 1 in a trace.
func (k Key) At(index int) Key { return k.Of(strconv.Itoa(index + 1)) }

// Of adds an index that is a name.
func (k Key) Of(name string) Key { return k.with(escaper.Replace(name), name) }

// Among adds an index that is several names: [Rain,Cloudy].
func (k Key) Among(names []string) Key {
	escaped := make([]string, len(names))
	for i, name := range names {
		escaped[i] = escaper.Replace(name)
	}
	return k.with(strings.Join(escaped, ","), strings.Join(names, ", "))
}

// Where adds an index that gives a state to each of some variables: [Rain=yes,Cloudy=no].
func (k Key) Where(variables, states []string) Key {
	escaped, shown := make([]string, len(variables)), make([]string, len(variables))
	for i, variable := range variables {
		escaped[i], shown[i] = escaper.Replace(variable)+"="+escaper.Replace(states[i]), variable+"="+states[i]
	}
	return k.with(strings.Join(escaped, ","), strings.Join(shown, ", "))
}

func (k Key) with(escaped, shown string) Key {
	return Key{k.id + "[" + escaped + "]", k.kind, append(slices.Clip(k.indexes), shown)}
}

// Ordinals returns "1", "2", and so on.
func Ordinals(count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = Ordinal(i)
	}
	return names
}
