package drawing

import (
	"slices"

	"bayespad/app/project/frozen"
)

// Point is a place on the canvas. A node's is its top left corner.
type Point struct{ X, Y float64 }

// Plus adds two points as vectors.
func (p Point) Plus(q Point) Point { return Point{X: p.X + q.X, Y: p.Y + q.Y} }

// Minus subtracts q from p as vectors.
func (p Point) Minus(q Point) Point { return Point{X: p.X - q.X, Y: p.Y - q.Y} }

// Times scales p as a vector.
func (p Point) Times(factor float64) Point { return Point{X: p.X * factor, Y: p.Y * factor} }

// Places has the top left corner of each node.
type Places = frozen.Map[NodeID, Point]

// Placing pairs nodes with their corners.
func Placing(ids []NodeID, corners []Point) map[NodeID]Point {
	places := make(map[NodeID]Point, len(ids))
	for i, id := range ids {
		places[id] = corners[i]
	}
	return places
}

// Spacing is more than the width of a node, and than the height of most.
const Spacing = 240

// WithEarlierPlaced puts each new earlier node to the left of the user's, level with its later self.
func WithEarlierPlaced(places *Places, n *Network) *Places {
	var xs []float64
	for _, node := range n.Nodes {
		if node.EarlierOf != 0 {
			xs = append(xs, places.Get(node.EarlierOf).X)
		}
	}
	for _, node := range n.Nodes {
		if _, isPlaced := places.All()[node.ID]; node.EarlierOf != 0 && !isPlaced {
			shift := Point{X: slices.Max(xs) - slices.Min(xs) + Spacing + 40}
			places = places.With(node.ID, places.Get(node.EarlierOf).Minus(shift))
		}
	}
	return places
}
