package panel

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/diagram"
	"bayespad/app/ui"
	"bayespad/app/ui/scene"
	"bayespad/app/ui/widget"
)

type galleryView struct {
	*Gallery
	Do *Panel
}

func (p galleryView) Render() g.Node {
	if p.Gallery == nil || p.Examples[0].Scene == nil {
		return h.Ul(h.Class("gallery"))
	}
	return h.Ul(h.Class("gallery"), g.Map(p.Examples, func(example Example) g.Node {
		return h.Li(thumbnail(example.Scene),
			h.H3(ui.Button("", example.Project.Title, func() { p.Do.OpenExample(example.Name) })),
			widget.AuthorsNotes(example.Project.Notes))
	}))
}

func thumbnail(drawn *scene.Scene) g.Node {
	const mostNamed = 8
	bounds := drawn.Bounds().Grown(4)
	if spare := 330 - bounds.Height; spare > 0 { // a lone node must not fill the picture
		bounds.Y -= spare / 2
		bounds.Height += spare
	}
	return h.SVG(ui.ViewBox(bounds), ui.Aria("hidden", true),
		g.Map(drawn.Arcs, func(arc scene.Arc) g.Node { return g.El("g", h.Class("arc"), ui.Arrow(drawn.Route(arc))) }),
		g.Map(drawn.Nodes, func(node scene.Node) g.Node {
			middle := node.Box.Centre()
			return g.Group{
				g.El("rect", ui.BoxAttributes(node.Box), ui.Attr("rx", 14)),
				g.If(len(drawn.Nodes) <= mostNamed, ui.SVGText("", middle.X, middle.Y+10, diagram.Clip(node.Name, 6.2))),
			}
		}),
	)
}
