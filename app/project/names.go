package project

import "bayespad/app/project/drawing"

// RemovedMark follows the name of something that a question was about and that is gone,
// so that the question cannot pass to whatever gets that name next.
const RemovedMark = " (removed)"

// NameChanges is Changes for what knows nodes by their earlier names, as questions do.
type NameChanges struct {
	changes          drawing.Changes
	ofNode, ofColumn map[string]drawing.NodeID
	present          map[string]bool
}

// ByName indexes some changes by name.
func ByName(c drawing.Changes) NameChanges {
	names := NameChanges{changes: c, ofNode: map[string]drawing.NodeID{}, ofColumn: map[string]drawing.NodeID{}, present: map[string]bool{}}
	for id, node := range c.Before {
		names.ofNode[node.Name] = id
		names.ofColumn[node.ColumnName()] = id
	}
	for _, node := range c.After {
		names.present[node.Name] = true
	}
	return names
}

// Node gives the later name of a node.
func (c NameChanges) Node(name string) string {
	id := c.ofNode[name]
	switch {
	case c.changes.After[id] != nil:
		return c.changes.After[id].Name
	case id == 0 || c.present[name]: // one edit may draw the same nodes anew
		return name
	}
	return name + RemovedMark
}

// StateOfNode gives the later name of a node's state.
func (c NameChanges) StateOfNode(node, state string) string { return c.state(c.ofNode[node], state) }

// StateOfColumn gives the later name of a state of the node that reads a column.
func (c NameChanges) StateOfColumn(column, state string) string {
	return c.state(c.ofColumn[column], state)
}

func (c NameChanges) state(id drawing.NodeID, name string) string {
	later, stays := c.changes.State(id, name)
	switch {
	case stays:
		return later
	case c.changes.After[id] == nil:
		return name
	}
	return name + RemovedMark
}
