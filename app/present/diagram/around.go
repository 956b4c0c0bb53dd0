package diagram

import (
	"math"
	"slices"
)

const (
	// clearance is the least room between an arc and a node that it does not join.
	clearance = 4
	// margin is how far from a corner an arc turns. It leads down the middle between two columns of nodes.
	margin = ColumnGap / 2
)

// around routes an arc the shortest way round the obstacles. It turns only at their corners, which shift moves right and down.
// It fails if boxes that touch shut one end in.
//
// Most obstacles are far from the way. So it starts with none, and adds those that each try runs into.
func around(from, to Box, obstacles []Box, shift float64) (route Route, found bool) {
	var known []Box
	for {
		way := shortestWay(from, to, known, shift)
		if way == nil {
			return Route{}, false
		}
		before := len(known)
		for _, obstacle := range obstacles {
			if obstacle != from && obstacle != to && obstacle.Grown(clearance).isCrossedBy(way) {
				known = append(known, obstacle)
			}
		}
		if len(known) > before {
			continue
		}
		via := way[1 : len(way)-1]
		if len(via) == 0 {
			return Straight(from, to), true
		}
		last := via[len(via)-1]
		return Route{Shape: Winding, From: exit(from, via[0]), Bend: last, To: exit(to.Grown(tipGap), last), via: &via}, true
	}
}

// shortestWay runs from centre to centre, by A* search over the corners that can see each other. It is nil if there is none.
func shortestWay(from, to Box, obstacles []Box, shift float64) []Point {
	const start, goal = 0, 1
	points := []Point{start: from.Centre(), goal: to.Centre()}
	var walls []Box
	for _, obstacle := range obstacles {
		turns := obstacle.Grown(margin)
		turns.Point = turns.Plus(Point{X: shift, Y: shift})
		points = append(points, turns.corners()...)
		walls = append(walls, obstacle.Grown(clearance))
	}
	// An arc must not come out from under its own ends either.
	isOpen := func(a, b int) bool {
		isInTheWay := func(wall Box) bool { return wall.isCrossed(points[a], points[b]) }
		return (a == start || !isInTheWay(from)) && (b == goal || !isInTheWay(to.Grown(headLength))) && !slices.ContainsFunc(walls, isInTheWay)
	}
	length := slices.Repeat([]float64{math.Inf(1)}, len(points))
	length[start] = 0
	previous := make([]int, len(points))
	isSettled := make([]bool, len(points))
	for !isSettled[goal] {
		next, least := -1, math.Inf(1)
		for i, point := range points {
			if estimate := length[i] + Distance(point, points[goal]); !isSettled[i] && estimate < least {
				next, least = i, estimate
			}
		}
		if next < 0 {
			return nil
		}
		isSettled[next] = true
		for i, point := range points {
			if through := length[next] + Distance(points[next], point); through < length[i] && isOpen(next, i) {
				length[i], previous[i] = through, next
			}
		}
	}
	way := []Point{points[goal]}
	for at := goal; at != start; at = previous[at] {
		way = append(way, points[previous[at]])
	}
	slices.Reverse(way)
	return way
}

func (b Box) corners() []Point {
	far := b.Far()
	return []Point{b.Point, {X: far.X, Y: b.Y}, far, {X: b.X, Y: far.Y}}
}

// isCrossed reports whether the line from p to q touches the box.
func (b Box) isCrossed(p, q Point) bool {
	if !b.Overlaps(Spanning(p, q)) {
		return false
	}
	// The line misses if the centre is further to one side of it than the box reaches.
	along, centre := q.Minus(p), b.Centre().Minus(p)
	return math.Abs(along.X*centre.Y-along.Y*centre.X) <= math.Abs(along.X)*b.Height/2+math.Abs(along.Y)*b.Width/2
}

func (b Box) isCrossedBy(way []Point) bool {
	for i := 1; i < len(way); i++ {
		if b.isCrossed(way[i-1], way[i]) {
			return true
		}
	}
	return false
}

// roundedPath is the SVG path through the points, with each turn rounded.
func roundedPath(points []Point) string {
	const radius = 24
	towards := func(turn, other Point) Point {
		return turn.Plus(other.Minus(turn).Times(min(radius/max(Distance(turn, other), 1), 0.5)))
	}
	path := "M" + pair(points[0])
	for i := 1; i < len(points)-1; i++ {
		turn := points[i]
		path += "L" + pair(towards(turn, points[i-1])) + "Q" + pair(turn) + " " + pair(towards(turn, points[i+1]))
	}
	return path + "L" + pair(points[len(points)-1])
}
