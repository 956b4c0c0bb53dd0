// Package junction builds junction trees, and propagates tables through them.
//
// Triangulate chooses one order of elimination for a whole structure. A Compiler makes trees in that order, each
// over some open nodes. The other nodes are fixed: they are in no clique, and their states only say where in each table to read.
// A Propagation does the arithmetic for any of those trees.
package junction

import (
	"container/heap"
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// Triangulation is an order in which to sum out the nodes of a structure.
type Triangulation struct {
	// Sizes and Families are those of the structure.
	Sizes    []int
	Families [][]int
	// Open lists the nodes with more than one state. The others need no clique.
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

// heuristic prices the elimination of a variable.
type heuristic int

const (
	minFill         heuristic = iota // the edges that it adds
	weightedMinFill                  // those, each times the states of its ends
	minWeight                        // the cells of its clique
)

// Triangulate takes the best order of three heuristics, since each is far the best on some network.
// It is nil if none gives a tree that is not Hopeless.
func Triangulate(s bayes.Structure) (best *Triangulation) {
	whole := Triangulation{Sizes: s.Sizes()}
	var scopes [][]int
	for node, size := range whole.Sizes {
		family := s.Family(node)
		whole.Families = append(whole.Families, family)
		scopes = append(scopes, slices.DeleteFunc(slices.Clone(family), func(member int) bool { return whole.Sizes[member] < 2 }))
		if size > 1 {
			whole.Open = append(whole.Open, node)
		}
	}
	if hasDenseCore(scopes) {
		return nil
	}
	bound := Hopeless
	for _, h := range []heuristic{weightedMinFill, minFill, minWeight} {
		t := whole
		e := newEliminator(t.Sizes, scopes, h)
		t.turns = e.turns(bound)
		if t.turns == nil {
			continue
		}
		t.cliques = t.NewCompiler().cliques(t.Open, t.allTables())
		t.Cells = t.CellsGiven(slices.Repeat([]int{-1}, len(t.Sizes)))
		if t.Cells < bound {
			best, bound = &t, t.Cells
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

// eliminator takes the cheapest node out of a moral graph, again and again.
type eliminator struct {
	graph     *moralGraph
	sizes     []int
	heuristic heuristic
	queue     priceQueue
	filled    int // the weight of the edges that it has added
}

func newEliminator(sizes []int, scopes [][]int, h heuristic) *eliminator {
	weights := sizes
	if h != weightedMinFill {
		weights = slices.Repeat([]int{1}, len(sizes))
	}
	e := &eliminator{graph: newMoralGraph(weights, scopes), sizes: sizes, heuristic: h}
	for node := range sizes {
		e.queue.prices = append(e.queue.prices, e.price(node))
		e.queue.nodes = append(e.queue.nodes, node)
		e.queue.places = append(e.queue.places, node)
	}
	heap.Init(&e.queue)
	return e
}

// turns gives each node its place in the order. It is nil once the tree is sure to pass bound cells.
func (e *eliminator) turns(bound float64) []int {
	turns := make([]int, len(e.sizes))
	cells := 0.0
	for turn := range turns {
		node := heap.Pop(&e.queue).(int)
		turns[node] = turn
		cells += e.cliqueCells(node)
		// This counts cliques that lie within others too, which at most doubles the sum.
		if cells > 2*bound {
			return nil
		}
		e.filled += e.graph.nodes[node].fill
		e.graph.eliminate(node)
		for _, other := range e.graph.takeChanged() {
			e.queue.reprice(other, e.price(other))
		}
	}
	return turns
}

func (e *eliminator) cliqueCells(node int) float64 {
	cells := float64(e.sizes[node])
	for _, neighbour := range e.graph.neighbours(node) {
		cells *= float64(e.sizes[neighbour])
	}
	return cells
}

func (e *eliminator) price(node int) float64 {
	n := &e.graph.nodes[node]
	if n.degree > maxDegree { // its turn is far off, and pricing it would be slow
		return math.Inf(1)
	}
	if e.heuristic == minWeight && n.fill > 0 {
		return e.cliqueCells(node)
	}
	return float64(n.fill) + math.Log(e.cliqueCells(node))/1e3 // the smaller clique breaks a tie
}

// priceQueue is a heap of nodes with the cheapest on top, and of equals the first.
type priceQueue struct {
	nodes  []int
	prices []float64 // by node
	places []int     // of each node in nodes
}

func (q *priceQueue) reprice(node int, price float64) {
	if price != q.prices[node] {
		q.prices[node] = price
		heap.Fix(q, q.places[node])
	}
}

func (q *priceQueue) Len() int { return len(q.nodes) }

func (q *priceQueue) Less(i, j int) bool {
	a, b := q.nodes[i], q.nodes[j]
	return q.prices[a] < q.prices[b] || q.prices[a] == q.prices[b] && a < b
}

func (q *priceQueue) Swap(i, j int) {
	q.nodes[i], q.nodes[j] = q.nodes[j], q.nodes[i]
	q.places[q.nodes[i]], q.places[q.nodes[j]] = i, j
}

func (q *priceQueue) Push(any) { panic("junction: an eliminated node never returns") }

func (q *priceQueue) Pop() any {
	last := q.nodes[len(q.nodes)-1]
	q.nodes = q.nodes[:len(q.nodes)-1]
	return last
}
