package drawing

import (
	"cmp"
	"slices"

	"bayespad/app/project/frozen"
	"bayespad/app/project/tabletext"
)

// Shared gives a node the table of another of the same shape. That one holds it, with the states and the prior.
type Shared struct {
	Holder NodeID
	// Matches has, for each of the node's parents, the holder's parent whose place it takes.
	// Network.Settled keeps the node's parents in the order of those.
	Matches *frozen.Map[NodeID, NodeID] `json:",omitempty"`
	// Counts is the node's own part of a table of counts. It keeps that part when it stops sharing.
	Counts Entries `json:",omitzero"`
}

// Held implements Source.
func (s Shared) Held() Numbers { return Numbers{Unit: tabletext.Counts, Entries: s.Counts} }

// Holding implements Source. Probabilities cannot be pooled, so it takes only the counts.
func (s Shared) Holding(numbers Numbers) Source {
	s.Counts = numbers.In(tabletext.Counts).Entries
	return s
}

// IsLearned implements Source. It is for the holder to say.
func (Shared) IsLearned() bool { return false }

// IsTied implements Source.
func (Shared) IsTied() bool { return true }

func (s Shared) hasTable() bool { return !s.Counts.IsBlank() }

func (s Shared) released() Source { return s }

func (s Shared) reshaped(change reshaping) Source {
	matches := frozen.Map[NodeID, NodeID]{}
	for own, holders := range s.Matches.All() {
		if later := change.parent(own); later != 0 {
			matches[later] = holders
		}
	}
	return Shared{Holder: s.Holder, Matches: &matches, Counts: s.Counts.reshaped(change)}
}

func (s Shared) writeTo(wire *wireNode) { wire.Shared = &s }

// InOrderWith shares a holder's table, with each of some parents in the place of the holder's that stands where it does.
func InOrderWith(holder *Node, parents []NodeID) Shared {
	matches := frozen.Map[NodeID, NodeID]{}
	for place, parent := range parents[:min(len(parents), len(holder.Parents))] {
		matches[parent] = holder.Parents[place]
	}
	return Shared{Holder: holder.ID, Matches: &matches}
}

// Shares is the node whose table this one has in place of its own, or zero.
func (node *Node) Shares() NodeID {
	source, _ := node.Source.(Shared)
	return source.Holder
}

// Holder is the node that holds this one's table, which for most is the node itself.
func (n *Network) Holder(id NodeID) NodeID {
	if node := n.Node(id); node != nil {
		return cmp.Or(node.Shares(), id)
	}
	return id
}

// StatesOwner is the node whose states this one has: itself, the holder of its table, or what it is an earlier step of.
func (n *Network) StatesOwner(id NodeID) NodeID { return statesOwner(id, n.Node) }

// Sharers lists the other nodes that the user has given the same table as this one.
func (n *Network) Sharers(id NodeID) (others []NodeID) {
	holder := n.Holder(id)
	for _, node := range n.Nodes {
		if node.ID != id && node.EarlierOf == 0 && (node.ID == holder || node.Shares() == holder) {
			others = append(others, node.ID)
		}
	}
	return others
}

func statesOwner(id NodeID, find func(NodeID) *Node) NodeID {
	if node := find(id); node != nil {
		id = cmp.Or(node.EarlierOf, id)
	}
	if node := find(id); node != nil {
		return cmp.Or(node.Shares(), id)
	}
	return id
}

// IsTied holds where any table is shared or a noisy-OR, or the network is a sequence. Its tables are then not learned one by one.
func (n *Network) IsTied() bool {
	return slices.ContainsFunc(n.Nodes, func(node *Node) bool { return node.Source.IsTied() || node.EarlierOf != 0 })
}

// Effective is the node with the source, the states and the prior that are in force for it, as if they were its own.
func (n *Network) Effective(node *Node) *Node {
	if node.Shares() == 0 {
		return node
	}
	holder := n.Node(node.Shares())
	ids := map[NodeID]NodeID{}
	for own, holders := range node.Source.(Shared).Matches.All() {
		ids[holders] = own
	}
	next := *node
	next.Source = holder.Renumbered(ids).Source
	next.States, next.Identities, next.Prior = holder.States, holder.Identities, holder.Prior
	return &next
}

// Alike lists the nodes that must have the same states as this one, itself too: by a shared table, as parents in the same place
// of one, or as earlier and later selves.
func (n *Network) Alike(id NodeID) []NodeID {
	isOwner := map[NodeID]bool{n.StatesOwner(id): true}
	for found := 0; found < len(isOwner); {
		found = len(isOwner)
		for _, node := range n.Nodes {
			if node.Shares() == 0 {
				continue
			}
			for place, parent := range n.Node(node.Shares()).Parents {
				if a, b := n.StatesOwner(parent), n.StatesOwner(node.Parents[place]); isOwner[a] || isOwner[b] {
					isOwner[a], isOwner[b] = true, true
				}
			}
		}
	}
	return slices.DeleteFunc(n.IDs(), func(other NodeID) bool { return !isOwner[n.StatesOwner(other)] })
}
