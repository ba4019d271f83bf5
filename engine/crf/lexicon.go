package crf

import (
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/template"
)

// lexicon numbers the names of features.
type lexicon struct {
	names []string
	rows  map[string]int32
}

func (l *lexicon) add(name string) int32 {
	row, known := l.rows[name]
	if !known {
		row = int32(len(l.names))
		l.rows[name], l.names = row, append(l.names, name)
	}
	return row
}

// collect appends a bag for each token, with the rows of its features. An unknown feature is added if the lexicon grows,
// and is otherwise left out.
func (l *lexicon) collect(bags *kernel.Bags, in Input, rules *template.Template, grows bool) error {
	end := func() { bags.Bounds = append(bags.Bounds, int32(len(bags.Rows))) }
	for _, names := range in.features {
		for _, name := range names {
			if row, known := l.rows[name]; known {
				bags.Rows = append(bags.Rows, row)
			} else if grows {
				bags.Rows = append(bags.Rows, l.add(name))
			}
		}
		end()
	}
	if len(in.tokens) == 0 {
		return nil
	}
	if rules == nil {
		return fault.InvalidInput.Because("no-template")
	}
	rules.Expand(in.tokens, func(name []byte) {
		if row, known := l.rows[string(name)]; known {
			bags.Rows = append(bags.Rows, row)
		} else if grows {
			bags.Rows = append(bags.Rows, l.add(string(name)))
		}
	}, end)
	return nil
}
