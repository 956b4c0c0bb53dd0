package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// NoisyOr is the numbers of a bayes.NoisyOr as they were typed. A blank is zero.
type NoisyOr struct {
	Causes *Map[NodeID, string] `json:",omitempty"`
	Leak   string               `json:",omitempty"`
}

// Numbers reads those of a node, in the order of its parents.
func (o *NoisyOr) Numbers(node *Node) bayes.NoisyOr {
	read := func(text string) float64 {
		p, _ := ParseProbability(text) // the project holds no other text, and a blank is zero
		return p
	}
	numbers := bayes.NoisyOr{Leak: read(o.Leak)}
	for _, parent := range node.Parents {
		numbers.Causes = append(numbers.Causes, read(o.Causes.Get(parent)))
	}
	return numbers
}

// WithNoisyOr makes a node's table a noisy-OR. Its typed table waits for a switch back.
// statesOf gives the present states, which are declared, so that other data cannot change which of them means present.
func (n *Network) WithNoisyOr(id NodeID, statesOf func(NodeID) []string) (*Network, error) {
	node := n.Node(id)
	switch {
	case len(statesOf(id)) != 2:
		return nil, fmt.Errorf("a noisy-OR needs two states, for present and absent, and %s has %s",
			node.Name, phrase.Count(len(statesOf(id)), "state"))
	case n.Sharers(id) != nil:
		return nil, errors.New("a shared table cannot be a noisy-OR. Stop sharing it first")
	}
	for _, member := range append(slices.Clip(node.Parents), id) {
		n = n.States(member, statesOf(member)).Declare()
	}
	return n.editNode(id, func(node *Node) { node.NoisyOr = &NoisyOr{} }), nil
}

// WithoutNoisyOr lets the data, or the numbers typed earlier, fill the node's table again.
func (n *Network) WithoutNoisyOr(id NodeID) *Network {
	return n.editNode(id, func(node *Node) { node.NoisyOr = nil })
}

// TypeStrength sets the strength of one cause of a noisy-OR, or its leak if cause is zero.
func (n *Network) TypeStrength(id, cause NodeID, text string) (*Network, error) {
	text = strings.TrimSpace(text)
	_, err := ParseProbability(text)
	if err != nil && text != "" {
		return nil, err
	}
	return n.rewrite(func(node *Node) bool { return node.ID == id && node.NoisyOr != nil }, func(node *Node) {
		next := *node.NoisyOr
		if cause == 0 {
			next.Leak = text
		} else {
			next.Causes = next.Causes.With(cause, text)
		}
		node.NoisyOr = &next
	}), nil
}

// NoisyOrOn finds a noisy-OR for which the first state of this node means present, or nil.
func (n *Network) NoisyOrOn(id NodeID) *Node {
	hasItsStates := func(other NodeID) bool { return n.StatesOwner(other) == n.StatesOwner(id) }
	for _, node := range n.Nodes {
		if node.NoisyOr != nil && (hasItsStates(node.ID) || slices.ContainsFunc(node.Parents, hasItsStates)) {
			return node
		}
	}
	return nil
}

// withCausesKept drops the strength of a cause that is no longer a parent, so that it cannot return with the arc.
func (n *Network) withCausesKept() *Network {
	kept := func(node *Node) *Map[NodeID, string] {
		return node.NoisyOr.Causes.Where(func(id NodeID) bool { return slices.Contains(node.Parents, id) })
	}
	hasFormer := func(node *Node) bool { return node.NoisyOr != nil && kept(node) != node.NoisyOr.Causes }
	if !slices.ContainsFunc(n.Nodes, hasFormer) {
		return n
	}
	return n.rewrite(hasFormer, func(node *Node) { node.NoisyOr = &NoisyOr{Causes: kept(node), Leak: node.NoisyOr.Leak} })
}
