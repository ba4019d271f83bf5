package paramfit

import (
	"slices"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/work"
)

// Contrast is contrastive divergence. The model's expected counts, which need the partition function, give way to the
// counts of chains that start at the rows and run for a few sweeps of Gibbs sampling.
type Contrast struct {
	Sweeps, Batch int
	// Rate is the step for a gradient per row. With 0, each weight gets one that is safe for it.
	Rate float64
	// First is set to the batch of the first update.
	First         *Batch
	rowOperations float64
}

// Batch counts each entry in some rows, and at the ends of the chains that start from them.
type Batch struct {
	Observed, Sampled []float64
	// pseudo is Σ ln P(cell | all other cells), over the rows' known cells.
	pseudo float64
}

const (
	// fillingSweeps is how many sweeps draw a row's unknown cells, where those depend on each other.
	fillingSweeps = 10
	// divergent is the size of a weight that only too high a rate gives.
	divergent = 1e5
)

// Fit returns the average of the weights over the second half of the updates, which evens out their noise. The history
// is the log pseudo-likelihood of each batch, scaled to all the rows.
func (c *Contrast) Fit(job *work.Job, k *Markov) (Run[[]float64], error) {
	c.Batch = min(c.Batch, k.data.Rows)
	for v, size := range k.data.Sizes {
		c.rowOperations += float64(size*(20+4*len(k.holders[v]))) * (float64(c.Sweeps) + 3)
	}
	k.Tolerance, k.Restarts = 0, 0
	each := float64(c.Batch)*c.rowOperations + 10*float64(len(k.base))
	return search(job, &k.Settings, false, each, func(m *progress.Meter, _ int, source *random.Source) (Run[[]float64], error) {
		return c.climb(m, newChain(k, source))
	})
}

func (c *Contrast) climb(m *progress.Meter, chain *chain) (run Run[[]float64], err error) {
	k := chain.Markov
	run.Start, _ = k.start(0, chain.source)
	run.End, run.Random = slices.Clone(run.Start), true
	weights, steps := slices.Clone(run.Start), c.steps(k)
	for t := 0; ; t++ {
		chain.logs = k.Logs(weights)
		batch, err := c.draw(m, chain)
		if err != nil {
			return run, err
		}
		if run.History = append(run.History, batch.pseudo*float64(k.data.Rows)/float64(c.Batch)); t == 0 {
			c.First = batch
		}
		if t == k.Iterations {
			return run, nil
		}
		c.update(k, weights, steps, batch)
		for i, averaged := 0, float64(t+1-k.Iterations/2); averaged > 0 && i < len(weights); i++ {
			run.End[i] += (weights[i] - run.End[i]) / averaged
		}
		if !(slices.Max(weights) < divergent && slices.Min(weights) > -divergent) && c.Rate > 0 {
			return run, fault.InvalidInput.Because("weights-diverged").At("options", "learningRate")
		}
	}
}

// draw runs a chain from each row of a batch.
func (c *Contrast) draw(m *progress.Meter, chain *chain) (batch *Batch, err error) {
	batch = &Batch{Observed: chain.Vector(), Sampled: chain.Vector()}
	for i := 0; i < c.Batch && err == nil; i++ {
		row := i
		if rows := chain.data.Rows; c.Batch < rows {
			row = int(chain.source.Float64() * float64(rows))
		}
		if err = chain.contrast(row, c.Sweeps, batch); err == nil {
			err = m.Advance(c.rowOperations)
		}
	}
	return batch, err
}

// update takes one step. The penalty is applied at the step's end, so that it cannot overshoot 0.
func (c *Contrast) update(k *Markov, weights, steps []float64, batch *Batch) {
	for entry, owner := range k.Owners {
		if owner >= 0 {
			weights[owner] += steps[owner] * k.Values[entry] * (batch.Observed[entry] - batch.Sampled[entry]) / float64(c.Batch)
		}
	}
	for i := range weights {
		weights[i] /= 1 + 2*steps[i]*k.L2/float64(k.data.Rows)
	}
}

// steps returns each weight's rate. The curvature grows with the square of its values, and with the number of tables
// that pull on the same variable.
func (c *Contrast) steps(k *Markov) []float64 {
	steps := make([]float64, len(k.first))
	for i := range k.Shapes {
		crowd := 1
		for _, v := range k.Shapes[i].Scope {
			crowd = max(crowd, len(k.holders[v]))
		}
		values := k.Part(k.Values, i)
		if spread := slices.Max(values) - slices.Min(values); k.Potentials[i].Values != nil {
			steps[k.Potentials[i].Feature] += float64(float64(crowd) * spread * spread / 2)
			continue
		}
		for _, owner := range k.Owners[k.Starts[i]:k.Starts[i+1]] {
			if owner >= 0 {
				steps[owner] = float64(crowd) / 2
			}
		}
	}
	for i, curvature := range steps {
		if steps[i] = c.Rate; c.Rate == 0 && curvature > 1e-200 {
			steps[i] = 1 / curvature
		}
	}
	return steps
}
