package project

import (
	"errors"
	"fmt"
	"slices"

	"bayespad/bayes/phrase"
)

// Nodes of one shape can share a table. One of them holds it, with the states and the prior, and the others name that one.
// The parents of two such nodes answer to each other by their places.

// Holder is the node that holds this one's table, which for most is the node itself.
func (n *Network) Holder(id NodeID) NodeID {
	if node := n.Node(id); node != nil && node.Shares != 0 {
		return node.Shares
	}
	return id
}

// StatesOwner is the node whose states this one has: itself, the holder of its table, or what it is an earlier step of.
func (n *Network) StatesOwner(id NodeID) NodeID { return statesOwner(id, n.Node) }

func statesOwner(id NodeID, find func(NodeID) *Node) NodeID {
	if node := find(id); node != nil && node.EarlierOf != 0 {
		id = node.EarlierOf
	}
	if node := find(id); node != nil && node.Shares != 0 {
		return node.Shares
	}
	return id
}

// Sharers lists the other nodes that the user has given the same table as this one.
func (n *Network) Sharers(id NodeID) (others []NodeID) {
	holder := n.Holder(id)
	for _, node := range n.Nodes {
		if node.ID != id && node.EarlierOf == 0 && (node.ID == holder || node.Shares == holder) {
			others = append(others, node.ID)
		}
	}
	return others
}

// IsTied holds where any table is shared or a noisy-OR, or the network is a sequence. Its tables are then not learned one by one.
func (n *Network) IsTied() bool {
	return slices.ContainsFunc(n.Nodes, func(node *Node) bool { return node.Shares != 0 || node.NoisyOr != nil || node.EarlierOf != 0 })
}

// Effective is the node with the numbers and the states that are in force for it, as if they were its own.
func (n *Network) Effective(node *Node) *Node {
	holder := n.Node(node.Shares)
	if node.Shares == 0 || holder == nil {
		return node
	}
	ids := map[NodeID]NodeID{holder.ID: node.ID}
	for i, parent := range holder.Parents[:min(len(holder.Parents), len(node.Parents))] {
		ids[parent] = node.Parents[i]
	}
	next := holder.Renumbered(ids)
	next.Name, next.Label, next.Parents = node.Name, node.Label, node.Parents
	next.Column, next.Unbound = node.Column, node.Unbound
	next.Shares, next.EarlierOf = node.Shares, node.EarlierOf
	return next
}

// Share gives a node the table of another, in place of its own. Any that shared the node's table come along.
func (n *Network) Share(id, with NodeID) (*Network, error) {
	old, holder := n.Holder(id), n.Holder(with)
	if old == holder {
		return n, nil
	}
	err := n.checkShape(n.Node(id), n.Node(holder))
	if err != nil {
		return nil, err
	}
	if n.Sharers(id) == nil {
		n = n.WithParents(id, linedUp(n.Node(id).Parents, n.Node(holder).Parents))
	}
	joins := func(node *Node) bool { return node.ID == old || node.Shares == old }
	return n.rewrite(joins, func(node *Node) { node.Shares = holder }).withHoldersAlone(), nil
}

// linedUp orders some parents so that any which the holder has too stand in the same place.
func linedUp(parents, holders []NodeID) (ordered []NodeID) {
	others := slices.DeleteFunc(slices.Clone(parents), func(id NodeID) bool { return slices.Contains(holders, id) })
	for _, id := range holders {
		if !slices.Contains(parents, id) {
			id, others = others[0], others[1:]
		}
		ordered = append(ordered, id)
	}
	return ordered
}

func (n *Network) checkShape(node, holder *Node) error {
	earlier := func(of *Node) int { return len(n.Previous(of)) }
	switch {
	case node.EarlierOf != 0 || holder.EarlierOf != 0:
		return errors.New("the table of a first step cannot be shared")
	case node.NoisyOr != nil || holder.NoisyOr != nil:
		return errors.New("a noisy-OR cannot be shared. Make it a plain table first")
	case len(node.Parents) != len(holder.Parents):
		return fmt.Errorf("%s has %s and %s has %d, so their tables differ in shape",
			node.Name, phrase.Count(len(node.Parents), "parent"), holder.Name, len(holder.Parents))
	case earlier(node) != earlier(holder):
		return fmt.Errorf("%s and %s have different numbers of parents in the step before", node.Name, holder.Name)
	}
	return nil
}

