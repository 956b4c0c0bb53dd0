package panel

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes/phrase"
)

// editor is rows of the selected node's editor, each a caption and its controls.
type editor struct {
	page.Props
	IsOpen bool
	Do     *Panel
}

func row(caption string, controls ...g.Node) g.Node {
	return g.Group{ui.Span("muted", caption), ui.Div("row", controls...)}
}

func (p editor) Render() g.Node {
	network := p.Project.Network
	node := network.Node(p.Selection.OnlyNode())
	switch {
	case node == nil || p.Project.Solution != nil:
		return nil
	case node.EarlierOf != 0:
		later := network.Node(node.EarlierOf).Name
		step := row("Step", ui.Span("", "This is "+later+" in the step before. "+
			ui.Either(node.Shares == 0, "Its table is the one that a sequence starts with.", "The two have one table.")))
		return g.Group{step, g.Iff(node.NoisyOr != nil, func() g.Node { return g.Group{row("Table", p.noisyOr(node)), p.strengths(node)} })}
	case !p.IsOpen && !network.IsTied():
		return row("", ui.Button("link small", "Shared table, noisy-OR or sequence…", func() { p.Do.IsOpen = true }))
	}
	return g.Group{p.previous(node), p.table(node), g.Iff(node.NoisyOr != nil, func() g.Node { return p.strengths(node) })}
}

func (p editor) previous(node *project.Node) g.Node {
	network := p.Project.Network
	isOffered := func(id project.NodeID) bool {
		return network.Node(id).EarlierOf == 0 && !slices.Contains(node.Parents, network.Earlier(id))
	}
	const label = "Add a parent in the step before"
	return row("Sequence",
		widget.NodeChoice(label, label, network, 0, isOffered, func(id project.NodeID) { p.Do.AddPrevious(id, node.ID) }),
		g.If(network.IsSequence(), ui.Button("link", "See the timeline", page.Emitter(p.Do.Page, page.ShowTimeline{}))))
}

func (p editor) table(node *project.Node) g.Node {
	network := p.Project.Network
	if others := network.Sharers(node.ID); others != nil {
		return row("Table",
			ui.Span("", "Shared with "+phrase.List(network.Names(others))),
			ui.Button("link", "Stop sharing", func() { p.Do.Share(node.ID, 0) }))
	}
	hasItsShape := func(id project.NodeID) bool {
		other := network.Node(id)
		return id != node.ID && other.EarlierOf == 0 && other.NoisyOr == nil && len(other.Parents) == len(node.Parents)
	}
	const label = "Share the table of"
	return row("Table",
		g.If(node.NoisyOr == nil, widget.NodeChoice(label, label+"…", network, 0, hasItsShape,
			func(id project.NodeID) { p.Do.Share(node.ID, id) })),
		p.noisyOr(node))
}

func (p editor) noisyOr(node *project.Node) g.Node {
	return ui.Checkbox("Noisy-OR", node.NoisyOr != nil, func(isOn bool) { p.Do.SetNoisyOr(node.ID, isOn) })
}

func (p editor) strengths(node *project.Node) g.Node {
	form, causes := widget.FormOf(p.Draft, p.Do.Page), node.Parents[:min(len(node.Parents), 2*session.PageLength)]
	field := func(cause project.NodeID, label, value string) g.Node {
		commit := func(text string) error { return p.Do.TypeStrength(node.ID, cause, text) }
		return h.Div(form.Captioned("strength-"+strconv.Itoa(int(cause)), label, value, commit, h.Placeholder("0")),
			widget.ReadAs(value, parse.Probability))
	}
	present := func(of *project.Node) string { return of.Name + " = " + p.Overview.Result.Of(of).States[0] }
	return g.Group{ui.Span("muted", "Strengths"), ui.Div("stack tight",
		ui.Paragraph("muted small", "Each is the chance that this cause alone brings "+present(node)+" about. The leak needs no cause."),
		ui.Div("fields",
			g.Map(causes, func(id project.NodeID) g.Node {
				return field(id, present(p.Project.Network.Node(id)), node.NoisyOr.Causes.Get(id))
			}),
			field(0, "Leak", node.NoisyOr.Leak)))}
}
