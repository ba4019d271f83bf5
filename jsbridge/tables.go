package jsbridge

import (
	"strings"
	"unicode/utf8"

	"pgmkit/engine/binning"
	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/work"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var tablesSection = table.Section{Title: "Tables", Operations: []*table.Operation{
	// Reads a table from the text or the bytes of a CSV file, of up to 64 MiB. It copes with commas, semicolons or
	// tabs, decimal commas, blank rows, a title above the header and stray spaces.
	table.Define("parseTable(source, options)", parseTable).WithHost(),

	// Replaces numbers by the intervals that they fall in, so that a discrete model can learn from them. Give the
	// result's `cuts` to a later call to put new rows in the same bins.
	table.Define("discretize(table, options)", binning.Discretize),
}}

type decimalMark string

type parseTableOptions struct {
	// Encoding is that of bytes, as TextDecoder names it: "gb18030", "utf-16le", "windows-1252". Default: "utf-8".
	Encoding string
	// Delimiter is the one character between cells. Default: told from the text.
	Delimiter string
	// Decimal is the decimal mark. Default: told from the text.
	Decimal decimalMark
	// Header says whether the first row names the columns. If not, they are "0", "1", ... Default: true.
	Header *bool
	// Skip is the number of lines above the table. Default: those that read as a title.
	Skip *int
	// Missing lists the texts that stand for a missing value, as an empty cell does. Default: ["NA"].
	Missing []string
}

type parsedTable struct {
	// Columns names the columns.
	Columns []string
	// Rows has a cell for each column: numbers in a column of numbers, text in any other, and null where one is missing.
	Rows *data.Table `pgm:"always"`
}

// parseTable checks the options. The host reads the text.
func parseTable(_ *work.Job, _ modelSource, options parseTableOptions) (parsedTable, error) {
	if mark := options.Delimiter; utf8.RuneCountInString(mark) > 1 || strings.ContainsAny(mark, "\"\r\n\ufeff") {
		return parsedTable{}, fault.InvalidInput.Because("bad-delimiter", "found", mark).At("options", "delimiter")
	}
	if options.Skip != nil && *options.Skip < 0 {
		return parsedTable{}, fault.InvalidInput.Because("too-small", "found", *options.Skip, "least", 0).At("options", "skip")
	}
	return parsedTable{Rows: new(data.Table)}, oneOf(options.Decimal, "decimal", ".", ",")
}

func init() {
	codec.For[decimalMark]().Input = `"." | ","`
	codec.For[binning.Options]().Name = "DiscretizeOptions"
	codec.For[binning.Method]().Name = "DiscretizeMethod"
	codec.For[binning.Result]().Name = "DiscretizedTable"
	codec.Writes("Value[][]", writeCells)
}

func writeCells(c *codec.Call, cells **data.Table) {
	t := *cells
	if t.Len() == 0 {
		c.Out.Texts(nil)
		return
	}
	indexes, values := make([]int32, t.Len()*t.Width()), make([][]data.Value, t.Width())
	for j := range values {
		var codes []int32
		codes, values[j] = t.Column(j).Coded()
		for i, code := range codes {
			indexes[i*len(values)+j] = code
		}
	}
	columns := c.Out.OpenCodedRows(indexes)
	for _, distinct := range values {
		mark := c.Out.Open(wire.TagList)
		for _, value := range distinct {
			switch plain := value.Plain().(type) {
			case string:
				c.Out.Text(plain)
			case float64:
				c.Out.Number(plain)
			case bool:
				c.Out.Bool(plain)
			default:
				c.Out.Null()
			}
		}
		c.Out.Close(mark, len(distinct))
	}
	c.Out.Close(columns, len(values))
}
