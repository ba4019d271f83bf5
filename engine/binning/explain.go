package binning

import (
	"math"
	"slices"
	"strconv"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

const explainedRows = 10

func (b *binned) explain(job *work.Job, r *record.Recorder, method Method, bins int) error {
	steps := float64(len(r.Trace.Steps) + 2*bins + len(b.labels) + explainedRows)
	if err := record.Afford(job, steps, 8*steps); err != nil {
		return err
	}
	switch {
	case b.sorted == nil:
	case math.IsInf(b.sorted[len(b.sorted)-1]-b.sorted[0], 1):
		return fault.InvalidInput.Because("span-overflow", "column", b.name).At("options", "explain")
	case method == EqualWidth:
		b.explainWidths(r, bins)
	default:
		b.explainQuantiles(r, bins)
	}
	r.Section("bins-filled", b.name)
	shifted := slices.Clone(b.counts) // the counts if a value on a cut went up
	for i, x := range b.numbers {
		bin, onCut := slices.BinarySearch(b.cuts, x)
		if onCut {
			shifted[bin]--
			shifted[bin+1]++
		}
		if i < explainedRows && !math.IsNaN(x) {
			key := record.Kind("binOf").Of(b.name).At(i)
			r.Number(key, float64(bin+1), countOr(bin+1, bin+2, onCut))
		}
	}
	for bin, n := range b.counts {
		r.Number(record.Kind("binCount").Of(b.name).At(bin), float64(n), countOr(n, shifted[bin], n != shifted[bin]))
	}
	section := &r.Trace.Sections[len(r.Trace.Sections)-1]
	section.About = append(section.About, b.legend(), b.firstValues())
	return nil
}

func countOr(right, shifted int, differs bool) trace.Expression {
	e := record.Count(right)
	if differs {
		e.Slips = []trace.Slip{{Diagnosis: trace.CutInUpperBin, Value: float64(shifted)}}
	}
	return e
}

// legend lists the bins by their numbers: 1 = (-∞, 2]; 2 = (2, ∞).
func (b *binned) legend() (text string) {
	for bin, interval := range intervals(b.cuts) {
		text += "; " + strconv.Itoa(bin+1) + " = " + interval
	}
	return text[2:]
}

func (b *binned) firstValues() (text string) {
	for _, x := range b.numbers[:min(len(b.numbers), explainedRows)] {
		if math.IsNaN(x) {
			text += ", NA"
		} else {
			text += ", " + data.Number(x).String()
		}
	}
	return text[2:]
}

func (b *binned) explainWidths(r *record.Recorder, bins int) {
	r.Section("bins-by-width", b.name)
	least, most := b.sorted[0], b.sorted[len(b.sorted)-1]
	from, parts := record.Given("cell", least), record.Count(bins)
	if bins > 1 {
		parts.Slips = []trace.Slip{{Diagnosis: trace.CutsForBins, Value: float64(bins - 1)}}
	}
	span := record.Minus(record.Given("cell", most), from)
	width := r.Number(record.Kind("binWidth").Of(b.name), (most-least)/float64(bins), record.Over(span, parts))
	for i := 1; i < bins; i++ {
		offset := record.Times(record.Count(i), width)
		r.Number(record.Kind("binCut").Of(b.name).At(i-1), cutAt(b.sorted, EqualWidth, i, bins), record.Score(from, offset))
	}
}

func (b *binned) explainQuantiles(r *record.Recorder, bins int) {
	n := len(b.sorted)
	r.Section("bins-by-quantile", b.name, strconv.Itoa(n))
	for i := 1; i < bins; i++ {
		low, high, share := neighbours(n, i, bins)
		along := record.Over(record.Times(record.Minus(record.Count(n), record.Count(1)), record.Count(i)), record.Count(bins))
		rank := r.Number(record.Kind("binRank").Of(b.name).At(i-1), float64(low+1)+share, record.Score(record.Count(1), along))
		below := record.Given("cell", b.sorted[low])
		gap := record.Minus(record.Given("cell", b.sorted[high]), below)
		part := record.Times(record.Minus(rank, record.Count(low+1)), gap)
		r.Number(record.Kind("binCut").Of(b.name).At(i-1), cutAt(b.sorted, Quantiles, i, bins), record.Score(below, part))
	}
}
