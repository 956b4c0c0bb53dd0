package panel

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/ui"
)

// offer stands above the tables, where EM could fill more of them or has done so.
type offer struct {
	page.Props
	Do *Panel
}

func (p offer) Render() g.Node {
	open := func() { p.Do.Nav.ShowSection(page.TablesTab, Section) }
	if p.Project.EM != nil {
		return ui.Callout("", "These tables come from EM, so their counts are expected ones.",
			ui.Div("row spaced", ui.Button("link", "Go on with EM", open), keepTablesButton(p.Do, "link")))
	}
	why := p.whyEM()
	return g.If(why != "", h.P(h.Class("muted"), g.Text(why), ui.Button("link", "Learn the rest by EM", open)))
}

func (p offer) whyEM() (why string) {
	overview := p.Overview.Result
	if p.Project.Data == nil || overview == nil || overview.Data == nil {
		return ""
	}
	network := p.Project.Network
	for _, node := range network.Nodes {
		hasGaps, isCounted := false, !node.Pinned
		for _, member := range append(slices.Clip(node.Parents), node.ID) {
			column := overview.Data.Column(overview.Of(network.Node(member)).Column)
			if column == nil {
				why, isCounted = "A node without a column is hidden. ", false
			} else if column.Missing > 0 {
				hasGaps = true
			}
		}
		if hasGaps && isCounted {
			return "Cells are missing, so each table counts only the rows that it can. "
		}
	}
	return why
}
