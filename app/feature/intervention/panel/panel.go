// Package panel is the Do section of the Query tab.
package panel

import (
	g "maragu.dev/gomponents"

	"bayespad/app/feature/intervention"
	"bayespad/app/page"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/app/worker"
)

// Section is the section's name.
const Section session.Section = "Do"

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	Contrasted session.Answer[intervention.Contrasted]
	shown      worker.Memo[*page.Subject]
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddSection(page.Section{
		Tab: page.QueryTab, Name: Section, WithQuery: true, Ask: p.ask, Subject: p.subject,
		View: func() ui.View {
			return ui.Child("intervention", section{Props: p.Props(), Contrasted: p.Contrasted, Do: p})
		},
	})
	session.On(p.Session, func(session.AnswersDropped) { p.Contrasted = session.Answer[intervention.Contrasted]{} })
	return p
}

// SetNode sets a node to a state or, with the empty one, frees it.
func (p *Panel) SetNode(id drawing.NodeID, state string) {
	next := p.Project
	next.Query = next.Setting(id, state)
	p.Edit(next)
}

func (p *Panel) ask() {
	session.WantIf(len(p.Project.Do.All()) > 0, p.Session, &p.Contrasted, "Intervening", intervention.ContrastIn(p.Project.Workspace))
}

// subject shows the beliefs under the interventions, with the arcs that those cut.
func (p *Panel) subject() *page.Subject {
	result := p.Contrasted.Result
	if result == nil || len(p.Project.Do.All()) == 0 {
		return nil
	}
	subject, _ := p.shown.Get(result, nil, func() (*page.Subject, error) {
		chosen, emphasis := p.Project.Evidence, page.NewEmphasis()
		for id, state := range p.Project.Do.All() {
			chosen, emphasis.Nodes[id] = chosen.With(id, state), page.Accent{Style: "terminus", Word: "do"}
		}
		for _, arc := range p.Project.Network.Arcs() {
			if p.Project.Do.Get(arc.To) != "" {
				emphasis.Arcs[arc] = page.Accent{Style: "blocked", Word: "cut"}
			}
		}
		const caption = "Beliefs under the intervention. The dashed arcs are cut."
		return &page.Subject{Caption: caption, Beliefs: result.Beliefs, Chosen: chosen.All(), Emphasis: emphasis}, nil
	})
	return subject
}

type section struct {
	page.Props
	Contrasted session.Answer[intervention.Contrasted]
	Do         *Panel
}

func (p section) Render() g.Node {
	network := p.Project.Network
	states := func(id drawing.NodeID) []string { return p.Overview.Result.Of(network.Node(id)).States }
	isSet := func(id drawing.NodeID) bool { return p.Project.Do.Get(id) != "" }
	set := func(id drawing.NodeID, isOn bool) { p.Do.SetNode(id, ui.When(isOn, states(id)[0])) }
	choice := func(node *drawing.Node) g.Node {
		state := p.Project.Do.Get(node.ID)
		return ui.Choice("Set "+node.Name+" to", state, ui.Including(state, states(node.ID)), func(to string) { p.Do.SetNode(node.ID, to) })
	}
	return ui.Div("stack close",
		ui.Div("editor", ui.Span("muted", "Do"), widget.NodeChips("Set a node", network, isSet, set, choice)),
		ui.Paragraph("muted", "Seeing a state tells of its causes too. Setting it does not, so the arcs into that node are cut."),
		widget.Answered(p.Contrasted, func(c *intervention.Contrasted) g.Node {
			return ui.Div("stack tight results", ui.Sheet("Seeing and doing", c.Sheet), ui.Notes(append([]string{intervention.Caveat}, c.Notes...)))
		}))
}
