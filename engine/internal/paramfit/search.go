package paramfit

import (
	"math"

	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/work"
)

// Settings are the rules of a fit.
type Settings struct {
	// Pseudocount is added to each entry's count, SampleSize is spread over each table, and L2 weighs Σw².
	Pseudocount, SampleSize, L2 float64
	Iterations                  int
	// Tolerance is the share of the objective under which a gain ends a run.
	Tolerance float64
	// Restarts is the number of further runs. If it is negative, the learner chooses.
	Restarts int
	Seed     int64
}

// Added returns what the prior adds to each count of a table with so many entries.
func (s *Settings) Added(entries int) float64 { return s.Pseudocount + s.SampleSize/float64(entries) }

// Run is one climb, from its first parameters P to its last.
type Run[P any] struct {
	Start, End P
	// History is the log-likelihood before the first update and after each.
	History   []float64
	Converged bool
	// Reached has the last log-likelihood of each run, if there were several.
	Reached []float64
	// Random says that the seed had a part in the result.
	Random bool
	// objective is the last log-likelihood plus the logarithm of the prior.
	objective float64
}

const (
	// hiddenRestarts is the number of restarts where the model gives hidden variables no start of their own.
	hiddenRestarts = 4
	// usualIterations is about the fewest in which a run settles.
	usualIterations = 20
)

// search makes the runs that the settings ask for, each of whose iterations costs so many operations, and returns the
// best. A run that may stop by itself is refused only if it has no room for the usual number of iterations.
func search[P any](job *work.Job, s *Settings, unguided bool, each float64, climb func(*progress.Meter, int, *random.Source) (Run[P], error)) (best Run[P], err error) {
	if s.Restarts < 0 {
		if s.Restarts = 0; unguided && s.Tolerance > 0 {
			s.Restarts = hiddenRestarts
		}
	}
	runs, needed := float64(s.Restarts)+1, float64(s.Iterations)
	if s.Tolerance > 0 {
		needed = min(needed, usualIterations)
	}
	if err := job.Afford(work.Cost{Bytes: 32 * (needed + runs), Operations: runs * each * (needed + 1)}, "shorter-fit"); err != nil {
		return best, err
	}
	s.Iterations = int(max(needed, min(float64(s.Iterations), math.Floor(job.Operations()/runs/each)-1)))
	perRun := each * float64(s.Iterations+1)
	m := progress.New(job, runs*perRun, 1)
	var reached []float64
	for r := range s.Restarts + 1 {
		m.Done = max(m.Done, perRun*float64(r))
		run, err := climb(m, r, random.New(s.Seed, r))
		if err != nil {
			return best, err
		}
		// Runs that end on the same summit tie, and the first is kept.
		if reached = append(reached, run.History[len(run.History)-1]); r == 0 || run.objective > best.objective+1e-12*math.Abs(run.objective) {
			best = run
		}
	}
	if s.Restarts > 0 {
		best.Reached, best.Random = reached, true
	}
	return best, nil
}
