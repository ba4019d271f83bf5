package baumwelch

import (
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// meter counts the steps of all the passes over the sequences.
type meter struct {
	*progress.Meter
	// inner is the job of one sequence's sweeps, whose progress it passes on.
	inner *work.Job
	// pass is the steps of all the sequences, and current those of the one in hand.
	pass, current float64
}

func (m *meter) open(job *work.Job, steps int, passes, operationsEach float64) {
	m.pass, m.inner = float64(steps), progress.Quiet(job)
	m.Meter = progress.New(job, passes*m.pass, operationsEach/m.pass)
	m.inner.OnProgress = func(fraction float64) bool { return m.Report(m.Done+fraction*m.current) == nil }
}

// after returns what will be done after so many more passes.
func (m *meter) after(passes int) float64 { return m.Done + float64(passes)*m.pass }

// during returns the job for sweeps over a sequence of this length.
func (m *meter) during(steps int) *work.Job {
	m.current = float64(steps)
	return m.inner
}
