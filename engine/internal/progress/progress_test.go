package progress

import (
	"slices"
	"testing"

	"pgmkit/engine/fault"
	"pgmkit/engine/work"
)

func TestReportsComeOnceInAMillionOperationsAndEndAtOne(t *testing.T) {
	var heard []float64
	m := New(&work.Job{OnProgress: func(fraction float64) bool {
		heard = append(heard, fraction)
		return true
	}}, 4000, 1000)
	for range 5000 {
		if err := m.Advance(1); err != nil {
			t.Fatal(err)
		}
	}
	if want := []float64{0.25, 0.5, 0.75, 1, 1}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestOnlyAListenerStopsTheWork(t *testing.T) {
	job := &work.Job{OnProgress: func(float64) bool { return false }}
	if code := fault.CodeOf(New(job, 10, 1e6).Advance(1)); code != fault.Aborted {
		t.Errorf("a listener that says stop gave %q", code)
	}
	for _, m := range []*Meter{nil, {}, New(nil, 10, 1e6), New(Quiet(job), 10, 1e6)} {
		if err := m.Advance(1); err != nil {
			t.Errorf("%+v gave %v", m, err)
		}
	}
}
