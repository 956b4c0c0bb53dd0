// Package junction builds junction trees, and propagates tables through them.
//
// Triangulate chooses one order of elimination for a whole structure. A Compiler makes trees in that order, each
// over some open nodes. The other nodes are fixed: they are in no clique, and their states only say where in each table to read.
// A Propagation does the arithmetic for any of those trees.
package junction

import (
	"cmp"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// Triangulation is an order in which to sum out the nodes of a structure.
type Triangulation struct {
	// Sizes and Families are those of the structure.
	Sizes    []int
	Families [][]int
	// Open lists the nodes that are not fixed. One with a single state never is open.
	Open []int
	// Cells is the size of the tree over all of Open.
	Cells float64

	turns   []int // of each node in the order
	cliques []*clique
}

const (
	// Hopeless is the size of tree, in cells, past which there is no point in finishing an order.
	Hopeless = 1e14
	// maxDegree is the most neighbours that a node can have at its turn, in a tree that is not Hopeless.
	maxDegree = 46
)

// Triangulate takes the best order of three heuristics, since each is far the best on some network.
// It is nil if every tree that they give is Hopeless.
func Triangulate(s bayes.Structure) *Triangulation {
	t := Triangulation{Sizes: s.Sizes()}
	for node, size := range t.Sizes {
		t.Families = append(t.Families, s.Family(node))
		if size > 1 {
			t.Open = append(t.Open, node)
		}
	}
	return t.bestWithin(Hopeless)
}

// Given is a triangulation in which each node with a state of 0 or more is fixed too.
// It keeps the order, unless the tree would then pass enough cells and another order is better.
func (t *Triangulation) Given(states []int, enough float64) *Triangulation {
	given := *t
	given.Open = slices.DeleteFunc(slices.Clone(t.Open), func(node int) bool { return states[node] >= 0 })
	given.Cells = t.CellsGiven(states)
	if given.Cells <= enough {
		return &given
	}
	return cmp.Or(given.bestWithin(given.Cells), &given)
}

// bestWithin finds an order for the open nodes whose tree has fewer than bound cells, or is nil.
func (t *Triangulation) bestWithin(bound float64) (best *Triangulation) {
	states := make([]int, len(t.Sizes))
	for _, node := range t.Open {
		states[node] = -1
	}
	var scopes [][]int
	for _, family := range t.Families {
		scopes = append(scopes, slices.DeleteFunc(slices.Clone(family), func(member int) bool { return states[member] >= 0 }))
	}
	if hasDenseCore(scopes) {
		return nil
	}
	for _, h := range []heuristic{weightedMinFill, minFill, minWeight} {
		e := newEliminator(t.Sizes, scopes, h)
		tried := *t
		tried.turns = e.turns(bound)
		if tried.turns == nil {
			continue
		}
		tried.cliques = tried.NewCompiler().cliques(t.Open, t.allTables())
		tried.Cells = tried.CellsGiven(states)
		if tried.Cells < bound {
			best, bound = &tried, tried.Cells
		}
		if bound < 2000 || e.filled == 0 { // no order could be much quicker
			break
		}
	}
	return best
}

// hasDenseCore reports whether some nodes each have more than maxDegree neighbours among themselves. No order helps then,
// since one of them must go first. This takes linear time, which the moral graph of such a structure would not.
func hasDenseCore(scopes [][]int) bool {
	neighbours := neighboursIn(scopes)
	degrees := make([]int, len(scopes))
	var sparse []int
	for node := range scopes {
		degrees[node] = len(neighbours[node])
		if degrees[node] <= maxDegree {
			sparse = append(sparse, node)
		}
	}
	for next := 0; next < len(sparse); next++ {
		for _, other := range neighbours[sparse[next]] {
			degrees[other]--
			if degrees[other] == maxDegree {
				sparse = append(sparse, int(other))
			}
		}
	}
	return len(sparse) < len(scopes)
}

// neighboursIn lists, for each node, the others that share a scope with it.
func neighboursIn(scopes [][]int) [][]int32 {
	neighbours := make([][]int32, len(scopes))
	listedFor := slices.Repeat([]int{-1}, len(scopes))
	for node, own := range dag.Children(scopes) {
		listedFor[node] = node
		for _, scope := range own {
			for _, other := range scopes[scope] {
				if listedFor[other] != node {
					listedFor[other] = node
					neighbours[node] = append(neighbours[node], int32(other))
				}
			}
		}
	}
	return neighbours
}

func (t *Triangulation) allTables() []int {
	tables := make([]int, len(t.Sizes))
	for node := range tables {
		tables[node] = node
	}
	return tables
}

// CellsGiven is about the size of the tree in which each node with a state of 0 or more is fixed.
func (t *Triangulation) CellsGiven(states []int) (sum float64) {
	for _, c := range t.cliques {
		cells := 1.0
		for _, node := range c.variables {
			if states[node] < 0 {
				cells *= float64(t.Sizes[node])
			}
		}
		sum += cells
	}
	return sum
}

// Room is the number of cells that a Propagation needs for the tree over all of Open.
func (t *Triangulation) Room() int {
	cells, longestMessage := 0, 0
	for _, c := range t.cliques {
		message := t.cellsOf(c.separator)
		cells += t.cellsOf(c.variables) + message
		longestMessage = max(longestMessage, message)
	}
	return cells + longestMessage
}

func (t *Triangulation) cellsOf(variables []int) int {
	cells := 1
	for _, node := range variables {
		cells *= t.Sizes[node]
	}
	return cells
}
