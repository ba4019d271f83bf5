package exact

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/modeltest"
	"pgmkit/engine/internal/numeric"
)

func TestMostProbableIsTheFirstBestAssignmentInAnyOrder(t *testing.T) {
	tied, extreme := modeltest.Shape{MaxVariables: 8, Coarse: true}, modeltest.Shape{Extreme: true}
	for name, family := range map[string]struct {
		shape modeltest.Shape
		draw  func(modeltest.Shape, *rapid.T) *factor.Model
	}{
		"directed":            {modeltest.Shape{}, modeltest.Shape.Bayes},
		"undirected":          {modeltest.Shape{}, modeltest.Shape.Markov},
		"directed, tied":      {tied, modeltest.Shape.Bayes},
		"undirected, tied":    {tied, modeltest.Shape.Markov},
		"directed, extreme":   {extreme, modeltest.Shape.Bayes},
		"undirected, extreme": {extreme, modeltest.Shape.Markov},
	} {
		t.Run(name, func(t *testing.T) {
			modeltest.Check(t, func(t *rapid.T) {
				model := family.draw(family.shape, t)
				n := len(model.Variables)
				for _, evidence := range []factor.Evidence{modeltest.NoEvidence(model), family.shape.Evidence(t, model)} {
					oracle := modeltest.BruteForce(model, evidence)
					for _, query := range [][]int{modeltest.Shuffled(t, n), modeltest.Subset(t, n, n)} {
						checkBest(t, model, oracle, Question{Query: query, Evidence: evidence})
						checkBest(t, model, oracle, Question{Query: query, Evidence: evidence, Order: modeltest.Subset(t, n, n)})
					}
				}
			})
		})
	}
}

func checkBest(t *rapid.T, model *factor.Model, oracle *modeltest.Oracle, question Question) {
	best, err := MostProbable(nil, model, question)
	if !oracle.Possible() {
		if fault.CodeOf(err) != fault.ImpossibleEvidence {
			t.Fatalf("%+v is impossible, but got %+v, %v", question, best, err)
		}
		return
	}
	states, logWeight := oracle.Best(question.Query...)
	if err != nil || !slices.Equal(numeric.Pick(best.States, question.Query), states) || !modeltest.SameLog(best.LogWeight, logWeight) {
		t.Fatalf("%+v: got %+v, %v; want %v at %v", question, best, err, states, logWeight)
	}
}

// Neighbours within 15 places must all get along, which they do in many ways: too many ties to hold at once.
func TestTiesPastTheLimitStillGiveABestAssignment(t *testing.T) {
	const n, reach = 200, 15
	model := &factor.Model{Variables: slices.Repeat([]factor.Variable{coin}, n)}
	question := Question{Evidence: modeltest.NoEvidence(model)}
	for v := range n {
		question.Query = append(question.Query, v)
		for before := max(0, v-reach); before < v; before++ {
			values := []float64{1, 1, 1, 1}
			if before == v-reach {
				values = []float64{1, 2, 2, 1}
			}
			model.Factors = append(model.Factors, factor.Factor{Scope: []int{before, v}, Sizes: []int{2, 2}, Values: values})
		}
	}
	best, err := MostProbable(nil, model, question)
	if err != nil || !modeltest.SameLog(best.LogWeight, (n-reach)*math.Ln2) {
		t.Fatalf("got %v, %v", best.LogWeight, err)
	}
	for v := reach; v < n; v++ {
		if best.States[v]+best.States[v-reach] != 1 {
			t.Fatalf("variables %d and %d do not differ in %v", v-reach, v, best.States)
		}
	}
}
