package montecarlo

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/tracetest"
	"pgmkit/engine/trace"
)

func replayOf(draws []float64, uniforms ...float64) *Replay {
	replay := &Replay{Uniforms: uniforms}
	for _, x := range draws {
		replay.Draws = append(replay.Draws, data.Vector{x})
	}
	return replay
}

var (
	ramp      = logOf("ln(x)")
	underRamp = rejecting(ramp, RejectionOptions{Proposal: uniform(0, 1), Bound: new(1.0)})
	onBell    = walking(logOf("-x^2/2"), MetropolisOptions{Start: data.Vector{0}, Step: data.Vector{2}})
)

func TestReplaysGiveWhatAPencilDoes(t *testing.T) {
	moves := replayOf([]float64{1, -0.5, 0.25}, 0.7, 0.4, 0.99)
	for name, c := range map[string]struct {
		run     sampler
		replay  *Replay
		samples []float64
		mean    float64
	}{
		"rejection":  {underRamp, replayOf([]float64{0.2, 0.8, 0.5, 0.4}, 0.3, 0.7, 0.5, 0.1), []float64{0.8, 0.4}, 0.6},
		"importance": {weighing(ramp, uniform(0, 1)), replayOf([]float64{0.2, 0.6}), []float64{0.2, 0.6}, 0.25*0.2 + 0.75*0.6},
		"walk":       {onBell, moves, []float64{0, -1, -0.5}, -0.5},
		"burn-in":    {walking(logOf("-x^2/2"), MetropolisOptions{Start: data.Vector{0}, Step: data.Vector{2}, BurnIn: new(1)}), moves, []float64{-1, -0.5}, -0.75},
		// Under q = 2x the ratio is x′/x, so the last move is made. Without the Hastings factor it would not be.
		"independent": {
			walking(logOf("2ln(x)"), MetropolisOptions{Start: data.Vector{0.4}, Proposal: Beta{Alpha: 2, Beta: 1}}),
			replayOf([]float64{0.8, 0.4, 0.4}, 0.9, 0.6, 0.4), []float64{0.8, 0.8, 0.4}, 2.0 / 3,
		},
	} {
		for seed := range int64(2) {
			draws, err := c.run(nil, Options{Replay: c.replay, Seed: seed, Explain: true})
			if err != nil || !slices.Equal(draws.Samples.Values, c.samples) || math.Abs(draws.Mean[0]-c.mean) > 1e-12 {
				t.Fatalf("%s: got %v with the mean %v, %v", name, draws.Samples.Values, draws.Mean, err)
			}
			tracetest.Verify(t, draws.Trace)
		}
	}
}

func TestReplayInTwoDimensions(t *testing.T) {
	replay := &Replay{Draws: []data.Vector{{1, -1}, {-0.5, 0.25}}, Uniforms: []float64{0, 0.5}}
	draws, err := walking(logOf("-x^2 - y^2"), MetropolisOptions{Start: data.Vector{0, 0}, Step: data.Vector{1, 2}})(nil, Options{Replay: replay})
	if want := []float64{1, -2, 0.5, -1.5}; err != nil || !slices.Equal(draws.Samples.Values, want) {
		t.Errorf("got %v, %v; want %v", draws.Samples.Values, err, want)
	}
}

func TestComparingWithARejectedPointIsDiagnosed(t *testing.T) {
	draws, err := onBell(nil, Options{Replay: replayOf([]float64{1, -0.5}, 0.7, 0.4), Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	var answers data.Named[trace.Value]
	answers.Add("keepRatio[2]", trace.Name("4.48")) // exp(−1/2) / exp(−2)
	if marking, err := draws.Trace.Check(answers); err != nil || marking.Verdicts.Values[0].Diagnosis != trace.RejectedMoveMade {
		t.Errorf("got %+v, %v", marking, err)
	}
}

func TestBadReplaysAreRefused(t *testing.T) {
	one := replayOf([]float64{0.5}, 0.1)
	for _, c := range []struct {
		run     sampler
		options Options
		want    string
	}{
		{underRamp, Options{Replay: one, Samples: new(1)}, "exclusive-options"},
		{walking(ramp, MetropolisOptions{Thin: new(2)}), Options{Replay: one}, "exclusive-options"},
		{walking(ramp, MetropolisOptions{Chains: new(2)}), Options{Replay: one}, "exclusive-options"},
		{walking(ramp, MetropolisOptions{BurnIn: new(1)}), Options{Replay: one}, "replay-all-burnt"},
		{onBell, Options{Replay: &Replay{}}, "nothing-to-replay"},
		{onBell, Options{Replay: replayOf([]float64{1, 2}, 0.5)}, "list-length"},
		{weighing(ramp, uniform(0, 1)), Options{Replay: one}, "list-length"},
		{onBell, Options{Replay: replayOf([]float64{1}, 1)}, "not-a-uniform"},
		{onBell, Options{Replay: replayOf([]float64{1}, math.NaN())}, "not-a-uniform"},
		{onBell, Options{Replay: replayOf([]float64{math.Inf(1)}, 0.5)}, "not-finite"},
		{onBell, Options{Replay: &Replay{Draws: []data.Vector{{1, 2}}, Uniforms: []float64{0.5}}}, "target-dimension"},
		{underRamp, Options{Replay: replayOf([]float64{1.5}, 0.5)}, "draw-outside-proposal"},
		{underRamp, Options{Replay: replayOf([]float64{0.2}, 0.5)}, "replay-all-rejected"},
	} {
		_, err := c.run(nil, c.options)
		if found, ok := errors.AsType[*fault.Error](err); !ok || found.Key != c.want {
			t.Errorf("got %v; want %s", err, c.want)
		}
	}
}
