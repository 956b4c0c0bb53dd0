// Package panel is the Sequence section of the Query tab, which a network has once it has an arc from the step before.
package panel

import (
	"strconv"

	"bayespad/app/feature/sequence"
	"bayespad/app/page"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/worker"
)

// State is what has been chosen in the section, and the worker's answer. It is no part of the project.
type State struct {
	// Sequence is the one that is followed, counted from 0, and From the first step that shows.
	Sequence, From int
	Followed       project.NodeID
	// WorkedStep is counted from 1, or is zero.
	Ahead, WorkedStep int
	// NextStep has the states that are chosen for the next observation.
	NextStep *project.Map[project.NodeID, string]

	Timeline session.Answer[sequence.Timeline]
}

var firstState = State{Ahead: 1}

// Section is the section's name.
const Section session.Section = "Sequence"

// stepsAtOnce is as many as fit across the panel.
const stepsAtOnce = 6

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame, State: firstState}
	isSequence := func() bool { return p.Project.Network.IsSequence() }
	p.AddSection(page.Section{
		Tab: page.QueryTab, Name: Section, Applies: isSequence, Ask: p.ask,
		View: func() ui.View { return ui.Child("sequence", p.props()) },
	})
	p.AddBlock(page.Block{
		Name: sequence.TimelineBlock, Title: "The timeline of a sequence", Tab: page.QueryTab, Section: Section, Applies: isSequence, Ask: p.ask,
		Numbers: func() []string { return []string{filteredNumber, smoothedNumber, pathNumber} },
		View:    func() ui.View { return ui.Child("sequence-block", block{section: p.props()}) },
	})
	session.On(p.Session, func(session.AnswersDropped) { p.Timeline = firstState.Timeline })
	session.On(p.Session, func(session.Closed) { p.State = firstState })
	session.On(p.Session, p.followChange)
	session.On(p.Session, func(page.ShowTimeline) { p.Nav.ShowSection(page.QueryTab, Section) })
	session.On(p.Session, func(at *question.Pointing) { at.Step = p.WorkedStep })
	session.On(p.Session, p.keepChoices)
	session.On(p.Session, p.restoreChoices)
	return p
}

func (p *Panel) ask() {
	session.Want(p.Session, &p.Timeline, "Following the sequence", sequence.Follow{
		Model: p.Project.Model, Sequence: p.Sequence, Node: p.Followed,
		Shown: worker.Span{From: p.From, Count: stepsAtOnce}, Ahead: p.Ahead, Worked: p.WorkedStep,
	})
}

func (p *Panel) followChange(change session.Changed) {
	if change.Nodes == nil {
		return
	}
	if change.IsNew(p.Followed) {
		p.Followed = 0
	}
	p.NextStep = change.Nodes.States(p.NextStep)
}

// Change changes a choice.
func (p *Panel) Change(change func(*State)) { change(&p.State) }

// Work opens the working of a step, counted from 1, or closes it if it is open.
func (p *Panel) Work(step int) {
	if step == p.WorkedStep {
		step = 0
	}
	p.WorkedStep = step
	p.Host.Reveal(workingElement)
}

// GoTo shows a step, counted from 1.
func (p *Panel) GoTo(step int) { p.From = max(step-1, 0) / stepsAtOnce * stepsAtOnce }

// TypeStep shows and works the step whose number was typed.
func (p *Panel) TypeStep(text string) error {
	if p.Timeline.Result == nil {
		return nil
	}
	err := parse.WholeInto(&p.WorkedStep, text, 1, max(p.Timeline.Result.Count, 1))
	p.GoTo(p.WorkedStep)
	return err
}

// TypeSequence follows the sequence whose number was typed.
func (p *Panel) TypeSequence(text string) error {
	if p.Timeline.Result == nil {
		return nil
	}
	run, err := parse.Whole(text, 1, p.Timeline.Result.Sequences)
	if err == nil {
		p.Sequence, p.From, p.WorkedStep = run-1, 0, 0
	}
	return err
}

// TypeAhead takes how many steps are predicted.
func (p *Panel) TypeAhead(text string) error {
	return parse.WholeInto(&p.Ahead, text, 0, sequence.MaxAhead)
}

// SetSequenceColumn chooses the column in which a new value starts a new sequence.
func (p *Panel) SetSequenceColumn(name string) {
	p.Graph.Replace(p.Project.Network.WithSequenceColumn(name))
	p.Sequence, p.From, p.WorkedStep = 0, 0, 0
}

// Unroll opens the first steps as an ordinary network, from which a button leads back.
func (p *Panel) Unroll() {
	p.Worker.Enqueue(func() {
		request := sequence.Unroll{Model: p.Project.Model, Positions: p.Project.Positions, Sequence: p.Sequence}
		session.Fetch(p.Session, "Unrolling", request, func(unrolled *project.Snapshot) {
			doc := unrolled.Project()
			doc.Title = p.OwnProject().Name() + ", unrolled"
			view := project.View{Tab: string(page.QueryTab), Face: project.BeliefsFace}
			p.Opener.Branch("the sequence", doc, project.Setup{View: view})
		})
	})
}

func (p *Panel) keepChoices(viewing *session.Viewing) {
	if p.Section() != Section {
		return
	}
	viewing.Keep(sequence.AheadChoice, strconv.Itoa(p.Ahead))
	viewing.KeepCount(sequence.WorkedChoice, p.WorkedStep)
	viewing.KeepCount(sequence.SequenceChoice, p.Sequence)
	viewing.KeepNodes(sequence.NodeChoice, p.Project.Network, p.Followed)
}

func (p *Panel) restoreChoices(opened session.Opened) {
	_ = p.TypeAhead(opened.Choices[sequence.AheadChoice]) // without one the default stays
	p.WorkedStep, p.Sequence = opened.Count(sequence.WorkedChoice), opened.Count(sequence.SequenceChoice)
	p.Followed = p.Project.Network.Named(opened.Choices[sequence.NodeChoice])
	p.GoTo(p.WorkedStep)
}
