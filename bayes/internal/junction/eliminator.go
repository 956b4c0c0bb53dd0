package junction

import (
	"container/heap"
	"math"
	"slices"
)

// heuristic prices the elimination of a variable.
type heuristic int

const (
	minFill         heuristic = iota // the edges that it adds
	weightedMinFill                  // those, each times the states of its ends
	minWeight                        // the cells of its clique
)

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
