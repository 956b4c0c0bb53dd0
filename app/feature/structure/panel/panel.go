// Package panel is the Structure section of the Tables tab, and the parameters and the BIC under the canvas.
package panel

import (
	"cmp"
	"errors"
	"slices"

	"bayespad/app/feature/structure"
	"bayespad/app/page"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// State is the settings of the search, the graph that it proposes, and the worker's answers. It is no part of the project.
type State struct {
	Learner  structure.Learner
	Arc      project.Arc // that is about to be required or forbidden
	Proposal *structure.Proposal
	Replayed int // moves of it that the canvas shows
	Answers

	proposedFor structure.Learn
	isSearching bool
}

// Answers is the worker's latest word on each question.
type Answers struct {
	Rating session.Answer[structure.Rating]
	Score  session.Answer[structure.GraphScore]
}

// Section is the section's name.
const Section session.Section = "Structure"

const moveList session.List = "moves or arcs"

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
	learn *page.Command
	drawn worker.Memo[*page.Emphasis]
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddSection(page.Section{Tab: page.TablesTab, Name: Section, View: p.view, Emphasis: p.emphasis})
	p.AddView(page.UnderCanvas, p.ratingView)
	p.learn = p.AddCommand(page.Command{
		Label: "Learn structure", Hint: "Propose a graph that suits the data", Keys: []string{"L"},
		Bar: page.LearnBar, Run: p.Propose,
		Enabled: func() bool { return len(p.Project.Network.Nodes) > 0 && p.Project.Data != nil },
	})
	session.On(p.Session, func(session.Asking) { p.ask() })
	session.On(p.Session, func(session.AnswersDropped) { p.Answers = Answers{} })
	session.On(p.Session, func(session.Closed) { p.State = State{} })
	session.On(p.Session, p.followChange)
	session.On(p.Session, p.keepChoices)
	session.On(p.Session, p.restoreChoices)
	return p
}

// SetSearchSeed takes the seed of the search's restarts as it was typed.
func (p *Panel) SetSearchSeed(text string) error {
	return parse.WholeInto(&p.Learner.Seed, text, 0, parse.MaxSeed)
}

// SetMaxParents takes the cap on parents as it was typed. Blank is no cap.
func (p *Panel) SetMaxParents(text string) error {
	if bayes.Clean(text) == "" {
		p.Learner.MaxParents = 0
		return nil
	}
	return parse.WholeInto(&p.Learner.MaxParents, text, 1, 100)
}

// SetSearchESS takes the equivalent sample size of BDeu as it was typed.
func (p *Panel) SetSearchESS(text string) error {
	ess, err := parse.Number(text, parse.Count)
	err = cmp.Or(err, estimate.Estimator{Method: estimate.Bayes, Strength: ess, BDeu: true}.Validate())
	if err == nil {
		p.Learner.ESS = ess
	}
	return err
}

// Constrain requires the chosen arc, or forbids it.
func (p *Panel) Constrain(required bool) {
	arc := p.Arc
	if p.Graph.Network().Node(arc.From) == nil || p.Graph.Network().Node(arc.To) == nil || arc.From == arc.To {
		p.Report(errors.New("choose two different nodes first"))
		return
	}
	p.Unconstrain(arc)
	p.Learner.Constraints = new(append(p.constraints(), structure.Constraint{Arc: arc, Required: required}))
}

// Unconstrain lets the search decide about an arc.
func (p *Panel) Unconstrain(arc project.Arc) {
	p.keepConstraints(func(c structure.Constraint) bool { return c.Arc != arc })
}

// constraints returns a copy of them.
func (s State) constraints() []structure.Constraint {
	if s.Learner.Constraints == nil {
		return nil
	}
	return slices.Clone(*s.Learner.Constraints)
}

func (s *State) keepConstraints(keep func(structure.Constraint) bool) {
	kept := slices.DeleteFunc(s.constraints(), func(c structure.Constraint) bool { return !keep(c) })
	switch len(kept) {
	case len(s.constraints()):
	case 0:
		s.Learner.Constraints = nil
	default:
		s.Learner.Constraints = &kept
	}
}

// inForce leaves out the constraints on deleted nodes, which Undo may bring back.
func (s State) inForce(network *project.Network) State {
	s.keepConstraints(func(c structure.Constraint) bool { return network.Node(c.From) != nil && network.Node(c.To) != nil })
	return s
}

// ask runs whichever tab is open, since the BIC stands under the canvas.
func (p *Panel) ask() {
	if !p.proposalHolds() {
		p.Proposal = nil
	}
	isScored := p.Project.Data != nil && !p.HidesNumbers()
	session.WantIf(isScored, p.Session, &p.Rating, "Scoring the network", structure.ScoreTables{Model: p.Project.Model})
	session.WantIf(isScored, p.Session, &p.Score, "Scoring the graph", structure.ScoreGraph{Model: p.Project.WithoutEstimator()})
}

func (p *Panel) followChange(change session.Changed) {
	for _, id := range []*project.NodeID{&p.Arc.From, &p.Arc.To} {
		if change.IsNew(*id) {
			*id = 0
		}
	}
	p.keepConstraints(func(c structure.Constraint) bool { return !change.IsNew(c.From) && !change.IsNew(c.To) })
}

// Change changes a choice.
func (p *Panel) Change(change func(*State)) { change(&p.State) }

// search is all that a proposal depends on.
func (p *Panel) search() structure.Learn {
	return structure.Learn{Model: p.Project.WithoutEstimator(), Learner: p.Learner}
}

func (p *Panel) proposalHolds() bool { return p.proposedFor == p.search() }

// Propose searches for a graph, with the settings as they are.
func (p *Panel) Propose() {
	p.isSearching = true
	p.Nav.ShowSection(page.TablesTab, Section)
	p.Worker.Enqueue(func() {
		asked := p.search()
		request := structure.Learn{Model: asked.Model, Learner: p.inForce(p.Project.Network).Learner}
		session.Fetch(p.Session, "Searching for a graph", request, func(proposal *structure.Proposal) {
			p.Proposal, p.isSearching = proposal, false
			p.Replayed = len(proposal.Moves)
			p.proposedFor = asked
		})
	})
}

// AcceptProposal draws the proposed graph, as one step.
func (p *Panel) AcceptProposal() {
	if p.Proposal == nil || !p.proposalHolds() {
		return
	}
	doc := p.Project
	unarranged := len(doc.Network.Arcs()) == 0
	doc.Network = p.Proposal.Apply(doc.Network)
	p.Edit(doc)
	if unarranged {
		session.Emit(p.Session, page.LayOut{})
	}
	p.Host.Focus(page.TablesTab.ID())
}

// Constraints lists those whose nodes are in the network.
func (s State) Constraints(network *project.Network) []structure.Constraint {
	return s.inForce(network).constraints()
}
