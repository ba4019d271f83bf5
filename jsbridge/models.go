package jsbridge

import (
	"pgmkit/engine/fault"
	"pgmkit/engine/format"
	"pgmkit/engine/network"
	"pgmkit/engine/work"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var modelsSection = table.Section{Title: "Models and files", Operations: []*table.Operation{
	// Checks and plans a model once, for repeated calls. The handle is accepted wherever a model is, and is not
	// affected by later changes to the model. Free it with `dispose()` or `using`, or leave it to garbage collection.
	table.Define("compile(model, id)", compile).WithHost().
		Typed("<M extends Given<Model>>(model: M | { model: M }): CompiledModel<M>"),

	// Reads a model from the text or the bytes of a file, of up to 64 MiB: JSON, BIF, XMLBIF, Hugin NET, GeNIe XDSL
	// or UAI.
	table.Define("parseModel(source, options)", parseModel).WithHost(),

	// Writes a model as the text of a file, with every digit of its numbers. JSON holds all of any model. The other
	// formats hold a Bayesian network, and UAI a Markov network too; what one of them cannot hold draws a warning.
	table.Define("formatModel(model, options)", formatModel).WithHost(),
}}

// givenModel is a checked model with the plain data that it came from.
type givenModel struct {
	checkedModel
	spec modelSpec
}

// compiledSpecs holds the plain data of each of the compiledModels.
var compiledSpecs = map[int]modelSpec{}

func readGivenModel(c *codec.Call, value wire.Value) (given givenModel, err error) {
	if given.checkedModel, err = readModel(c, value); err != nil {
		return given, err
	}
	if value = unwrap(value); value.Kind() == wire.Handle {
		given.spec = compiledSpecs[int(value.Number())]
	} else {
		given.spec, err = codec.As[modelSpec](c, value)
	}
	return given, err
}

func compile(job *work.Job, given givenModel, id int) (struct{}, error) {
	if model, ok := given.model.(interface{ Prepare(*work.Job) error }); ok {
		if err := model.Prepare(job); err != nil {
			return struct{}{}, err
		}
	}
	compiledModels[id], compiledSpecs[id] = given.checkedModel, given.spec
	return struct{}{}, nil
}

func forget(id int) { //nolint:unused // the host calls it, through dispose
	delete(compiledModels, id)
	delete(compiledSpecs, id)
}

// modelSource is a file's text, or else the host has read it as JSON and the model is only to be checked.
type modelSource struct {
	text   string
	isJSON bool
	// spec is sent back where the JSON has infinities, which it holds as text.
	spec modelSpec
}

type parseModelOptions struct {
	// Format is the file's format. Default: told from the text.
	Format fileFormat
	// Encoding is that of bytes, as TextDecoder names it: "gb18030", "utf-16le", "windows-1252". Default: "utf-8".
	Encoding string
}

// fileFormat is a format of the engine's, or JSON, which is the host's.
type fileFormat format.Format

var fileFormats = []fileFormat{"json", "bif", "xmlbif", "net", "xdsl", "uai"}

type parsedModel struct {
	// Model is the model, with its numbers as they were written and its variables in the file's order.
	Model modelSpec
}

type formatModelOptions struct {
	// Format is the file's format. Default: "json".
	Format fileFormat
}

// fileText is a file's text, or else a model for the host to write as JSON.
type fileText struct{ content any }

type formattedModel struct {
	// Text is the whole file. Save it as UTF-8.
	Text fileText
}

func init() {
	codec.For[fileFormat]().Input = `"json" | "bif" | "xmlbif" | "net" | "xdsl" | "uai"`
	codec.Reads("ModelInput", readGivenModel)
	codec.Reads("Source", readSource)
	codec.Writes("string", func(c *codec.Call, text *fileText) {
		codec.Encode(c, text.content)
	})
}

func readSource(c *codec.Call, value wire.Value) (modelSource, error) {
	if value.Kind() == wire.String {
		return modelSource{text: value.Text()}, nil
	}
	if value.Field("hasInfinity").Kind() == wire.Bool {
		given, err := readGivenModel(c, value)
		return modelSource{isJSON: true, spec: given.spec}, err
	}
	_, err := readModel(c, value)
	return modelSource{isJSON: true}, err
}

func parseModel(job *work.Job, source modelSource, options parseModelOptions) (parsedModel, error) {
	if source.isJSON {
		return parsedModel{source.spec}, nil
	}
	if err := oneOf(options.Format, "format", fileFormats...); err != nil {
		return parsedModel{}, err
	}
	spec, err := format.Read(job, source.text, format.Format(options.Format))
	return parsedModel{spec}, err
}

func formatModel(job *work.Job, given givenModel, options formatModelOptions) (formattedModel, error) {
	if err := oneOf(options.Format, "format", fileFormats...); err != nil {
		return formattedModel{}, err
	}
	if options.Format == "" || options.Format == "json" {
		return formattedModel{fileText{given.spec}}, nil
	}
	net, ok := given.model.(*network.Network)
	if !ok {
		return formattedModel{}, fault.InvalidModel.Because("format-holds-no-model", "format", string(options.Format), "found", given.tag, "formats", []string{"json"}).At("model", "type")
	}
	text, err := format.Write(job, net, format.Format(options.Format))
	return formattedModel{fileText{text}}, err
}
