package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
)

// api is the whole JavaScript interface.
type api struct {
	sections []section
	shared   []*declaration
}

type section struct {
	title      string
	operations []operation
}

type operation struct {
	*table.Operation
	doc   string
	forms []form
}

// form is one overload.
type form struct {
	model           string // the kinds that select it, and empty for the first, which takes any
	parameters      []string
	arguments       []field // those before the options
	options, result *declaration
}

// batch returns the parameters and the result of the overload that takes many sequences.
func (f form) batch() (parameters []string, result string) {
	sequence, options := strings.TrimPrefix(f.parameters[1], "observations: "), f.options.use()
	return []string{f.parameters[0], "observations: Batch<" + sequence + ", " + options + ">", "options?: Partial<" + options + ">"},
		"BatchResult<" + f.result.use() + ">"
}

func describe(code *source) api {
	ts := &types{source: code, origin: map[string]origin{}}
	var sections []section
	for _, group := range table.Sections {
		if len(group.Operations) == 0 { // it only adds forms to the operations of others
			continue
		}
		described := section{title: group.Title}
		for _, o := range group.Operations {
			next := operation{Operation: o, doc: code.operations[o.Name]}
			for i := 0; i < len(o.Forms) && o.Signature == ""; i++ {
				next.forms = append(next.forms, ts.describeForm(o, i))
			}
			described.operations = append(described.operations, next)
		}
		sections = append(sections, described)
	}
	slices.SortFunc(ts.shared, func(a, b *declaration) int { return strings.Compare(a.name, b.name) })
	return api{sections, ts.shared}
}

func (ts *types) describeForm(o *table.Operation, index int) (f form) {
	source, name := o.Forms[index], upperFirst(o.Name)
	if index > 0 {
		var prefix string
		f.model, prefix = kindsOf(source.Arguments[0])
		name = prefix + name
	}
	flat := table.HasSteps(source.Result)
	f.result = &declaration{name: name + "Result", doc: "The result of `" + o.Name + "`.", generic: flat}
	f.result.fields = append(ts.fieldsOf(source.Result, output), field{key: "warnings", typeScript: "Warning[]", doc: "`warnings` is usually empty."})
	for i, parameter := range o.Parameters {
		argument := source.Arguments[i]
		if parameter != "options" {
			f.arguments = append(f.arguments, field{key: parameter, typeScript: ts.of(argument, input)})
		}
		switch {
		case i == 0 && f.model != "":
			f.parameters = append(f.parameters, fmt.Sprintf("%s: ModelInput<%s>", parameter, f.model))
		case parameter != "options":
			f.parameters = append(f.parameters, parameter+": "+given(ts.of(argument, input)))
		default:
			f.options = &declaration{name: name + "Options", doc: "The options of `" + o.Name + "`.", generic: flat, fields: ts.fieldsOf(argument, input)}
			if flat {
				f.options.fields = append(f.options.fields, field{"flat", "F", "`flat` returns per-step results as typed arrays: row by row, and states as indexes.", true})
			}
			f.parameters = append(f.parameters, "options"+when(!codec.HasRequired(argument), "?")+": "+f.options.use())
		}
	}
	return f
}

// kindsOf returns the models that a checked type serves, in TypeScript, and the word that starts the names of its
// options and results: that of the kind, or where several share it, that of the Go type.
func kindsOf(checked reflect.Type) (models, prefix string) {
	var names []string
	for _, spec := range codec.Specials[checked].Members {
		names = append(names, codec.Specials[spec].Name)
	}
	if len(names) > 1 {
		return strings.Join(names, " | "), checked.Elem().Name()
	}
	return names[0], strings.TrimSuffix(names[0], "Model")
}

// given lets a list be read-only, as `as const` makes it.
func given(typeScript string) string {
	if strings.Contains(typeScript, "[]") && !strings.HasPrefix(typeScript, "Given") {
		return "Given<" + typeScript + ">"
	}
	return typeScript
}
