package widget

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/present/plot"
	"bayespad/app/present/render"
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

func (p plotView) Render() g.Node {
	return figure(p.Plot, chartPicture(p.Plot, render.PlotWidth, h.ID(p.ID)),
		ui.Div("row saves", g.Map([]string{"svg", "png"}, func(format string) g.Node {
			return p.save(format, func() { p.Do.Downloads.Element(p.ID, p.Title+"."+format) })
		}), p.save("csv", func() { p.Do.Downloads.Points(p.Plot) })),
		h.Details(h.Summary(g.Text("Its numbers")), p.table()),
	)
}

// SlideChart draws a plot alone, with labels that are the larger the narrower it is. It draws nothing for nil.
func SlideChart(p *plot.Plot, width float64) g.Node {
	return g.Iff(p != nil, func() g.Node { return figure(p, chartPicture(p, width)) })
}

func figure(p *plot.Plot, content ...g.Node) g.Node {
	return h.Figure(h.Class("plot"), h.Aria("label", p.Title), h.FigCaption(h.Class("strong"), g.Text(p.Title)), g.Group(content))
}

func chartPicture(p *plot.Plot, width float64, more ...g.Node) g.Node {
	chart := render.ChartOf(p, width)
	return h.SVG(ui.ViewBox(chart.Box), h.Role("img"), h.Aria("label", p.Title), g.Group(more), g.Raw(chart.Markup))
}

func (p plotView) save(format string, click func()) g.Node {
	return ui.Button("link small", strings.ToUpper(format), click, h.Title("Download the plot as "+strings.ToUpper(format)))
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
