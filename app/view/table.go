package view

import (
	"math"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/explain"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/present/formula"
	"bayespad/app/project"
	"bayespad/app/ui"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

func tableElement(node project.NodeID) string { return "table-" + strconv.Itoa(int(node)) }

// tableView is one node's table.
type tableView struct {
	form
	*model.Excerpt
	Selected, Compared, OwnPrior bool
	Cell                         model.Cell
}

func (p tableView) Render() g.Node {
	title := formula.Conditional(p.Name, p.Parents)
	return h.Section(class("cpt", when(p.Selected, "selected")),
		div("heading",
			h.H2(h.Class("formula"), g.Text(title)),
			g.If(p.Lacking != "", span("tag warning", "not learned: "+p.Lacking+" has no column")),
			g.If(p.OwnPrior, span("tag", "own α")),
			div("row spaced end small", p.actions()),
		),
		numbers(title, "", g.Group{
			g.Map(p.Parents, func(name string) g.Node { return columnHead("given", name) }),
			equalColumns(p.States),
			g.If(p.Origin != model.Typed, columnHead("total", map[model.Origin]string{model.Learned: "rows", model.Tallied: "of N", model.Expected: "expected"}[p.Origin])),
		}, each(p.Rows, p.row)),
		g.If(p.Idle != nil, paragraph("muted small", "Numbers were typed for "+phrase.List(p.Idle)+", which the data does not have now. They are kept, and not used.")),
		pager("rows", p.Shown, p.RowCount, func(from int) { p.Do.TurnTable(p.Node, from) }),
		g.Map(p.Rows, func(row model.Row) g.Node {
			return g.If(row.Problem != "", paragraph("problem small", "The row "+phrase.Joined(row.Given)+" "+row.Problem+". Change or clear a cell."))
		}),
	)
}

func (p tableView) actions() g.Node {
	action := func(label string, click func(), more ...g.Node) g.Node {
		return button("link", label, click, h.Aria("label", label+": "+p.Name), g.Group(more))
	}
	return g.Group{
		g.If(p.Pinned, action("Learn from the data", func() { p.Do.Unpin(p.Node) })),
		g.If(p.Origin == model.Learned && len(p.Rows) == p.RowCount, action("Type counts", func() { p.Do.TypeCounts(p.Excerpt) })),
		g.If(p.Origin == model.Typed, action("Type counts", func() { p.Do.SwitchTyping(p.Node) })),
		g.If(p.Origin == model.Tallied, action("Type probabilities", func() { p.Do.SwitchTyping(p.Node) })),
		g.If(p.Origin != model.Typed, action("Compare", func() { p.Do.Compare(p.Node) }, aria("expanded", p.Compared))),
	}
}

func (p tableView) row(r int, row model.Row) g.Node {
	return h.Tr(class(when(row.NoData, "no-data"), when(row.Problem != "", "invalid")),
		g.Map(row.Given, func(state string) g.Node { return rowHead("given", state) }),
		each(row.P, func(s int, probability float64) g.Node {
			if p.Origin == model.Typed {
				shown := format.Probability(probability)
				return h.Td(h.Class("typed"), bar(probability), div("typed-cell",
					g.If(row.Exact[s] != "" && !sameFigure(row.Exact[s], shown), span("exact", shown)), p.typedCell(r, s, p.label(row, s), row.Exact[s], shown)))
			}
			cell := model.Cell{Node: p.Node, Row: p.Shown.From + r, State: s}
			return factorCell(explain.Factor{P: probability, Exact: row.Exact[s]}, p.label(row, s), cell == p.Cell, func() { p.Do.SelectCell(cell) },
				g.Iff(row.True != nil, func() g.Node { return span("truth", "true "+format.Probability(row.True[s])) }),
				g.Iff(p.Origin == model.Tallied, func() g.Node {
					return p.typedCell(r, s, "Count for "+p.label(row, s), bayes.FormatExact(row.Counts[s]), "0")
				}))
		}),
		g.If(p.Origin != model.Typed, h.Td(h.Class("total"), p.total(r, row))),
	)
}

// sameFigure holds for 0.9 and 0.900.
func sameFigure(typed, shown string) bool {
	rest, starts := strings.CutPrefix(shown, typed)
	return starts && strings.Trim(rest, ".0") == ""
}

func (p tableView) total(r int, row model.Row) g.Node {
	noData := g.If(row.NoData, span("tag warning", "no data"))
	if p.Origin == model.Tallied {
		return g.Group{noData, p.input(field{
			ID: p.fieldID(r, -1), Label: "N for " + formula.Conditional(p.Name, row.Given), Value: bayes.FormatExact(row.Total),
			Commit: func(text string) error { return p.Do.TypeTotal(p.Node, row, p.States, text) },
		}, h.Class("count"))}
	}
	return g.Group{noData, g.If(!row.NoData, g.Text(phrase.Number(math.Round(row.Total*100)/100)))}
}

func (p tableView) label(row model.Row, s int) string {
	given := slices.Clone(row.Given)
	for i := range given {
		given[i] = p.Parents[i] + " = " + given[i]
	}
	return formula.Conditional(p.Name+" = "+p.States[s], given)
}

func (p tableView) fieldID(r, s int) string {
	return tableElement(p.Node) + "-" + strconv.Itoa(p.Shown.From+r) + "-" + strconv.Itoa(s)
}

func (p tableView) typedCell(r, s int, label, value, placeholder string) g.Node {
	return p.input(field{
		ID: p.fieldID(r, s), Next: p.fieldID(r+1, s), Label: label, Value: value,
		Commit: func(text string) error { return p.Do.TypeCell(p.Node, p.Rows[r].Given, p.States, s, text) },
	}, h.Placeholder(placeholder), g.Attr("size", "5"), class(when(p.Origin == model.Tallied, "count")))
}

// figure is a probability with the fraction that it comes from.
func figure(p float64, exact string) g.Node {
	shown := format.Probability(p)
	return g.Group{span("p", shown), g.Text(" "), g.If(!sameFigure(exact, shown), span("exact", exact))}
}

// factorCell is a number that opens.
func factorCell(factor explain.Factor, label string, open bool, click func(), more ...g.Node) g.Node {
	return h.Td(h.Class("opens"), bar(factor.P),
		h.Button(h.Type("button"), h.Class("cell"), h.Title(label), aria("expanded", open), ui.OnClick(click),
			figure(factor.P, factor.Exact), g.If(factor.NoData, span("tag warning", "no data"))),
		g.Group(more))
}

func probabilityCell(p float64) g.Node { return h.Td(bar(p), span("p", format.Probability(p))) }

func logCell(log worker.Log) g.Node {
	return h.Td(bar(log.P()), span("p", format.LogProbability(float64(log))))
}
