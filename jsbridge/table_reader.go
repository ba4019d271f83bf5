package jsbridge

import (
	"math"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/wire"
)

// Records that each bring new keys would otherwise take memory that is quadratic in their number.
const maxCells = 1 << 27

func init() { codec.Reads("TableInput", readDataTable) }

// tableReader turns rows into columns.
type tableReader struct {
	call    *codec.Call
	layout  data.Layout
	names   []string
	columns []columnReader
	rows    int
	// numbers is room for one row.
	numbers []float64
}

// readDataTable takes {columns, rows} among any other fields, a list of objects, a list of rows, or the values of one column.
func readDataTable(c *codec.Call, value wire.Value) (*data.Table, error) {
	if value.Kind() == wire.Object {
		return readHeadedTable(c, value)
	}
	if value.Kind() != wire.List {
		return nil, c.Code.Because("not-a-table")
	}
	var first wire.Value
	for _, first = range value.Items() {
		if first.Kind() != wire.Null {
			break
		}
	}
	layout, width := data.BareValues, min(value.Len(), 1)
	if kind := first.Kind(); kind == wire.Object {
		layout, width = data.Records, 0
	} else if kind == wire.List {
		layout, width = data.BareRows, first.Len()
	}
	numbered, _ := data.DomainOf(nil, width)
	return readRows(c, layout, numbered.Names(), value)
}

func readHeadedTable(c *codec.Call, value wire.Value) (*data.Table, error) {
	header, rows := value.Field("columns"), value.Field("rows")
	if header.Kind() == wire.Null || rows.Kind() == wire.Null {
		return nil, c.Code.Because("not-a-table")
	}
	names, err := readTexts(c, header)
	if err != nil {
		return nil, fault.At(err, "columns")
	}
	if rows.Kind() != wire.List {
		return nil, c.WrongType(rows, string(wire.List)).At("rows")
	}
	if indexes, flat := rows.Ints(); flat {
		states, err := codec.As[[][]string](c, value.Field("states"))
		if err != nil {
			return nil, fault.At(err, "states")
		}
		return data.Rows{States: states, Indexes: indexes}.Table(names)
	}
	return readRows(c, data.HeadedRows, names, rows)
}

func readRows(c *codec.Call, layout data.Layout, names []string, rows wire.Value) (*data.Table, error) {
	r := &tableReader{call: c, layout: layout, rows: rows.Len(), numbers: make([]float64, len(names))}
	for _, name := range names {
		if err := r.addColumn(name); err != nil {
			return nil, err
		}
	}
	positions := map[string]int{}
	for i, row := range rows.Items() {
		var j int
		var err error
		switch layout {
		case data.BareValues:
			err = r.columns[0].set(c, i, row)
		case data.Records:
			j, err = r.record(i, row, positions)
		default:
			j, err = r.row(i, row)
		}
		switch {
		case err == nil:
		case j >= 0:
			return nil, layout.AtCell(err, i, j, r.names)
		case layout == data.HeadedRows:
			return nil, fault.At(err, "rows", i)
		default:
			return nil, fault.At(err, i)
		}
	}
	columns := make([]data.Column, len(r.names))
	for j, name := range r.names {
		columns[j] = r.columns[j].column(name)
	}
	return data.NewTable(layout, columns...)
}

func (r *tableReader) addColumn(name string) error {
	if cells := (len(r.names) + 1) * r.rows; cells > maxCells {
		return fault.TooLarge.Because("too-many-cells", "limit", maxCells)
	}
	r.names, r.columns = append(r.names, name), append(r.columns, columnReader{rows: r.rows})
	return nil
}

// row returns an error with its column, or with −1 where the whole row is wrong. So does record.
func (r *tableReader) row(i int, row wire.Value) (column int, err error) {
	if row.Kind() != wire.List {
		return -1, r.call.WrongType(row, string(wire.List))
	}
	if row.Len() != len(r.columns) {
		return -1, r.call.Code.Because("cell-count", "found", row.Len(), "expected", len(r.columns))
	}
	if cells, ok := row.Cursor(); ok {
		for j := range r.columns {
			if err := r.columns[j].next(r.call, i, &cells); err != nil {
				return j, err
			}
		}
	} else if row.CopyNumbers(r.numbers) && !slices.ContainsFunc(r.numbers, math.IsNaN) {
		for j, x := range r.numbers {
			if column := &r.columns[j]; column.numbers != nil {
				column.numbers[i] = x
			} else {
				column.setNumber(i, x)
			}
		}
	} else {
		for j, cell := range row.Items() {
			if err := r.columns[j].set(r.call, i, cell); err != nil {
				return j, err
			}
		}
	}
	return 0, nil
}

func (r *tableReader) record(i int, record wire.Value, positions map[string]int) (column int, err error) {
	if record.Kind() != wire.Object {
		return -1, r.call.WrongType(record, string(wire.Object))
	}
	fields, _ := record.Cursor()
	for j := range record.Len() {
		if key := fields.Key(); j >= len(r.names) || r.names[j] != key { // records nearly always keep one order
			var known bool
			if j, known = positions[key]; !known {
				j, positions[key] = len(r.names), len(r.names)
				if err := r.addColumn(key); err != nil {
					return -1, err
				}
			}
		}
		if err := r.columns[j].next(r.call, i, &fields); err != nil {
			return j, err
		}
	}
	return 0, nil
}
