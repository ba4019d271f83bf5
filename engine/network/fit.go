package network

import (
	"cmp"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/paramfit"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// FitMethod is a way of learning a network's numbers.
type FitMethod string

// The ways. The first two are for Bayesian networks, and the others for Markov networks.
const (
	Counting              FitMethod = "counting"
	EM                    FitMethod = "em"
	Gradient              FitMethod = "gradient"
	ContrastiveDivergence FitMethod = "contrastive-divergence"
)

// FitOptions are the options of [Network.FitParameters].
type FitOptions struct {
	// Pseudocount is added to the count of each entry of a Bayesian network's tables. Default: 0.
	Pseudocount float64
	// EquivalentSampleSize is a number of imagined rows, which are spread evenly over each table. Default: 0.
	EquivalentSampleSize float64
	// L2 is the penalty on Σw², over the weights of sigmoids, of features, and the logarithms of a Markov network's
	// values. Default: 0.
	L2 float64
	// Fixed lists what keeps its numbers: variables of a Bayesian network by name, or factors by their index.
	Fixed []data.Value
	// Features are learned beside a Markov network's factors, with one weight for each name.
	Features []Feature
	// Method is "gradient" or "contrastive-divergence" for a Markov network. Default: "gradient". A Bayesian network
	// is learned by "counting", which refuses gaps, or by "em". Default: counting if the table allows it.
	Method FitMethod
	// Iterations is the most updates in a run. Default: 1000, or as many as maxOperations allows, down to 20.
	Iterations *int
	// Tolerance ends a run once an update of EM, or five along the gradient, gain less than this share of the
	// objective, or of 1 if that is larger. With 0, it runs all the iterations. Default: 1e-8.
	Tolerance *float64
	// Restarts is the number of further runs, from random starts that keep the model's zeros. The best is returned.
	// Default: 4 where the model gives a hidden variable no numbers that tell its states apart, and otherwise 0.
	Restarts *int
	// Sweeps is the length of each chain of contrastive divergence. Default: 1.
	Sweeps *int
	// BatchSize is the number of rows that each of its updates draws. A smaller table is used whole. Default: 100.
	BatchSize *int
	// LearningRate multiplies its gradient per row. Default: for each weight, a rate that suits its tables.
	LearningRate *float64
	// Seed fixes the random starts and the chains. Default: 0.
	Seed int64
	// Explain adds trace: the counting, or the first update, in up to 20,000 steps. It changes no answer.
	Explain bool
}

// Fit is the result of [Network.FitParameters].
type Fit struct {
	// Model is the network with what was learned, and with all its states spelled out.
	Model Spec
	// LogLikelihood is that of the known cells under that model. It is null only after contrastive divergence, where
	// the network is too dense for it.
	LogLikelihood *float64 `pgm:"nullable"`
	// Method is the one that was used.
	Method FitMethod
	// History is the log-likelihood before the first update and after each. Without a prior it never falls. Under
	// contrastive divergence it is the log pseudo-likelihood, estimated from each batch.
	History []float64
	// Converged is false if the iterations ran out, as they always do under contrastive divergence.
	Converged bool
	// Hidden names the variables that have no column, or only empty cells.
	Hidden []string
	// Weights has that of each feature. It is there with the option features.
	Weights data.Named[float64] `pgm:"optional"`
	// Runs has the log-likelihood that each run reached. It is there with restarts.
	Runs []float64 `pgm:"optional"`
	// Seed is the seed, if any randomness was used.
	Seed *int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// FitParameters learns the network's numbers from a table, whose columns are matched to the variables by name. The
// network itself does not change. The result's Model is a [BayesSpec] or a [MarkovSpec], as the network is.
func (n *Network) FitParameters(job *work.Job, table *data.Table, options FitOptions) (Fit, error) {
	f := &fitting{job: job, table: table, options: &options}
	if err := cmp.Or(f.readSettings(), f.refuseStrayOptions(n.IsMarkov())); err != nil {
		return Fit{}, err
	}
	if err := f.readRows(n); err != nil {
		return Fit{}, err
	}
	learn := f.learnBayes
	if n.IsMarkov() {
		learn = f.learnMarkov
	}
	if err := learn(); err != nil {
		return Fit{}, err
	}
	return f.result, nil
}

// fitting is one call of FitParameters. Its network has all its states spelled out.
type fitting struct {
	*Network
	job      *work.Job
	table    *data.Table
	options  *FitOptions
	settings paramfit.Settings
	rows     paramfit.Data
	result   Fit
}

// largestSetting keeps sums and squares finite.
const largestSetting = 1e15

func (f *fitting) readSettings() error {
	o, s := f.options, &f.settings
	*s = paramfit.Settings{Pseudocount: o.Pseudocount, SampleSize: o.EquivalentSampleSize, L2: o.L2, Tolerance: *cmp.Or(o.Tolerance, new(1e-8)), Seed: o.Seed}
	var errs [3]error
	s.Iterations, errs[0] = check.Count(o.Iterations, "iterations", 1000, 0)
	s.Restarts, errs[1] = check.Count(o.Restarts, "restarts", -1, 0)
	if s.Pseudocount > 0 && s.SampleSize > 0 {
		errs[2] = fault.InvalidInput.Because("only-one", "fields", []string{"pseudocount", "equivalentSampleSize"}).At("options")
	}
	return cmp.Or(cmp.Or(errs[:]...), fault.At(cmp.Or(check.Range(s.Pseudocount, 0, largestSetting, "pseudocount"), check.Range(s.L2, 0, largestSetting, "l2"),
		check.Range(s.SampleSize, 0, largestSetting, "equivalentSampleSize"), check.Range(s.Tolerance, 0, 1, "tolerance")), "options"))
}

// refuseStrayOptions refuses those that the method would ignore.
func (f *fitting) refuseStrayOptions(markov bool) error {
	o, methods := f.options, []FitMethod{Counting, EM}
	if markov {
		methods = []FitMethod{Gradient, ContrastiveDivergence}
	}
	if err := check.Choice(o.Method, "method", methods...); err != nil {
		return err
	}
	sampled := o.Method == ContrastiveDivergence
	for _, option := range []struct {
		name    string
		isStray bool
		methods []string
	}{
		{"pseudocount", markov && o.Pseudocount > 0, []string{"counting", "em"}},
		{"features", !markov && o.Features != nil, []string{"gradient", "contrastive-divergence"}},
		{"equivalentSampleSize", sampled && o.EquivalentSampleSize > 0, []string{"counting", "em", "gradient"}},
		{"tolerance", sampled && o.Tolerance != nil && *o.Tolerance > 0, []string{"em", "gradient"}},
		{"restarts", sampled && f.settings.Restarts > 0, []string{"em", "gradient"}},
		{"sweeps", !sampled && o.Sweeps != nil, []string{"contrastive-divergence"}},
		{"batchSize", !sampled && o.BatchSize != nil, []string{"contrastive-divergence"}},
		{"learningRate", !sampled && o.LearningRate != nil, []string{"contrastive-divergence"}},
	} {
		if option.isStray {
			return fault.InvalidInput.Because("only-for-fit-methods", "methods", option.methods).At("options", option.name)
		}
	}
	return nil
}

// readFixed marks the members of a domain that keep their numbers, which they must have.
func (f *fitting) readFixed(members data.Domain, hasNumbers func(int) bool) ([]bool, error) {
	fixed := make([]bool, members.Len())
	for i, value := range f.options.Fixed {
		member, err := members.Index(data.Name(value.String()))
		if err == nil && !hasNumbers(member) {
			err = fault.InvalidInput.Because("nothing-to-fix", "name", value.String())
		}
		if err != nil {
			return nil, fault.At(err, "options", "fixed", i)
		}
		fixed[member] = true
	}
	return fixed, nil
}

// report fills in how a run went. Idle is a hidden variable that it did not learn, or −1.
func report[P any](f *fitting, run *paramfit.Run[P], method FitMethod, idle int) {
	r := &f.result
	r.Method, r.History, r.Converged, r.Runs = method, run.History, run.Converged, run.Reached
	if r.LogLikelihood = new(run.History[len(run.History)-1]); run.Random {
		r.Seed = &f.options.Seed
	}
	if updates := len(run.History) - 1; !run.Converged && f.settings.Tolerance > 0 && updates > 0 && method != ContrastiveDivergence {
		f.job.Warn(fault.Warning("updates-not-converged", "iterations", updates).At("options", "iterations"))
	}
	if idle >= 0 {
		f.job.Warn(fault.Warning("hidden-idle", "variable", f.variables.Names()[idle]).At("model", "variables", idle))
	}
}
