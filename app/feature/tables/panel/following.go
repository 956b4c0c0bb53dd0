package panel

import (
	"slices"

	"bayespad/app/model"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
	"bayespad/bayes"
)

// namedCell is a cell by the states that pick it, which unlike its place survive a reordering.
type namedCell struct {
	node   drawing.NodeID
	states *drawing.StateOf // of the node and of its parents
}

// followChange keeps the selected cell with the same nodes and states, through edits, Undo and Redo.
func (p *Panel) followChange(change session.Changed) {
	if change.Nodes == nil || change.Cause == session.ByOpening {
		return
	}
	if change.IsNew(p.PagedTable) {
		p.PagedTable = 0
	}
	states := change.Nodes.States(p.named.states)
	if len(states.All()) < len(p.named.states.All()) {
		p.focusCell(model.Cell{})
	} else {
		p.named.states = states
	}
}

// followStates finds the chosen cell again, once the worker has said what the states are.
func (p *Panel) followStates(described session.Described) {
	network := p.Graph.Network()
	if p.named.node == 0 {
		p.named = nameCell(network, described.Overview, p.Cell)
	}
	found := p.named.find(network, described.Overview)
	switch {
	case found.Node != 0:
		p.Cell = found
	case p.Cell.Node != 0:
		p.focusCell(found)
	}
}

func nameCell(network *drawing.Network, overview *model.Overview, cell model.Cell) namedCell {
	if network.Node(cell.Node) == nil {
		return namedCell{}
	}
	rows := 1.0
	for _, parent := range network.Node(cell.Node).Parents {
		rows *= float64(len(overview.Of(network.Node(parent)).States))
	}
	if float64(cell.Row) >= rows || cell.State >= len(overview.Of(network.Node(cell.Node)).States) {
		return namedCell{}
	}
	states := drawing.StateOf{}
	about, given := overview.Values(network, cell)
	for _, value := range slices.Concat(about, given) {
		states[network.Named(value.Name)] = value.State
	}
	return namedCell{node: cell.Node, states: &states}
}

// find gives the cell's place, or the zero Cell if its table no longer has it.
func (c namedCell) find(network *drawing.Network, overview *model.Overview) model.Cell {
	node := network.Node(c.node)
	if node == nil || len(c.states.All()) != len(node.Parents)+1 {
		return model.Cell{}
	}
	var axes [][]string
	var given []string
	for _, parent := range node.Parents {
		axes = append(axes, overview.Of(network.Node(parent)).States)
		given = append(given, c.states.Get(parent))
	}
	row := bayes.CombinationNumber(axes, given)
	state := slices.Index(overview.Of(node).States, c.states.Get(c.node))
	if row < 0 || state < 0 {
		return model.Cell{}
	}
	return model.Cell{Node: c.node, Row: row, State: state}
}
