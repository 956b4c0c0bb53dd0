package widget

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/present/diagram"
	"bayespad/app/present/plot"
	"bayespad/app/ui"
)

// plotView draws a plot, and offers its numbers as a table.
type plotView struct {
	*plot.Plot
	ID string
	Do *page.Page
}

// Chart draws a plot, or nothing if it is nil.
func Chart(id string, p *plot.Plot, do *page.Page) g.Node {
	return g.If(p != nil, ui.Child("plot-"+id, plotView{Plot: p, ID: "picture-" + id, Do: do}))
}

const (
	plotWidth, plotTop, plotBottom = 460, 8, 168
	legendLine, inks               = 18, 8
)

func (p plotView) frame() diagram.Box {
	left := 14.0
	for _, tick := range p.Y.Ticks() {
		left = max(left, 26+12*diagram.Ems(plot.Label(tick)))
	}
	return diagram.Spanning(diagram.Point{X: left, Y: plotTop}, diagram.Point{X: plotWidth - 16, Y: plotBottom})
}

func (p plotView) Render() g.Node {
	frame := p.frame()
	x := func(value float64) float64 { return frame.X + p.X.Share(value)*frame.Width }
	y := func(value float64) float64 { return plotBottom - p.Y.Share(value)*frame.Height }
	legend, height := p.legend()
	return h.Figure(h.Class("plot"), h.Aria("label", p.Title),
		h.FigCaption(h.Class("strong"), g.Text(p.Title)),
		h.SVG(h.ID(p.ID), ui.ViewBox(diagram.Box{Width: plotWidth, Height: height}), h.Role("img"), h.Aria("label", p.Title),
			g.Iff(p.Band != nil, func() g.Node {
				return g.El("rect",
					h.Class("band"),
					ui.BoxAttributes(diagram.Spanning(diagram.Point{X: x(p.Band.From), Y: plotTop}, diagram.Point{X: x(p.Band.To), Y: plotBottom})),
				)
			}),
			g.Map(p.Y.Ticks(), func(tick float64) g.Node {
				return g.Group{
					ui.Path("rule", "M"+ui.Coordinate(frame.X)+" "+ui.Coordinate(y(tick))+"h"+ui.Coordinate(frame.Width)),
					ui.SVGText("left", frame.X-6, y(tick)+4, plot.Label(tick)),
				}
			}),
			g.Map(p.X.Ticks(), func(tick float64) g.Node {
				return g.Group{
					ui.Path("axis", "M"+ui.Coordinate(x(tick))+" "+ui.Coordinate(plotBottom)+"v4"),
					ui.SVGText("middle", x(tick), plotBottom+17, plot.Label(tick)),
				}
			}),
			ui.Path("axis", "M"+ui.Coordinate(frame.X)+" "+ui.Coordinate(plotBottom)+"h"+ui.Coordinate(frame.Width)),
			ui.SVGText("middle", frame.Centre().X, plotBottom+33, p.X.Title),
			g.El("g", g.Attr("transform", "translate(11 88) rotate(-90)"), ui.SVGText("middle", 0, 0, p.Y.Title)),
			g.Map(p.Series, func(s plot.Series) g.Node { return ui.Path(inkOf(s.Ink, s.Shape), outline(s, x, y)) }),
			g.Map(p.Marks, func(m plot.Mark) g.Node {
				return ui.Path(inkOf(m.Ink, plot.Line), "M"+ui.Coordinate(x(m.X))+" "+ui.Coordinate(plotTop)+"V"+ui.Coordinate(plotBottom))
			}),
			legend,
		),
		ui.Div("row saves", g.Map([]string{"svg", "png"}, func(format string) g.Node {
			return p.save(format, func() { p.Do.Downloads.Element(p.ID, p.Title+"."+format) })
		}), p.save("csv", func() { p.Do.Downloads.Points(p.Plot) })),
		h.Details(h.Summary(g.Text("Its numbers")), p.table()),
	)
}

