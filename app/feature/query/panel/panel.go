// Package panel is the Query tab: the answer, and its working.
package panel

import (
	"slices"

	"bayespad/app/feature/query"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/project/choice"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
)

// Answers is the worker's latest word on each question.
type Answers struct {
	Distribution session.Answer[query.Distribution]
	Chance       session.Answer[query.Chance]
	Scenario     session.Answer[query.Scenario]
	Derivation   session.Answer[query.Derivation]
}

// WorkingSection works the query as by hand.
const WorkingSection session.Section = "Working"

const (
	combinationList session.List = "combinations"
	scenarioList    session.List = "most probable states"
)

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	Answers
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddTab(page.Tab{Name: page.QueryTab, Ask: p.ask, View: p.view, Sections: []session.Section{"", WorkingSection}})
	p.addBlock()
	session.On(p.Session, func(session.AnswersDropped) { p.Answers = Answers{} })
	return p
}

// Ask adds a node to the query, or takes it out.
func (p *Panel) Ask(id drawing.NodeID, asked bool) {
	next := p.Project
	next.Asked = drawing.Toggled(next.Asked, id, asked)
	next.Choices = choice.Apply(next.Choices, query.LastStage.To(0))
	p.Edit(next)
}

// EliminateSooner swaps a hidden node with the one before it.
func (p *Panel) EliminateSooner(hidden []drawing.NodeID, index int) {
	order := slices.Clone(hidden)
	order[index-1], order[index] = order[index], order[index-1]
	p.Choose(query.EliminationOrder.ToNodes(order...))
}

// TypeEvent takes an event with and, or and not.
func (p *Panel) TypeEvent(text string) error {
	p.Choose(query.ChooseEvent(text, p.Project.Network, p.Graph.Variables()))
	return nil
}

func (p *Panel) request() query.Query {
	return query.Query{Observed: model.Seen(p.Project.Workspace), Asked: p.Project.Asked}
}

func (p *Panel) ask() {
	if len(p.Project.Network.Nodes) == 0 {
		return
	}
	request, choices := p.request(), p.Project.Choices
	switch p.Section() {
	case WorkingSection:
		derive := query.Derive{Query: request, Enumerate: query.Enumerated.In(choices), Order: query.EliminationOrder.In(choices)}
		session.WantIf(len(request.Asked.All()) > 0, p.Session, &p.Derivation, "Working the query", derive)
	case "":
		session.Want(p.Session, &p.Distribution, "Answering the query", request)
		weigh := query.Weigh{Observed: request.Observed, Event: query.ChosenEvent(p.Project.Workspace)}
		session.WantIf(weigh.Event != "", p.Session, &p.Chance, "Adding up the event", weigh)
		explain := query.MostProbable{Observed: request.Observed}
		session.WantIf(query.Explained.In(choices), p.Session, &p.Scenario, "Finding the explanation", explain)
	}
}
