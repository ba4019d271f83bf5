package topic

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"pgmkit/engine/data"
	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/tracetest"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

func TestTopicsWithNoWordInCommonGiveTheExactPosterior(t *testing.T) {
	m := must(New(nil, Spec{Words: []string{"a", "b", "c", "never"}, Alpha: Prior{1, 2}, TopicWords: [][]float64{{0.5, 0.5, 0, 0}, {0, 0, 1, 0}}}))
	job := &work.Job{}
	r := must(m.Infer(job, texts("a b a c never zebra", "zebra"), InferOptions{Assignments: true}))
	near(t, "θ", r.DocumentTopics[0][0], 4.0/7, 1e-12)
	near(t, "the prior's mean", r.DocumentTopics[1][0], 1.0/3, 1e-12)
	near(t, "perplexity", r.Perplexity, math.Pow(2.0/7*2/7*2/7*3/7, -0.25), 1e-12)
	if !slices.Equal(r.UnknownWords, []string{"never", "zebra"}) || !slices.Equal(r.Assignments[0].Topics, []int{0, 0, 0, 1}) || job.Warnings[0].Path.String() != "documents[1]" {
		t.Fatal(r, job.Warnings)
	}
}

func TestLongDocumentsGiveBackTheirMixturesAndFindThemselves(t *testing.T) {
	m := planted()
	sample, documents := drawn(m, 8, 4000)
	r := must(m.Infer(nil, documents, InferOptions{}))
	for d, mixture := range sample.DocumentTopics {
		for k, share := range mixture {
			near(t, "a share", r.DocumentTopics[d][k], share, 0.03)
		}
		similar := must(m.Similar(nil, documents[d], SimilarOptions{DocumentTopics: r.DocumentTopics, Count: new(3)}))
		if similar.Indexes[0] != d || similar.Distances[0] > 1e-9 || len(similar.Indexes) != 3 || !slices.IsSorted(similar.Distances) {
			t.Fatal(d, similar)
		}
	}
}

func TestDrawnWordsFollowTheModel(t *testing.T) {
	spec := Spec{Alpha: Prior{1, 3}, TopicWords: [][]float64{{0.9, 0.1, 0}, {0.2, 0.8, 0}}}
	sample, _ := drawn(must(New(nil, spec)), 20_000, 2)
	var counts [2][3]float64
	both := 0.0
	for d, topics := range sample.Topics {
		counts[topics[0]][sample.Documents[d].Indexes[0]]++
		both += float64(topics[0] * topics[1])
	}
	for k, row := range counts {
		for w, count := range row {
			near(t, "P(topic, word)", count/20_000, spec.Alpha[k]/4*spec.TopicWords[k][w], 0.01)
		}
	}
	near(t, "P(both in the second topic)", both/20_000, 3.0/4*4/5, 0.01)
}

func TestEveryTraceHoldsAndChangesNoAnswer(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		documents, options := anyCorpus(t)
		options.Iterations, options.Restarts = new(1), new(1)
		plain := must(Fit(nil, documents, options))
		options.Explain = true
		fit := must(Fit(nil, documents, options))
		tracetest.Verify(t, fit.Trace)
		near(t, "φ", tracetest.Value(t, fit.Trace, "topicWord[1][a]").Number, fit.Model.TopicWords[0][0], 1e-12)
		near(t, "θ", tracetest.Value(t, fit.Trace, "documentTopic[1][1]").Number, fit.DocumentTopics[0][0], 1e-12)
		if fit.Trace = nil; !reflect.DeepEqual(fit, plain) {
			t.Fatal("explain changed the fit")
		}
		m := must(New(nil, fit.Model))
		tracetest.Verify(t, must(m.Infer(nil, documents, InferOptions{Explain: true})).Trace)
		tracetest.Verify(t, must(m.Sample(nil, SampleOptions{Seed: options.Seed, Explain: true})).Trace)
		tracetest.Verify(t, must(m.Similar(nil, Document{"b", "b"}, SimilarOptions{DocumentTopics: fit.DocumentTopics, Explain: true})).Trace)
	})
}

func TestNoSweepsExplainTheEstimatesOfTheStart(t *testing.T) {
	options := FitOptions{Topics: 2, Alpha: new(0.5), Beta: new(0.2), Start: [][]int{{0, 1, 0}, {0, 1}}, Iterations: new(0), Explain: true}
	working := must(Fit(nil, texts("a b a", "c b"), options)).Trace
	near(t, "θ", tracetest.Value(t, working, "documentTopic[1][1]").Number, 2.5/4, 1e-12)
	near(t, "φ", tracetest.Value(t, working, "topicWord[2][b]").Number, 2.2/2.6, 1e-12)
	tracetest.Verify(t, working)
}

func TestSlipsAreDiagnosed(t *testing.T) {
	options := FitOptions{Topics: 2, Alpha: new(0.5), Beta: new(0.2), Start: [][]int{{0, 1, 0}, {0, 1}}, Explain: true}
	sweep := must(Fit(nil, texts("a b a", "c b"), options)).Trace
	near(t, "the first weight", tracetest.Value(t, sweep, "topicWeight[1][1][1]").Number, 1.5*1.2/2.6, 1e-12)
	m := must(New(nil, Spec{Words: []string{"a", "b"}, Alpha: Prior{0.5}, TopicWords: [][]float64{{0.9, 0.1}, {0.3, 0.7}}}))
	rounds := must(m.Infer(nil, texts("a a b"), InferOptions{Explain: true})).Trace
	near(t, "exp ψ(2)", tracetest.Value(t, rounds, "topicPull[1.1][1]").Number, math.Exp(1-0.5772156649015329), 1e-9)
	for _, c := range []struct {
		working *trace.Trace
		id      string
		answer  float64
		want    trace.Diagnosis
	}{
		{sweep, "topicWeight[1][1][1]", 2.5 * 2.2 / 3.6, trace.OwnWordCounted},
		{sweep, "topicWeight[1][1][1]", 1.5 * 1.2 / 2.2, trace.PriorAddedOnce},
		{sweep, "topicWeight[1][1][1]", 0.5, trace.PseudocountOmitted},
		{rounds, "topicPull[1.1][1]", 2, trace.DigammaOmitted},
		{rounds, "topicGamma[1.1][1]", 0.75 + 0.125 + 0.5, trace.RepeatsIgnored},
		{rounds, "wordShare[1.1][a][1]", 0.9 * math.Exp(numeric.Digamma(2)), trace.NotNormalised},
	} {
		var answers data.Named[trace.Value]
		answers.Add(c.id, trace.Name(strconv.FormatFloat(c.answer, 'f', 5, 64)))
		if mark := must(c.working.Check(answers)).Verdicts.Values[0]; mark.Diagnosis != c.want {
			t.Errorf("%s = %v is marked %+v, not %s", c.id, c.answer, mark, c.want)
		}
	}
}

func TestExpDigammasAgreeWithDigamma(t *testing.T) {
	row, scratch := make([]float64, 2), make([]float64, 2)
	for x := leastPrior; x < 1e9; x *= 1.7 {
		shift := expDigammas(row, scratch, []float64{x})
		near(t, "ψ", math.Log(row[0])+shift, numeric.Digamma(x), 2e-12+1e-15/x)
		near(t, "the padding", row[1], 0, 0)
	}
}
