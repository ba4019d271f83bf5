package paramfit

import (
	"math"
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/lbfgs"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/work"
)

// Potential is a table of a Markov network.
type Potential struct {
	Scope []int
	// Logs are the logarithms of its entries. They are nil if it has no numbers yet, or belongs to a feature.
	Logs  []float64
	Fixed bool
	// Values, unless nil, make it a part of a feature: its logarithms are that feature's weight times these.
	Values  []float64
	Feature int
}

// Markov learns a Markov network as a log-linear model: ln entry = base + weight × value. The features' weights come
// first, and then one for each entry of a table that is neither fixed nor 0, whose value is 1.
type Markov struct {
	*Layout
	Settings
	data       *Data
	Potentials []Potential
	// Owners has each entry's weight, or −1, and Values what that weight is multiplied by.
	Owners       []int32
	Values, base []float64
	// first are the weights that were given. They are padded to an even number.
	first []float64
	// rows holds the data, and blank one row in which nothing is known.
	rows, blank *Pool
}

// NewMarkov lays out a network whose features have these first weights.
func NewMarkov(job *work.Job, d Data, potentials []Potential, features []float64, settings Settings) (*Markov, error) {
	scopes := make([][]int, len(potentials))
	for i := range potentials {
		scopes[i] = potentials[i].Scope
	}
	layout, err := newLayout(job, d.Sizes, scopes)
	if err != nil {
		return nil, err
	}
	if err := job.Afford(work.Cost{Bytes: (entryBytes + lbfgs.Bytes(1)) * float64(layout.Starts[len(scopes)])}, "smaller-tables"); err != nil {
		return nil, fault.At(err, "model")
	}
	k := &Markov{Layout: layout, Settings: settings, data: &d, Potentials: potentials, Values: layout.Vector(), base: layout.Vector(), first: slices.Clone(features)}
	k.Owners = make([]int32, len(k.Values))
	for i := range potentials {
		p, start := &potentials[i], k.Starts[i]
		for entry := start; entry < k.Starts[i+1]; entry++ {
			given := 0.0
			if p.Logs != nil {
				given = p.Logs[entry-start]
			}
			switch {
			case p.Values != nil:
				k.Owners[entry], k.Values[entry] = int32(p.Feature), p.Values[entry-start]
			case p.Fixed || math.IsInf(given, -1):
				k.Owners[entry], k.base[entry] = -1, given
			default:
				k.Owners[entry], k.Values[entry], k.first = int32(len(k.first)), 1, append(k.first, given)
			}
		}
	}
	k.first = append(k.first, make([]float64, 2-len(k.first)%2)...)
	return k, nil
}

// Logs returns the logarithm of each entry under some weights.
func (k *Markov) Logs(weights []float64) []float64 {
	logs := slices.Clone(k.base)
	for entry, owner := range k.Owners {
		if owner >= 0 {
			logs[entry] = weights[owner] * k.Values[entry]
		}
	}
	return logs
}

// Idle returns a hidden variable on which no neighbour depends, or −1.
func (k *Markov) Idle(logs []float64) int { return k.Layout.Idle(k.data, logs, false) }

// Prepare plans the exact sums over the rows' gaps and over the whole network.
func (k *Markov) Prepare(job *work.Job) (err error) {
	if k.blank, err = newPool(job, k.Layout, &Data{Sizes: k.data.Sizes, Columns: make([][]int32, len(k.data.Sizes)), Rows: 1, AtRow: k.data.AtRow}); err == nil {
		k.rows, err = newPool(job, k.Layout, k.data)
	}
	return err
}

// Moments are what the log-likelihood and its gradient are made of.
type Moments struct {
	// Observed is how often each entry occurs in the rows, or is expected to, given them. Chances are the entries'
	// probabilities under the model.
	Observed, Chances []float64
	// LogZ is the logarithm of the partition function, over the variables that are in any table.
	LogZ, LogLikelihood float64
}

// Moments returns those under some weights. It needs Prepare.
func (k *Markov) Moments(weights []float64) (*Moments, error) { return k.moments(nil, k.Logs(weights)) }

func (k *Markov) moments(m *progress.Meter, logs []float64) (*Moments, error) {
	found := &Moments{Observed: k.Vector(), Chances: k.Vector()}
	total, err := k.rows.expect(m, logs, found.Observed)
	if err == nil {
		found.LogZ, err = k.blank.expect(m, logs, found.Chances)
	}
	found.LogLikelihood = total - float64(float64(k.data.Rows)*found.LogZ)
	for v, size := range k.data.Sizes { // a variable in no table is uniform
		for row := 0; len(k.holders[v]) == 0 && row < k.data.Rows; row++ {
			if k.data.State(row, v) != factor.Unobserved {
				found.LogLikelihood -= math.Log(float64(size))
			}
		}
	}
	return found, err
}

