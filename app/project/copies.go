package project

import "slices"

// This file brings nodes from one network into another.

// Renumbered is a copy of the node for a network in which it and its parents have other IDs.
// A parent that has none there is dropped, and with it the numbers that were given that parent.
func (node *Node) Renumbered(ids map[NodeID]NodeID) *Node {
	next := *node
	next.Parents = slices.DeleteFunc(slices.Clone(node.Parents), func(id NodeID) bool { return ids[id] == 0 })
	next.Table = next.Fitting(node.Table).renumbered(ids)
	next.SpareTable = next.Fitting(node.SpareTable).renumbered(ids)
	next.Typed = renumberedRows(next.Applicable(node.Typed), ids)
	next.Spare = renumberedRows(next.Applicable(node.Spare), ids)
	if node.NoisyOr != nil {
		next.NoisyOr = &NoisyOr{Leak: node.NoisyOr.Leak}
		for _, parent := range next.Parents {
			next.NoisyOr.Causes = next.NoisyOr.Causes.With(ids[parent], node.NoisyOr.Causes.Get(parent))
		}
	}
	next.Parents = renumbered(next.Parents, ids)
	next.ID = ids[node.ID]
	return &next
}

func renumbered(old []NodeID, ids map[NodeID]NodeID) (next []NodeID) {
	for _, id := range old {
		next = append(next, ids[id])
	}
	return next
}

// renumbered is nil for a table that is nil.
func (t *Listing) renumbered(ids map[NodeID]NodeID) *Listing {
	if t == nil {
		return nil
	}
	next := *t
	next.Parents = renumbered(t.Parents, ids)
	return &next
}

func renumberedRows(rows []TypedRow, ids map[NodeID]NodeID) (next []TypedRow) {
	for _, row := range rows {
		given := make(map[NodeID]string, len(row.Given))
		for parent, state := range row.Given {
			given[ids[parent]] = state
		}
		next = append(next, TypedRow{Given: given, P: row.P})
	}
	return next
}

// WithNodes appends nodes that have the names and IDs that AddNodes would give them.
func (n *Network) WithNodes(nodes []*Node) *Network {
	next := n.clone()
	next.Nodes = append(next.Nodes, nodes...)
	return next
}
