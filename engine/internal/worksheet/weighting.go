package worksheet

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/internal/sampler"
	"pgmkit/engine/trace"
)

// weighed is a sample that has been written, with its weight: under rejection, 1 or 0.
type weighed struct {
	states []int
	drawn  []trace.Expression
	weight trace.Expression
	log    float64
}

// estimator writes weighted samples, and the estimate that all the samples give.
type estimator struct {
	*Draws
	rejects bool
	written []weighed
	// logTotal is the logarithm of the weight of all the samples, written or not.
	logTotal float64
}

// WriteEstimate returns the trace of likelihood weighting or of rejection, which only counts and so is always plain.
func (w *Draws) WriteEstimate(rejects bool, scopes [][]int, estimate *sampler.Estimate, form trace.Form, model, input any) *trace.Trace {
	e := &estimator{Draws: w, rejects: rejects, logTotal: estimate.LogMean + math.Log(float64(w.count))}
	algorithm, weigh := "likelihood-weighting", e.weigh
	if rejects {
		algorithm, weigh, form, e.logTotal = "rejection", e.judge, trace.Plain, math.Log(estimate.ESS)
	}
	return w.write(algorithm, form, model, input, func() {
		copy(w.states, w.settled)
		w.introduce(algorithm)
		e.written = nil
		for i := range w.samples {
			w.writeSample(i)
			weight, log := weigh(i)
			e.written = append(e.written, weighed{slices.Clone(w.states), w.drawn, weight, log})
		}
		e.conclude(scopes, estimate.Shares)
	})
}

// weigh records the probability of the evidence given a sample.
func (e *estimator) weigh(i int) (weight trace.Expression, log float64) {
	product := &table{kind: "sampleWeight", numbers: []int{i}}
	for _, v := range e.model.ParentsFirst {
		if e.observed[v] != factor.Unobserved {
			product.inputs = append(product.inputs, e.givens[v])
		}
	}
	product.inputs = append(product.inputs, e.givens[len(e.model.Factors):]...)
	e.Section("sample-weight", record.Ordinal(i))
	e.Trace.Sections[len(e.Trace.Sections)-1].Formula = e.formula(product)
	var factors []trace.Expression
	for k, t := range product.inputs {
		own := 1.0 // a student who takes in the drawn variables too is taken to do so at the first factor
		for i := 0; k == 0 && i < len(e.plan.Drawn); i++ {
			drawn := e.givens[e.plan.Drawn[i]]
			chance, _ := drawn.values.Entry(e.place(drawn))
			own *= chance
		}
		factors = append(factors, e.following(t, func() trace.Expression { return e.likelihood(t, own) }))
		log += t.values.Log(e.place(t))
		e.cramped = e.cramped || !record.FitsPlain(log)
	}
	if factors == nil {
		factors = append(factors, e.Weight(record.Given("one", 1)))
	}
	return e.weight(e.key(product), log, record.Apply(e.Times, factors...)), log
}

// likelihood is the current entry of a table of evidence, with the ways to get it wrong.
func (e *estimator) likelihood(t *table, own float64) trace.Expression {
	value, plain := t.values.Entry(e.place(t))
	if !plain {
		return e.product([]*table{t})
	}
	given := record.Given("evidence", value, e.about(t)...)
	given.Slips = []trace.Slip{
		{Diagnosis: trace.DrawnIncluded, Value: value * own},
		{Diagnosis: trace.EvidenceOmitted, Value: 1},
		{Diagnosis: trace.EvidenceOmitted, Variant: given.About[0], Value: 1},
	}
	return e.Weight(given)
}

