package project

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"bayespad/app/present/parse"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// These edits take the node's present states, since its column may have added to the declared ones.

// AddState declares one more state. It starts with no share of any typed row, so no number changes.
func (n *Network) AddState(id NodeID, present []string, name string) (*Network, error) {
	states := append(slices.Clip(present), name)
	if err := ValidateStates(states); err != nil {
		return nil, err
	}
	next := n.restate(id, states, n.Node(id).Identities.withNew(name))
	return next.editNode(id, func(node *Node) {
		if node.Tallied {
			node.Spare = withSharesTyped(node.Spare, present)
		} else {
			node.Typed = withSharesTyped(node.Typed, present)
		}
	}), nil
}

// RemoveState deletes a state, with the numbers that were typed for it.
func (n *Network) RemoveState(id NodeID, present []string, index int) (*Network, error) {
	states := without(present, index)
	if len(states) == 0 {
		return nil, errors.New("a node needs at least one state")
	}
	return n.restate(id, states, n.Node(id).Identities.withNew(present[index])), nil
}

// PromoteState swaps a state with the one before it.
func (n *Network) PromoteState(id NodeID, present []string, index int) *Network {
	states := slices.Clone(present)
	states[index-1], states[index] = states[index], states[index-1]
	return n.editNode(id, func(node *Node) { node.States = states })
}

// UseDataStates leaves a node's states to its column. Those that the column lacks go.
func (n *Network) UseDataStates(id NodeID, lacking []string) *Network {
	identities := n.Node(id).Identities
	for _, name := range lacking {
		identities = identities.withNew(name)
	}
	return n.restate(id, nil, identities)
}

// Declare makes the present states of a node its own, so that they outlast its column.
func (n *Network) Declare(id NodeID, present []string) *Network {
	return n.editNode(id, func(node *Node) { node.States = present })
}

// TypedStates lists, for each node, the states that any typed numbers are for.
func (n *Network) TypedStates() map[NodeID]map[string]bool {
	typed := map[NodeID]map[string]bool{}
	for _, node := range n.Nodes {
		typed[node.ID] = map[string]bool{}
	}
	for _, node := range n.Nodes {
		for _, row := range node.RowsInForce() {
			for parent, state := range row.Given {
				typed[parent][state] = true
			}
			for state := range row.P {
				typed[node.ID][state] = true
			}
		}
	}
	return typed
}

// restate gives a node other states. The typed numbers stay with theirs.
func (n *Network) restate(id NodeID, states []string, identities Identities) *Network {
	return n.editNode(id, func(node *Node) { node.States, node.Identities = states, identities }).followingStates(n, id)
}

// followingStates makes the typed rows and the α that name a node's states follow them from an earlier version.
func (n *Network) followingStates(before *Network, id NodeID) *Network {
	changes := ChangesBetween(before, n)
	isGiven := func(row TypedRow) bool { return row.Given[id] != "" }
	namesThem := func(node *Node) bool {
		return node.ID == id || slices.ContainsFunc(node.Typed, isGiven) || slices.ContainsFunc(node.Spare, isGiven)
	}
	return n.rewrite(namesThem, func(node *Node) {
		node.Typed = changes.Rows(node.ID, node.Typed)
		node.Spare = changes.Rows(node.ID, node.Spare)
		node.Prior = ByState(changes, node.ID, node.Prior)
	})
}

func ValidateStates(states []string) error {
	switch {
	case states != nil && len(states) == 0:
		return errors.New("a node needs at least one state")
	case len(states) > bayes.MaxStates:
		return fmt.Errorf("that makes %s, and the limit is %s", phrase.Count(len(states), "state"), phrase.Number(bayes.MaxStates))
	}
	seen := map[string]bool{}
	for _, state := range states {
		if state == "" {
			return errors.New("a state needs a name")
		}
		if seen[state] {
			return fmt.Errorf("there is already a state named %s. Choose another name", state)
		}
		seen[state] = true
	}
	return nil
}

// RenameState gives a state a name that no other has.
func (n *Network) RenameState(id NodeID, present []string, index int, name string) (*Network, error) {
	old, name := present[index], bayes.Clean(name)
	states := slices.Clone(present)
	states[index] = name
	if err := ValidateStates(states); err != nil {
		return nil, err
	}
	declared := n.Declare(id, present)
	// A new name leaves every table's layout as it is.
	next := declared.rewrite(func(node *Node) bool { return node.ID == id }, func(node *Node) {
		node.States = states
		node.Identities = node.Identities.withRenamed(old, name)
	})
	next.Truth = n.Truth.withStateRenamed(n.Node(id).ColumnName(), old, name)
	return next.followingStates(n, id), nil
}

// withStateRenamed follows the rename of a state that did not come up in the sample.
func (n *Network) withStateRenamed(column, old, name string) *Network {
	if n == nil || n.Named(column) == 0 {
		return n
	}
	node := n.Node(n.Named(column))
	index := slices.Index(node.States, old)
	if index < 0 {
		return n
	}
	renamed, _ := n.RenameState(node.ID, node.States, index, name)
	return cmp.Or(renamed, n)
}

// SetAlpha gives a state of a node an α of its own, or the whole node if state is empty. Blank text takes it away.
func (n *Network) SetAlpha(id NodeID, state, text string) (*Network, error) {
	alpha := 0.0
	if bayes.Clean(text) != "" {
		var err error
		alpha, err = parse.Number(text, parse.Count)
		if err != nil {
			return nil, err
		}
		if err := (estimate.Prior{state: alpha}).Validate(); err != nil {
			return nil, err
		}
	}
	return n.editNode(id, func(node *Node) { node.Prior = withAlpha(node.Prior, state, alpha) }), nil
}

func withAlpha(prior estimate.Prior, state string, alpha float64) estimate.Prior {
	next := estimate.Prior{}
	maps.Copy(next, prior)
	next[state] = alpha
	if alpha == 0 {
		delete(next, state)
	}
	return next
}
