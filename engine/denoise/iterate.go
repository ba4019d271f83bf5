package denoise

import (
	"cmp"
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/work"
)

// stopping says when an iteration ends.
type stopping struct {
	iterations int
	tolerance  float64
}

func (o *Options) stopping(defaultTolerance float64) (stopping, error) {
	iterations, badIterations := check.Count(o.Iterations, "iterations", 500, 0)
	tolerance, badTolerance := check.Number(o.Tolerance, "tolerance", defaultTolerance, 0, math.Inf(1))
	return stopping{iterations, tolerance}, cmp.Or(badIterations, badTolerance)
}

// iterate sweeps until one is settled. A sweep is given its number, from 0, and returns the objective after it.
func (s stopping) iterate(job *work.Job, first float64, sweep func(t int) (objective float64, settled bool)) (Restoration, error) {
	result := Restoration{History: []float64{first}}
	for t := 0; t < s.iterations && !result.Converged; t++ {
		objective, settled := sweep(t)
		result.History, result.Converged = append(result.History, objective), settled && s.tolerance > 0
		if err := job.Progress(t+1, s.iterations); err != nil {
			return Restoration{}, err
		}
	}
	if !result.Converged && s.tolerance > 0 {
		job.Warn(fault.Warning("image-unsettled", "iterations", s.iterations).At("options", "iterations"))
	}
	return result, nil
}
