package state

import (
	"cmp"
	"errors"
	"slices"

	"bayespad/app/feature/structure"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// The sections of Tables that learn more than counting does.
const (
	EMSection        Section = "EM"
	StructureSection Section = "Structure"
)

// Learning is the settings of EM and of the search for a structure, and the graph that is proposed.
type Learning struct {
	Start        Start
	Starts, Seed int
	Row          int // whose posterior is shown, counted from 1

	Learner  structure.Learner
	Arc      project.Arc // that is about to be required or forbidden
	Proposal *structure.Proposal
	Replayed int // moves of it that the canvas shows

	proposedFor structure.Learn
}

var firstLearning = Learning{Starts: 5, Seed: 1, Row: 1}

// Start is where EM begins. Until the user chooses, that is the typed tables if they can move.
type Start string

// The starts.
const (
	TypedStart  Start = "typed"
	RandomStart Start = "random"
)

// EMStart is the start that is in force.
func (s State) EMStart() Start {
	nodes, overview := s.Project.Network.Nodes, s.Overview.Result
	hidden := func(node *project.Node) bool { return overview.Of(node).Column == "" }
	if slices.ContainsFunc(nodes, hidden) && !slices.ContainsFunc(nodes, (*project.Node).HasTable) {
		return cmp.Or(s.Learning.Start, RandomStart)
	}
	return cmp.Or(s.Learning.Start, TypedStart)
}

// ChangeLearning changes a setting.
func (a *App) ChangeLearning(change func(*Learning)) { change(&a.now.Learning) }

// SetStarts takes the number of random starts as it was typed.
func (a *App) SetStarts(text string) error { return setWhole(&a.now.Learning.Starts, text, 1, 100) }

// SetEMSeed takes the seed of the random starts as it was typed.
func (a *App) SetEMSeed(text string) error { return setWhole(&a.now.Learning.Seed, text, 0, maxSeed) }

// SetSearchSeed takes the seed of the search's restarts as it was typed.
func (a *App) SetSearchSeed(text string) error {
	return setWhole(&a.now.Learning.Learner.Seed, text, 0, maxSeed)
}

// SetMaxParents takes the cap on parents as it was typed. Blank is no cap.
func (a *App) SetMaxParents(text string) error {
	if bayes.Clean(text) == "" {
		a.now.Learning.Learner.MaxParents = 0
		return nil
	}
	return setWhole(&a.now.Learning.Learner.MaxParents, text, 1, 100)
}

// SetSearchESS takes the equivalent sample size of BDeu as it was typed.
func (a *App) SetSearchESS(text string) error {
	ess, err := parse.Number(text, parse.Count)
	if err = cmp.Or(err, estimate.Estimator{Method: estimate.Bayes, Strength: ess, BDeu: true}.Validate()); err == nil {
		a.now.Learning.Learner.ESS = ess
	}
	return err
}

// TypeImputedRow chooses the row whose posterior is shown.
func (a *App) TypeImputedRow(text string) error {
	row, err := a.parseRow(text)
	if err == nil {
		a.now.Learning.Row = row
	}
	return err
}

// Constrain requires the chosen arc, or forbids it.
func (a *App) Constrain(required bool) {
	learning := &a.now.Learning
	arc := learning.Arc
	if a.network().Node(arc.From) == nil || a.network().Node(arc.To) == nil || arc.From == arc.To {
		a.report(errors.New("choose two different nodes first"))
		return
	}
	a.Unconstrain(arc)
	learning.Learner.Constraints = new(append(learning.constraints(), structure.Constraint{Arc: arc, Required: required}))
}

// Unconstrain lets the search decide about an arc.
func (a *App) Unconstrain(arc project.Arc) {
	a.now.Learning.keepConstraints(func(c structure.Constraint) bool { return c.Arc != arc })
}

// constraints returns a copy of them.
func (l Learning) constraints() []structure.Constraint {
	if l.Learner.Constraints == nil {
		return nil
	}
	return slices.Clone(*l.Learner.Constraints)
}

func (l *Learning) keepConstraints(keep func(structure.Constraint) bool) {
	kept := slices.DeleteFunc(l.constraints(), func(c structure.Constraint) bool { return !keep(c) })
	switch len(kept) {
	case len(l.constraints()):
	case 0:
		l.Learner.Constraints = nil
	default:
		l.Learner.Constraints = &kept
	}
}

// inForce leaves out the constraints on deleted nodes, which Undo may bring back.
func (s State) inForce() Learning {
	network, learning := s.Project.Network, s.Learning
	learning.keepConstraints(func(c structure.Constraint) bool { return network.Node(c.From) != nil && network.Node(c.To) != nil })
	return learning
}

// Constraints lists those whose nodes are there.
func (s State) Constraints() []structure.Constraint { return s.inForce().constraints() }

// search is all that a proposal depends on.
func (s State) search() structure.Learn {
	return structure.Learn{Model: withoutEstimator(s.Project.Model), Learner: s.Learning.Learner}
}

func (s State) proposalHolds() bool { return s.Learning.proposedFor == s.search() }

func (a *App) learnStructure() {
	a.ShowSection(TablesTab, StructureSection)
	a.enqueue(func() {
		asked := a.now.search()
		request := structure.Learn{Model: asked.Model, Learner: a.now.inForce().Learner}
		call(a, "Searching for a graph", request, nil, func(proposal *structure.Proposal, _ Blob, err error) {
			if a.report(err); err == nil {
				a.now.Learning.Proposal, a.now.Learning.Replayed, a.now.Learning.proposedFor = proposal, len(proposal.Moves), asked
			}
		})
	})
}

// AcceptProposal draws the proposed graph, as one step.
func (a *App) AcceptProposal() {
	if a.now.Learning.Proposal == nil || !a.now.proposalHolds() {
		return
	}
	p := a.now.Project
	unarranged := len(p.Network.Arcs()) == 0
	p.Network = p.Network.WithLearnedArcs(a.now.Learning.Proposal.Arcs)
	if a.edit(p); unarranged {
		a.layOut(false)
	}
	a.host.Focus(TablesTab.ID())
}
