package trace

// The known mistakes of likelihood weighting.
const (
	EvidenceOmitted Diagnosis = "evidence-omitted"
	DrawnIncluded   Diagnosis = "drawn-included"
)
