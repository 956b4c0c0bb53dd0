package infer

import (
	"math"
	"slices"

	"bayespad/bayes"
)

// eliminationOrder is an order in which to sum the variables out.
type eliminationOrder struct {
	order []int
	// later lists, for each variable, its neighbours when its turn comes. With it, they form a clique.
	later [][]int
	cells float64 // of all the cliques
}

// heuristic prices the elimination of a variable.
type heuristic int

const (
	minFill         heuristic = iota // the edges that it adds
	weightedMinFill                  // those, each times the states of its ends
	minWeight                        // the cells of its clique
)

// triangulate takes the best order of the three heuristics, since each is far the best on some network.
func triangulate(s bayes.Structure) eliminationOrder {
	// Past this there is no point in finishing an order.
	best := eliminationOrder{cells: 1e6 * MaxCells}
	for _, h := range []heuristic{weightedMinFill, minFill, minWeight} {
		if e := newMoralGraph(s).eliminate(h, best.cells); e.cells < best.cells {
			best = e
		}
		if best.cells < 2000 { // no order could be much quicker
			break
		}
	}
	return best
}

// moralGraph joins the members of each family.
type moralGraph struct {
	sizes      []int
	neighbours [][]int
	adjacent   []uint64 // a bit for each pair
}

func newMoralGraph(s bayes.Structure) *moralGraph {
	n := len(s.Variables)
	g := &moralGraph{sizes: s.Sizes(), neighbours: make([][]int, n), adjacent: make([]uint64, (n*n+63)/64)}
	for node := range n {
		g.connect(s.Family(node))
	}
	return g
}

func (g *moralGraph) has(a, b int) bool {
	bit := a*len(g.sizes) + b
	return g.adjacent[bit>>6]&(1<<(bit&63)) != 0
}

// connect makes a clique, and reports whether that took a new edge.
func (g *moralGraph) connect(nodes []int) (added bool) {
	for _, a := range nodes {
		for _, b := range nodes {
			if bit := a*len(g.sizes) + b; a != b && !g.has(a, b) {
				g.adjacent[bit>>6] |= 1 << (bit & 63)
				g.neighbours[a] = append(g.neighbours[a], b)
				added = true
			}
		}
	}
	return added
}

func (g *moralGraph) weight(node int) float64 {
	cells := float64(g.sizes[node])
	for _, neighbour := range g.neighbours[node] {
		cells *= float64(g.sizes[neighbour])
	}
	return cells
}

func (g *moralGraph) price(node int, h heuristic) float64 {
	const hub = 80 // neighbours; its turn is far off, and pricing it would be slow
	around := g.neighbours[node]
	if len(around) > hub {
		return 1e300
	}
	fill := 0.0
	for i, a := range around {
		for _, b := range around[:i] {
			switch {
			case g.has(a, b):
			case h == weightedMinFill:
				fill += float64(g.sizes[a] * g.sizes[b])
			default:
				fill++
			}
		}
	}
	if h == minWeight && fill > 0 {
		return g.weight(node)
	}
	return fill + math.Log(g.weight(node))/1e3 // the smaller clique breaks a tie
}

// eliminate gives up once the cliques have bound cells.
func (g *moralGraph) eliminate(h heuristic, bound float64) eliminationOrder {
	n := len(g.sizes)
	e := eliminationOrder{later: make([][]int, n)}
	prices := make([]float64, n)
	pricedAt := make([]int, n)
	for node := range n {
		prices[node] = g.price(node, h)
	}
	for len(e.order) < n && e.cells < bound {
		node := 0
		for other, price := range prices {
			if price < prices[node] {
				node = other
			}
		}
		around := g.neighbours[node]
		if !slices.ContainsFunc(e.order, func(done int) bool { return covers(e.later[done], node, around) }) {
			e.cells += g.weight(node)
		}
		e.order = append(e.order, node)
		e.later[node] = around
		prices[node] = math.Inf(1)
		for _, neighbour := range around {
			g.neighbours[neighbour] = slices.DeleteFunc(g.neighbours[neighbour], func(other int) bool { return other == node })
		}
		changed := slices.Clone(around)
		if g.connect(around) {
			for _, neighbour := range around {
				changed = append(changed, g.neighbours[neighbour]...)
			}
		}
		for _, other := range changed {
			if pricedAt[other] != len(e.order) {
				prices[other] = g.price(other, h)
				pricedAt[other] = len(e.order)
			}
		}
	}
	return e
}

// covers reports whether an earlier variable's neighbours are a variable's whole clique, which then needs no table.
func covers(earlier []int, node int, around []int) bool {
	return len(earlier) == len(around)+1 && slices.Contains(earlier, node) &&
		!slices.ContainsFunc(around, func(other int) bool { return !slices.Contains(earlier, other) })
}
