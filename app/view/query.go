package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/query"
	"bayespad/app/present/format"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

type queryTab struct {
	state.State
	Do *state.App
}

func (p queryTab) Render() g.Node {
	if len(p.Project.Network.Nodes) == 0 || p.Overview.Result == nil {
		return div("", emptyPanel("Ask the network", "Observe some nodes, and get the exact probability of the others, with the working. It needs a network first.",
			exampleButton(p.Do, "burglary", "See it for the burglar alarm")))
	}
	return div("stack",
		sections(p.State, p.Do, "Answer", state.WorkingSection, state.IndependenceSection, state.SamplingSection),
		firstRowsNote(p.Project.FirstRows, p.Do),
		p.section(),
	)
}

func (p queryTab) section() g.Node {
	switch p.Section() {
	case state.WorkingSection:
		return g.Group{p.question(), p.method(), answered(p.Derivation, p.derivation)}
	case state.IndependenceSection:
		return p.independence()
	case state.SamplingSection:
		return p.sampling()
	default:
		return g.Group{p.question(), answered(p.Distribution, p.distribution)}
	}
}

// nodeChoice offers the nodes for which offered holds.
func nodeChoice(label, blank string, network *project.Network, chosen project.NodeID, offered func(project.NodeID) bool, choose func(project.NodeID)) g.Node {
	var options []option
	if blank != "" {
		options = []option{{"0", blank}}
	}
	for _, node := range network.Nodes {
		if offered == nil || offered(node.ID) {
			options = append(options, option{strconv.Itoa(int(node.ID)), node.Name})
		}
	}
	return g.If(len(options) > 1 || blank == "", choice(label, strconv.Itoa(int(chosen)), options, func(value string) {
		if id, _ := strconv.Atoi(value); id != 0 || chosen != 0 {
			choose(project.NodeID(id))
		}
	}))
}

// maxChosen keeps a choice of hundreds of nodes to a few lines.
const maxChosen = 40

// nodeChips edits a set of nodes. detail may add a control to each.
func nodeChips(add string, network *project.Network, has func(project.NodeID) bool, set func(project.NodeID, bool), detail func(*project.Node) g.Node) g.Node {
	chosen := slices.DeleteFunc(slices.Clone(network.Nodes), func(node *project.Node) bool { return !has(node.ID) })
	return div("chips",
		g.Map(chosen[:min(len(chosen), maxChosen)], func(node *project.Node) g.Node {
			return div("chip", span("", node.Name), g.Iff(detail != nil, func() g.Node { return detail(node) }),
				iconButton("×", "Remove "+node.Name, func() { set(node.ID, false) }))
		}),
		g.If(len(chosen) > maxChosen, span("muted", "and "+phrase.Number(len(chosen)-maxChosen)+" more")),
		nodeChoice(add, add, network, 0, func(id project.NodeID) bool { return !has(id) }, func(id project.NodeID) { set(id, true) }),
	)
}

func (p queryTab) question() g.Node {
	network, evidence := p.Project.Network, p.Project.Evidence
	states := func(id project.NodeID) []string {
		if info := p.Overview.Result.Nodes[id]; info != nil {
			return info.States
		}
		return project.DefaultStates
	}
	return div("editor",
		span("muted", "Ask about"), nodeChips("Ask about a node", network, p.Asked().Get, p.Do.Ask, nil),
		span("muted", "Given"), nodeChips("Observe a node", network, func(id project.NodeID) bool { return evidence.Get(id) != "" },
			func(id project.NodeID, observed bool) { p.Do.Observe(id, when(observed, states(id)[0])) },
			func(node *project.Node) g.Node {
				return choice("State of "+node.Name, evidence.Get(node.ID), including(evidence.Get(node.ID), states(node.ID)), func(state string) { p.Do.Observe(node.ID, state) })
			}),
	)
}