// withHoldersAlone leaves the numbers and the states with the holders, which take the union of the states that were declared.
func (n *Network) withHoldersAlone() *Network {
	hasOwn := func(node *Node) bool {
		return node.Shares != 0 && (node.States != nil || node.Table != nil || node.Typed != nil || node.Tallied || node.Pinned ||
			node.Prior != nil)
	}
	for _, node := range n.Nodes {
		if !hasOwn(node) {
			continue
		}
		union := n.Node(node.Shares).States
		for _, state := range node.States {
			if !slices.Contains(union, state) {
				union = append(slices.Clip(union), state)
			}
		}
		if len(union) > len(n.Node(node.Shares).States) {
			n = n.States(node.Shares, union).Declare()
		}
		n = n.editNode(node.ID, func(node *Node) {
			node.clearTable()
			node.States, node.Identities, node.Prior = nil, nil, nil
			node.Tallied, node.Pinned = false, false
		})
	}
	return n
}

// Unshare gives a node a table of its own again, which starts with the numbers that were typed in the shared one.
func (n *Network) Unshare(id NodeID) *Network {
	return n.parted(n, func(other NodeID) bool { return other == id })
}

// parted takes the nodes that leave out of their groups. Each gets the numbers that it had in an earlier network.
func (n *Network) parted(before *Network, leaves func(NodeID) bool) *Network {
	heirs := map[NodeID]NodeID{} // of each holder that leaves
	isMoved := func(node *Node) bool {
		return node.Shares != 0 && node.EarlierOf == 0 && (leaves(node.ID) || leaves(node.Shares))
	}
	if !slices.ContainsFunc(n.Nodes, isMoved) {
		return n
	}
	return n.rewrite(isMoved, func(node *Node) {
		holder := node.Shares
		if !leaves(node.ID) && heirs[holder] != 0 {
			node.Shares = heirs[holder]
			return
		}
		if !leaves(node.ID) {
			heirs[holder] = node.ID
		}
		if old := before.Node(node.ID); old != nil {
			own := *before.Effective(old)
			own.Name, own.Parents, own.Column, own.Unbound = node.Name, node.Parents, node.Column, node.Unbound
			*node = own
		}
		node.Shares = 0
	})
}

// withShapesKept ends the sharing of each node that an edit has given another shape than the rest of its group.
func (n *Network) withShapesKept(before *Network) *Network {
	leaving := map[NodeID]bool{}
	for _, node := range n.Nodes {
		if node.Shares == 0 || node.EarlierOf != 0 {
			continue
		}
		holder, old := n.Node(node.Shares), before.Node(node.Shares)
		switch {
		case holder == nil:
			leaving[node.Shares] = true
		case n.checkShape(node, holder) == nil:
		case old != nil && !slices.Equal(old.Parents, holder.Parents):
			leaving[holder.ID] = true
		default:
			leaving[node.ID] = true
		}
	}
	next := n.parted(before, func(id NodeID) bool { return leaving[id] })
	if next == n {
		return n
	}
	return next.withShapesKept(next) // the edit may have changed the heir too
}

// CheckTies refuses a stored network whose nodes cannot share as it says.
func (n *Network) CheckTies() error {
	for _, node := range n.Nodes {
		holder := n.Node(node.Shares)
		if node.Shares == 0 {
			continue
		}
		if holder.Shares != 0 {
			return fmt.Errorf("%s shares the table of %s, which holds none", node.Name, holder.Name)
		}
		err := n.checkShape(node, holder)
		if err != nil {
			return err
		}
	}
	return nil
}

// Alike lists the nodes that must have the same states as this one, itself too: by a shared table, as parents in the same place
// of one, or as earlier and later selves.
func (n *Network) Alike(id NodeID) []NodeID {
	isOwner := map[NodeID]bool{n.StatesOwner(id): true}
	for found := 0; found < len(isOwner); {
		found = len(isOwner)
		for _, node := range n.Nodes {
			if node.Shares == 0 {
				continue
			}
			for place, parent := range n.Node(node.Shares).Parents {
				if a, b := n.StatesOwner(parent), n.StatesOwner(node.Parents[place]); isOwner[a] || isOwner[b] {
					isOwner[a], isOwner[b] = true, true
				}
			}
		}
	}
	return slices.DeleteFunc(n.IDs(), func(other NodeID) bool { return !isOwner[n.StatesOwner(other)] })
}
