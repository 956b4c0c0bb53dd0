package panel

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/independence"
	"bayespad/app/page"
	"bayespad/app/project/choice"
	"bayespad/app/project/drawing"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes/phrase"
)

func (p *Panel) view() ui.View { return ui.Inline(section{Props: p.Props(), State: p.State, Do: p}) }

type section struct {
	page.Props
	State
	Do *Panel
}

func (p section) Render() g.Node {
	network := p.Project.Network
	choices, test := p.Project.Choices, independence.SeparateIn(p.Project.Workspace)
	xs, ys := test.Sides()
	unused, blanket := network.Names(UnusedEvidence(p.Project.Workspace)), independence.Blanket.In(choices)
	return g.Group{
		ui.Div("editor",
			ui.Span("muted", "Is"),
			p.side("X", independence.X, xs),
			ui.Span("muted", "independent of"),
			p.side("Y", independence.Y, ys),
			ui.Span("muted", "Given"),
			widget.NodeChips("Condition on a node", network,
				func(id drawing.NodeID) bool {
					return test.Given.Has(id) && !slices.Contains(xs, id) && !slices.Contains(ys, id)
				},
				func(id drawing.NodeID, in bool) { p.Do.Test(independence.Given.Toggled(choices, id, in)) }, nil),
		),
		g.If(len(unused) > 0,
			ui.Callout("", "The canvas observes "+phrase.List(unused)+". This test does not use that: it is given only the nodes above.",
				ui.Button("link", "Condition on the evidence too", p.Do.ConditionOnEvidence)),
		),
		widget.Answered(p.Separation, p.separation),
		ui.Block("Markov blanket",
			ui.Paragraph("muted", "Given its parents, its children and their other parents, a node is independent of all the rest."),
			ui.Div("row",
				widget.NodeChoice("Markov blanket of",
					"Choose a node",
					network,
					blanket,
					nil,
					func(id drawing.NodeID) { p.Do.Test(independence.Blanket.To(id)) },
				),
				g.Iff(blanket != 0, func() g.Node {
					names := network.Names(blanketOf(network, blanket))
					return h.P(
						h.Role("status"),
						g.Text(ui.Either(len(names) == 0, "It has no arcs, so its blanket is empty.", phrase.List(names))),
					)
				}),
			),
		),
	}
}

// side chooses the first node of a set, and any more.
func (p section) side(label string, key choice.About, nodes []drawing.NodeID) g.Node {
	first, more := nodes[0], nodes[1:]
	set := func(first drawing.NodeID, more []drawing.NodeID) {
		p.Do.Test(key.ToNodes(append([]drawing.NodeID{first}, more...)...))
	}
	toggle := func(id drawing.NodeID, isMember bool) {
		others := slices.DeleteFunc(slices.Clone(more), func(other drawing.NodeID) bool { return other == id })
		if isMember {
			others = append(others, id)
		}
		set(first, others)
	}
	return ui.Div("row",
		widget.NodeChoice(label, "", p.Project.Network, first, nil, func(id drawing.NodeID) { set(id, more) }),
		widget.NodeChips("Add to "+label, p.Project.Network, func(id drawing.NodeID) bool { return slices.Contains(more, id) }, toggle, nil))
}

func (p section) separation(s *independence.Separation) g.Node {
	return ui.Div("stack tight results",
		h.P(h.Class("verdict"), h.Role("status"), h.Strong(g.Text(ui.Either(s.Separated, "Yes. ", "No. "))), g.Text(s.Verdict)),
		g.If(len(s.Paths) == 0 && s.All, ui.Paragraph("muted", "No path joins them at all.")),
		ui.Each(s.Paths, func(i int, path independence.Path) g.Node {
			chosen := p.Path == i+1
			return h.Button(
				h.Type("button"),
				ui.Class("path", ui.Either(path.Blocker == 0, "active", "blocked")),
				ui.Aria("pressed", chosen),
				h.Title("Draw this path"),
				ui.OnClick(func() { p.Do.TogglePath(i + 1) }),
				ui.Span("strong", path.Text),
				g.Text(" "),
				ui.Span("muted small", path.Why),
			)
		}),
		g.If(!s.All, ui.Paragraph("muted small", "There are more paths than are listed. The verdict covers them all.")),
	)
}
