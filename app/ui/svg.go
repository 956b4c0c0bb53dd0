package ui

import (
	g "maragu.dev/gomponents"

	"bayespad/app/present/diagram"
)

func Coordinate(x float64) string { return diagram.Number(x) }

func Attr(name string, x float64) g.Node { return g.Attr(name, Coordinate(x)) }

func SVGText(classes string, x, y float64, text string) g.Node {
	return g.El("text", Class(classes), Attr("x", x), Attr("y", y), g.Text(text))
}

func BoxAttributes(b diagram.Box) g.Node {
	return g.Group{Attr("x", b.X), Attr("y", b.Y), Attr("width", b.Width), Attr("height", b.Height)}
}

func ViewBox(b diagram.Box) g.Node {
	return g.Attr("viewBox", Coordinate(b.X)+" "+Coordinate(b.Y)+" "+Coordinate(b.Width)+" "+Coordinate(b.Height))
}

func Path(classes, d string) g.Node { return g.El("path", Class(classes), g.Attr("d", d)) }

func Arrow(route diagram.Route) g.Node {
	return g.Group{Path("shaft", route.Path()), Path("head", route.Head())}
}
