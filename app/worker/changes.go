package worker

import (
	"cmp"
	"slices"

	"bayespad/app/project"
)

// networkChanges is a network as it differs from the last one on the wire, so that sending an edit costs what it touches.
type networkChanges struct {
	// Rest has only the nodes that are new or changed, and lacks a truth that stays.
	Rest project.Network
	// Order lists all the nodes, unless they are the earlier ones in their order, and then the new ones.
	Order      *[]project.NodeID `json:",omitempty"`
	KeepsTruth bool              `json:",omitempty"`
}

func orEmpty(network *project.Network) *project.Network { return cmp.Or(network, &project.Network{}) }

func changesBetween(before, after *project.Network) networkChanges {
	changes := networkChanges{Rest: *after, KeepsTruth: after.Truth == before.Truth}
	if changes.KeepsTruth {
		changes.Rest.Truth = nil
	}
	earlier := before.ByID()
	changes.Rest.Nodes = slices.DeleteFunc(slices.Clone(after.Nodes), func(node *project.Node) bool { return earlier[node.ID] == node })
	order, kept := after.IDs(), len(before.Nodes)
	if len(order) < kept || !slices.Equal(order[:kept], before.IDs()) {
		changes.Order = &order
	}
	return changes
}

// appliedTo gives the later network, which shares its unchanged nodes with before.
func (c networkChanges) appliedTo(before *project.Network) *project.Network {
	after := c.Rest
	if c.KeepsTruth {
		after.Truth = before.Truth
	}
	nodes, order := before.ByID(), before.IDs()
	for _, node := range c.Rest.Nodes {
		if nodes[node.ID] == nil {
			order = append(order, node.ID)
		}
		nodes[node.ID] = node
	}
	if c.Order != nil {
		order = *c.Order
	}
	after.Nodes = make([]*project.Node, len(order))
	for i, id := range order {
		after.Nodes[i] = nodes[id]
	}
	return &after
}
