// Package render writes a network for a report or for another program. In every
// format, users' names stay text.
package render

import (
	"fmt"
	"strings"

	"bayespad/app/present/diagram"
	"bayespad/bayes/netfile"
)

// Network is what is exported.
type Network struct {
	*netfile.File
	// Beliefs, if set, has each node's marginal as logarithms. Observed has its state, or is negative.
	Beliefs  [][]float64
	Observed []int
}

func (n Network) boxes() []diagram.Box {
	boxes := make([]diagram.Box, len(n.Variables))
	for node, at := range n.Positions {
		boxes[node] = diagram.NodeBox(diagram.Point{X: at[0], Y: at[1]}, len(n.Variables[node].States))
	}
	return boxes
}

// text is a file in the making.
type text struct{ strings.Builder }

func (t *text) line(format string, args ...any) { _, _ = fmt.Fprintf(t, format+"\n", args...) }

func mapped(items []string, change func(string) string) []string {
	changed := make([]string, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
