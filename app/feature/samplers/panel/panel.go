// Package panel is the Estimate section of the Query tab: the samplers, draw by draw or in long runs.
package panel

import (
	"strings"

	"bayespad/app/feature/samplers"
	"bayespad/app/page"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/worker"
)

// State is what has been chosen in the section, and the worker's answers. It is no part of the project.
type State struct {
	samplers.Settings
	Answers
}

// Answers is the worker's latest word in each mode.
type Answers struct {
	Comparison session.Answer[samplers.Comparison]
	Walked     session.Answer[samplers.Walked]
	Counted    session.Answer[samplers.Counted]
}

var firstState = State{Settings: samplers.SettingsOf(nil)}

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
	shown worker.Memo[*page.Subject]
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame, State: firstState}
	p.AddSection(page.Section{
		Tab: page.QueryTab, Name: page.EstimateSection, WithQuery: true, Ask: p.ask, Subject: p.subject,
		View: func() ui.View { return ui.Child("samplers", section{Props: p.Props(), State: p.State, Do: p}) },
	})
	session.On(p.Session, func(session.AnswersDropped) { p.Answers = Answers{} })
	session.On(p.Session, func(session.Closed) { p.State = firstState })
	session.On(p.Session, func(at *question.Pointing) { at.Numbers, at.Samples = p.Numbers, p.Typed })
	session.On(p.Session, p.keepChoices)
	session.On(p.Session, func(opened session.Opened) { p.Settings = samplers.SettingsOf(opened.Choices) })
	return p
}

func (p *Panel) ask() {
	if len(p.Project.Network.Nodes) == 0 {
		return
	}
	switch p.Activity {
	case samplers.RunMany:
		session.Want(p.Session, &p.Comparison, "Sampling", p.Compare(p.Project))
	case samplers.Step:
		session.Want(p.Session, &p.Walked, "Drawing", p.Walk(p.Project))
	case samplers.Given:
		session.Want(p.Session, &p.Counted, "Counting the samples", p.Count(p.Project))
	}
}

// subject puts the estimates on the canvas, or the sample as far as it is drawn.
func (p *Panel) subject() *page.Subject {
	if p.Activity == samplers.Given {
		return nil
	}
	subject, _ := p.shown.Get([3]any{p.Comparison.Result, p.Walked.Result, p.Project.Evidence}, p.Activity, func() (*page.Subject, error) {
		subject := &page.Subject{Chosen: p.Project.Evidence.All(), Choose: p.toggleEvidence}
		if c := p.Comparison.Result; p.Activity == samplers.RunMany && c != nil {
			subject.Caption, subject.Beliefs = c.Caption, c.Beliefs
		}
		if w := p.Walked.Result; p.Activity == samplers.Step && w != nil {
			subject.Caption, subject.Chosen = "The ticks are the sample so far. The node in turn has the numbers that it is drawn with.", w.States
			subject.Beliefs, subject.Emphasis, subject.Choose = map[project.NodeID][]worker.Log{w.Node: w.P}, page.NewEmphasis(), nil
			for id := range w.States {
				if p.Project.Evidence.Get(id) == "" {
					subject.Emphasis.Nodes[id] = page.Accent{Style: "member", Word: "drawn"}
				}
			}
			subject.Emphasis.Nodes[w.Node] = page.Accent{Style: "terminus", Word: "in turn"}
			if w.IsRejected {
				subject.Emphasis.Nodes[w.Node] = page.Accent{Style: "blocked", Word: "rejected"}
			}
		}
		return subject, nil
	})
	return subject
}

func (p *Panel) toggleEvidence(id project.NodeID, state string) {
	p.Observe(id, ui.When(p.Project.Evidence.Get(id) != state, state))
}

// Change changes a choice, and starts the draws again.
func (p *Panel) Change(change func(*State)) {
	p.Draws = 1
	change(&p.State)
}

// Move goes some draws on, or back.
func (p *Panel) Move(by int) {
	if w := p.Walked.Result; w != nil && w.IsLast && !p.Walked.Stale {
		p.Draws, by = w.Draws, min(by, 0)
	}
	p.Draws = min(max(p.Draws+by, 1), samplers.MaxDraws)
}

// FinishSample goes to the draw that ends this sample, or the next.
func (p *Panel) FinishSample() {
	if w := p.Walked.Result; w != nil {
		p.Draws = min(w.SampleEnd, samplers.MaxDraws)
	}
}

// TypeSamples takes how many samples each sampler draws.
func (p *Panel) TypeSamples(text string) error {
	return parse.WholeInto(&p.Samples, text, 1, samplers.MaxSamples)
}

// TypeSeed takes the seed of the random numbers.
func (p *Panel) TypeSeed(text string) error {
	return parse.WholeInto(&p.Seed, text, 0, samplers.MaxSeed)
}

// TypeNumbers takes the random numbers that an exercise gives.
func (p *Panel) TypeNumbers(text string) error {
	_, err := samplers.ReadNumbers(text)
	if err == nil {
		p.Change(func(s *State) { s.Numbers = strings.TrimSpace(text) })
	}
	return err
}

func (p *Panel) keepChoices(viewing *session.Viewing) {
	if p.Section() != page.EstimateSection {
		return
	}
	for name, value := range p.Choices() {
		viewing.Keep(name, value)
	}
}
