package render

import (
	_ "embed" // for plotStyle
	"fmt"
	"strconv"
	"strings"

	"bayespad/app/present/diagram"
	"bayespad/app/present/plot"
)

// plotStyle is the style sheet of a chart. The page's styles import the same file.
//
//go:embed plot.css
var plotStyle string

// PlotWidth suits a panel or a sheet of paper. A narrower chart that is shown as large has larger labels.
const PlotWidth = 460

const plotTop, plotBottom = 8, 168

// Chart is a plot as the content of an SVG element, whose view box it fills.
type Chart struct {
	Markup string
	Box    diagram.Box
}

// chart is one in the making. Its frame is the part within the axes.
type chart struct {
	*plot.Plot
	strings.Builder
	width float64
	frame diagram.Box
}

// ChartOf draws a plot with its legend, so that an exported one explains itself.
func ChartOf(p *plot.Plot, width float64) Chart {
	left := 14.0
	for _, tick := range p.Y.Ticks() {
		left = max(left, 26+12*diagram.Ems(plot.Label(tick)))
	}
	c := &chart{Plot: p, width: width}
	c.frame = diagram.Spanning(diagram.Point{X: left, Y: plotTop}, diagram.Point{X: width - 16, Y: plotBottom})
	if p.Band != nil {
		c.path("band", "M"+at(c.x(p.Band.From), plotTop)+"H"+diagram.Number(c.x(p.Band.To))+
			"V"+diagram.Number(plotBottom)+"H"+diagram.Number(c.x(p.Band.From))+"Z")
	}
	c.axes()
	for _, s := range p.Series {
		c.path(inkOf(s.Ink, s.Shape), c.outline(s))
	}
	for _, m := range p.Marks {
		c.path(inkOf(m.Ink, plot.Line), "M"+at(c.x(m.X), plotTop)+"V"+diagram.Number(plotBottom))
	}
	height := c.legend()
	return Chart{Markup: c.String(), Box: diagram.Box{Width: width, Height: height}}
}

func (c *chart) x(value float64) float64 { return c.frame.X + c.X.Share(value)*c.frame.Width }
func (c *chart) y(value float64) float64 { return plotBottom - c.Y.Share(value)*c.frame.Height }

func at(x, y float64) string { return diagram.Number(x) + " " + diagram.Number(y) }

func (c *chart) path(classes, d string) {
	_, _ = fmt.Fprintf(c, `<path class="%s" d="%s"></path>`, classes, d)
}

func (c *chart) label(classes string, x, y float64, words string) {
	_, _ = fmt.Fprintf(c, `<text class="%s" x="%s" y="%s">%s</text>`, classes, diagram.Number(x), diagram.Number(y), escape(words))
}

func (c *chart) axes() {
	across := "h" + diagram.Number(c.frame.Width)
	for _, tick := range c.Y.Ticks() {
		c.path("rule", "M"+at(c.frame.X, c.y(tick))+across)
		c.label("left", c.frame.X-6, c.y(tick)+4, plot.Label(tick))
	}
	for _, tick := range c.X.Ticks() {
		c.path("axis", "M"+at(c.x(tick), plotBottom)+"v4")
		c.label("middle", c.x(tick), plotBottom+17, plot.Label(tick))
	}
	c.path("axis", "M"+at(c.frame.X, plotBottom)+across)
	c.label("middle", c.frame.Centre().X, plotBottom+33, c.X.Title)
	_, _ = c.WriteString(`<g transform="translate(11 88) rotate(-90)">`)
	c.label("middle", 0, 0, c.Y.Title)
	_, _ = c.WriteString("</g>")
}

func inkOf(ink int, shape plot.Shape) string {
	const inks = 8
	return "ink ink" + strconv.Itoa(ink%inks) + " " + string(shape)
}

// outline is the SVG path of a series.
func (c *chart) outline(s plot.Series) string {
	var d strings.Builder
	toAxis := "V" + diagram.Number(plotBottom)
	for i, value := range s.Y {
		point := at(c.x(s.X[i]), c.y(value))
		switch {
		case s.Shape == plot.Dots || len(s.X) == 1:
			d.WriteString("M" + point + "h0.1")
		case s.Shape == plot.Bars:
			d.WriteString("M" + point + "H" + diagram.Number(c.x(s.X[i+1])) + toAxis + "H" + diagram.Number(c.x(s.X[i])) + "Z")
		case i == 0 && s.Shape == plot.Area:
			d.WriteString("M" + at(c.x(s.X[0]), plotBottom) + "L" + point)
		case i == 0:
			d.WriteString("M" + point)
		default:
			d.WriteString("L" + point)
		}
	}
	if s.Shape == plot.Area && len(s.Y) > 1 {
		d.WriteString(toAxis)
	}
	return d.String()
}

// legend names what has a name, in as many lines as that takes. It returns the height of the whole chart.
func (c *chart) legend() (height float64) {
	const lineHeight = 18
	pen := diagram.Point{X: c.width + 10, Y: plotBottom + 34} // at the end of the line that has the axis's title
	add := func(name, classes, sample string) {
		if name == "" {
			return
		}
		name = diagram.Clip(name, 32)
		width := 36 + 11.5*diagram.Ems(name)
		if pen.X+width > c.width+10 {
			pen = diagram.Point{X: 4, Y: pen.Y + lineHeight}
		}
		c.path(classes, "M"+at(pen.X, pen.Y-4)+sample)
		c.label("", pen.X+26, pen.Y, name)
		pen.X += width
	}
	for _, s := range c.Series {
		sample := "h20"
		if s.Shape == plot.Dots {
			sample = "m10 0h0.1"
		}
		add(s.Name, inkOf(s.Ink, s.Shape), sample)
	}
	for _, m := range c.Marks {
		add(m.Name, inkOf(m.Ink, plot.Line), "h20")
	}
	if c.Band != nil {
		add(c.Band.Name, "band", "m0 -6h20v12h-20z")
	}
	return pen.Y + 6
}
