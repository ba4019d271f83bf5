// Package jsbridge exposes the engine to JavaScript.
//
// Each operation is declared once, in the file of its subject. The TypeScript types and the reference are generated
// from those declarations. All but the entry points in entry_js.go is plain Go.
package jsbridge

//go:generate go run ./internal/gen ..

import (
	"pgmkit/engine/fault"
	"pgmkit/engine/work"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var operations = table.Install(
	sequencesSection, networksSection, graphsSection, samplingSection, imagesSection, chainsSection, trainingSection,
	durationsSection, kalmanSection, crfsSection, tablesSection, parametersSection, structuresSection, classifiersSection,
	mixturesSection, topicsSection, estimationSection, montecarloSection, modelsSection, teachingSection,
)

// handle answers a request, which is the list [operation, maxMemory, maxOperations, ...arguments]. The reply is
// {result fields..., warnings} or {error}, and is valid until out is reset.
func handle(request wire.Message, out *wire.Writer, onProgress func(float64) bool) wire.Message {
	c := &codec.Call{Job: &work.Job{OnProgress: onProgress}, Code: fault.InvalidInput, Out: out}
	out.Reset()
	mark := out.Open(wire.TagObject)
	fields, err := run(c, request)
	if err != nil {
		out.Reset()
		mark = out.Open(wire.TagObject)
		out.Key("error")
		writeError(out, err)
		out.Close(mark, 1)
		return out.Message()
	}
	out.Key("warnings")
	writeWarnings(out, c.Job.Warnings)
	out.Close(mark, fields+1)
	return out.Message()
}

func run(c *codec.Call, request wire.Message) (fields int, err error) {
	root := wire.Read(request)
	items := make([]wire.Value, root.Len())
	for i, item := range root.Items() {
		items[i] = item
	}
	name, arguments := items[0].Text(), items[3:]
	c.Job.MaxMemory, c.Job.MaxOperations = items[1].Number(), items[2].Number()
	operation := operations[name]
	form, err := formFor(operation, arguments)
	if err != nil {
		return 0, err
	}
	return operation.Run(c, form, arguments)
}
