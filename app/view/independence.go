package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/independence"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/phrase"
)

func (p queryTab) independence() g.Node {
	network, choices := p.Project.Network, p.Inquiry
	x, y := p.Pair()
	unused := p.UnusedEvidence()
	inquire := func(change func(*state.Inquiry)) {
		p.Do.Inquire(func(i *state.Inquiry) { i.Path, i.Blanket = 0, 0; change(i) })
	}
	return g.Group{
		div("editor",
			span("muted", "Is"), div("row",
				nodeChoice("X", "", network, x, nil, func(id project.NodeID) { inquire(func(i *state.Inquiry) { i.X = id }) }), g.Text("independent of"),
				nodeChoice("Y", "", network, y, nil, func(id project.NodeID) { inquire(func(i *state.Inquiry) { i.Y = id }) })),
			span("muted", "Given"), nodeChips("Condition on a node", network, func(id project.NodeID) bool { return choices.Given.Get(id) && id != x && id != y },
				func(id project.NodeID, in bool) {
					inquire(func(i *state.Inquiry) { i.Given = state.Toggled(i.Given, id, in) })
				}, nil),
		),
		g.If(unused != nil, callout("", "The canvas observes "+phrase.List(unused)+". This test does not use that: it is given only the nodes above.",
			button("link", "Condition on the evidence too", p.Do.ConditionOnEvidence))),
		answered(p.Separation, p.separation),
		block("Markov blanket",
			paragraph("muted", "Given its parents, its children and their other parents, a node is independent of all the rest."),
			div("row", nodeChoice("Markov blanket of", "Choose a node", network, choices.Blanket, nil, func(id project.NodeID) { inquire(func(i *state.Inquiry) { i.Blanket = id }) }),
				g.Iff(network.Node(choices.Blanket) != nil, func() g.Node {
					names := network.Names(state.Blanket(network, choices.Blanket))
					return h.P(h.Role("status"), g.Text(either(len(names) == 0, "It has no arcs, so its blanket is empty.", phrase.List(names))))
				}))),
	}
}

func (p queryTab) separation(s *independence.Separation) g.Node {
	return div("stack tight results",
		h.P(h.Class("verdict"), h.Role("status"), h.Strong(g.Text(either(s.Separated, "Yes. ", "No. "))), g.Text(s.Verdict)),
		g.If(len(s.Paths) == 0 && s.All, paragraph("muted", "No path joins them at all.")),
		each(s.Paths, func(i int, path independence.Path) g.Node {
			chosen := p.Inquiry.Path == i+1
			return h.Button(h.Type("button"), class("path", either(path.Blocker == 0, "active", "blocked")), aria("pressed", chosen), h.Title("Draw this path"),
				ui.OnClick(func() {
					p.Do.Inquire(func(choices *state.Inquiry) {
						if choices.Path, choices.Blanket = i+1, 0; chosen {
							choices.Path = 0
						}
					})
				}), span("strong", path.Text), g.Text(" "), span("muted small", path.Why))
		}),
		g.If(!s.All, paragraph("muted small", "There are more paths than are listed. The verdict covers them all.")),
	)
}
