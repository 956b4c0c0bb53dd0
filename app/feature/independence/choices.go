package independence

import (
	"cmp"
	"slices"

	"bayespad/app/project/choice"
	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
)

// The choices of the section: the two sides of the test, what it is given, and the node whose Markov blanket is drawn.
var (
	X       = choice.About("x")
	Y       = choice.About("y")
	Given   = choice.About("given")
	Blanket = choice.Node("blanket")
)

// SeparateIn is the test that a workspace has chosen.
func SeparateIn(w workspace.Workspace) Separate {
	return Separate{Model: w.Model, X: X.In(w.Choices), Y: Y.In(w.Choices), Given: Given.In(w.Choices)}
}

// Sides lists the nodes that are tested: the first and the last, until the user has chosen. Beyond the first of each side,
// a node that was added to both counts for X. The network must have a node.
func (q Separate) Sides() (xs, ys []drawing.NodeID) {
	x, y := cmp.Or(cmp.Or(q.X.Nodes()...), q.Network.Nodes[0].ID), cmp.Or(cmp.Or(q.Y.Nodes()...), q.Network.LastDrawn())
	moreX := slices.DeleteFunc(q.X.Nodes(), func(id drawing.NodeID) bool { return id == x || id == y })
	moreY := slices.DeleteFunc(q.Y.Nodes(), func(id drawing.NodeID) bool { return id == x || id == y || slices.Contains(moreX, id) })
	return slices.Insert(moreX, 0, x), slices.Insert(moreY, 0, y)
}
