// Package panel is the Query tab: the answer, and its working.
package panel

import (
	"bayespad/app/feature/query"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
)

// State is what has been chosen in the tab, besides the evidence and the nodes asked about, and the worker's answers.
type State struct {
	Explained bool   // the most probable explanation is wanted
	Event     string // as it was typed
	Enumerate bool
	Order     *project.Map[project.NodeID, int] // of elimination
	Step      int                               // the last that shows, counted from 0
	Answers
}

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
	State
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddTab(page.Tab{Name: page.QueryTab, Ask: p.ask, View: p.view, Sections: []session.Section{"", WorkingSection}})
	p.addBlock()
	session.On(p.Session, p.keepChoices)
	session.On(p.Session, p.restoreChoices)
	session.On(p.Session, func(session.AnswersDropped) { p.Answers = Answers{} })
	session.On(p.Session, func(session.Closed) { p.State = State{} })
	session.On(p.Session, func(change session.Changed) {
		p.Order = p.Order.Where(func(id project.NodeID) bool { return !change.IsNew(id) })
	})
	session.On(p.Session, func(at *question.Pointing) {
		at.Event = p.Event
		if p.Derivation.Result != nil {
			at.Eliminated = p.Derivation.Result.Hidden
		}
	})
	return p
}

// Change changes a choice.
func (p *Panel) Change(change func(*State)) { change(&p.State) }

// Ask adds a node to the query, or takes it out.
func (p *Panel) Ask(id project.NodeID, asked bool) {
	next := p.Project
	next.Asked = project.Toggled(next.Asked, id, asked)
	p.Step = 0
	p.Edit(next)
}

// EliminateSooner swaps a hidden node with the one before it.
func (p *Panel) EliminateSooner(hidden []project.NodeID, index int) {
	order := project.Map[project.NodeID, int]{}
	for i, id := range hidden {
		order[id] = i
	}
	order[hidden[index]], order[hidden[index-1]] = index-1, index
	p.Order = &order
}

func (p *Panel) ask() {
	if len(p.Project.Network.Nodes) == 0 {
		return
	}
	observed := model.Observed{Model: p.Project.Model, Evidence: p.Project.Evidence}
	request := query.Query{Observed: observed, Asked: p.Project.Asked}
	switch p.Section() {
	case WorkingSection:
		derive := query.Derive{Query: request, Enumerate: p.Enumerate, Order: p.Order}
		session.WantIf(len(request.Asked.All()) > 0, p.Session, &p.Derivation, "Working the query", derive)
	case "":
		session.Want(p.Session, &p.Distribution, "Answering the query", request)
		session.WantIf(p.Event != "", p.Session, &p.Chance, "Adding up the event", query.Weigh{Observed: observed, Event: p.Event})
		session.WantIf(p.Explained, p.Session, &p.Scenario, "Finding the explanation", query.MostProbable{Observed: observed})
	}
}
