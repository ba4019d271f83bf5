package graph

import (
	"pgmkit/engine/work"
)

// tally counts the work of a search whose cost cannot be told in advance, and stops it at the job's limits.
type tally struct {
	job *work.Job
	work.Cost
	checked float64
	err     error
}

// spend adds to the cost, and reports whether the search may go on.
func (t *tally) spend(operations, bytes int) bool {
	const interval = 1e6
	t.Operations, t.Bytes = t.Operations+float64(operations), t.Bytes+float64(bytes)
	if t.err == nil && (t.Bytes > t.job.Memory() || t.Operations > min(t.checked+interval, t.job.Operations())) {
		if t.checked, t.err = t.Operations, t.job.Afford(t.Cost, "sparser-graph"); t.err == nil {
			t.err = t.job.Progress(int(1e6*t.Operations/t.job.Operations()), 1e6)
		}
	}
	return t.err == nil
}
