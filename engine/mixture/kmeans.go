package mixture

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/kmeans"
	"pgmkit/engine/internal/mixsheet"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
)

// Seeding is a way of starting k-means.
type Seeding string

// The ways.
const (
	// PlusPlus spreads the centers out.
	PlusPlus Seeding = "k-means++"
	// AnyPoints takes different points at random.
	AnyPoints Seeding = "points"
)

// KMeansOptions are the options of [KMeans].
type KMeansOptions struct {
	// K is the number of clusters. Default: that of start.
	K *int
	// Start has the first centers, K×D.
	Start []Vector
	// Init is how a run starts without them: from "k-means++", or from any different "points". Default: "k-means++".
	Init Seeding
	// Restarts is the number of runs after the first, each from a random start. The least inertia is returned.
	// Default: 9, or 0 with start.
	Restarts *int
	// Iterations is the most updates in a run. Default: 300, or as many as maxOperations allows, down to 20.
	Iterations *int
	// Tolerance ends a run once an update lowers the inertia by less than this share of it, or moves no point to another
	// cluster. With 0, it runs all the iterations. Default: 1e-6.
	Tolerance *float64
	CommonOptions
}

// KMeansResult is the result of [KMeans].
type KMeansResult struct {
	// Centers is K×D.
	Centers [][]float64
	// Labels has each point's nearest center, from 0.
	Labels []int32
	// Sizes has the number of points in each cluster.
	Sizes []int
	// Inertia is the sum of the squared distances from each point to its center.
	Inertia float64
	// History is the inertia before the first update and after each. It never rises.
	History []float64
	// Converged is false if the iterations ran out.
	Converged bool
	// Columns names the coordinates, if the points did.
	Columns []string `pgm:"optional"`
	// Snapshots has the centers at each entry of history. It is there with the option snapshots.
	Snapshots [][][]float64 `pgm:"optional"`
	// Runs has the inertia that each run reached. It is there with restarts.
	Runs []float64 `pgm:"optional"`
	// Seed is the seed of the random starts, if there were any.
	Seed *int64
	// Trace holds the worked steps. It is there with the option explain.
	Trace *trace.Trace
}

// clusterer is a checked call of [KMeans].
type clusterer struct {
	kmeans.Space
	options                        *KMeansOptions
	columns                        []string
	start                          []float64
	k, restarts, iterations, watch int
	tolerance                      float64
}

func (c *clusterer) read(job *work.Job, table *data.Table) (err error) {
	o, restarts := c.options, 9
	if o.Start != nil {
		restarts = 0
	}
	var errs [5]error
	c.k, errs[0] = groups(o.K, "k", len(o.Start))
	c.restarts, errs[1] = check.Count(o.Restarts, "restarts", restarts, 0)
	c.iterations, errs[2] = check.Count(o.Iterations, "iterations", 0, 0)
	c.watch, errs[3] = check.Count(o.ExplainUpdate, "explainUpdate", 1, 1)
	c.tolerance, errs[4] = amount(o.Tolerance, 1e-6, 0, "tolerance")
	if err = cmp.Or(cmp.Or(errs[:]...), check.Choice(o.Init, "init", PlusPlus, AnyPoints)); err != nil {
		return err
	}
	if c.Points, c.columns, err = readTraining(job, table, o.Columns, c.k, "k"); err != nil {
		return err
	}
	for row := 0; c.Seen < table.Len(); row++ {
		if !slices.ContainsFunc(c.All.Row(row), numeric.IsKnown) {
			return fault.At(table.AtRow(fault.InvalidInput.Because("point-without-coordinates"), row), "points")
		}
	}
	for k, center := range o.Start {
		if err := readVector(center, c.All.Columns, -largest, "start", k); err != nil {
			return err
		}
		c.start = append(c.start, center...)
	}
	return nil
}

// best makes each run, and returns the one of least inertia and the inertia of each.
func (c *clusterer) best(job *work.Job) (best *kmeans.Run, inertias []float64, err error) {
	n, k, d, runs := float64(c.All.Len()), float64(c.k), float64(c.All.Columns), float64(c.restarts+1)
	pass, seeding := passOverhead*k+n*(k*(d+2)+4*d+20), 1+kmeans.Candidates*k
	if c.options.Iterations == nil {
		c.iterations = affordable(job, 300, runs, 2+kmeans.Candidates, pass)
	}
	updates := float64(c.iterations + 1)
	cost := work.Cost{Bytes: n*(16*d+80) + updates*(48*k*d+100*k) + 2048*k, Operations: runs * (updates + kmeans.Candidates) * pass}
	if err = job.Afford(cost, "fewer-groups"); err != nil {
		return nil, nil, err
	}
	meter := newMeter(job, c.Points, runs*(updates+seeding), pass)
	for index := range c.restarts + 1 {
		centres, run := c.start, (*kmeans.Run)(nil)
		if index > 0 || centres == nil {
			centres, err = c.Start(c.k, c.options.Init != AnyPoints, rand.New(random.New(c.options.Seed, index)))
		}
		if err == nil {
			run, err = c.Lloyd(centres, c.iterations, c.tolerance)
		}
		if err != nil {
			return nil, nil, err
		}
		if inertias = append(inertias, run.Inertia); best == nil || run.Inertia < best.Inertia*(1-1e-12) {
			best = run
		}
		meter.Done = max(meter.Done, float64(index+1)*(updates+seeding))
	}
	return best, inertias, nil
}

// KMeans divides points into clusters by Lloyd's algorithm.
func KMeans(job *work.Job, points *data.Table, options KMeansOptions) (KMeansResult, error) {
	c := &clusterer{options: &options}
	err := c.read(job, points)
	if err == nil && options.Explain {
		err = mixsheet.Afford(job, c.All, c.k, 1)
	}
	if err != nil {
		return KMeansResult{}, err
	}
	run, inertias, err := c.best(job)
	if err != nil {
		return KMeansResult{}, err
	}
	rows := func(centres []float64) [][]float64 { return numeric.Rows(centres, c.k, c.All.Columns, c.All.Columns) }
	result := KMeansResult{Centers: rows(run.Centres), Labels: run.Labels, Sizes: run.Sizes, Inertia: run.Inertia, History: run.History, Converged: run.Converged, Columns: c.columns}
	if c.restarts > 0 {
		result.Runs = inertias
	}
	if c.restarts > 0 || c.start == nil {
		result.Seed = &options.Seed
	}
	for i := 0; options.Snapshots && i < len(run.Course); i++ {
		result.Snapshots = append(result.Snapshots, rows(run.Course[i]))
	}
	if !run.Converged && c.tolerance > 0 && c.iterations > 0 {
		job.Warn(fault.Warning("clusters-not-converged", "iterations", c.iterations))
	}
	if empty := slices.Index(run.Sizes, 0); empty >= 0 {
		job.Warn(fault.Warning("empty-cluster", "index", empty).At("centers", empty))
	}
	if options.Explain {
		result.Trace, err = mixsheet.KMeans(&c.Space, run, c.watch)
	}
	return result, err
}
