package junction

import "slices"

// moralGraph joins the members of each family, and loses its nodes one by one as they are eliminated.
// It keeps each node's fill up to date edge by edge, since counting it anew takes the square of the degree.
type moralGraph struct {
	nodes    []graphNode
	adjacent [][]uint64 // a bit for each pair
	// changed lists the nodes whose fill or neighbours have changed since takeChanged.
	changed []int
}

type graphNode struct {
	// neighbours may still list nodes that are gone, so that leaving a hub takes no search.
	neighbours []int
	degree     int
	// A missing edge counts for the product of the weights of its ends. fill sums that over the pairs of neighbours.
	weight, fill      int
	weightAround      int // of the neighbours together
	isGone, isChanged bool
}

func newMoralGraph(weights []int, families [][]int) *moralGraph {
	g := &moralGraph{nodes: make([]graphNode, len(weights)), adjacent: make([][]uint64, len(weights))}
	for node, weight := range weights {
		g.nodes[node].weight = weight
		g.adjacent[node] = make([]uint64, (len(weights)+63)/64)
	}
	for _, family := range families {
		g.connect(family)
	}
	return g
}

func hasBit(bits []uint64, i int) bool { return bits[i>>6]&(1<<(i&63)) != 0 }

// neighbours lists those that a node has now.
func (g *moralGraph) neighbours(node int) []int {
	n := &g.nodes[node]
	if len(n.neighbours) > n.degree {
		n.neighbours = slices.DeleteFunc(n.neighbours, func(other int) bool { return g.nodes[other].isGone })
	}
	return n.neighbours
}

// connect makes some nodes a clique.
func (g *moralGraph) connect(nodes []int) {
	for i, a := range nodes {
		for _, b := range nodes[:i] {
			if !hasBit(g.adjacent[a], b) {
				g.addEdge(a, b)
			}
		}
	}
}

func (g *moralGraph) addEdge(a, b int) {
	if g.nodes[a].degree > g.nodes[b].degree {
		a, b = b, a
	}
	edgeWeight := g.nodes[a].weight * g.nodes[b].weight
	sharedWeight := 0
	aroundB := g.adjacent[b]
	for _, other := range g.neighbours(a) {
		if hasBit(aroundB, other) {
			sharedWeight += g.nodes[other].weight
			g.nodes[other].fill -= edgeWeight
			g.markChanged(other)
		}
	}
	g.addNeighbour(a, b, sharedWeight)
	g.addNeighbour(b, a, sharedWeight)
}

// addNeighbour is one end of addEdge. The newcomer lacks an edge to each neighbour that the two do not share.
func (g *moralGraph) addNeighbour(node, newcomer, sharedWeight int) {
	n := &g.nodes[node]
	weight := g.nodes[newcomer].weight
	n.fill += weight * (n.weightAround - sharedWeight)
	n.weightAround += weight
	n.degree++
	n.neighbours = append(n.neighbours, newcomer)
	g.adjacent[node][newcomer>>6] |= 1 << (newcomer & 63)
	g.markChanged(node)
}

// eliminate joins a node's neighbours, and takes it out.
func (g *moralGraph) eliminate(node int) {
	around := g.neighbours(node)
	g.connect(around)
	gone := &g.nodes[node]
	gone.isGone = true
	for _, neighbour := range around {
		n := &g.nodes[neighbour]
		sharedWeight := gone.weightAround - n.weight
		n.weightAround -= gone.weight
		n.fill -= gone.weight * (n.weightAround - sharedWeight)
		n.degree--
		g.markChanged(neighbour)
	}
}

func (g *moralGraph) markChanged(node int) {
	if !g.nodes[node].isChanged {
		g.nodes[node].isChanged = true
		g.changed = append(g.changed, node)
	}
}

// takeChanged lists the remaining nodes that have changed since the last call. The list is valid until the next change.
func (g *moralGraph) takeChanged() []int {
	remaining := g.changed[:0]
	for _, node := range g.changed {
		g.nodes[node].isChanged = false
		if !g.nodes[node].isGone {
			remaining = append(remaining, node)
		}
	}
	g.changed = g.changed[:0]
	return remaining
}
