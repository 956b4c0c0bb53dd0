package state

import (
	"maps"

	"bayespad/app/project"
)

// Selection is some nodes, or one arc.
type Selection struct {
	nodes *project.Map[project.NodeID, bool]
	Arc   project.Arc
}

func selecting(ids ...project.NodeID) Selection {
	if len(ids) == 0 {
		return Selection{}
	}
	nodes := project.Map[project.NodeID, bool]{}
	for _, id := range ids {
		nodes[id] = true
	}
	return Selection{nodes: &nodes}
}

// Has reports whether the node is selected.
func (s Selection) Has(id project.NodeID) bool { return s.nodes.Get(id) }

// NodeCount is the number of selected nodes.
func (s Selection) NodeCount() int { return len(s.nodes.All()) }

// HasArc reports whether an arc is selected.
func (s Selection) HasArc() bool { return s.Arc != project.Arc{} }

// OnlyNode is the selected node if there is just one, and otherwise zero.
func (s Selection) OnlyNode() project.NodeID {
	if s.NodeCount() == 1 {
		for id := range s.nodes.All() {
			return id
		}
	}
	return 0
}

func (s Selection) toggled(id project.NodeID) Selection {
	if s.Has(id) {
		return Selection{nodes: s.nodes.Without(id)}
	}
	return Selection{nodes: s.nodes.With(id, true)}
}

// within drops what the network no longer has.
func (s Selection) within(network *project.Network) Selection {
	if s.HasArc() && !network.Has(s.Arc) {
		return Selection{}
	}
	var kept []project.NodeID
	for _, node := range network.Nodes {
		if s.Has(node.ID) {
			kept = append(kept, node.ID)
		}
	}
	if next := selecting(kept...); !maps.Equal(next.nodes.All(), s.nodes.All()) {
		return next
	}
	return s
}

func (a *App) choose(selection Selection) {
	if only := selection.OnlyNode(); only != 0 && only != a.now.Canvas.Selection.OnlyNode() && a.now.Tab == TablesTab {
		a.host.Reveal(PanelTop) // its table moves there
	}
	a.now.Canvas.Selection, a.now.Canvas.Connecting = selection, 0
}

// PanelTop is the id of the start of the side panel's content.
const PanelTop = "panel-top"

// SelectNode selects one node alone.
func (a *App) SelectNode(id project.NodeID) { a.choose(selecting(id)) }

func (a *App) selectAll() { a.choose(selecting(a.network().IDs()...)) }
