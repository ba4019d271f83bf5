package paramfit

import (
	"math"
	"slices"

	"pgmkit/engine/internal/factor"
	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/progress"
	"pgmkit/engine/internal/random"
	"pgmkit/engine/work"
)

// Node is a variable of a Bayesian network.
type Node struct {
	Parents []int
	// Table is flat. It is nil if the node has a gate, or no numbers yet.
	Table []float64
	Gate  *factor.Gate
	Fixed bool
}

// isBlank reports whether the node has no numbers to start from. A gate of zeros only says which kind it is.
func (n *Node) isBlank() bool {
	if n.Gate == nil {
		return n.Table == nil
	}
	return !n.Fixed && n.Gate.Base == 0 && !slices.ContainsFunc(n.Gate.Terms, func(x float64) bool { return x != 0 })
}

// Bayes learns a Bayesian network. Table v is that of variable v.
type Bayes struct {
	*Pool
	Settings
	given []Node
	// Causes has, for each row of a gate's table, the terms that count in it: 0 is the base, and k the kth parent.
	Causes [][][]int32
}

// NewBayes arranges the data for a network.
func NewBayes(job *work.Job, d Data, nodes []Node, settings Settings) (*Bayes, error) {
	b := &Bayes{Settings: settings, given: nodes, Causes: make([][][]int32, len(nodes))}
	d.Sizes, d.Columns = slices.Clip(d.Sizes), slices.Clip(d.Columns)
	scopes := make([][]int, len(nodes))
	for v := range nodes {
		scopes[v] = append(slices.Clip(nodes[v].Parents), v)
		if nodes[v].Gate != nil && d.showsAll(scopes[v]) {
			// Its table needs only the rows that occur, so one new variable stands for all the parents.
			b.Causes[v] = d.joinParents(nodes[v].Parents)
			scopes[v] = []int{len(d.Sizes) - 1, v}
		}
	}
	layout, err := newLayout(job, d.Sizes, scopes)
	if err != nil {
		return nil, err
	}
	for v := range nodes {
		if nodes[v].Gate != nil && b.Causes[v] == nil {
			b.Causes[v] = allCauses(len(nodes[v].Parents))
		}
	}
	b.Pool, err = newPool(job, layout, &d)
	return b, err
}

// Fit returns the likeliest nodes: at once if the data are complete, and otherwise by EM.
func (b *Bayes) Fit(job *work.Job) (run Run[[]Node], err error) {
	guessed, each := false, b.operations()
	for v := range b.given {
		guessed = guessed || b.given[v].isBlank() && b.touchesHidden(v)
		each += usualIterations * gateOperations(b.Causes[v])
	}
	if !b.IsComplete() {
		unguided := guessed || b.Idle(b.Logs(b.start(0, nil))) >= 0 // without a guess, the start draws nothing
		run, err = search(job, &b.Settings, unguided, each, b.climb)
		run.Random = run.Random || guessed
		return run, err
	}
	if err = job.Afford(work.Cost{Operations: each}, "shorter-fit"); err != nil {
		return run, err
	}
	run.Start, run.Converged = b.start(0, nil), true
	if run.End, err = b.maximize(progress.New(job, each, 1), run.Start, b.Known); err == nil {
		run.History = []float64{weighted(b.Known, b.Logs(run.End))}
	}
	return run, err
}

// Idle returns a hidden variable on which no child depends, or −1.
func (b *Bayes) Idle(logs []float64) int { return b.Layout.Idle(b.data, logs, true) }

func (b *Bayes) touchesHidden(v int) bool {
	return slices.ContainsFunc(b.Shapes[v].Scope, b.data.IsHidden)
}

