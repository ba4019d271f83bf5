package topic

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/work"
)

var methods = []Method{Gibbs, Variational}

func texts(lines ...string) (documents Documents) {
	for _, line := range lines {
		documents = append(documents, strings.Fields(line))
	}
	return documents
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t rapid.TB, name string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %v, not %v", name, got, want)
	}
}

func anyCorpus(t *rapid.T) (Documents, FitOptions) {
	words := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("a b c d e f")), 0, 8)
	lines := []string{"a b a"}
	for range rapid.IntRange(0, 4).Draw(t, "documents") {
		lines = append(lines, strings.Join(words.Draw(t, "words"), " "))
	}
	prior := rapid.SampledFrom([]float64{0.01, 0.1, 0.7, 5})
	return texts(lines...), FitOptions{
		Topics: rapid.IntRange(1, 5).Draw(t, "topics"), Alpha: new(prior.Draw(t, "alpha")), Beta: new(prior.Draw(t, "beta")),
		Seed: rapid.Int64().Draw(t, "seed"), Method: rapid.SampledFrom(methods).Draw(t, "method"), Iterations: new(12), Tolerance: new(0.0),
	}
}

// The tiny corpus is "a b a" and "c b", with two topics: a state has a bit for each of its five tokens.
var tinyDocuments, tinyWords = []int{0, 0, 0, 1, 1}, []int{0, 1, 0, 2, 1}

const tinyAlpha, tinyBeta = 0.6, 0.3

func tiny(method Method) *problem {
	return must(newProblem(nil, texts("a b a", "c b"), &FitOptions{Topics: 2, Alpha: new(tinyAlpha), Beta: new(tinyBeta), Method: method}))
}

// tinyJoints gives P(words, topics) for each state, by the chain rule of Pólya's urn.
func tinyJoints() []float64 {
	joints := make([]float64, 32)
	for state := range joints {
		var byDocument, byWord [3][2]float64
		var totals [2]float64
		joints[state] = 1
		for i, d := range tinyDocuments {
			k, w := state>>i&1, tinyWords[i]
			joints[state] *= (byDocument[d][k] + tinyAlpha) / (byDocument[d][0] + byDocument[d][1] + 2*tinyAlpha) * (byWord[w][k] + tinyBeta) / (totals[k] + 3*tinyBeta)
			byDocument[d][k]++
			byWord[w][k]++
			totals[k]++
		}
	}
	return joints
}

func TestGibbsVisitsEachStateAsOftenAsThePosteriorSays(t *testing.T) {
	const sweeps = 200_000
	joints, visits, l := tinyJoints(), make([]float64, 32), tiny(Gibbs).begin(1, 0)
	for range sweeps {
		if err := l.update(); err != nil {
			t.Fatal(err)
		}
		state := 0
		for i, k := range l.tokenTopics() {
			state |= int(k) << i
		}
		if visits[state]++; visits[state] == 1 {
			near(t, "ln P(words, topics)", l.objective(), math.Log(joints[state]), 1e-12)
		}
	}
	for state, joint := range joints {
		p := joint / numeric.Sum(joints)
		near(t, "a state's share", visits[state]/sweeps, p, 6*math.Sqrt(p/sweeps))
	}
}

// negativeKL is E[ln Dirichlet(prior)] − E[ln Dirichlet(q)] under q, and logs are the means of the logarithms.
func negativeKL(q []float64, prior float64) (sum float64, logs []float64) {
	n := float64(len(q))
	sum = numeric.LogGamma(n*prior) - n*numeric.LogGamma(prior) - numeric.LogGamma(numeric.Sum(q))
	for i, x := range q {
		logs = append(logs, numeric.Digamma(x)-numeric.Digamma(numeric.Sum(q)))
		sum += numeric.LogGamma(x) + (prior-x)*logs[i]
	}
	return sum, logs
}

func TestTheELBOIsItsDefinitionAndBoundsTheEvidence(t *testing.T) {
	l := tiny(Variational).begin(3, 0)
	for range 6 {
		gamma, lambda := l.parameters()
		want, logs := 0.0, [][]float64{}
		for i, q := range append(gamma.lists(), lambda.transposed()...) {
			term, means := negativeKL(q, []float64{tinyAlpha, tinyBeta}[i/2])
			want, logs = want+term, append(logs, means)
		}
		for i, d := range tinyDocuments {
			want += numeric.LogSumExp([]float64{logs[d][0] + logs[2][tinyWords[i]], logs[d][1] + logs[3][tinyWords[i]]})
		}
		near(t, "the ELBO", l.objective(), want, 1e-10)
		if evidence := math.Log(numeric.Sum(tinyJoints())); l.objective() > evidence {
			t.Fatalf("the ELBO %v is above the evidence %v", l.objective(), evidence)
		}
		if err := l.update(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheELBONeverFalls(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		documents, options := anyCorpus(t)
		options.Method = Variational
		if rapid.Bool().Draw(t, "extreme") {
			options.Alpha, options.Beta = new(leastPrior), new(leastPrior)
		}
		history := must(Fit(nil, documents, options)).History
		for i := range 12 {
			if !(history[i+1] >= history[i]-1e-7) {
				t.Fatalf("update %d: %v", i+1, history)
			}
		}
	})
}

func TestPerplexityIsThatOfTheReturnedMatrices(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		documents, options := anyCorpus(t)
		options.Curve, options.Assignments = true, true
		fit, sum := must(Fit(nil, documents, options)), 0.0
		for d, assignment := range fit.Assignments {
			near(t, "a mixture's total", numeric.Sum(fit.DocumentTopics[d]), 1, 1e-12)
			for _, w := range assignment.Words.Indexes {
				p := 0.0
				for k, share := range fit.DocumentTopics[d] {
					p += share * fit.Model.TopicWords[k][w]
				}
				sum += math.Log(p)
			}
		}
		near(t, "perplexity", fit.Perplexity, math.Exp(-sum/float64(fit.Tokens)), 1e-10)
		near(t, "the end of the curve", fit.Perplexities[12], fit.Perplexity, 0)
		must(New(nil, fit.Model))
	})
}

