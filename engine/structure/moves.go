package structure

import (
	"pgmkit/engine/internal/dagsearch"
	"pgmkit/engine/internal/numeric"
)

// MoveKind is what a move does to the graph.
type MoveKind string

// The kinds of move.
const (
	// Add adds the arc.
	Add MoveKind = "add"
	// Remove removes it.
	Remove MoveKind = "remove"
	// Reverse turns it round, so that it ends at from.
	Reverse MoveKind = "reverse"
	// Join adds an undirected edge to a tree.
	Join MoveKind = "join"
	// Separate removes an edge whose ends tested as independent.
	Separate MoveKind = "separate"
	// Orient makes an edge into the arc.
	Orient MoveKind = "orient"
	// Drop removes an edge or an arc that the constraints leave no room for.
	Drop MoveKind = "drop"
)

// ArcReason says why an edge got its direction.
type ArcReason string

// The reasons.
const (
	// Collider is for from → to ← via, where to is not in the set that separated the other two.
	Collider ArcReason = "collider"
	// Propagated is for an arc whose reverse would force a cycle or a new v-structure, by Meek's rules.
	Propagated ArcReason = "propagated"
	// Constrained is for an arc that is required, or whose reverse is forbidden.
	Constrained ArcReason = "constrained"
	// Chosen is for an edge that the data leave open.
	Chosen ArcReason = "chosen"
	// FromRoot is for an arc of a tree whose root is via.
	FromRoot ArcReason = "from-root"
)

var (
	moveKinds = [...]MoveKind{Add, Remove, Reverse, Join, Separate, Orient, Drop}
	reasons   = [...]ArcReason{1: Propagated, Propagated, Propagated, Propagated, Collider, Constrained, Chosen, FromRoot}
)

// SearchMove is one change to the graph.
type SearchMove struct {
	// Kind is what it does.
	Kind MoveKind
	// From is the tail of the arc, or one end of the edge.
	From string
	// To is the other end.
	To string
	// Change is the rise in the score by "add", "remove" or "reverse". For "join" it is the mutual information.
	Change *float64
	// Given names the variables that were held fixed, for "separate".
	Given []string `pgm:"optional"`
	// PValue is that of its test.
	PValue *float64
	// Reason is that for "orient".
	Reason *ArcReason
	// Via names the other variables that the reason is about.
	Via []string `pgm:"optional"`
}

func (s *sample) nameMoves(moves []dagsearch.Move) []SearchMove {
	named := make([]SearchMove, len(moves))
	for i := range moves {
		move, out := &moves[i], &named[i]
		out.Kind, out.From, out.To = moveKinds[move.Kind], s.names[move.From], s.names[move.To]
		switch move.Kind {
		case dagsearch.Separate:
			out.Given, out.PValue = numeric.Pick(s.names, move.Test.Given), &move.Test.PValue
		case dagsearch.Orient:
			out.Reason, out.Via = new(reasons[move.Reason]), numeric.Pick(s.names, move.Via)
		case dagsearch.Drop:
		default:
			out.Change = &move.Change
		}
	}
	return named
}
