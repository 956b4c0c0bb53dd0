package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

type tablesTab struct {
	form
	project.Model
	Overview *engine.Overview
	Tables   state.Answer[engine.Tables]
	Selected project.NodeID
	Windows  state.Windows
}

func (p tablesTab) Render() g.Node {
	if len(p.Network.Nodes) == 0 {
		return div("", emptyPanel("One table for each node",
			"A node's table gives the probability of each of its states, for each combination of its parents' states. Add a node to see its table here."))
	}
	counted := p.Data != nil || slices.ContainsFunc(p.Network.Nodes, func(node *project.Node) bool { return node.Tallied })
	return div("stack", aria("busy", p.Tables.Stale),
		g.If(counted, ui.Child("estimator", estimatorControls{p.within(strengthField), p.Estimator})),
		g.If(!counted && p.Tables.Result != nil && !p.Network.HasTables(), callout("", "There is no data yet, so the tables are yours to type, as decimals or fractions. Blank cells share what is left.",
			chooseFileButton(p.Do, "link"))),
		p.editor(),
		p.mismatches(),
		g.If(p.Tables.Problem != "", callout("error", p.Tables.Problem)),
		g.Iff(p.Tables.Result != nil, p.results),
	)
}

func (p tablesTab) editor() g.Node {
	node := p.Network.Node(p.Selected)
	if node == nil || p.Overview == nil || p.Overview.Nodes[node.ID] == nil {
		return nil
	}
	return ui.Child("editor", nodeEditor{p.form, p.Network, node, p.Overview})
}

func (p tablesTab) results() g.Node {
	result, nodes := p.Tables.Result, len(p.Network.Nodes)
	return div("stack results",
		g.Map(result.Tables, func(table *engine.Table) g.Node {
			id := tableElement(table.Node)
			return ui.Child(id, tableView{p.within(id + "-"), table, table.Node == p.Selected})
		}),
		pager("tables", p.Windows.Page(state.TableList, nodes), nodes, func(from int) { p.Do.TurnPage(state.TableList, from) }),
		g.If(result.Learned > 0, p.likelihood()),
	)
}

func (p tablesTab) likelihood() g.Node {
	result := p.Tables.Result
	detail := "The natural logarithm of the probability of the data under these tables."
	if result.Gaps {
		detail = "Cells are missing, so this is the sum over the rows that each table counted."
	}
	if result.Learned < len(p.Network.Nodes) {
		detail += " It covers only the " + phrase.Count(result.Learned, "learned table") + "."
	}
	return div("summary", h.Title(detail),
		h.P(g.Text("Log-likelihood "), h.Strong(g.Text(bayes.FormatLog(float64(result.LogLikelihood))))),
		g.If(result.Gaps || result.Learned < len(p.Network.Nodes), paragraph("muted small", detail)),
	)
}

// maxMismatches keeps the list short when the wrong file was uploaded.
const maxMismatches = 4

// mismatches shows the nodes that found no column, each with a way to give it one.
func (p tablesTab) mismatches() g.Node {
	if p.Data == nil || p.Overview == nil || p.Overview.Data == nil {
		return nil
	}
	var lost []*project.Node
	var names []string
	var conflicts g.Group
	for _, node := range p.Network.Nodes {
		switch info := p.Overview.Nodes[node.ID]; {
		case info == nil:
		case info.Column == "" && !node.Unbound:
			lost, names = append(lost, node), append(names, node.Name)
		case len(info.Undeclared) > 0 && len(conflicts) < maxMismatches:
			conflicts = append(conflicts, callout("warning",
				"The data adds "+phrase.List(info.Undeclared)+" to the states that were declared for "+node.Name+".",
				button("link", "Use only the data's states", func() { p.Do.UseDataStates(node.ID) })))
		}
	}
	if len(lost) == 0 {
		return conflicts
	}
	return append(conflicts, callout("warning", "No column of "+p.Data.Name+" matches "+phrase.List(names)+". Choose one, or rename the node.",
		div("fields", g.Map(lost[:min(len(lost), maxMismatches)], func(node *project.Node) g.Node {
			return captioned(node.Name, columnChoice(p.Do, node, "", p.Overview.Data, "Column for "+node.Name))
		})),
		button("link", "Replace the nodes with the columns", p.Do.RedrawFromColumns),
	))
}

func tableElement(node project.NodeID) string { return "table-" + strconv.Itoa(int(node)) }

// tableView is one node's table.
type tableView struct {
	form
	*engine.Table
	Selected bool
}

func (p tableView) Render() g.Node {
	title := conditional(p.Name, p.Parents)
	return h.Section(class("cpt", when(p.Selected, "selected")),
		div("heading",
			h.H2(h.Class("formula"), g.Text(title)),
			g.If(p.Lacking != "", span("tag warning", "not learned: "+p.Lacking+" has no column")),
		),
		scrolling(title, h.Table(h.Class("numbers"),
			h.THead(h.Tr(
				g.Map(p.Parents, func(name string) g.Node { return columnHead("given", name) }),
				equalColumns(p.States),
				g.If(p.Origin != engine.Typed, columnHead("total", "rows")),
			)),
			h.TBody(each(p.Rows, p.row)),
		)),
		pager("rows", p.Shown, p.RowCount, func(from int) { p.Do.TurnTable(p.Node, from) }),
		g.Map(p.Rows, func(row engine.Row) g.Node {
			return g.If(row.Problem != "", paragraph("problem small", "The row "+joinNames(row.Given)+" "+row.Problem+". Change or clear a cell."))
		}),
	)
}

func (p tableView) row(r int, row engine.Row) g.Node {
	total := g.Text(phrase.Number(row.Total))
	if row.NoData {
		total = span("tag warning", "no data")
	}
	return h.Tr(class(when(row.NoData, "no-data"), when(row.Problem != "", "invalid")),
		g.Map(row.Given, func(state string) g.Node { return rowHead("given", state) }),
		each(row.P, func(s int, probability float64) g.Node {
			if p.Origin != engine.Typed {
				return h.Td(bar(probability), figure(probability, row.Exact[s]))
			}
			return h.Td(h.Class("typed"), bar(probability), p.typedCell(r, s, row))
		}),
		g.If(p.Origin != engine.Typed, h.Td(h.Class("total"), total)),
	)
}

// figure is a probability with the fraction that it comes from.
func figure(p float64, exact string) g.Node {
	return g.Group{span("p", bayes.FormatProbability(p)), g.Text(" "), span("exact", exact)}
}

func (p tableView) typedCell(r, s int, row engine.Row) g.Node {
	id := func(r int) string {
		return tableElement(p.Node) + "-" + strconv.Itoa(p.Shown.From+r) + "-" + strconv.Itoa(s)
	}
	given := slices.Clone(row.Given)
	for i := range given {
		given[i] = p.Parents[i] + " = " + given[i]
	}
	shown := bayes.FormatProbability(row.P[s])
	return div("typed-cell",
		g.If(row.Exact[s] != "" && row.Exact[s] != shown, span("exact", shown)),
		p.input(field{
			ID: id(r), Next: id(r + 1), Label: conditional(p.Name+" = "+p.States[s], given), Value: row.Exact[s],
			Commit: func(text string) error { return p.Do.TypeCell(p.Node, row.Given, p.States, s, text) },
		}, h.Placeholder(shown), g.Attr("size", "5")),
	)
}
