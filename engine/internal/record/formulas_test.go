package record

import (
	"math"
	"testing"

	"pgmkit/engine/trace"
)

func TestOnlyAFiniteSlipIsKept(t *testing.T) {
	for value, want := range map[float64]int{0: 1, -math.MaxFloat64: 1, math.Inf(-1): 0, math.Inf(1): 0, math.NaN(): 0} {
		if got := len(Slipping(Constant(1), trace.RatioInverted, value).Slips); got != want {
			t.Errorf("a slip of %v gave %d slips, want %d", value, got, want)
		}
	}
}
