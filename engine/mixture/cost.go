package mixture

import (
	"pgmkit/engine/internal/emission"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// passOverhead is what a pass costs for each component, however few the points.
const passOverhead = 5000

// affordable returns the default number of iterations: as many as the job allows, between 20 and a most.
func affordable(job *work.Job, most int, runs, otherPasses, operationsEach float64) int {
	return int(max(20, min(float64(most), job.Operations()/(runs*operationsEach)-otherPasses)))
}

// passCost is about the arithmetic of one pass, with the factoring of the covariances.
func passCost(points *emission.Points, k int, diagonal bool) float64 {
	d, each := float64(points.All.Columns), float64(points.All.Columns)
	if !diagonal {
		each *= (d + 1) / 2
	}
	return float64(k) * (passOverhead + float64(points.All.Len())*(2*each+20) + float64(points.Patterns)*d*d*d + 20*d*d*float64(points.Partial()))
}

// newMeter counts passes over the points, which report to it as they are visited.
func newMeter(job *work.Job, points *emission.Points, passes, operationsEach float64) *progress.Meter {
	meter, count := progress.New(job, passes, operationsEach), float64(points.All.Len())
	points.Tick = func(visited int) error { return meter.Advance(float64(visited) / count) }
	return meter
}
