package diagram

import (
	"cmp"
	"math"
	"slices"

	"bayespad/bayes/dag"
)

// MaxLayered is the most nodes that a layered layout suits. More make it slow, and far wider than any screen.
const MaxLayered = 150

// Clusters arranges a large network as tiles of nodes that are near each other in the graph.
// Within a tile, parents stand above their children.
func Clusters(boxes []Box, g dag.Graph) []Point {
	const perTile, columns = 36, 6
	depth := depths(g)
	across := int(math.Ceil(math.Sqrt(float64(len(g)) / perTile)))
	corners := make([]Point, len(g))
	top := 0.0
	bottom := 0.0
	tiles := 0
	for tile := range slices.Chunk(neighbourly(g), perTile) {
		slices.SortStableFunc(tile, func(a, b int) int { return cmp.Compare(depth[a], depth[b]) })
		bottom = max(
			bottom,
			place(tile, boxes, columns, Point{X: float64(tiles%across) * (columns + 1) * (NodeWidth + ColumnGap), Y: top}, corners),
		)
		tiles++
		if tiles%across == 0 {
			top = bottom + 3*RowGap
		}
	}
	return corners
}

// neighbourly lists the nodes as a depth-first walk meets them, whichever way the arcs point.
func neighbourly(g dag.Graph) (walk []int) {
	children, seen := dag.Children(g), make([]bool, len(g))
	var visit func(node int)
	visit = func(node int) {
		if !seen[node] {
			seen[node], walk = true, append(walk, node)
			for _, next := range slices.Concat(g[node], children[node]) {
				visit(next)
			}
		}
	}
	for node := range g {
		visit(node)
	}
	return walk
}

// Layers puts parents above children, without regard to crossing arcs.
func Layers(boxes []Box, g dag.Graph) []Point {
	if len(g) > MaxLayered {
		return Clusters(boxes, g)
	}
	depth := depths(g)
	corners := make([]Point, len(g))
	top := 0.0
	for level := 0; slices.Contains(depth, level); level++ {
		nodes := slices.DeleteFunc(neighbourly(g), func(node int) bool { return depth[node] != level })
		top = place(nodes, boxes, max(GridColumns(len(nodes)), 8), Point{Y: top}, corners) + RowGap
	}
	return corners
}

// place puts some nodes on a grid, and returns its bottom.
func place(nodes []int, boxes []Box, columns int, top Point, corners []Point) (bottom float64) {
	members := make([]Box, len(nodes))
	for i, node := range nodes {
		members[i] = boxes[node]
	}
	for i, corner := range Grid(members, columns, top) {
		corners[nodes[i]] = corner
		bottom = max(bottom, corner.Y+members[i].Height)
	}
	return bottom
}

func depths(g dag.Graph) []int {
	order, _ := dag.Order(g)
	depth := make([]int, len(g))
	for _, node := range order {
		for _, parent := range g[node] {
			depth[node] = max(depth[node], depth[parent]+1)
		}
	}
	return depth
}
