package trace

// The known mistakes in a density.
const (
	// VarianceAsDeviation squares a variance again, as if it were the standard deviation.
	VarianceAsDeviation Diagnosis = "variance-as-deviation"
)