// judge records the tests of virtual evidence, and whether a sample is kept.
func (e *estimator) judge(i int) (kept trace.Expression, log float64) {
	e.Section("sample-verdict", record.Ordinal(i))
	one, zero := record.Given("one", 1), record.Given("zero", 0)
	var agreements []trace.Expression
	for _, v := range e.model.ParentsFirst {
		if e.observed[v] != factor.Unobserved && e.drawn[v].ID != "" {
			agreements = append(agreements, e.only(e.drawn[v], v, e.observed[v], one, zero))
			if e.states[v] != e.observed[v] {
				log = math.Inf(-1)
			}
		}
	}
	virtual, labels := e.givens[len(e.model.Factors):], []string{"1", "0"}
	for k, t := range virtual {
		name, outcome, most := e.names[t.scope[0]], e.samples[i][len(e.plan.Drawn)-len(virtual)+k], numeric.Max(t.values.Values)
		entry, value := e.entry(t)
		pass := e.Number(numbered("passChance", i).Of(name), value/most, record.Over(entry, record.Given("largest", most)))
		chances := []trace.Expression{pass, record.Minus(one, pass)}
		passed := e.writeOutcome(numbered("passUniform", i).Of(name), numbered("passed", i).Of(name), outcome, labels, chances)
		if agreements = append(agreements, record.Labelled(trace.Pick, labels, passed, one, zero)); outcome.State != 0 {
			log = math.Inf(-1)
		}
	}
	if agreements == nil {
		agreements = append(agreements, one)
	}
	return e.weight(numbered("kept", i), log, record.Apply(trace.Product, agreements...)), log
}

// only is then where an outcome of v is the state, and otherwise where it is not.
func (e *estimator) only(outcome trace.Expression, v, state int, then, otherwise trace.Expression) trace.Expression {
	args := []trace.Expression{outcome}
	for x := range e.sizes[v] {
		if args = append(args, otherwise); x == state {
			args[x+1] = then
		}
	}
	return record.Labelled(trace.Pick, e.model.Variables[v].States, args...)
}

// conclude records the total weight, and the share of it in each joint state of each scope.
func (e *estimator) conclude(scopes [][]int, shares [][]float64) {
	heading, totalKind, partKind, meanKind := "weighting-total", "weightTotal", "weightIn", "evidence"
	if e.rejects {
		heading, totalKind, partKind, meanKind = "rejection-total", "keptTotal", "keptIn", "acceptance"
	}
	later := ""
	if e.count > len(e.written) {
		later = record.Ordinal(e.count - len(e.written) - 1)
	}
	e.Section(heading, later)
	total, logTotal := e.sum(record.Kind(totalKind), nil, 1)
	count := e.Weight(record.Given("samples", float64(e.count)))
	e.weight(record.Kind(meanKind), logTotal-math.Log(float64(e.count)), record.Apply(e.Over, total, count))
	for i, scope := range scopes {
		e.Section("sampled-posterior", e.list(scope))
		place := 0
		e.each(scope, func() {
			part, log := e.sum(e.key(&table{kind: partKind, scope: scope}), scope, shares[i][place])
			e.weight(e.key(&table{kind: "posterior", scope: scope}), log-logTotal, e.Normalise(part, total))
			place++
		})
	}
}

// sum records the weight of the samples that are in the current states of a scope, which is this share of all the
// weight. The samples that are not written make one last term.
func (e *estimator) sum(key record.Key, scope []int, share float64) (sum trace.Expression, log float64) {
	zero, rest := record.Given("zero", e.FromLog(math.Inf(-1))), share
	var terms []trace.Expression
	var logs []float64
	for _, sample := range e.written {
		term, agrees := record.Apply(e.Times, sample.weight), true // so that it is shown by its value
		for _, v := range scope {
			agrees = agrees && sample.states[v] == e.states[v]
			if sample.drawn[v].ID != "" {
				term = e.only(sample.drawn[v], v, e.states[v], term, zero)
			} else if sample.states[v] != e.states[v] {
				term = zero
			}
		}
		if terms = append(terms, term); agrees {
			logs, rest = append(logs, sample.log), rest-math.Exp(sample.log-e.logTotal)
		}
	}
	if e.count > len(e.written) {
		const rounding = 1e-11
		logRest := math.Inf(-1)
		if rest > rounding*share {
			logRest = math.Log(rest) + e.logTotal
		}
		value := e.FromLog(logRest)
		if e.rejects {
			value = math.Round(value)
			logRest = math.Log(value)
		}
		terms, logs = append(terms, record.Given("later-samples", value)), append(logs, logRest)
	}
	log = numeric.LogSumExp(logs)
	return e.weight(key, log, record.Apply(e.Plus, terms...)), log
}
