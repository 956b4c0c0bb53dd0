package project

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// DeclareStates sets a node's states. nil leaves them to its column.
func (n *Network) DeclareStates(id NodeID, states []string) (*Network, error) {
	if err := checkStates(states); err != nil {
		return nil, err
	}
	return n.editNode(id, func(node *Node) { node.States = states }), nil
}

func checkStates(states []string) error {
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

// RenameState renames one of a node's present states, in typed tables too.
func (n *Network) RenameState(id NodeID, present []string, index int, name string) (*Network, error) {
	old, states := present[index], slices.Clone(present)
	states[index] = bayes.Clean(name)
	if err := checkStates(states); err != nil {
		return nil, err
	}
	change := n.rewrite // a new name leaves every table's layout as it is
	if !slices.Equal(present, n.Node(id).States) {
		change = n.edit
	}
	next := change(func(node *Node) bool { return node.ID == id }, func(node *Node) {
		if node.States = states; node.Prior[old] > 0 {
			node.Prior = withAlpha(withAlpha(node.Prior, states[index], node.Prior[old]), old, 0)
		}
	})
	return next.rewrite(func(node *Node) bool { return len(node.Typed) > 0 }, func(node *Node) {
		node.Typed = slices.Clone(node.Typed)
		for i, row := range node.Typed {
			if row.Given[id] == old {
				node.Typed[i].Given = maps.Clone(row.Given)
				node.Typed[i].Given[id] = states[index]
			}
			if text, typed := row.P[old]; typed && node.ID == id {
				node.Typed[i].P = maps.Clone(row.P)
				delete(node.Typed[i].P, old)
				node.Typed[i].P[states[index]] = text
			}
		}
	}), nil
}

// SetAlpha gives a state of a node an α of its own, or the whole node if state is empty. Blank text takes it away.
func (n *Network) SetAlpha(id NodeID, state, text string) (*Network, error) {
	alpha := 0.0
	if bayes.Clean(text) != "" {
		var err error
		if alpha, err = bayes.ParseNumber(text, bayes.Count); err != nil {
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
	if next[state] = alpha; alpha == 0 {
		delete(next, state)
	}
	return next
}
