package main

import (
	"encoding/json"
	"fmt"
	"log"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"pgmkit/jsbridge/internal/codec"
)

// oneKindOnly lists the operations whose Go function takes either kind of network, and then refuses one.
var oneKindOnly = map[string]string{
	"bnQuery":           "bayes-net",
	"mrfQuery":          "markov-net",
	"equivalenceClass":  "bayes-net",
	"scoreStructure":    "bayes-net",
	"compareStructures": "bayes-net",
}

var (
	quotedChoices  = regexp.MustCompile(`^"[^"]*"( \| "[^"]*")*$`)
	literalDefault = regexp.MustCompile(`Default: ("[^"]*"|true|false|-?\d+(?:,\d{3})*(?:\.\d+)?(?:e-?\d+)?)\.(?: |$)`)
)

// inputDescription is an InputDescription of wasm/src/description.ts.
type inputDescription struct {
	Name     string   `json:"name"`
	Type     string   `json:"type"`
	Required bool     `json:"required,omitempty"`
	Choices  []string `json:"choices,omitempty"`
	Default  string   `json:"default,omitempty"`
	Doc      string   `json:"doc,omitempty"`
}

// descriptionsFile holds the table as data, for programs that build an interface from it.
func descriptionsFile(a api) string {
	var out strings.Builder
	fmt.Fprintf(&out, "// %s\n\nimport type { OperationDescription } from \"../description.js\";\n\n", notice)
	out.WriteString("/** Every operation, in the order of the reference. */\nexport const descriptions: readonly OperationDescription[] = [\n")
	for _, s := range a.sections {
		for _, o := range s.operations {
			fmt.Fprintf(&out, "  {\n    name: %q,\n    section: %q,\n    doc: %q,\n    batch: %t,\n    forms: [\n", o.Name, s.title, o.doc, o.TakesBatch())
			for i := range max(1, len(o.forms)) {
				parameters, options := a.inputsOf(o, i)
				fmt.Fprintf(&out, "      {\n        models: %s,\n", list(modelsOf(o, i)))
				writeInputs(&out, "parameters", parameters)
				writeInputs(&out, "options", options)
				out.WriteString("      },\n")
			}
			out.WriteString("    ],\n  },\n")
		}
	}
	out.WriteString("];\n")
	return out.String()
}

// modelsOf returns the types of model that a form takes first.
func modelsOf(o operation, index int) []string {
	if only, narrowed := oneKindOnly[o.Name]; narrowed {
		return []string{only}
	}
	if o.Parameters[0] != "model" {
		return nil
	}
	specs := codec.Specials[o.Forms[index].Arguments[0]].Members
	if specs == nil {
		specs = allModelSpecs()
	}
	tags := make([]string, len(specs))
	for i, spec := range specs {
		tags[i] = codec.TagOf(spec)
	}
	slices.Sort(tags)
	return tags
}

func allModelSpecs() []reflect.Type {
	for _, entry := range codec.Specials {
		if entry.Name == "Model" {
			return entry.Members
		}
	}
	return nil
}

func (a api) inputsOf(o operation, index int) (parameters, options []inputDescription) {
	if o.Signature != "" { // its later parameters are the host's
		return []inputDescription{{Name: o.Parameters[0], Type: "ModelInput", Required: true}}, nil
	}
	f := o.forms[index]
	for _, argument := range f.arguments {
		parameters = append(parameters, a.inputOf(argument))
	}
	if f.options != nil {
		for _, option := range f.options.fields {
			options = append(options, a.inputOf(option))
		}
	}
	return parameters, options
}

func (a api) inputOf(f field) inputDescription {
	described := inputDescription{Name: f.key, Type: f.typeScript, Required: !f.optional, Doc: f.doc}
	if f.typeScript == "F" {
		described.Type = "boolean"
	}
	spelled := f.typeScript
	if at := slices.IndexFunc(a.shared, func(d *declaration) bool { return d.name == spelled }); at >= 0 {
		spelled = a.shared[at].alias
	}
	if quotedChoices.MatchString(spelled) {
		described.Choices = strings.Split(strings.Trim(spelled, `"`), `" | "`)
	}
	if match := literalDefault.FindStringSubmatch(f.doc); match != nil {
		if text, quoted := strings.CutPrefix(match[1], `"`); quoted {
			described.Default = strings.TrimSuffix(text, `"`)
		} else {
			described.Default = strings.ReplaceAll(text, ",", "")
		}
	}
	return described
}

func writeInputs(out *strings.Builder, key string, inputs []inputDescription) {
	fmt.Fprintf(out, "        %s: [\n", key)
	for _, described := range inputs {
		text, err := json.Marshal(described)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Fprintf(out, "          %s,\n", text)
	}
	out.WriteString("        ],\n")
}
