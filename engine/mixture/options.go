package mixture

import (
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
)

// CommonOptions are those that both learners take.
type CommonOptions struct {
	// Columns names the columns of the table that are coordinates. Default: all, or those of a start that names its own.
	Columns []string
	// Seed fixes the starting points, and the draws of Gibbs sampling. Default: 0.
	Seed int64
	// Snapshots adds snapshots, for drawing the course of the run.
	Snapshots bool
	// Explain adds trace, the worked steps of one update, up to 20,000 of them. It changes no answer.
	Explain bool
	// ExplainUpdate is the number of that update, from 1. Past the end of the run, it is the last. Default: 1.
	ExplainUpdate *int
}

// groups returns the number of clusters or components, which is given, or else that of a start.
func groups(option *int, name string, started int) (int, error) {
	k, err := check.Count(option, name, started, 1)
	switch {
	case err != nil:
		return 0, err
	case k == 0:
		return 0, fault.InvalidInput.Because("groups-or-start", "name", name).At("options", name)
	case started > 0 && started != k:
		return 0, fault.InvalidInput.Because("start-size", "found", started, "expected", k, "name", name).At("options", "start")
	}
	return k, nil
}

// readVector checks D numbers that an option gives.
func readVector(vector []float64, d int, least float64, path ...any) error {
	if len(vector) != d {
		return fault.InvalidInput.Because("coordinate-count", "found", len(vector), "expected", d).At(path...).At("options")
	}
	for i := range vector {
		if _, err := amount(&vector[i], 0, least, append(path, i)...); err != nil {
			return err
		}
	}
	return nil
}

// amount returns an option from least up, or its default.
func amount(option *float64, fallback, least float64, path ...any) (float64, error) {
	if option == nil {
		return fallback, nil
	}
	return *option, fault.At(check.Range(*option, least, largest, path...), "options")
}
