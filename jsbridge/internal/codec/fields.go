package codec

import (
	"reflect"
	"slices"
	"strings"
)

// Field is one key of a struct's object.
type Field struct {
	reflect.StructField
	Key string
	// Owner is the struct that declares the field, which may be an embedded one.
	Owner reflect.Type
	// Required says that input must have the field. Omissible says that output leaves it out when it is zero.
	Required, Omissible bool
}

// Nullable reports whether a nil pointer in the field is written as null.
func (f Field) Nullable() bool { return f.Tag.Get("pgm") == "nullable" }

// Fields lists the keys of a struct.
func Fields(t reflect.Type) []Field {
	fields, sparse := declaredFields(t), HasRequired(t)
	for i, field := range fields {
		fields[i].Omissible = !field.Required && !field.Nullable() && field.Tag.Get("pgm") != "always" &&
			(sparse || field.Type.Kind() == reflect.Pointer || field.Tag.Get("pgm") == "optional")
	}
	return fields
}

// HasRequired reports whether a struct has a field that input must give.
func HasRequired(t reflect.Type) bool {
	return slices.ContainsFunc(declaredFields(t), func(field Field) bool { return field.Required })
}

func declaredFields(t reflect.Type) (fields []Field) {
	for field := range t.Fields() {
		switch {
		case field.Anonymous:
			for _, inner := range declaredFields(field.Type) {
				inner.Index = slices.Concat(field.Index, inner.Index)
				fields = append(fields, inner)
			}
		case field.IsExported():
			fields = slices.DeleteFunc(fields, func(embedded Field) bool { return embedded.Name == field.Name }) // hidden, as in Go
			fields = append(fields, Field{StructField: field, Key: Key(field.Name), Owner: t, Required: field.Tag.Get("pgm") == "required"})
		}
	}
	return fields
}

// Key returns a Go name as JavaScript spells it: LogAlpha is logAlpha, and ESS is ess.
func Key(name string) string {
	if name == strings.ToUpper(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}

// NamedItem returns T if the type is a data.Named[T], which crosses as an object with any keys.
func NamedItem(t reflect.Type) (reflect.Type, bool) {
	if t.PkgPath() != "pgmkit/engine/data" || !strings.HasPrefix(t.Name(), "Named[") {
		return nil, false
	}
	return t.Field(1).Type.Elem(), true
}

// cached returns the converter of a type, building it on first use. What it returns for a type that holds itself
// is filled in by the time that it is called.
func cached[F any](cache map[reflect.Type]*F, t reflect.Type, build func(reflect.Type) F) *F {
	converter := cache[t]
	if converter == nil {
		converter = new(F)
		cache[t] = converter
		*converter = build(t)
	}
	return converter
}
