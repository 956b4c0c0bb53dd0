package diagram

import (
	"math"
	"strconv"

	"bayespad/bayes/dag"
)

// Route is the shape of an arc: a line, a curve through the pull of Bend, or a
// branch of a bus, which runs down, across and down again.
type Route struct {
	Shape          Shape
	From, Bend, To Point
}

// Shape is a kind of Route.
type Shape int

// The shapes.
const (
	Line Shape = iota
	Curve
	Bus
)

const (
	// BusChildren is the most children whose straight arcs are still legible.
	BusChildren = 12
	// MaxObstacles bounds the nodes that arcs steer round, since every step of a
	// drag tests each arc against each node.
	MaxObstacles = 60

	tipGap, headLength, busRise = 2, 11, 22
)

// Connect routes an arc between two boxes, round the obstacles if a gentle curve can.
func Connect(from, to Box, obstacles []Box) Route {
	straight := Route{Shape: Line, From: exit(from, to.Centre()), To: exit(to.Grown(tipGap), from.Centre())}
	straight.Bend = straight.From.Plus(straight.To).Times(0.5)
	if obstacles == nil || straight.avoids(obstacles, from, to) {
		return straight
	}
	for _, pull := range []float64{70, -70, 140, -140, 210, -210, 290, -290} {
		if bent := curve(from, to, pull); bent.avoids(obstacles, from, to) {
			return bent
		}
	}
	return straight
}

// branch routes an arc from a node with very many children. Branches to one
// row share their path, so that hundreds of arcs look like a few lines.
func branch(from, to Box) Route {
	if to.Y-busRise < from.Foot().Y {
		return Connect(from, to, nil)
	}
	return Route{
		Shape: Bus,
		From:  from.Foot(),
		Bend:  Point{X: to.Centre().X, Y: to.Y - busRise},
		To:    Point{X: to.Centre().X, Y: to.Y - tipGap},
	}
}

// Detour routes an arc in a wide curve, clear of any straight arc between the boxes.
func Detour(from, to Box) Route { return curve(from, to, 60+Distance(from.Centre(), to.Centre())/4) }

// curve bends an arc sideways by pull.
func curve(from, to Box, pull float64) Route {
	a, b := from.Centre(), to.Centre()
	bend := a.Plus(b).Times(0.5).Plus(Point{X: a.Y - b.Y, Y: b.X - a.X}.Times(pull / max(Distance(a, b), 1)))
	return Route{Shape: Curve, From: exit(from, bend), Bend: bend, To: exit(to.Grown(tipGap), bend)}
}

// Loose routes an arc that is being drawn, and has no child yet.
func Loose(from Box, to Point) Route {
	return Route{Shape: Line, From: from.Foot(), Bend: from.Foot().Plus(to).Times(0.5), To: to}
}

// exit is where the line from a box's centre towards p leaves the box.
func exit(b Box, p Point) Point {
	way := p.Minus(b.Centre())
	return b.Centre().Plus(way.Times(1 / max(math.Abs(way.X)/(b.Width/2), math.Abs(way.Y)/(b.Height/2), 1e-9)))
}

func (r Route) avoids(obstacles []Box, from, to Box) bool {
	const samples = 24
	reach := Bounds([]Box{{Point: r.From}, {Point: r.Bend}, {Point: r.To}})
	for _, obstacle := range obstacles {
		if obstacle == from || obstacle == to || !obstacle.Overlaps(reach) {
			continue
		}
		obstacle = obstacle.Grown(5)
		for i := 1.0; i < samples; i++ {
			t := i / samples
			if obstacle.Contains(r.From.Times((1 - t) * (1 - t)).Plus(r.Bend.Times(2 * t * (1 - t))).Plus(r.To.Times(t * t))) {
				return false
			}
		}
	}
	return true
}

// heading is the unit vector along which the arc arrives.
func (r Route) heading() Point {
	return r.To.Minus(r.Bend).Times(1 / max(Distance(r.To, r.Bend), 1e-9))
}

// Path is the SVG path of the arc up to its head.
func (r Route) Path() string {
	end := pair(r.To.Minus(r.heading().Times(headLength - 1)))
	switch r.Shape {
	case Curve:
		return "M" + pair(r.From) + "Q" + pair(r.Bend) + " " + end
	case Bus:
		return "M" + pair(r.From) + "V" + Number(r.Bend.Y) + "H" + Number(r.Bend.X) + "L" + end
	default:
		return "M" + pair(r.From) + "L" + end
	}
}

// Grip is the SVG path of the part that belongs to this arc alone.
func (r Route) Grip() string {
	if r.Shape == Bus {
		return "M" + pair(r.Bend) + "L" + pair(r.To)
	}
	return r.Path()
}

// Head is the SVG path of the arrowhead.
func (r Route) Head() string {
	way := r.heading()
	base := r.To.Minus(way.Times(headLength))
	side := Point{X: -way.Y, Y: way.X}.Times(headLength * 0.45)
	return "M" + pair(r.To) + "L" + pair(base.Plus(side)) + "L" + pair(base.Minus(side)) + "Z"
}

// Number writes a coordinate to a tenth of a pixel.
func Number(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) }

func pair(p Point) string { return Number(p.X) + " " + Number(p.Y) }

// Router routes the arcs of a graph one at a time, for a caller that draws only some.
type Router struct {
	boxes           []Box
	graph, children dag.Graph
}

// NewRouter takes a box for each node of the graph.
func NewRouter(boxes []Box, g dag.Graph) *Router {
	return &Router{boxes: boxes, graph: g, children: dag.Children(g)}
}

// Route is that of one arc.
func (r *Router) Route(parent, child int) Route {
	if len(r.children[parent]) > BusChildren && len(r.graph[child]) == 1 {
		return branch(r.boxes[parent], r.boxes[child])
	}
	return r.Direct(parent, child)
}

// Direct is Route for an arc that joins no bus.
func (r *Router) Direct(parent, child int) Route {
	if len(r.boxes) > MaxObstacles {
		return Connect(r.boxes[parent], r.boxes[child], nil)
	}
	return Connect(r.boxes[parent], r.boxes[child], r.boxes)
}

// Routes gives, for each node, the route from each of its parents.
func Routes(boxes []Box, g dag.Graph) [][]Route {
	routes := make([][]Route, len(g))
	router := NewRouter(boxes, g)
	for child, parents := range g {
		for _, parent := range parents {
			routes[child] = append(routes[child], router.Route(parent, child))
		}
	}
	return routes
}

// Middle is the point halfway along a line or a curve.
func (r Route) Middle() Point { return r.From.Plus(r.To).Times(0.25).Plus(r.Bend.Times(0.5)) }

// BendsLeft reports on which side a curve passes, seen along it.
func (r Route) BendsLeft() bool {
	along, out := r.To.Minus(r.From), r.Bend.Minus(r.From)
	return along.X*out.Y < along.Y*out.X
}
