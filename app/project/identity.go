package project

import (
	"maps"
	"slices"
)

// StateID identifies one of a node's states through renames, as NodeID does a node.
// A state is known by the first name that it had, or else by a serial number.
type StateID struct {
	FirstName string `json:",omitempty"`
	Serial    int    `json:",omitempty"`
}

// Identities says which state each name stands for, where that is not the state that had the name first.
// A name that was given up stands for a new state, so nothing of the old one returns with it.
type Identities map[string]StateID

func (ids Identities) of(name string) StateID {
	if id, reused := ids[name]; reused {
		return id
	}
	return StateID{FirstName: name}
}

// nameOf is a state's present name, if the state is still there.
func (ids Identities) nameOf(id StateID) (name string, exists bool) {
	for name, other := range ids {
		if other == id {
			return name, true
		}
	}
	return id.FirstName, id.Serial == 0 && ids.of(id.FirstName) == id
}

// withNew makes a name stand for a state that has not been there before.
func (ids Identities) withNew(name string) Identities {
	next, last := Identities{}, 0
	for other, id := range ids {
		next[other] = id
		last = max(last, id.Serial)
	}
	next[name] = StateID{Serial: last + 1}
	return next
}

func (ids Identities) withRenamed(old, name string) Identities {
	next := ids.withNew(old)
	next[name] = ids.of(old)
	return next
}

// Changes says what became of each node and state between two versions of a network.
// Whatever refers to one by its name follows it through here, in an edit and in Undo alike.
type Changes struct{ before, After map[NodeID]*Node }

// ChangesBetween compares two versions of a network.
func ChangesBetween(before, after *Network) Changes {
	return Changes{before: before.ByID(), After: after.ByID()}
}

// IsNew reports whether a node is only in the later version.
func (c Changes) IsNew(id NodeID) bool { return c.before[id] == nil && c.After[id] != nil }

// State gives the later name of a node's state, if both are still there.
func (c Changes) State(id NodeID, name string) (later string, stays bool) {
	before := c.before[statesOwner(id, func(id NodeID) *Node { return c.before[id] })]
	after := c.After[statesOwner(id, func(id NodeID) *Node { return c.After[id] })]
	if before == nil || after == nil || before == after || before.ID != after.ID || name == "" {
		return name, c.After[id] != nil
	}
	return after.Identities.nameOf(before.Identities.of(name))
}

// States carries a choice of states over, and leaves out those that are gone.
func (c Changes) States(chosen *Map[NodeID, string]) *Map[NodeID, string] {
	kept := Map[NodeID, string]{}
	for id, name := range chosen.All() {
		if later, stays := c.State(id, name); stays {
			kept[id] = later
		}
	}
	if maps.Equal(kept, chosen.All()) {
		return chosen
	}
	return &kept
}

// ByState carries over a map whose keys are a node's states.
func ByState[V any](c Changes, id NodeID, values map[string]V) map[string]V {
	kept := make(map[string]V, len(values))
	for name, value := range values {
		if later, stays := c.State(id, name); stays {
			kept[later] = value
		}
	}
	return kept
}

// Rows carries over a node's typed rows, without those that are given a state that is gone.
func (c Changes) Rows(id NodeID, rows []TypedRow) (kept []TypedRow) {
	for _, row := range rows {
		given := c.States(new(Map[NodeID, string](row.Given))).All()
		if len(given) == len(row.Given) {
			kept = append(kept, TypedRow{Given: given, P: ByState(c, id, row.P)})
		}
	}
	return kept
}

// Following brings the rest of an edited project in line with the edit: the evidence, the
// query, the case and EM keep referring to the same nodes and states.
func (p Project) Following(before Project) Project {
	if p.Network == before.Network {
		return p
	}
	changes := ChangesBetween(before.Network, p.Network)
	p.Evidence = changes.States(p.Evidence)
	p.Asked = p.Asked.Where(func(id NodeID) bool { return changes.After[id] != nil })
	p.EM = p.EM.following(changes)
	for _, node := range before.Network.Nodes {
		value := p.Case.Get(node.ColumnName())
		if later, stays := changes.State(node.ID, value); stays && later != value {
			p.Case = p.Case.With(node.ColumnName(), later)
		}
	}
	return p
}

// RemovedMark follows the name of something that a question was about and that is gone,
// so that the question cannot pass to whatever gets that name next.
const RemovedMark = " (removed)"

// NameChanges is Changes for what knows nodes by their earlier names, as questions do.
type NameChanges struct {
	changes          Changes
	ofNode, ofColumn map[string]NodeID
	present          map[string]bool
}

// ByName indexes the changes by name.
func (c Changes) ByName() NameChanges {
	names := NameChanges{changes: c, ofNode: map[string]NodeID{}, ofColumn: map[string]NodeID{}, present: map[string]bool{}}
	for id, node := range c.before {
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

func (c NameChanges) state(id NodeID, name string) string {
	later, stays := c.changes.State(id, name)
	switch {
	case stays:
		return later
	case c.changes.After[id] == nil:
		return name
	}
	return name + RemovedMark
}

// FollowIndex finds an item in a later version of a list, by its name or else as renamed in place. It is -1 if it is gone.
func FollowIndex(before, after []string, index int) int {
	if index >= len(before) {
		return -1
	}
	if at := slices.Index(after, before[index]); at >= 0 || len(before) != len(after) {
		return at
	}
	return index
}
