package jsbridge

import (
	"math"
	"reflect"
	"testing"

	"pgmkit/engine/work"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

// object is keys and values in turn.
type (
	object []any
	list   []any
)

func write(out *wire.Writer, value any) {
	switch value := value.(type) {
	case object:
		mark := out.Open(wire.TagObject)
		for i := 0; i < len(value); i += 2 {
			out.Key(value[i].(string))
			write(out, value[i+1])
		}
		out.Close(mark, len(value)/2)
	case list:
		mark := out.Open(wire.TagList)
		for _, item := range value {
			write(out, item)
		}
		out.Close(mark, len(value))
	case []int32:
		out.Ints(value)
	case []float64:
		out.Numbers(value)
	case string:
		out.Text(value)
	case bool:
		out.Bool(value)
	case float64:
		out.Number(value)
	case int:
		out.Number(float64(value))
	default:
		out.Null()
	}
}

func read(value wire.Value) any {
	switch value.Kind() {
	case wire.Object:
		fields := object{}
		for key, field := range value.Fields() {
			fields = append(fields, key, read(field))
		}
		return fields
	case wire.List:
		items := list{}
		for _, item := range value.Items() {
			items = append(items, read(item))
		}
		return items
	case wire.String:
		return value.Text()
	case wire.Number:
		return value.Number()
	default:
		return value.Bool()
	}
}

func ask(operation string, arguments ...any) wire.Value {
	var request wire.Writer
	write(&request, append(list{operation, 0, 0}, arguments...))
	return wire.Read(handle(request.Message(), new(wire.Writer), nil))
}

func coin(changes ...any) object {
	return append(object{
		"type", "hmm", "states", list{"晴🌞", "\x00"},
		"transition", list{[]float64{1, 0}, list{0, 1}}, "emission", list{[]float64{1, 0}, []float64{0.5, 0.5}},
	}, changes...)
}

func TestAResultCrossesWhole(t *testing.T) {
	half, never := math.Log(0.5), math.Inf(-1)
	want := object{
		"path", list{"\x00", "\x00"}, "logProbability", 3 * half,
		"logDelta", list{list{half, 2 * half}, list{never, 3 * half}}, "warnings", list{},
	}
	for _, observations := range []any{"01", list{"0", 1}, []int32{0, 1}, []float64{0, 1}} {
		if got := read(ask("viterbi", object{"model", coin()}, observations, object{"tables", true, "flat", nil})); !reflect.DeepEqual(got, want) {
			t.Errorf("%v gave %v", observations, got)
		}
	}
	if got := read(ask("viterbi", coin(), "0", object{"flat", true}).Field("path")); !reflect.DeepEqual(got, list{0.0}) {
		t.Errorf("the flat path is %v", got)
	}
}

func TestDecodingIsStrict(t *testing.T) {
	net := object{"type", "bayes-net", "variables", list{object{"name", "A", "table", []float64{0.5, 0.5}}}}
	for _, test := range []struct {
		reply wire.Value
		want  list
	}{
		{ask("forward", coin("transition", list{list{1, "0"}}), "0"), list{"INVALID_MODEL", "wrong-type", "model.transition[0][1]"}},
		{ask("forward", coin("Initial", list{}), "0"), list{"INVALID_MODEL", "unknown-field", "model.Initial"}},
		{ask("forward", object{"type", "hmm"}, "0"), list{"INVALID_MODEL", "missing", "model.transition"}},
		{ask("forward", object{"type", "later", "version", 2}, "0"), list{"INVALID_MODEL", "unknown-version", "model.version"}},
		{ask("forward", coin("initial", []float64{math.NaN(), 1}), "0"), list{"INVALID_MODEL", "bad-probability", "model.initial[0]"}},
		{ask("forward", net, "0"), list{"INVALID_MODEL", "wrong-model", "model.type"}},
		{ask("forward", coin()), list{"INVALID_INPUT", "wrong-type", "observations"}},
		{ask("forward", coin(), list{"0", list{}}), list{"INVALID_INPUT", "wrong-type", "observations[1]"}},
		{ask("forward", coin(), "0", object{"flat", 1}), list{"INVALID_INPUT", "wrong-type", "options.flat"}},
		{ask("forward", coin(), "0", object{}, 1), list{"INVALID_INPUT", "argument-count", ""}},
		{ask("gibbs", net, object{"flat", true}), list{"INVALID_INPUT", "unknown-field", "options.flat"}},
		{ask("gibbs", net, object{"chains", 1.5}), list{"INVALID_INPUT", "wrong-type", "options.chains"}},
		{ask("gibbs", net, object{"seed", 1e300}), list{"INVALID_INPUT", "huge-integer", "options.seed"}},
	} {
		if got, _ := read(test.reply.Field("error")).(list); len(got) < 3 || !reflect.DeepEqual(got[:3], test.want) {
			t.Errorf("got %v, want %v", read(test.reply), test.want)
		}
	}
}

// A panic traps, which the host reports as INTERNAL.
func TestABugPanicsRatherThanAnswers(t *testing.T) {
	type result struct{ Answer float64 }
	operations["buggy"] = table.Define("buggy(index)", func(_ *work.Job, index int) (result, error) {
		return result{[]float64{1, math.NaN()}[index]}, nil
	})
	defer delete(operations, "buggy")
	for _, index := range []int{1, 2} {
		func() {
			defer func() { _ = recover() }()
			t.Errorf("index %d gave %v", index, read(ask("buggy", index)))
		}()
	}
	if got := read(ask("buggy", 0).Field("answer")); got != 1.0 {
		t.Errorf("the next call gave %v", got)
	}
}
