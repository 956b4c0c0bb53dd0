package panel

import (
	"maps"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"bayespad/app/present/diagram"
	"bayespad/app/ui"
	"bayespad/app/ui/scene"
	"bayespad/app/ui/widget"
)

// A silhouette draws thousands of nodes or arcs as one path for each look that they have.

// paths has the outline of each look, by its classes.
type paths map[string][]byte

// add extends the path of a look. Each point follows its letter, which is an SVG command.
func (p paths) add(classes, commands string, points ...diagram.Point) {
	path := p[classes]
	for i, point := range points {
		path = strconv.AppendInt(append(path, commands[i]), int64(point.X), 10)
		path = strconv.AppendInt(append(path, ' '), int64(point.Y), 10)
	}
	p[classes] = path
}

// render gives each path the classes that an element of its own would have, so that it takes the same colours.
func (p paths) render(kind, part string, more ...g.Node) g.Node {
	return g.Map(slices.Sorted(maps.Keys(p)), func(classes string) g.Node {
		// Numbers need no escaping, which would take longer than writing them.
		outline := g.Raw(`<path class="` + part + `" d="` + string(p[classes]) + `"></path>`)
		return g.El("g", ui.Class(kind, "silhouette", classes), ui.Aria("hidden", true), g.Group(more), outline)
	})
}

func (p graph) nodeSilhouettes(cards []bool) g.Node {
	if !p.Sight.IsCrowded {
		return nil // the nodes without cards are out of view
	}
	looks := paths{}
	for i, node := range p.Scene.Nodes {
		if cards[i] {
			continue
		}
		classes := p.Emphasis.Node(node.ID).Style
		if p.Evidence.Get(node.ID) != "" {
			classes += " observed"
		}
		if p.Selection.Has(node.ID) {
			classes += " selected"
		}
		across, down := diagram.Point{X: node.Box.Width}, diagram.Point{Y: node.Box.Height}
		looks.add(classes, "Mllll", node.Box.Point, across, down, across.Times(-1), down.Times(-1))
	}
	return looks.render("node", "card", widget.OnPointer(ui.Press, p.Do.Pointer.PressSilhouette))
}

func (p graph) arcSilhouettes(arcs []scene.Arc) g.Node {
	// More lines than this blacken the view, so an even share of them looks the same.
	const mostLines = 6000
	arcs = slices.DeleteFunc(arcs, func(arc scene.Arc) bool {
		from, to := p.Scene.Nodes[arc.Parent].Box, p.Scene.Nodes[arc.Child].Box
		return p.Sight.IsFar(diagram.Spanning(from.Centre(), to.Centre()))
	})
	looks := paths{}
	for i := 0; i < len(arcs); i += 1 + len(arcs)/mostLines {
		route, classes := p.Scene.Route(arcs[i]), p.Emphasis.Arc(arcs[i].Arc).Style
		if route.Shape == diagram.Bus {
			looks.add(classes, "MLLL", route.From, diagram.Point{X: route.From.X, Y: route.Bend.Y}, route.Bend, route.To)
		} else {
			looks.add(classes, "ML", route.From, route.To)
		}
	}
	return looks.render("arc", "shaft")
}