func (p queryTab) distribution(d *query.Distribution) g.Node {
	page := p.Windows.Page(state.CombinationList, len(d.Rows))
	return div("stack results",
		g.If(d.Title != "", h.Section(h.Class("stack tight"), h.H2(h.Class("formula"), g.Text(d.Title)),
			numbers("The answer", "", g.Group{heads(d.Nodes...), equalColumns([]string{"probability"})}, across(page, len(d.Rows), func(r int) g.Node {
				return h.Tr(g.Map(d.Rows[r], func(state string) g.Node { return rowHead("given", state) }), logCell(d.Log[r]))
			})),
			pager("rows", page, len(d.Rows), func(from int) { p.Do.TurnPage(state.CombinationList, from) }))),
		g.If(len(d.Evidence) == 0, paragraph("muted", "Nothing is observed. Click a state on the canvas to observe it, and again to retract it.")),
		g.If(len(d.Evidence) > 0, h.P(g.Text("The evidence has probability "), h.Strong(g.Text(format.Product(float64(d.LogEvidence)))))),
		g.Map(d.Notes, func(note string) g.Node { return callout("warning", note) }),
		div("stack tight",
			checkbox("Find the most probable explanation", p.Inquiry.Explained, func(on bool) { p.Do.Inquire(func(i *state.Inquiry) { i.Explained = on }) }),
			g.If(p.Inquiry.Explained, answered(p.Scenario, p.scenario))),
	)
}

func (p queryTab) scenario(s *query.Scenario) g.Node {
	page := p.Windows.Page(state.ScenarioList, len(s.Nodes))
	return h.Section(h.Class("card stack tight"), h.Aria("label", "Most probable explanation"),
		h.P(g.Text("Together, these states have probability "), h.Strong(g.Text(format.Product(float64(s.Posterior)))),
			g.Text(" given the evidence. No other combination has more.")),
		div("chips", across(page, len(s.Nodes), func(i int) g.Node { return span("tag", s.Nodes[i]+" = "+s.States[i]) })),
		pager("nodes", page, len(s.Nodes), func(from int) { p.Do.TurnPage(state.ScenarioList, from) }),
		notes(s.Notes),
	)
}

func (p queryTab) method() g.Node {
	return segmented("Method", strconv.FormatBool(p.Inquiry.Enumerate), []option{{"false", "Variable elimination"}, {"true", "Enumeration"}},
		func(value string) { p.Do.Inquire(func(i *state.Inquiry) { i.Enumerate, i.Step = value == "true", 0 }) })
}

func (p queryTab) derivation(d *query.Derivation) g.Node {
	at := min(p.Inquiry.Step, len(d.Steps)-1)
	step := func(label string, to int) g.Node {
		return button("button", label, func() { p.Do.Inquire(func(i *state.Inquiry) { i.Step = min(max(to, 0), len(d.Steps)-1) }) },
			aria("disabled", to < 0 || to >= len(d.Steps) || to == at))
	}
	return div("stack results",
		g.If(!p.Inquiry.Enumerate && len(d.Hidden) > 1, div("chips", span("muted", "Order"), each(d.Hidden, func(i int, id project.NodeID) g.Node {
			node := p.Project.Network.Node(id)
			return g.Iff(node != nil, func() g.Node {
				return div("chip", g.If(i > 0, iconButton("‹", "Eliminate "+node.Name+" sooner", func() { p.Do.EliminateSooner(d.Hidden, i) })), span("", node.Name))
			})
		}))),
		each(d.Steps[:at+1], func(i int, s query.Step) g.Node {
			return h.Section(h.Class("card stack tight"), h.H3(g.Text(strconv.Itoa(i+1)+". "+s.Title)), g.If(s.Text != "", paragraph("muted", s.Text)),
				equation(s.Formula, p.Do), g.Map(s.Tables, func(t render.Sheet) g.Node { return sheet(s.Title, t) }))
		}),
		div("row stepper", step("Previous step", at-1), step("Next step", at+1), step("All steps", len(d.Steps)-1),
			h.Span(h.Class("muted"), h.Role("status"), g.Text(strconv.Itoa(at+1)+" of "+strconv.Itoa(len(d.Steps))))),
	)
}

func sheet(label string, s render.Sheet) g.Node {
	return numbers(label, "dense sheet", heads(s.Heads...), g.Map(s.Rows, func(row []string) g.Node {
		return h.Tr(cells(row...))
	}))
}
