package hmm

import (
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/baumwelch"
	"pgmkit/engine/internal/learnsheet"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// learningInput is what a trace keeps of a call besides the model.
type learningInput struct {
	Sequences     []any `pgm:"required"`
	Labels        [][]string
	Fixed         []string
	Pseudocount   float64
	VarianceFloor *float64
	Covariance    Covariance
}

func (l *lesson) affordTrace(job *work.Job, smoothed bool) error {
	steps, nodes := learnsheet.Size(l.start, l.observed)
	size, n := l.model.smoothSize(SmoothOptions{Pairs: true, Options: l.options.Options}), float64(l.model.states())
	for i := 0; smoothed && i < len(l.Sequences); i++ {
		own := float64(l.Sequences[i].Len())*((size.perCell+1)*n+size.perColumn) + 1
		steps, nodes = steps+own, nodes+5*n*own
	}
	if smoothed {
		steps += float64(l.Iterations)
	}
	return record.Afford(job, steps, nodes)
}

func (l *lesson) newSheet(algorithm string, form trace.Form, model Spec, run baumwelch.Run, labels [][]int32) *learnsheet.Sheet {
	states := l.model.dynamics.States.Names()
	input := learningInput{Fixed: l.Rules.Fixed, Pseudocount: l.Rules.Pseudocount, VarianceFloor: l.options.VarianceFloor, Covariance: l.options.Covariance}
	for _, observed := range l.Sequences {
		input.Sequences = append(input.Sequences, l.model.spell(observed))
	}
	for _, path := range labels {
		input.Labels = append(input.Labels, data.Path{States: states, Indexes: path}.Names())
	}
	return &learnsheet.Sheet{Recorder: record.New(algorithm, form, model, input), Learner: &l.Learner, Run: run, States: states, Labels: labels}
}

// explainUpdate writes the first update of a run. The trace holds the model that the run started from.
func (l *lesson) explainUpdate(job *work.Job, run baumwelch.Run) (*trace.Trace, error) {
	start, err := New(nil, l.model.with(run.Before))
	if err != nil {
		return nil, err
	}
	workings, form, err := l.smoothEach(job, start, l.options.Form)
	if err != nil {
		return nil, err
	}
	sheet := l.newSheet("baum-welch", form, start.spec, run, nil)
	for i, working := range workings {
		if working != nil {
			sheet.Smoothing(i, working)
		}
	}
	if sheet.Objective(); len(run.History) > 1 {
		sheet.Update()
		sheet.Progress()
	}
	return &sheet.Trace, nil
}

// smoothEach returns the working of each sequence that is not empty. If one needs logarithms, all get them.
func (l *lesson) smoothEach(job *work.Job, start *Model, form trace.Form) (workings []*trace.Trace, used trace.Form, err error) {
	quiet := progress.Quiet(job)
	workings = make([]*trace.Trace, len(l.given))
	for i, sequence := range l.given {
		if l.Sequences[i].Len() == 0 {
			continue
		}
		smoothed, err := start.Smooth(quiet, sequence, SmoothOptions{Pairs: true, Explain: true, Form: form})
		if err != nil {
			return nil, "", err
		}
		workings[i], used = smoothed.Trace, smoothed.Trace.Form
	}
	if slices.ContainsFunc(workings, func(working *trace.Trace) bool { return working != nil && working.Form != used }) {
		return l.smoothEach(job, start, trace.Log)
	}
	return workings, used, nil
}

// explainCounting writes a fit to labels. The trace holds the model that was learned.
func (l *lesson) explainCounting(run baumwelch.Run, labels [][]int32, added [][]float64) *trace.Trace {
	sheet := l.newSheet("fit-hmm", trace.Plain, l.model.with(run.Parameters), run, labels)
	sheet.Added = added
	sheet.Update()
	return &sheet.Trace
}
