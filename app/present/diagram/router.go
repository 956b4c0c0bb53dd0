package diagram

import "bayespad/bayes/dag"

// Router routes the arcs of a graph one at a time, for a caller that draws only some.
type Router struct {
	boxes           []Box
	graph, children dag.Graph
	// found has the routes by the boxes of their ends, and earlier those of the step before in a drag.
	found, earlier map[[2]Box]Route
}

// NewRouter takes a box for each node of the graph.
func NewRouter(boxes []Box, g dag.Graph) *Router {
	return &Router{boxes: boxes, graph: g, children: dag.Children(g), found: map[[2]Box]Route{}}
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
	from, to := r.boxes[parent], r.boxes[child]
	if len(r.boxes) > MaxObstacles {
		return Straight(from, to)
	}
	ends := [2]Box{from, to}
	if route, isFound := r.found[ends]; isFound {
		return route
	}
	route := r.earlier[ends]
	if route.Shape != Winding || !route.avoids(r.boxes, from, to) {
		// Arcs keep different margins, so that two which go round one corner do not seem to meet there.
		route = connect(from, to, r.boxes, float64(10+5*((parent+2*child)%3)))
	}
	r.found[ends] = route
	return route
}

// Follow keeps the winding routes of the step before in a drag wherever they are still clear. Those are slow to find.
func (r *Router) Follow(earlier *Router) { r.earlier = earlier.found }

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
