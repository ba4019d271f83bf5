package classify

import (
	"cmp"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Training holds the options of both learners.
type Training struct {
	Labelling
	// Features names the columns to learn from, in a table that has names. Default: all but the label.
	Features []string
	// Categorical names the columns whose numbers are only names. Those of a list of rows are "0", "1", ...
	Categorical []string
	// HoldOut is the share of each class's rows that is kept from the learner, and evaluated on. Default: 0.
	HoldOut float64
	// Seed chooses those rows. Both learners hold out the same ones for a seed. Default: 0.
	Seed int64
	// Explain adds trace, the worked steps, up to 20,000 of them. It changes no answer.
	Explain bool
}

// Fit holds the results of both learners.
type Fit struct {
	// HeldOut lists the rows that were held out, counted from 0. It is there with the option holdOut.
	HeldOut []int32 `pgm:"optional"`
	// Evaluation is what evaluate gives for those rows.
	Evaluation *Evaluation
	// Seed is the seed that chose them.
	Seed *int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// lesson is what a learner is given.
type lesson struct {
	schema
	*examples
	in              *Input
	labels, heldOut labelled
	seed            int64
}

// prepare reads the rows to learn from. Each feature gets the family that suits it.
func (o *Training) prepare(job *work.Job, in *Input, familyFor func(ofNumbers bool) Family) (l *lesson, err error) {
	if err := check.Range(o.HoldOut, 0, 0.99, "options", "holdOut"); err != nil {
		return nil, err
	}
	l = &lesson{in: in, seed: o.Seed}
	if l.labels, err = o.read(job, in, &l.classes); err != nil {
		return nil, err
	}
	l.Common = Common{Header: data.Current(), Classes: l.classes.Names(), Label: o.Label, Documents: in.table == nil}
	l.layout = kernel.NewLayout(l.classes.Len())
	if o.HoldOut > 0 {
		if l.labels, l.heldOut = l.labels.split(l.classes.Len(), o.HoldOut, o.Seed); l.heldOut.rows == nil {
			return nil, fault.InvalidInput.Because("nothing-held-out").At("options", "holdOut")
		}
	}
	if l.Documents {
		err = o.findWords(l, familyFor(true))
	} else {
		err = o.findColumns(l, familyFor)
	}
	// Each weight is held in a few tables here, and in the caller's model.
	size := float64(l.slots) * (400 + 80*float64(l.layout.Stride))
	if err = cmp.Or(err, job.Afford(work.Cost{Bytes: size}, "fewer-classes")); err != nil {
		return nil, err
	}
	l.examples, err = l.read(job, in, l.labels.rows)
	return l, err
}

func (o *Training) findWords(l *lesson, family Family) (err error) {
	if o.Features != nil || o.Categorical != nil {
		return fault.InvalidInput.Because("columns-of-documents").At("options")
	}
	var words []string
	seen := map[string]bool{}
	for _, row := range l.labels.rows {
		for _, word := range l.in.documents[row] {
			if !seen[word] {
				seen[word], words = true, append(words, word)
				l.add(family, data.Domain{})
			}
		}
	}
	if words == nil {
		return fault.InvalidInput.Because("no-features").At("rows")
	}
	slices.Sort(words)
	l.names, err = data.NewDomain(words)
	return err
}

// featureNames checks the options that name columns.
func (o *Training) featureNames(table *data.Table) ([]string, error) {
	for i, name := range o.Categorical {
		if _, err := table.Require(name); err != nil {
			return nil, fault.At(err, "options", "categorical", i)
		}
	}
	if o.Features == nil {
		return slices.DeleteFunc(slices.Clone(table.Names()), func(name string) bool { return o.Labels == nil && name == o.Label }), nil
	}
	if !table.IsNamed() {
		return nil, fault.InvalidInput.Because("label-needs-names").At("options", "features")
	}
	for i, name := range o.Features {
		if _, err := table.Require(name); err != nil {
			return nil, fault.At(err, "options", "features", i)
		}
		if (o.Labels == nil && name == o.Label) || slices.Index(o.Features, name) < i {
			return nil, fault.InvalidInput.Because("repeated-name", "name", name).At("options", "features", i)
		}
	}
	return o.Features, nil
}

func (o *Training) findColumns(l *lesson, familyFor func(ofNumbers bool) Family) error {
	names, err := o.featureNames(l.in.table)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return fault.InvalidInput.Because("no-features").At("rows")
	}
	for _, name := range names {
		column, values := l.in.table.Find(name), data.Domain{}
		if !slices.ContainsFunc(l.labels.rows, func(row int32) bool { return !column.Value(int(row)).IsMissing() }) {
			return fault.InvalidInput.Because("feature-empty", "name", name).At("rows")
		}
		family := Categorical
		if !slices.Contains(o.Categorical, name) {
			if family, err = familyOf(column, familyFor); err != nil {
				return err
			}
		}
		if family == Categorical {
			if values, err = valuesIn(column, l.labels.rows); err != nil {
				return fault.At(err, "rows")
			}
		}
		l.add(family, values)
	}
	l.names, err = data.NewDomain(names)
	return err
}

// familyOf refuses to guess where most of a column's values are numbers, and the rest may be typing errors.
func familyOf(column *data.Column, familyFor func(ofNumbers bool) Family) (Family, error) {
	if column.IsNumeric() || familyFor(true) == familyFor(false) {
		return familyFor(true), nil
	}
	codes, distinct := column.Coded()
	numerals, words, first := 0, 0, 0
	for code, value := range slices.Backward(distinct) {
		if _, ok := data.ParseDecimal(value.String()); ok {
			numerals++
		} else if !value.IsMissing() {
			words, first = words+1, code
		}
	}
	if words > 0 && numerals > words {
		mixed := fault.InvalidInput.Because("mostly-numbers", "found", distinct[first].String(), "name", column.Name())
		return "", atCell(column, int32(slices.Index(codes, int32(first))))(mixed)
	}
	return familyFor(words == 0), nil
}

// valuesIn returns the values that some rows of a column hold, so that nothing is learned from the others.
func valuesIn(column *data.Column, rows []int32) (data.Domain, error) {
	states, indexes, err := column.States()
	if err != nil || len(rows) == len(indexes) {
		return states, err
	}
	used := make([]bool, states.Len()+1)
	for _, row := range rows {
		used[indexes[row]] = true
	}
	var values []string
	for v, name := range states.Names() {
		if used[v] {
			values = append(values, name)
		}
	}
	return data.NewDomain(values)
}

// test evaluates the learned model on the rows that were held out, if any were.
func (l *lesson) test(job *work.Job, model *Classifier, fit *Fit) error {
	if l.heldOut.rows == nil {
		return nil
	}
	return job.Within(1, 1, func() error {
		evaluation, err := model.evaluate(job, l.in, l.heldOut, defaultBins, false)
		fit.HeldOut, fit.Evaluation, fit.Seed = l.heldOut.rows, &evaluation, &l.seed
		return err
	})
}
