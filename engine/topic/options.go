package topic

import (
	"cmp"
	"math"

	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/work"
)

// Method is a way to learn topics.
type Method string

// The methods.
const (
	Gibbs       Method = "gibbs"
	Variational Method = "variational"
)

// FitOptions are the options of [Fit].
type FitOptions struct {
	// Topics is the number of topics.
	Topics int `pgm:"required"`
	// Alpha is the Dirichlet prior of each document's mixture, from 1e-6 to 1e6. The smaller it is, the fewer topics a
	// document has. Default: 0.1.
	Alpha *float64
	// Beta is that of each topic's words. The smaller it is, the fewer words a topic has. Default: 0.01.
	Beta *float64
	// Method is collapsed Gibbs sampling or variational EM. Default: "gibbs".
	Method Method
	// StopWords are left out.
	StopWords []string
	// MinCount leaves out the words that occur fewer times in all. Default: 1.
	MinCount *int
	// Start has the index of a first topic for each word that is kept, in a list for each document. Default: random.
	Start [][]int
	// Iterations is the number of sweeps, or the most updates of variational EM. Default: 500 sweeps, or 200 updates.
	Iterations *int
	// Tolerance stops variational EM once two updates each raise the ELBO by less than this share of it, and the second
	// by no more than the first. With 0, it runs all the iterations, as Gibbs sampling always does. Default: 1e-5.
	Tolerance *float64
	// Restarts is the number of runs after the first, from random starts. The one whose history ends highest is
	// returned. Default: 0.
	Restarts *int
	// Seed fixes the random numbers. Default: 0.
	Seed int64
	// Top is the number of topWords of each topic. Default: 10.
	Top *int
	// Curve adds perplexities, which takes longer.
	Curve bool
	// Assignments adds the topic of each word.
	Assignments bool
	// Explain adds trace: the first iteration, in up to 20,000 steps. It changes no answer.
	Explain bool
}

// problem is a corpus with checked options.
type problem struct {
	*corpus
	topics, iterations, runs, top int
	alpha, beta, tolerance        float64
	variational                   bool
	start                         []int32
	// meter counts the tokens of each document, and one more.
	meter *progress.Meter
}

// usualRounds is about how many times over an update of variational EM does the work of a sweep.
const usualRounds = 10

func newProblem(job *work.Job, documents Documents, o *FitOptions) (*problem, error) {
	p := &problem{
		topics: o.Topics, variational: o.Method == Variational,
		alpha: *cmp.Or(o.Alpha, new(0.1)), beta: *cmp.Or(o.Beta, new(0.01)), tolerance: *cmp.Or(o.Tolerance, new(1e-5)),
	}
	if p.iterations = 500; p.variational {
		p.iterations = 200
	}
	var errs [5]error
	var minCount int
	_, errs[0] = check.Count(&o.Topics, "topics", 0, 1)
	p.iterations, errs[1] = check.Count(o.Iterations, "iterations", p.iterations, 0)
	p.runs, errs[2] = check.Count(o.Restarts, "restarts", 0, 0)
	p.top, errs[3] = check.Count(o.Top, "top", 10, 0)
	minCount, errs[4] = check.Count(o.MinCount, "minCount", 1, 1)
	p.runs++
	err := cmp.Or(cmp.Or(errs[:]...), check.Choice(o.Method, "method", Gibbs, Variational), check.Range(p.tolerance, 0, 1, "options", "tolerance"),
		fault.At(checkPrior(p.alpha, fault.InvalidInput), "options", "alpha"), fault.At(checkPrior(p.beta, fault.InvalidInput), "options", "beta"))
	if err != nil {
		return nil, err
	}
	if p.corpus, err = index(documents); err != nil {
		return nil, err
	}
	given := len(p.words)
	p.prune(o.StopWords, minCount)
	switch {
	case given == 0:
		return nil, fault.InvalidInput.Because("no-words").At("documents")
	case p.size() == 0:
		return nil, fault.InvalidInput.Because("no-words-left", "minCount", minCount).At("documents")
	case p.longest == 1:
		job.Warn(fault.Warning("one-word-documents").At("documents"))
	case p.len() == 1 && p.topics > 1:
		job.Warn(fault.Warning("one-document").At("documents"))
	}
	return p, cmp.Or(fault.At(p.readStart(o.Start), "options", "start"), p.afford(job, o))
}

func (p *problem) readStart(start [][]int) error {
	if start != nil && len(start) != p.len() {
		return fault.InvalidInput.Because("start-for-documents", "found", len(start), "expected", p.len())
	}
	for d, topics := range start {
		if expected := len(p.tokens.Bag(d)); len(topics) != expected {
			return fault.InvalidInput.Because("start-for-words", "found", len(topics), "expected", expected).At(d)
		}
		for i, topic := range topics {
			if topic < 0 || topic >= p.topics {
				return fault.InvalidInput.Because("out-of-range", "found", topic, "least", 0, "most", p.topics-1).At(d, i)
			}
			p.start = append(p.start, int32(topic))
		}
	}
	return nil
}

// afford prices the fit and sets its meter. One that may stop by itself is cut to the limit, if that leaves 30 updates.
func (p *problem) afford(job *work.Job, o *FitOptions) error {
	bytes := p.bytes(p.topics, 10)
	if o.Assignments {
		bytes += assignmentBytes * float64(p.size())
	}
	if err := job.Afford(work.Cost{Bytes: bytes}, "fewer-topics"); err != nil {
		return err
	}
	each := 3*(float64(p.topics)+4)*float64(p.size()+p.len()) + 1000
	if p.variational {
		each *= usualRounds
	}
	each *= float64(p.runs)
	if p.variational && p.tolerance > 0 {
		p.iterations = int(min(float64(p.iterations), max(30, math.Floor(job.Operations()/each)-1)))
	}
	passes := float64(p.iterations) + 1
	units := float64(p.runs) * float64(p.size()+p.len())
	p.meter = progress.New(job, units*float64(p.iterations), each/units)
	return job.Afford(work.Cost{Bytes: bytes + 64*passes, Operations: each * passes}, "fewer-updates")
}
