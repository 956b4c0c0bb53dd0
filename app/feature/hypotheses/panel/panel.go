// Package panel is the Hypotheses tab.
package panel

import (
	"hash/fnv"
	"strconv"

	"bayespad/app/feature/hypotheses"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
)

// State is what has been chosen in the tab, and the worker's answer. It is no part of the project.
type State struct {
	Outcome     int // whose prediction is worked, counted from 1
	SecretShown bool
	Weighing    session.Answer[hypotheses.Weighing]
}

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State

	shown     *page.Subject // on the canvas
	shownFrom subjectSource
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddTab(page.Tab{Name: page.HypothesesTab, Ask: p.ask, View: p.view, Subject: p.subject, Wide: true})
	session.On(p.Session, func(session.AnswersDropped) { p.State = State{} })
	p.addBlocks()
	session.On(p.Session, p.followChange)
	session.On(p.Session, func(viewing *session.Viewing) { viewing.KeepCount(hypotheses.OutcomeChoice, p.Outcome) })
	session.On(p.Session, func(opened session.Opened) { p.Outcome = opened.Count(hypotheses.OutcomeChoice) })
	session.On(p.Session, func(at *question.Pointing) { at.Outcome = p.Outcome })
	return p
}

// StartHypotheses puts a first list in the project.
func (p *Panel) StartHypotheses() { p.setHypotheses(project.StarterHypotheses()) }

// RemoveHypotheses takes the list out of the project.
func (p *Panel) RemoveHypotheses() {
	doc := p.Project
	doc.Hypotheses = nil
	p.EditWithBackup("Remove the list", doc)
}

func (p *Panel) setHypotheses(h *project.Hypotheses) {
	doc := p.Project
	doc.Hypotheses = h
	p.Edit(doc)
}

// TypeHypotheses changes the list, or says why it cannot.
func (p *Panel) TypeHypotheses(change func(*project.Hypotheses)) error {
	next, err := p.Project.Hypotheses.Edit(change)
	if err == nil {
		p.setHypotheses(next)
	}
	return err
}

// EditHypotheses is TypeHypotheses for a button.
func (p *Panel) EditHypotheses(change func(*project.Hypotheses)) { p.Report(p.TypeHypotheses(change)) }

// AddHypothesis appends a blank one, and moves the focus to its name.
func (p *Panel) AddHypothesis() {
	index := len(p.Project.Hypotheses.List)
	err := p.TypeHypotheses((*project.Hypotheses).AddHypothesis)
	if err != nil {
		p.Report(err)
		return
	}
	p.Host.Focus("hypothesis-" + strconv.Itoa(index) + "-name")
}

// DrawObservations draws from the secret hypothesis. The first draw picks one.
func (p *Panel) DrawObservations(times int) {
	p.Worker.Enqueue(func() {
		before := p.Project.Hypotheses
		if before == nil {
			return
		}
		p.SecretShown = p.SecretShown && before.Secret > 0
		session.Fetch(
			p.Session,
			"Drawing",
			hypotheses.Draw{Hypotheses: before, Times: times, Seed: seedOf(p.Host.NewID())},
			func(next *project.Hypotheses) {
				if p.Project.Hypotheses == before {
					p.setHypotheses(next)
				}
			},
		)
	})
}

func seedOf(text string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash does not fail
	return hash.Sum64()
}

// ShowSecret tells which hypothesis the observations are drawn from.
func (p *Panel) ShowSecret() { p.SecretShown = true }

// ChartOutcome chooses the outcome whose prediction is worked and charted.
func (p *Panel) ChartOutcome(outcome int) { p.Outcome = outcome + 1 }

func (p *Panel) ask() {
	if list := p.Project.Hypotheses; list != nil {
		request := hypotheses.Weigh{Model: p.Project.Model, Hypotheses: list, Outcome: p.Outcome}
		session.Want(p.Session, &p.Weighing, "Weighing the hypotheses", request)
	}
}

func (p *Panel) followChange(change session.Changed) {
	before := change.Before.Hypotheses
	after := change.After.Hypotheses
	if before != nil && after != nil && p.Outcome > 0 {
		p.Outcome = 1 + project.FollowIndex(before.Outcomes, after.Outcomes, p.Outcome-1)
	}
}