func (p plotView) save(format string, click func()) g.Node {
	return ui.Button("link small", strings.ToUpper(format), click, h.Title("Download the plot as "+strings.ToUpper(format)))
}

func inkOf(ink int, shape plot.Shape) string {
	return "ink ink" + strconv.Itoa(ink%inks) + " " + string(shape)
}

// outline is the SVG path of a series.
func outline(s plot.Series, x, y func(float64) float64) string {
	var d strings.Builder
	for i, value := range s.Y {
		at := ui.Coordinate(x(s.X[i])) + " " + ui.Coordinate(y(value))
		switch {
		case s.Shape == plot.Dots || len(s.X) == 1:
			d.WriteString("M" + at + "h0.1")
		case s.Shape == plot.Bars:
			d.WriteString("M" + at + "H" + ui.Coordinate(x(s.X[i+1])) + "V" + ui.Coordinate(plotBottom) + "H" + ui.Coordinate(x(s.X[i])) + "Z")
		case i == 0 && s.Shape == plot.Area:
			d.WriteString("M" + ui.Coordinate(x(s.X[0])) + " " + ui.Coordinate(plotBottom) + "L" + at)
		default:
			d.WriteString(ui.Either(i == 0, "M", "L") + at)
		}
	}
	return d.String() + ui.When(s.Shape == plot.Area && len(s.Y) > 1, "V"+ui.Coordinate(plotBottom))
}

// legend is part of the picture, so that an exported one explains itself.
func (p plotView) legend() (entries g.Group, height float64) {
	at := diagram.Point{X: 4, Y: plotBottom + 52}
	add := func(name, classes, sample string) {
		name = diagram.Clip(name, 32)
		width := 36 + 11.5*diagram.Ems(name)
		if name == "" {
			return
		}
		if at.X+width > plotWidth+10 {
			at = diagram.Point{X: 4, Y: at.Y + legendLine}
		}
		entries = append(
			entries,
			ui.Path(classes, "M"+ui.Coordinate(at.X)+" "+ui.Coordinate(at.Y-4)+sample),
			ui.SVGText("", at.X+26, at.Y, name),
		)
		at.X += width
	}
	for _, s := range p.Series {
		add(s.Name, inkOf(s.Ink, s.Shape), ui.Either(s.Shape == plot.Dots, "m10 0h0.1", "h20"))
	}
	for _, m := range p.Marks {
		add(m.Name, inkOf(m.Ink, plot.Line), "h20")
	}
	if p.Band != nil {
		add(p.Band.Name, "band", "m0 -6h20v12h-20z")
	}
	return entries, at.Y + 6
}

// table lists some points of each series, for those who cannot see the picture.
func (p plotView) table() g.Node {
	const mostPoints = 21
	var rows g.Group
	for _, s := range p.Series {
		step := (len(s.Y) + mostPoints - 1) / mostPoints
		for _, i := range everyNth(len(s.Y), step) {
			rows = append(rows, h.Tr(ui.RowHead("", s.Name), h.Td(g.Text(plot.Label(s.X[i]))), h.Td(g.Text(plot.Label(s.Y[i])))))
		}
	}
	for _, m := range p.Marks {
		rows = append(rows, h.Tr(ui.RowHead("", m.Name), h.Td(g.Text(plot.Label(m.X))), h.Td()))
	}
	if p.Band != nil {
		rows = append(rows, h.Tr(ui.RowHead("", p.Band.Name), h.Td(), h.Td()))
	}
	return ui.NumberTable(
		"The numbers of: "+p.Title,
		"dense",
		ui.Heads("series", p.X.Title, ui.Either(p.Y.Title == "", "height", p.Y.Title)),
		rows,
	)
}

// everyNth is indices a step apart, and the last one.
func everyNth(length, step int) (indices []int) {
	for i := 0; i < length-1; i += step {
		indices = append(indices, i)
	}
	if length > 0 {
		indices = append(indices, length-1)
	}
	return indices
}
