package project

import (
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes/dag"
)

// CycleError refuses an arc, and holds the cycle that it would close.
type CycleError struct {
	// Nodes follows the existing arcs from the refused arc's child to its parent.
	Nodes []*Node
}

func (e *CycleError) Error() string {
	var names []string
	for _, node := range e.Nodes {
		names = append(names, node.Name)
	}
	last := names[len(names)-1]
	return fmt.Sprintf("that arc would close a cycle: %s → %s. A Bayesian network has none, so reverse or delete one of the marked arcs first",
		last, strings.Join(names, " → "))
}

// Arcs lists the existing arcs of the cycle, and then the refused one.
func (e *CycleError) Arcs() []Arc {
	arcs := make([]Arc, len(e.Nodes))
	for i, node := range e.Nodes {
		arcs[i] = Arc{node.ID, e.Nodes[(i+1)%len(e.Nodes)].ID}
	}
	return arcs
}

// AddArc adds an arc between two of the network's nodes. The error is a *CycleError.
func (n *Network) AddArc(arc Arc) (*Network, error) {
	if n.Has(arc) {
		return n, nil
	}
	if path := dag.Path(n.Graph(), n.Index(arc.To), n.Index(arc.From)); path != nil {
		cycle := &CycleError{}
		for _, i := range path {
			cycle.Nodes = append(cycle.Nodes, n.Nodes[i])
		}
		return nil, cycle
	}
	return n.editNode(arc.To, func(node *Node) { node.Parents = append(slices.Clip(node.Parents), arc.From) }), nil
}

// RemoveArc deletes an arc.
func (n *Network) RemoveArc(arc Arc) *Network {
	return n.editNode(arc.To, func(node *Node) {
		node.Parents = slices.DeleteFunc(slices.Clone(node.Parents), func(id NodeID) bool { return id == arc.From })
	})
}

// ReverseArc turns an arc round. The error is a *CycleError.
func (n *Network) ReverseArc(arc Arc) (*Network, error) {
	return n.RemoveArc(arc).AddArc(Arc{arc.To, arc.From})
}

// NaiveBayes makes class the only parent of every other node.
func (n *Network) NaiveBayes(class NodeID) *Network {
	return n.edit(func(*Node) bool { return true }, func(node *Node) {
		node.Parents = []NodeID{class}
		if node.ID == class {
			node.Parents = nil
		}
	})
}

// NaiveBayesClass returns the node that is the only parent of every other, or zero.
func (n *Network) NaiveBayesClass() NodeID {
	arcs := n.Arcs()
	if len(arcs) == 0 || len(arcs) != len(n.Nodes)-1 || slices.ContainsFunc(arcs, func(a Arc) bool { return a.From != arcs[0].From }) {
		return 0
	}
	return arcs[0].From
}
