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
func (n *Network) WithNoisyOr(id NodeID, statesOf func(NodeID) []string) (*Network, error) {
	node := n.Node(id)
	switch {
	case len(statesOf(id)) != 2:
		return nil, fmt.Errorf("a noisy-OR needs two states, for present and absent, and %s has %s",
			node.Name, phrase.Count(len(statesOf(id)), "state"))
	case n.Sharers(id) != nil:
		return nil, errors.New("a shared table cannot be a noisy-OR. Stop sharing it first")
	}
	return n.editNode(id, func(node *Node) { node.NoisyOr = &NoisyOr{} }).WithCausesDeclared(n, statesOf), nil
}

// WithCausesDeclared settles which state means present, for each node that has come into a noisy-OR since an earlier network.
// Its states are declared, so that other data cannot change that.
func (n *Network) WithCausesDeclared(before *Network, statesOf func(NodeID) []string) *Network {
	for _, effect := range n.Nodes {
		if effect.NoisyOr == nil {
			continue
		}
		for _, member := range append(slices.Clip(effect.Parents), effect.ID) {
			if owner := n.StatesOwner(member); before.Node(owner) != nil && before.NoisyOrOn(owner) == nil {
				n = n.States(owner, presentFirst(statesOf(owner))).Declare()
			}
		}
	}
	return n
}

// presentFirst turns two states round where their names say that the second means present.
func presentFirst(states []string) []string {
	if len(states) == 2 && slices.Contains([]string{"1", "yes", "y", "true", "t", "present"}, strings.ToLower(states[1])) {
		return []string{states[1], states[0]}
	}
	return states
}

// mostKeptRows is the size up to which a noisy-OR is written out as a typed table.
const mostKeptRows = 4096

// WithoutNoisyOr lets the data, or the numbers typed earlier, fill the node's table again. If none were, its rows become typed ones.
func (n *Network) WithoutNoisyOr(id NodeID, statesOf func(NodeID) []string) *Network {
	return n.editNode(id, func(node *Node) {
		noisy := node.NoisyOr
		node.NoisyOr = nil
		if noisy == nil || node.HasTable() || node.Tallied || len(statesOf(id)) != 2 {
			return
		}
		var states [][]string
		givens := [][]int{nil}
		for _, parent := range node.Parents {
			states = append(states, statesOf(parent))
			givens = extended(givens, len(statesOf(parent)))
			if len(givens) > mostKeptRows {
				return
			}
		}
		table := bayes.CPT{States: 2}
		for _, given := range givens {
			table.Cells = append(table.Cells, noisy.Numbers(node).Row(given)...)
		}
		line := func(row []float64) string { return fmt.Sprintf("%.12g %.12g", row[0], row[1]) }
		node.Table = node.NewListing(append(states, statesOf(id)), WriteLines(table, line))
	})
}

// extended follows each combination of states with each state of one more parent.
func extended(givens [][]int, states int) (longer [][]int) {
	for _, given := range givens {
		for state := range states {
			longer = append(longer, append(slices.Clip(given), state))
		}
	}
	return longer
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
