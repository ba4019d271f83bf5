package jsbridge

import (
	"reflect"

	"pgmkit/engine/fault"
	"pgmkit/engine/hmm"
	"pgmkit/jsbridge/internal/codec"
	"pgmkit/jsbridge/internal/table"
	"pgmkit/jsbridge/internal/wire"
)

var sequencesSection = table.Section{Title: "Sequences", Operations: []*table.Operation{
	// The likelihood of the observations, by the forward algorithm. An impossible sequence has a log-likelihood of
	// -Infinity. It takes O(T·N²) time and, without tables, O(N) memory beyond its input.
	table.Define("forward(model, observations, options)", (*hmm.Model).Forward),

	// The same likelihood, by the backward algorithm.
	table.Define("backward(model, observations, options)", (*hmm.Model).Backward),

	// The likeliest sequence of states. Ties go to the lowest index, from the last step backwards.
	table.Define("viterbi(model, observations, options)", (*hmm.Model).Viterbi),

	// The belief about the state at each step, given the observations up to that step.
	table.Define("filter(model, observations, options)", (*hmm.Model).Filter),

	// The belief about the state at each step, given all the observations.
	table.Define("smooth(model, observations, options)", (*hmm.Model).Smooth),

	// The probability of one sequence of states, on the scale that `viterbi` uses.
	table.Define("pathProbability(model, observations, options)", (*hmm.Model).PathProbability),

	// What the observations say of the steps that follow them. Row 0 is one step ahead.
	table.Define("predict(model, observations, options)", (*hmm.Model).Predict),

	// Which of several models a sequence came from, by Bayes' rule. It throws `IMPOSSIBLE_EVIDENCE` where none of them
	// can give the sequence.
	table.Define("classifySequence(classes, observations, options)", hmm.Classify),
}}

func init() {
	*codec.For[hmm.Poisson]() = codec.Special{Tag: "poisson", Name: "PoissonEmission"}
	*codec.For[hmm.Gaussian]() = codec.Special{Tag: "gaussian", Name: "GaussianEmission"}
	*codec.For[hmm.GaussianMixture]() = codec.Special{Tag: "gaussian-mixture", Name: "GaussianMixtureEmission"}
	*codec.For[hmm.Autoregressive]() = codec.Special{Tag: "autoregressive", Name: "AutoregressiveEmission"}
	codec.Union[hmm.Emission]("Emission", hmm.Categorical{}, hmm.Gaussian{}, hmm.Poisson{}, hmm.GaussianMixture{}, hmm.Autoregressive{})
	codec.For[hmm.Class]().Name = "SequenceClass"
	codec.Reads("ModelInput", readSequenceModel)
	codec.Reads("", readClasses)
	readsState[hmm.FilterState]("FilterState")
}

// readsState takes where a filter stopped, or the whole result that holds it.
func readsState[State any](name string) {
	entry := codec.For[State]()
	entry.Name, entry.HeldAs, entry.Input = name, "state", name+" | { state: "+name+" }"
}

// readSequenceModel takes every kind of model that has the method LogLikelihood.
func readSequenceModel(c *codec.Call, value wire.Value) (hmm.SequenceModel, error) {
	checked, err := readModel(c, value)
	model, fits := checked.model.(hmm.SequenceModel)
	if err != nil || fits {
		return model, err
	}
	var accepted []reflect.Type
	for _, kind := range kinds {
		if kind.checked.Implements(reflect.TypeFor[hmm.SequenceModel]()) {
			accepted = append(accepted, kind.checked)
		}
	}
	return nil, wrongKind(checked.tag, accepted...)
}

// readClasses places the warnings of each class's model under that class.
func readClasses(c *codec.Call, value wire.Value) (classes []hmm.Class, err error) {
	if value.Kind() != wire.List {
		return nil, c.WrongType(value, string(wire.List))
	}
	classes = make([]hmm.Class, value.Len())
	for i, item := range value.Items() {
		warned := len(c.Job.Warnings)
		if classes[i], err = codec.As[hmm.Class](c, item); err != nil {
			return nil, fault.At(err, i)
		}
		for ; warned < len(c.Job.Warnings); warned++ {
			c.Job.Warnings[warned] = c.Job.Warnings[warned].At("classes", i)
		}
	}
	return classes, nil
}