// Unseen returns a learned table that every row shows, and with an entry that none does, or −1. The best weight of
// that entry is −∞. It needs Prepare.
func (k *Markov) Unseen() int {
	for i := range k.Potentials {
		shown := k.Potentials[i].Values == nil && numeric.Sum(k.Part(k.rows.Known, i)) == float64(k.data.Rows)
		for entry := k.Starts[i]; shown && entry < k.Starts[i+1]; entry++ {
			if k.Owners[entry] >= 0 && k.rows.Known[entry] == 0 {
				return i
			}
		}
	}
	return -1
}

// loss returns minus the objective, apart from the L2 penalty, and overwrites its gradient: for each weight,
// Σ value × (expected − observed). The prior is SampleSize rows that are spread evenly over every table.
func (k *Markov) loss(m *progress.Meter, weights, gradient []float64) (loss, logLikelihood float64, err error) {
	logs := k.Logs(weights)
	found, err := k.moments(m, logs)
	if err != nil {
		return 0, 0, err
	}
	clear(gradient)
	loss, rows := float64(k.SampleSize*found.LogZ)-found.LogLikelihood, float64(k.data.Rows)+k.SampleSize
	for i := range k.Shapes {
		added := k.Added(k.Starts[i+1] - k.Starts[i])
		for entry := k.Starts[i]; entry < k.Starts[i+1]; entry++ {
			if owner := k.Owners[entry]; owner >= 0 {
				loss -= float64(added * logs[entry])
				gradient[owner] += float64(k.Values[entry] * (float64(rows*found.Chances[entry]) - found.Observed[entry] - added))
			}
		}
	}
	return loss, min(0, found.LogLikelihood), nil
}

// start returns the first weights of run r, and whether any is random. Those next to a hidden variable are, in a
// restart or where they have no numbers.
func (k *Markov) start(r int, source *random.Source) (weights []float64, guessed bool) {
	weights = slices.Clone(k.first)
	for i := range k.Potentials {
		p := &k.Potentials[i]
		if r == 0 && (p.Logs != nil || p.Values != nil && k.first[p.Feature] != 0 || !slices.ContainsFunc(p.Scope, k.data.IsHidden)) {
			continue
		}
		for entry := k.Starts[i]; entry < k.Starts[i+1]; entry++ {
			if owner := k.Owners[entry]; owner >= 0 && k.Values[entry] != 0 {
				weights[owner], guessed = (float64(2*source.Float64())-1)/max(1, math.Abs(k.Values[entry])), true
			}
		}
	}
	return weights, guessed
}

// Fit maximises the objective by L-BFGS on its exact gradient. It needs Prepare.
func (k *Markov) Fit(job *work.Job) (Run[[]float64], error) {
	weights, guessed := k.start(0, random.New(k.Seed, 0))
	each := 1.5*(k.rows.operations()+k.blank.operations()) + lbfgs.Operations(float64(len(weights)))
	run, err := search(job, &k.Settings, guessed || k.Idle(k.Logs(weights)) >= 0, each, k.climb)
	run.Random = run.Random || guessed
	return run, err
}

// scales guesses the inverse of each weight's curvature from Σ count × value².
func (k *Markov) scales() []float64 {
	scales := slices.Repeat([]float64{2*k.L2 + 1e-100}, len(k.first))
	for i := range k.Shapes {
		unknown := float64(k.data.Rows) + k.SampleSize - numeric.Sum(k.Part(k.rows.Known, i))
		for entry, each := k.Starts[i], 1+unknown/float64(k.Starts[i+1]-k.Starts[i]); entry < k.Starts[i+1]; entry++ {
			if owner := k.Owners[entry]; owner >= 0 {
				scales[owner] += float64((k.rows.Known[entry] + each) * k.Values[entry] * k.Values[entry])
			}
		}
	}
	for i, curvature := range scales {
		scales[i] = 1 / curvature
	}
	return scales
}

func (k *Markov) climb(m *progress.Meter, r int, source *random.Source) (run Run[[]float64], err error) {
	run.Start, _ = k.start(r, source)
	run.End = slices.Clone(run.Start)
	var tried []float64 // the log-likelihood at the start, and at the last trial of each iteration
	problem := lbfgs.Problem{L2: k.L2, Scales: k.scales(), Iterations: k.Iterations, Tolerance: k.Tolerance}
	problem.Smooth = func(weights, gradient []float64, iteration int) (float64, error) {
		loss, logLikelihood, err := k.loss(m, weights, gradient)
		tried = append(tried[:min(len(tried), iteration+1)], logLikelihood)
		return loss, err
	}
	found, err := problem.Minimize(run.End)
	if err != nil {
		return run, err
	}
	run.History = []float64{tried[0]}
	for i := 1; i < len(found.History); i++ {
		if run.History = append(run.History, run.History[i-1]); found.History[i] != found.History[i-1] {
			run.History[i] = tried[i]
		}
	}
	run.Converged, run.objective = found.Converged, -found.History[len(found.History)-1]
	return run, nil
}
