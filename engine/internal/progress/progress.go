// Package progress paces what a long call reports to its job.
package progress

import "pgmkit/engine/work"

// interval is the arithmetic between reports: about a millisecond's.
const interval = 1e6

// Meter counts units of work towards a total. A nil or a zero Meter reports nothing, and never stops a call.
type Meter struct {
	// Done is the units so far. A run that ends early may raise it.
	Done float64

	job                *work.Job
	total, every, next float64
}

// New returns a meter for so many units, each of which takes so many operations.
func New(job *work.Job, total, operationsEach float64) *Meter {
	every := interval / operationsEach
	return &Meter{job: job, total: total, every: every, next: every}
}

// Advance counts some units, and returns an error if the caller wants to stop.
func (m *Meter) Advance(units float64) error {
	if m == nil {
		return nil
	}
	m.Done += units
	return m.Report(m.Done)
}

// Report is for units that are not counted yet. It tells the job, if enough has been done since the last time.
func (m *Meter) Report(done float64) error {
	const parts = 1 << 30
	if m.job == nil || done < m.next {
		return nil
	}
	m.next = done + m.every
	return m.job.Progress(int(parts*min(1, done/max(1, m.total))), parts)
}

// Quiet returns a job with the same limits, whose progress and warnings nobody hears.
func Quiet(job *work.Job) *work.Job {
	return &work.Job{MaxMemory: job.Memory(), MaxOperations: job.Operations()}
}
