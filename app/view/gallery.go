package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/diagram"
	"bayespad/app/state"
)

type gallery struct {
	*state.Gallery
	Do *state.App
}

func (p gallery) Render() g.Node {
	if p.Gallery == nil || p.Examples[0].Scene == nil {
		return h.Ul(h.Class("gallery"))
	}
	return h.Ul(h.Class("gallery"), g.Map(p.Examples, func(example state.Example) g.Node {
		return h.Li(thumbnail(example.Scene),
			h.H3(button("", example.Project.Title, func() { p.Do.OpenExample(example.Name) })),
			authorsNotes(example.Project.Notes))
	}))
}

func thumbnail(scene *state.Scene) g.Node {
	const mostNamed = 8
	bounds := scene.Bounds().Grown(4)
	if spare := 330 - bounds.Height; spare > 0 { // a lone node must not fill the picture
		bounds.Y, bounds.Height = bounds.Y-spare/2, bounds.Height+spare
	}
	return h.SVG(viewBox(bounds), aria("hidden", true),
		g.Map(scene.Arcs, func(arc state.SceneArc) g.Node { return g.El("g", h.Class("arc"), arrow(arc.Route)) }),
		g.Map(scene.Nodes, func(node state.SceneNode) g.Node {
			middle := node.Box.Centre()
			return g.Group{
				g.El("rect", boxAttributes(node.Box), attr("rx", 14)),
				g.If(len(scene.Nodes) <= mostNamed, svgText("", middle.X, middle.Y+10, diagram.Clip(node.Name, 6.2))),
			}
		}),
	)
}

func viewBox(b diagram.Box) g.Node {
	return g.Attr("viewBox", number(b.X)+" "+number(b.Y)+" "+number(b.Width)+" "+number(b.Height))
}
