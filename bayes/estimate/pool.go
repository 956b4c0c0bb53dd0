package estimate

import (
	"slices"

	"bayespad/bayes"
)

// Pool adds up the counts of nodes that share a table. There must be some, and they must have one shape.
func Pool(counts ...bayes.CPT) bayes.CPT {
	if len(counts) == 1 {
		return counts[0]
	}
	pooled := bayes.CPT{States: counts[0].States, Cells: slices.Clone(counts[0].Cells)}
	for _, part := range counts[1:] {
		for cell, n := range part.Cells {
			pooled.Cells[cell] += n
		}
	}
	return pooled
}

// Sharing gives each node the one that holds its table, which for most is the node itself. In a nil Sharing all are.
type Sharing []int

// Holder is the node whose table this one has.
func (s Sharing) Holder(node int) int {
	if s == nil {
		return node
	}
	return s[node]
}

// Members lists the nodes that have the same table as this one, itself among them.
func (s Sharing) Members(node int) (members []int) {
	if s == nil {
		return []int{node}
	}
	for other, holder := range s {
		if holder == s[node] {
			members = append(members, other)
		}
	}
	return members
}

// Pooled is the counts behind a node's table, given each node's own.
func (s Sharing) Pooled(counts []bayes.CPT, node int) bayes.CPT {
	var parts []bayes.CPT
	for _, member := range s.Members(node) {
		parts = append(parts, counts[member])
	}
	return Pool(parts...)
}