// start returns the first nodes of run r. The first run takes the numbers that were given. Without any, a node starts
// from the rows that show it in full or, next to a hidden variable, at random.
func (b *Bayes) start(r int, source *random.Source) []Node {
	nodes := slices.Clone(b.given)
	for v := range nodes {
		node := &nodes[v]
		guess := r > 0 || b.touchesHidden(v)
		switch {
		case node.Fixed || r == 0 && !node.isBlank():
		case node.Gate != nil && guess:
			node.Gate = randomGate(node.Gate, source)
		case node.Gate != nil:
			node.Gate = neutralGate(node.Gate)
		case guess:
			weights := make([]float64, len(b.Part(b.Known, v)))
			for i := range weights {
				if node.Table == nil || node.Table[i] > 0 {
					weights[i] = 0.1 + source.Float64()
				}
			}
			node.Table = estimate(weights, b.data.Sizes[v], 0)
		default:
			node.Table = estimate(b.Part(b.Known, v), b.data.Sizes[v], 1)
		}
	}
	return nodes
}

// climb is EM.
func (b *Bayes) climb(m *progress.Meter, r int, source *random.Source) (run Run[[]Node], err error) {
	run.Start = b.start(r, source)
	run.End = run.Start
	counts := b.Vector()
	for {
		logs, before := b.Logs(run.End), run.objective
		logLikelihood, err := b.expect(m, logs, counts)
		if err != nil {
			return run, err
		}
		run.History, run.objective = append(run.History, min(0, logLikelihood)), logLikelihood+b.logPrior(run.End, logs)
		run.Converged = len(run.History) > 1 && math.Abs(run.objective-before) < b.Tolerance*max(1, math.Abs(run.objective))
		if run.Converged || len(run.History) > b.Iterations {
			return run, nil
		}
		if run.End, err = b.maximize(m, run.End, counts); err != nil {
			return run, err
		}
	}
}

// Counts returns the expected count of each entry under some nodes.
func (b *Bayes) Counts(nodes []Node) ([]float64, error) {
	if b.IsComplete() {
		return b.Known, nil
	}
	counts := b.Vector()
	_, err := b.expect(nil, b.Logs(nodes), counts)
	return counts, err
}

// Logs returns the logarithm of each entry.
func (b *Bayes) Logs(nodes []Node) []float64 {
	logs := b.Vector()
	for v := range nodes {
		part := b.Part(logs, v)
		for i, p := range nodes[v].Table {
			part[i] = numeric.Log(p)
		}
		if gate := nodes[v].Gate; gate != nil {
			terms := linearTerms(gate)
			for row, causes := range b.Causes[v] {
				part[2*row], part[2*row+1] = gateLogs(gate.NoisyOr, total(terms, causes))
			}
		}
	}
	return logs
}

func (b *Bayes) logPrior(nodes []Node, logs []float64) (sum float64) {
	for v := range nodes {
		switch added := b.Added(len(nodes[v].Table)); {
		case nodes[v].Fixed:
		case nodes[v].Gate != nil:
			sum += b.gateLogPrior(nodes[v].Gate)
		case added > 0:
			sum += float64(added * numeric.Sum(b.Part(logs, v)))
		}
	}
	return sum
}

// Maximize returns the nodes that best explain the counts.
func (b *Bayes) Maximize(old []Node, counts []float64) []Node {
	nodes, _ := b.maximize(nil, old, counts) // only a meter can stop it
	return nodes
}

func (b *Bayes) maximize(m *progress.Meter, old []Node, counts []float64) (nodes []Node, err error) {
	nodes = slices.Clone(old)
	for v := 0; v < len(nodes) && err == nil; v++ {
		switch part := b.Part(counts, v); {
		case nodes[v].Fixed:
		case nodes[v].Gate != nil:
			nodes[v].Gate, err = b.fitGate(m, nodes[v].Gate, b.Causes[v], part)
		default:
			nodes[v].Table = estimate(part, b.data.Sizes[v], b.Added(len(part)))
		}
	}
	return nodes, err
}

// estimate returns (count + added) / (the row's total + width × added). A row with nothing in it is uniform.
func estimate(counts []float64, width int, added float64) []float64 {
	table := make([]float64, 0, len(counts))
	for row := range slices.Chunk(counts, width) {
		sum := numeric.Sum(row) + float64(float64(width)*added)
		for _, count := range row {
			if sum > 0 {
				table = append(table, (count+added)/sum)
			} else {
				table = append(table, 1/float64(width))
			}
		}
	}
	return table
}