// planted has three topics over twelve words. Each shares a word with the next.
func planted() *Model {
	spec := Spec{Alpha: Prior{0.3}, TopicWords: [][]float64{make([]float64, 12), make([]float64, 12), make([]float64, 12)}}
	for k, row := range spec.TopicWords {
		for i, p := range []float64{0.35, 0.25, 0.2, 0.1, 0.1} {
			row[(4*k+i)%12] = p
		}
	}
	return must(New(nil, spec))
}

func drawn(m *Model, count, length int) (Sample, Documents) {
	sample := must(m.Sample(nil, SampleOptions{Count: &count, Length: &length, Seed: 5}))
	var documents Documents
	for _, document := range sample.Documents {
		documents = append(documents, document.Names())
	}
	return sample, documents
}

func TestBothMethodsRecoverPlantedTopics(t *testing.T) {
	_, documents := drawn(planted(), 150, 60)
	for _, method := range methods {
		for seed := range int64(3) {
			fit := must(Fit(nil, documents, FitOptions{Topics: 3, Alpha: new(0.3), Method: method, Seed: seed, Iterations: new(150)}))
			for _, topic := range planted().spec.TopicWords {
				nearest := 1.0
				for _, learned := range fit.Model.TopicWords {
					nearest = min(nearest, hellinger(topic, learned))
				}
				near(t, string(method)+": the distance to a planted topic", nearest, 0, 0.12)
			}
			if !fit.Converged || must(Fit(nil, documents, FitOptions{Topics: 3, Method: method, Seed: seed, Iterations: new(2)})).Converged {
				t.Fatalf("%s should converge in 150 iterations, and not in 2", method)
			}
		}
	}
}

func TestRestartsKeepTheHighestRun(t *testing.T) {
	_, documents := drawn(planted(), 20, 10)
	var ends []float64
	for restarts := range 8 {
		ends = append(ends, must(Fit(nil, documents, FitOptions{Topics: 3, Iterations: new(3), Restarts: &restarts})).History[3])
	}
	if !slices.IsSorted(ends) || ends[0] == ends[7] {
		t.Fatal(ends)
	}
}

func TestStopWordsAndRareWordsAreLeftOut(t *testing.T) {
	documents := texts("the cat the dog", "dog cat emu", "cat")
	for _, method := range methods {
		fit := must(Fit(nil, documents, FitOptions{
			Topics: 2, Method: method, StopWords: []string{"the"}, MinCount: new(2), Start: [][]int{{0, 1}, {1, 0}, {0}}, Iterations: new(0), Beta: new(1.0),
		}))
		if want := [][]float64{{0.8, 0.2}, {0.25, 0.75}}; !reflect.DeepEqual(fit.Model.TopicWords, want) || fit.TopWords[1][0] != "dog" {
			t.Fatal(fit)
		}
	}
}

func TestHighestAgreesWithASort(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		scores, n := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1, 2, 3}), 1, 30).Draw(t, "scores"), rapid.IntRange(0, 8).Draw(t, "n")
		want := make([]int, len(scores))
		for i := range want {
			want[i] = i
		}
		slices.SortStableFunc(want, func(a, b int) int { return int(scores[b] - scores[a]) })
		if got := highest(scores, n); !slices.Equal(got, want[:min(n, len(want))]) {
			t.Fatal(got, want)
		}
	})
}

func TestBadInputIsRefusedAtItsPlace(t *testing.T) {
	for want, options := range map[string]FitOptions{
		"too-small at options.topics":          {},
		"out-of-range at options.alpha":        {Topics: 2, Alpha: new(math.NaN())},
		"out-of-range at options.beta":         {Topics: 2, Beta: new(0.0)},
		"no-words-left at documents":           {Topics: 2, MinCount: new(9)},
		"start-for-documents at options.start": {Topics: 2, Start: [][]int{{0, 0}}},
		"start-for-words at options.start[1]":  {Topics: 2, Start: [][]int{{0, 0}, {}}},
		"out-of-range at options.start[0][1]":  {Topics: 2, Start: [][]int{{0, 2}, {0}}},
		"memory-limit":                         {Topics: 1 << 40},
		"operations-limit":                     {Topics: 2, Restarts: new(1 << 40)},
		"trace-limit at options.explain":       {Topics: 5000, Explain: true},
	} {
		if _, err := Fit(nil, texts("a b", "c"), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestALongFitReportsProgressAndStops(t *testing.T) {
	_, documents := drawn(planted(), 100, 50)
	for _, method := range methods {
		var heard []float64
		job := &work.Job{OnProgress: func(fraction float64) bool { heard = append(heard, fraction); return fraction < 0.5 }}
		_, err := Fit(job, documents, FitOptions{Topics: 3, Method: method, Iterations: new(60), Tolerance: new(0.0)})
		if fault.CodeOf(err) != fault.Aborted || len(heard) < 3 || !slices.IsSorted(heard) {
			t.Fatal(err, heard)
		}
	}
}
