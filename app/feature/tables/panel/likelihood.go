package panel

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/tables"
	"bayespad/app/present/format"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

// likelihoodView writes the likelihood out, and lets one parameter be dragged.
type likelihoodView struct {
	*tables.Brackets
	tables.Drag
	HasData bool
	Pages   session.Pages
	Do      *Panel
}

func (p likelihoodView) Render() g.Node {
	if p.Count == 0 && p.HasData {
		return ui.Div("", ui.EmptyPanel("The likelihood has no brackets here",
			"A table has brackets where the rows give its node and its parents a value, and no table here has that. "+
				"With a hidden node, EM works out the likelihood of the rows."))
	}
	if p.Count == 0 {
		return ui.Div("", ui.EmptyPanel("How well do the tables explain the data?",
			"The likelihood is the probability of the data under the tables. It needs data, or typed counts.",
			widget.ExampleButton(p.Do.Page, "candy-wrapper", "See it for the candy"),
		))
	}
	return ui.Div("stack results",
		g.Iff(p.Probe != nil, p.probe),
		ui.Block("The likelihood",
			ui.Paragraph("muted", "Each row of the data multiplies in one θ from every table, so each θ is raised to its count."),
			widget.Equation(p.Product, p.Do.Page),
		),
		ui.Block("Its logarithm",
			ui.Paragraph("muted", "There is one bracket for each table row. No θ stands in two, so each bracket can be maximised alone."),
			widget.Equation(p.Sum, p.Do.Page),
			widget.Equation(p.Numbers, p.Do.Page),
			ui.Pager("brackets", p.Pages.Of(bracketList, p.Count), p.Count, p.Do.Nav.Turner(bracketList)),
		),
	)
}

func (p likelihoodView) probe() g.Node {
	probe, cells, names := p.Probe, p.Cells, p.Names
	if !slices.Contains(cells, probe.Cell) {
		cells = append(slices.Clip(cells), probe.Cell)
		names = append(slices.Clip(names), probe.Name)
	}
	theta := probe.Theta
	if p.Moved {
		theta = p.Theta // the thumb must not wait for the worker
	}
	return h.Section(h.Class("card stack tight"),
		h.Aria("label", "Drag a parameter"),
		ui.Div("row",
			ui.Span("strong", "θ ="),
			ui.IndexChoice("Parameter",
				slices.Index(cells, probe.Cell),
				names,
				func(i int) { p.Do.ProbeCell(cells[i]) },
				h.Class("grow wide"),
			),
		),
		widget.Chart("likelihood", probe.Curve, p.Do.Page),
		ui.Div("row",
			ui.Span("strong", "Drag θ"),
			thetaSlider("θ", theta, p.Do.MoveTheta),
			ui.Button("button small", "Back to the estimate", func() { p.Do.ProbeCell(probe.Cell) }),
		),
		h.P(
			h.Role("status"),
			g.Text("At θ = "+format.Probability(probe.Theta)+", ln L = "),
			h.Strong(g.Text(format.Log(float64(probe.Now)))),
			g.If(p.Moved, g.Text(", against "+format.Log(float64(probe.AtEstimate))+" at the estimate")),
		),
	)
}

func thetaSlider(label string, theta float64, move func(float64)) g.Node {
	const steps = 1000
	return ui.Slider(label, int(theta*steps+0.5), steps, strconv.FormatFloat(theta, 'f', 3, 64), func(at int) { move(float64(at) / steps) })
}
