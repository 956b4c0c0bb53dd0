// Package panel is the Do section of the Query tab.
package panel

import (
	g "maragu.dev/gomponents"

	"bayespad/app/feature/intervention"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/app/worker"
)

// Section is the section's name.
const Section session.Section = "Do"

// State is the nodes that are set, and the worker's answer. It is no part of the project.
type State struct {
	Set        *project.Map[project.NodeID, string]
	Contrasted session.Answer[intervention.Contrasted]
}

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
	shown worker.Memo[*page.Subject]
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddSection(page.Section{
		Tab: page.QueryTab, Name: Section, WithQuery: true, Ask: p.ask, Subject: p.subject,
		View: func() ui.View { return ui.Child("intervention", section{Props: p.Props(), State: p.State, Do: p}) },
	})
	session.On(p.Session, func(session.AnswersDropped) { p.Contrasted = session.Answer[intervention.Contrasted]{} })
	session.On(p.Session, func(session.Closed) { p.State = State{} })
	session.On(p.Session, func(change session.Changed) {
		if change.Nodes != nil {
			p.Set = change.Nodes.States(p.Set)
		}
	})
	session.On(p.Session, func(at *question.Pointing) { at.Do = p.Set })
	session.On(p.Session, p.keepChoices)
	session.On(p.Session, func(opened session.Opened) { p.Set = intervention.SetIn(opened.Choices, p.Project.Network) })
	return p
}

// SetNode sets a node to a state or, with the empty one, frees it. A node that is set is no longer observed.
func (p *Panel) SetNode(id project.NodeID, state string) {
	p.Set = p.Set.Where(func(other project.NodeID) bool { return other != id })
	if state == "" {
		return
	}
	p.Set = p.Set.With(id, state)
	if p.Project.Evidence.Get(id) != "" {
		p.Observe(id, "")
	}
}

func (p *Panel) ask() {
	observed := model.Observed{Model: p.Project.Model, Evidence: p.Project.Evidence, Do: p.Set}
	request := intervention.Contrast{Observed: observed, Asked: p.Project.Asked}
	session.WantIf(len(p.Set.All()) > 0, p.Session, &p.Contrasted, "Intervening", request)
}

// subject shows the beliefs under the interventions, with the arcs that those cut.
func (p *Panel) subject() *page.Subject {
	result := p.Contrasted.Result
	if result == nil || len(p.Set.All()) == 0 {
		return nil
	}
	subject, _ := p.shown.Get(result, nil, func() (*page.Subject, error) {
		chosen, emphasis := p.Project.Evidence, page.NewEmphasis()
		for id, state := range p.Set.All() {
			chosen, emphasis.Nodes[id] = chosen.With(id, state), page.Accent{Style: "terminus", Word: "do"}
		}
		for _, arc := range p.Project.Network.Arcs() {
			if p.Set.Get(arc.To) != "" {
				emphasis.Arcs[arc] = page.Accent{Style: "blocked", Word: "cut"}
			}
		}
		const caption = "Beliefs under the intervention. The dashed arcs are cut."
		return &page.Subject{Caption: caption, Beliefs: result.Beliefs, Chosen: chosen.All(), Emphasis: emphasis}, nil
	})
	return subject
}

func (p *Panel) keepChoices(viewing *session.Viewing) {
	for _, node := range p.Project.Network.Nodes {
		if state := p.Set.Get(node.ID); state != "" && p.Section() == Section {
			viewing.Keep(intervention.ChoicePrefix+node.Name, state)
		}
	}
}

type section struct {
	page.Props
	State
	Do *Panel
}

func (p section) Render() g.Node {
	network := p.Project.Network
	states := func(id project.NodeID) []string { return p.Overview.Result.Of(network.Node(id)).States }
	isSet := func(id project.NodeID) bool { return p.Set.Get(id) != "" }
	set := func(id project.NodeID, isOn bool) { p.Do.SetNode(id, ui.When(isOn, states(id)[0])) }
	choice := func(node *project.Node) g.Node {
		state := p.Set.Get(node.ID)
		return ui.Choice("Set "+node.Name+" to", state, ui.Including(state, states(node.ID)), func(to string) { p.Do.SetNode(node.ID, to) })
	}
	return ui.Div("stack close",
		ui.Div("editor", ui.Span("muted", "Do"), widget.NodeChips("Set a node", network, isSet, set, choice)),
		ui.Paragraph("muted", "Seeing a state tells of its causes too. Setting it does not, so the arcs into that node are cut."),
		widget.Answered(p.Contrasted, func(c *intervention.Contrasted) g.Node {
			return ui.Div("stack tight results", ui.Sheet("Seeing and doing", c.Sheet), ui.Notes(append([]string{intervention.Caveat}, c.Notes...)))
		}))
}
