package structure

import (
	"cmp"
	"slices"

	"bayespad/bayes/dag"
)

// Move adds an arc, or removes or reverses one that is there.
type Move struct {
	Kind          MoveKind
	Parent, Child int
	Gain          float64
}

// MoveKind is what a Move does.
type MoveKind string

// The kinds.
const (
	Add     MoveKind = "add"
	Remove  MoveKind = "remove"
	Reverse MoveKind = "reverse"
)

// Moves leads from one graph to another through graphs without cycles, the most gainful move first.
func (s *Scorer) Moves(from, to dag.Graph) (moves []Move) {
	for g := dag.Clone(from); ; {
		open := s.openMoves(g, to)
		slices.SortStableFunc(open, func(a, b Move) int { return cmp.Compare(b.Gain, a.Gain) })
		i := slices.IndexFunc(open, func(m Move) bool {
			_, err := dag.Order(m.Apply(g))
			return err == nil
		})
		switch {
		case len(open) == 0:
			return moves
		case i < 0: // every reversal is blocked by another, so one is made in two steps
			i = slices.IndexFunc(open, func(m Move) bool { return m.Kind == Reverse })
			open[i].Kind, open[i].Gain = Remove, -s.Worth(g, open[i].Parent, open[i].Child)
		}
		g, moves = open[i].Apply(g), append(moves, open[i])
	}
}

func (s *Scorer) openMoves(g, to dag.Graph) (open []Move) {
	for child := range g {
		for _, parent := range g[child] {
			if slices.Contains(to[parent], child) {
				open = append(
					open,
					Move{Kind: Reverse, Parent: parent, Child: child, Gain: -s.Worth(g, parent, child) - s.Worth(g, child, parent)},
				)
			} else if !slices.Contains(to[child], parent) {
				open = append(open, Move{Kind: Remove, Parent: parent, Child: child, Gain: -s.Worth(g, parent, child)})
			}
		}
		for _, parent := range to[child] {
			if !slices.Contains(g[child], parent) && !slices.Contains(g[parent], child) {
				open = append(open, Move{Kind: Add, Parent: parent, Child: child, Gain: -s.Worth(g, parent, child)})
			}
		}
	}
	return open
}

// Apply returns the graph after the move.
func (m Move) Apply(g dag.Graph) dag.Graph {
	g = slices.Clone(g)
	g[m.Child] = toggled(g[m.Child], m.Parent)
	if m.Kind == Reverse {
		g[m.Parent] = toggled(g[m.Parent], m.Child)
	}
	return g
}
