package drawing

import (
	"maps"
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
type Changes struct{ Before, After map[NodeID]*Node }

// ChangesBetween compares two versions of a network.
func ChangesBetween(before, after *Network) Changes {
	return Changes{Before: before.ByID(), After: after.ByID()}
}

// IsNew reports whether a node is only in the later version.
func (c Changes) IsNew(id NodeID) bool { return c.Before[id] == nil && c.After[id] != nil }

// State gives the later name of a node's state, if both are still there.
func (c Changes) State(id NodeID, name string) (later string, stays bool) {
	before := c.Before[statesOwner(id, func(id NodeID) *Node { return c.Before[id] })]
	after := c.After[statesOwner(id, func(id NodeID) *Node { return c.After[id] })]
	if before == nil || after == nil || before == after || before.ID != after.ID || name == "" {
		return name, c.After[id] != nil
	}
	return after.Identities.nameOf(before.Identities.of(name))
}

// States carries a choice of states over, and leaves out those that are gone.
func (c Changes) States(chosen *StateOf) *StateOf {
	kept := StateOf{}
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

// RenamedStates gives the later name of each state of a node that an edit has renamed.
func (c Changes) RenamedStates(id NodeID) map[string]string {
	renamed := map[string]string{}
	before := c.Before[statesOwner(id, func(id NodeID) *Node { return c.Before[id] })]
	if before == nil || c.After[before.ID] == nil {
		return renamed
	}
	after := c.After[before.ID]
	// A state that has its first name is not listed. An edit lists it in the later version, and an Undo in the earlier.
	for _, identities := range []Identities{before.Identities, after.Identities} {
		for _, state := range identities {
			earlier, existed := before.Identities.nameOf(state)
			later, stays := after.Identities.nameOf(state)
			if existed && stays && earlier != later {
				renamed[earlier] = later
			}
		}
	}
	return renamed
}
