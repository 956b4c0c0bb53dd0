package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/explain"
	"bayespad/app/feature/tables"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

type tablesTab struct {
	state.State
	Do *state.App
}

func (p tablesTab) Render() g.Node {
	if len(p.Project.Network.Nodes) == 0 {
		return div("", emptyPanel("One table for each node",
			"A node's table gives the probability of each of its states, for each combination of its parents' states. Add a node to see its table here.",
			exampleButton(p.Do, "candy-wrapper", "See it for the candy")))
	}
	return div("stack",
		sections(p.State, p.Do, "All tables", state.LikelihoodSection, state.ChainSection, state.EMSection, state.StructureSection),
		g.If(p.Project.HasCounts() && p.Section() != state.StructureSection, ui.Child("estimator", estimatorControls{p.form().within(strengthField), p.Project.Estimator})),
		firstRowsNote(p.Project.FirstRows, p.Do),
		p.section(),
	)
}

func (p tablesTab) form() form { return form{p.Draft, p.Do} }

func (p tablesTab) section() g.Node {
	switch p.Section() {
	case state.LikelihoodSection:
		return answered(p.Brackets, func(b *tables.Brackets) g.Node {
			return ui.Child("likelihood", likelihoodView{b, p.Lesson, p.Windows, p.Do})
		})
	case state.ChainSection:
		return answered(p.Joint, func(joint *explain.Joint) g.Node {
			return g.If(p.Overview.Result != nil, ui.Child("chain", chainView{p.form(), joint, p.Overview.Result, p.Lesson.ChainRow, p.Windows}))
		})
	case state.EMSection:
		return p.em()
	case state.StructureSection:
		return p.structure()
	default:
		return g.Group{
			g.If(!p.Project.HasCounts() && !p.Project.Network.HasTables(),
				callout("", "There is no data yet, so the tables are yours to type, as decimals or fractions. Blank cells share what is left.", chooseFileButton(p.Do, "link"))),
			p.editor(), p.mismatches(), p.emOffer(), answered(p.Tables, p.results),
		}
	}
}

func (p tablesTab) emOffer() g.Node {
	open, fit := func() { p.Do.ShowSection(state.TablesTab, state.EMSection) }, p.Tables.Result
	switch {
	case p.Project.EM != nil:
		return callout("", "These tables come from EM, so their counts are expected ones.",
			div("row spaced", button("link", "Go on with EM", open), keepTablesButton(p.Do, "link")))
	case p.Project.Data != nil && fit != nil && (fit.Gaps || p.hasHiddenNode()):
		return h.P(h.Class("muted"), g.Text(either(fit.Gaps, "Cells are missing, so each table counts only the rows that it can. ", "A node without a column is hidden. ")),
			button("link", "Learn the rest by EM", open))
	}
	return nil
}

func (p tablesTab) hasHiddenNode() bool {
	return slices.ContainsFunc(p.Tables.Result.Tables, func(t *model.Excerpt) bool { return t.Lacking != "" })
}

func firstRowsNote(rows int, do *state.App) g.Node {
	return g.If(rows > 0, h.P(h.Class("muted"), span("tag warning", "Only the first "+phrase.Count(rows, "row")), g.Text(" "),
		button("link", "Use all the rows", func() { do.SetFirstRows(dataset.MaxRows) })))
}

func (p tablesTab) editor() g.Node {
	node, overview := p.Project.Network.Node(p.Canvas.Selection.OnlyNode()), p.Overview.Result
	if node == nil || overview == nil || overview.Nodes[node.ID] == nil {
		return nil
	}
	return ui.Child("editor", nodeEditor{p.form(), p.Project.Network, node, overview})
}

func (p tablesTab) results(result *model.Tables) g.Node {
	nodes := len(p.Project.Network.Nodes)
	return div("stack results",
		g.Map(result.Tables, p.table),
		pager("tables", p.Windows.Page(state.TableList, nodes), nodes, func(from int) { p.Do.TurnPage(state.TableList, from) }),
		g.If(result.Learned > 0, p.likelihood()),
	)
}

// table is a node's table with the cards that have been opened under it.
func (p tablesTab) table(table *model.Excerpt) g.Node {
	id, node := tableElement(table.Node), p.Project.Network.Node(table.Node)
	if node == nil {
		return nil
	}
	view := tableView{p.form().within(id + "-"), table, node.ID == p.Canvas.Selection.OnlyNode(), node.ID == p.Lesson.Compared, len(node.Prior) > 0, model.Cell{}}
	if p.Lesson.Cell.Node == node.ID {
		view.Cell = p.Lesson.Cell
	}
	compared, explained := p.Comparison.Result, p.Explanation.Result
	return g.Group{
		ui.Child(id, view),
		g.If(explained != nil && explained.Cell.Node == node.ID, ui.Child(state.ExplanationElement, explanation{explained, p.Lesson.Guess, false, p.Do})),
		g.If(compared != nil && compared.Tables[0] != nil && compared.Tables[0].Node == node.ID, ui.Child("comparison", comparison{p.form().within("alpha-"), compared, node})),
	}
}

func (p tablesTab) likelihood() g.Node {
	result := p.Tables.Result
	detail := ""
	if result.Gaps {
		detail = model.GapsNote
	}
	if result.Learned < len(p.Project.Network.Nodes) && !result.FromEM {
		detail += " It covers only the " + phrase.Count(result.Learned, "learned table") + "."
	}
	return div("summary",
		h.P(h.Aria("live", "polite"), aria("atomic", true), term("Log-likelihood"), g.Text(" "), h.Strong(g.Text(format.Log(float64(result.LogLikelihood))))),
		g.If(detail != "", paragraph("muted small", detail)),
	)
}

// maxMismatches keeps the list short when the wrong file was uploaded.
const maxMismatches = 4

// mismatches shows the nodes that found no column, each with a way to give it one.
func (p tablesTab) mismatches() g.Node {
	overview := p.Overview.Result
	if p.Project.Data == nil || overview == nil || overview.Data == nil {
		return nil
	}
	var lost []*project.Node
	var names []string
	var conflicts g.Group
	for _, node := range p.Project.Network.Nodes {
		switch info := overview.Nodes[node.ID]; {
		case info == nil:
		case info.Column == "" && !node.Unbound && p.Project.EM == nil:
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
	return append(conflicts, callout("warning", "No column of "+p.Project.Data.Name+" matches "+phrase.List(names)+". Choose one, or rename the node.",
		div("fields", g.Map(lost[:min(len(lost), maxMismatches)], func(node *project.Node) g.Node {
			return captioned(node.Name, columnChoice(p.Do, node, "", overview.Data, "Column for "+node.Name))
		})),
		button("link", "Replace the nodes with the columns", p.Do.RedrawFromColumns),
	))
}
