package model

import (
	"slices"

	"bayespad/app/project/drawing"
	"bayespad/bayes"
)

// Truth gives each row of the table that the data was sampled from. It is nil unless the
// table is learned, and the true network gives the node the same parents.
func (t *NodeTable) Truth() func(row int) []float64 {
	network := t.Bound.Model.Network.Truth
	if t.trueRow != nil || network == nil || !t.Origin.FromData {
		return t.trueRow
	}
	node := network.Node(network.Named(t.Bound.sampledAs(t.Index)))
	if node != nil {
		node = network.Effective(node)
	}
	if node == nil || !node.HasTable() || len(node.Parents) != len(t.Bound.Parents[t.Index]) {
		return nil
	}
	var order []int // of the true parents, among the drawn ones
	for _, name := range network.Names(node.Parents) {
		order = append(
			order,
			slices.IndexFunc(t.Bound.Parents[t.Index], func(parent int) bool { return t.Bound.sampledAs(parent) == name }),
		)
	}
	if slices.Contains(order, -1) {
		return nil
	}
	_, drawnStates := t.Bound.Axes(t.Index)
	var states [][]string
	for _, parent := range order {
		states = append(states, drawnStates[parent])
	}
	states = append(states, t.States)
	rowOf := t.Bound.tables.rowsOf(node, states)
	if rowOf == nil {
		return nil
	}
	t.trueRow = func(row int) []float64 {
		drawn := t.Bound.Given(t.Index, row)
		var given []string
		for _, parent := range order {
			given = append(given, drawn[parent])
		}
		return rowOf(bayes.CombinationNumber(states[:len(given)], given))
	}
	return t.trueRow
}

// sampledAs is a node's name in the true network.
func (b *Bound) sampledAs(node int) string {
	if later := b.Later(node); later != node {
		truth := b.Model.Network.Truth
		if same := truth.Named(b.sampledAs(later)); same != 0 && truth.Earlier(same) != 0 {
			return truth.Node(truth.Earlier(same)).Name
		}
	}
	if c := b.Column(node); c >= 0 {
		return b.Data.Columns[c].Name
	}
	return b.Variables[node].Name
}

// rowsOf gives each row of a true table, laid out for some states. It is nil for a noisy-OR that those states do not fit.
func (files tableFiles) rowsOf(node *drawing.Node, states [][]string) func(row int) []float64 {
	if source, isNoisy := node.NoisyOr(); isNoisy {
		formula, err := source.Formula(node, states)
		if err != nil {
			return nil
		}
		sizes := drawing.SizesOf(states[:len(node.Parents)])
		return func(row int) []float64 { return formula.RowAt(sizes, row) }
	}
	cells := files.cells(node, states)
	return func(row int) []float64 {
		numbers := make([]float64, len(states[len(node.Parents)]))
		cells.ReadNumbers(row, numbers)
		distribute(numbers)
		return numbers
	}
}
