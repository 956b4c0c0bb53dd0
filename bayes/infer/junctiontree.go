// Package infer answers questions about a network exactly.
//
// Posterior asks one question by name. Enumerate and Eliminate work as a student does by hand, and keep
// every step. A junction tree is the quick way to many answers: Compile builds it once for a structure,
// and it is then given tables and evidence as often as they change.
package infer

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/internal/projection"
	"bayespad/bayes/phrase"
)

// MaxCells keeps a junction tree within 800 MB.
const MaxCells = 100_000_000

// Tree is a junction tree. It holds the result of its last propagation, so it
// serves one caller at a time.
type Tree struct {
	sizes   []int
	cliques []*clique // each before its parent
	nodes   []treeNode
	inLogs  bool
	// pending is evidence that must be propagated before a marginal is read. It is nil once that is done.
	pending      Evidence
	isImpossible bool // the evidence that was last propagated
	hasTables    bool
	scratch      []float64
}

type clique struct {
	variables []int
	cells     []float64
	nodes     []int // whose tables and evidence it takes in
	// floor is at most the least cell above zero.
	floor  float64
	filled bool

	// The separator is the variables shared with the parent. That of a root is empty.
	parent          *clique
	separator       []int
	own, fromParent projection.Projection // onto the separator
	message         []float64             // that was sent to the parent
}

type treeNode struct {
	table []float64
	floor float64
	// home holds the node's family, and smallest is the cheapest clique to read its marginal from.
	home, smallest *clique
	family, alone  projection.Projection
	observed       []float64 // is table with zeros for the states that were not seen
}

// Compile builds the tree of a valid structure, unless it would be past MaxCells.
func Compile(s bayes.Structure) (*Tree, error) {
	e := triangulate(s)
	if e.cells > MaxCells {
		size, _ := big.NewFloat(e.cells).Int(nil)
		about := ""
		if e.order == nil {
			about = "over "
		}
		return nil, fmt.Errorf("exact inference on this network needs %s%s cells, and the limit is %s. Remove some arcs or states",
			about, phrase.Size(size), phrase.Number(MaxCells))
	}
	t := &Tree{sizes: s.Sizes(), nodes: make([]treeNode, len(s.Variables))}
	turn := make([]int, len(e.order))
	for i, node := range e.order {
		turn[node] = i
	}
	earliest := func(nodes []int) int {
		return slices.MinFunc(nodes, func(a, b int) int { return cmp.Compare(turn[a], turn[b]) })
	}
	cliqueOf := t.link(e, earliest)
	for _, c := range t.cliques {
		for _, node := range c.variables {
			if n := &t.nodes[node]; n.smallest == nil || len(c.cells) < len(n.smallest.cells) {
				n.smallest = c
			}
		}
	}
	for node := range t.nodes {
		n, family := &t.nodes[node], s.Family(node)
		n.home = cliqueOf[earliest(family)]
		n.home.nodes = append(n.home.nodes, node)
		n.family = projection.New(t.sizes, n.home.variables, family)
		n.alone = projection.New(t.sizes, n.smallest.variables, []int{node})
	}
	return t, nil
}

// NewTree is the tree of a network, with its tables.
func NewTree(n bayes.Network) (*Tree, error) {
	if err := n.Validate(); err != nil {
		return nil, err
	}
	t, err := Compile(n.Structure)
	if err == nil {
		t.SetTables(n.Tables)
	}
	return t, err
}

// link makes the cliques of an eliminationOrder, joins them, and returns the one that holds each variable's.
func (t *Tree) link(e eliminationOrder, earliest func([]int) int) []*clique {
	cliqueOf := make([]*clique, len(e.order))
	below := make([][]*clique, len(e.order))
	lastTurn := map[*clique]int{}
	for turn, node := range e.order {
		around := e.later[node]
		var c *clique
		// A clique whose separator is all of this one can stand for it.
		if i := slices.IndexFunc(below[node], func(child *clique) bool { return len(child.separator) == len(around)+1 }); i >= 0 {
			c = below[node][i]
		} else {
			c = &clique{variables: append(slices.Clone(around), node)}
			t.cliques = append(t.cliques, c)
		}
		for _, child := range below[node] {
			if child != c {
				child.parent = c
			}
		}
		cliqueOf[node], c.separator, lastTurn[c] = c, around, turn
		if len(around) > 0 {
			below[earliest(around)] = append(below[earliest(around)], c)
		}
	}
	slices.SortFunc(t.cliques, func(a, b *clique) int { return cmp.Compare(lastTurn[a], lastTurn[b]) })
	for _, c := range t.cliques {
		slices.Sort(c.variables)
		slices.Sort(c.separator)
	}
	for _, c := range t.cliques {
		c.own = projection.New(t.sizes, c.variables, c.separator)
		c.cells = make([]float64, len(c.own.Outer)*len(c.own.Inner))
		c.message = make([]float64, c.own.Cells)
		if c.parent != nil {
			c.fromParent = projection.New(t.sizes, c.parent.variables, c.separator)
		}
		if len(c.message) > len(t.scratch) {
			t.scratch = make([]float64, len(c.message))
		}
	}
	return cliqueOf
}

// Cells is the size of the tree.
func (t *Tree) Cells() (cells int) {
	for _, c := range t.cliques {
		cells += len(c.cells)
	}
	return cells
}

// SetTables gives the tree a table of probabilities for each node, and retracts any evidence.
// The tables must not change while it holds them.
func (t *Tree) SetTables(tables []bayes.CPT) {
	t.hasTables, t.pending = true, NoEvidence(len(t.nodes))
	for node, table := range tables {
		t.nodes[node].table, t.nodes[node].floor = table.Cells, leastAboveZero(table.Cells)
	}
}

func leastAboveZero(cells []float64) float64 {
	least := 1.0
	for _, x := range cells {
		if x < least && x > 0 {
			least = x
		}
	}
	return least
}
