package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/explain"
	"bayespad/app/feature/tables"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/present/formula"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

// likelihoodView writes the likelihood out, and lets one parameter be dragged.
type likelihoodView struct {
	*tables.Brackets
	Lesson  state.Lesson
	Windows state.Windows
	Do      *state.App
}

func (p likelihoodView) Render() g.Node {
	if p.Count == 0 {
		return div("", emptyPanel("How well do the tables explain the data?",
			"The likelihood is the probability of the data under the tables. It needs data, or typed counts.", exampleButton(p.Do, "candy-wrapper", "See it for the candy")))
	}
	return div("stack results",
		g.Iff(p.Probe != nil, p.probe),
		block("The likelihood", paragraph("muted", "Each row of the data multiplies in one θ from every table, so each θ is raised to its count."), equation(p.Product, p.Do)),
		block("Its logarithm", paragraph("muted", "There is one bracket for each table row. No θ stands in two, so each bracket can be maximised alone."),
			equation(p.Sum, p.Do), equation(p.Numbers, p.Do),
			pager("brackets", p.Windows.Page(state.BracketList, p.Count), p.Count, func(from int) { p.Do.TurnPage(state.BracketList, from) })),
	)
}

func (p likelihoodView) probe() g.Node {
	probe, cells, names := p.Probe, p.Cells, p.Names
	if !slices.Contains(cells, probe.Cell) {
		cells, names = append(slices.Clip(cells), probe.Cell), append(slices.Clip(names), probe.Name)
	}
	theta := probe.Theta
	if p.Lesson.Moved {
		theta = p.Lesson.Theta // the thumb must not wait for the worker
	}
	const steps = 1000
	return h.Section(h.Class("card stack tight"), h.Aria("label", "Drag a parameter"),
		div("row", span("strong", "θ ="), indexChoice("Parameter", slices.Index(cells, probe.Cell), names, func(i int) { p.Do.ProbeCell(cells[i]) }, h.Class("grow wide"))),
		chart("likelihood", probe.Curve, p.Do),
		div("row", span("strong", "Drag θ"),
			slider("θ", int(theta*steps+0.5), steps, strconv.FormatFloat(theta, 'f', 3, 64), func(at int) { p.Do.MoveTheta(float64(at) / steps) }),
			button("button small", "Back to the estimate", func() { p.Do.ProbeCell(probe.Cell) })),
		h.P(h.Role("status"), g.Text("At θ = "+format.Probability(probe.Theta)+", ln L = "), h.Strong(g.Text(format.Log(float64(probe.Now)))),
			g.If(p.Lesson.Moved, g.Text(", against "+format.Log(float64(probe.AtEstimate))+" at the estimate"))),
	)
}

// chainView works the joint probability of one value for every node.
type chainView struct {
	form
	*explain.Joint
	Overview *model.Overview
	Row      int
	Windows  state.Windows
}

func (p chainView) Render() g.Node {
	page := p.Windows.Page(state.LinkList, len(p.Links))
	return div("stack results",
		div("stack tight",
			paragraph("muted", "The probability of a value for every node is a product, with one cell from each table."),
			g.Iff(p.Overview.Data != nil, func() g.Node {
				return h.Label(h.Class("row"), g.Text("Take the values from data row"),
					p.input(field{ID: "chain-row", Label: "Take the values from data row", Value: when(p.Row > 0, strconv.Itoa(p.Row)), Commit: p.Do.TypeChainRow},
						h.Class("short"), h.Placeholder("1–"+phrase.Brief(float64(p.Overview.Data.Rows)))))
			}),
			numbers("The factors", "product", heads("node", "value", "given", "cell"), across(page, len(p.Links), p.link)),
			pager("nodes", page, len(p.Links), func(from int) { p.Do.TurnPage(state.LinkList, from) }),
		),
		div("card stack tight", h.Role("status"), equation(p.Formula, p.Do), notes(p.Notes)),
	)
}

func (p chainView) link(i int) g.Node {
	link, states := p.Links[i], []string{p.Links[i].State}
	if info := p.Overview.Nodes[link.Cell.Node]; info != nil {
		states = info.States
	}
	return h.Tr(rowHead("", link.Name),
		h.Td(choice("Value of "+link.Name, link.State, optionsOf(states), func(state string) { p.Do.SetValue(link.Cell.Node, state) })),
		h.Td(h.Class("muted small wrapped"), g.Text(phrase.Joined(link.Given))),
		factorCell(link.Factor, formula.Conditional(link.Name+" = "+link.State, link.Given), false, func() { p.Do.GoToCell(link.Cell) }))
}
