package project

import (
	"reflect"
	"slices"

	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
)

// Edition is an assignment as it was shared. The author's copy keeps each one, so
// that a hand-in can be graded on what its student saw, whatever was edited since.
type Edition struct {
	// Version is what a hand-in of this edition names.
	Version    string
	Workspace  workspace.Workspace
	Assignment *Assignment
}

// EditionOf takes what decides the right answers from a students' copy.
func EditionOf(p Project, version string) Edition {
	work := workspace.Of(p.Network)
	work.Data, work.Readings, work.Hypotheses = p.Data, p.Readings, p.Hypotheses
	return Edition{Version: version, Workspace: work, Assignment: p.Assignment}
}

// Project is the students' copy, without its title, notes and layout.
func (e Edition) Project() Project {
	return Project{Workspace: e.Workspace, Assignment: e.Assignment, Solution: &Solution{}}
}

// AsShared is the project as an edition had it, with the present title, notes and layout. Without that edition it is p.
func (p Project) AsShared(version string) Project {
	at := slices.IndexFunc(p.Editions.All(), func(edition Edition) bool { return edition.Version == version })
	if at < 0 {
		return p
	}
	shared := p.Editions.All()[at].Project()
	shared.Title, shared.Notes = p.Title, p.Notes
	shared, _ = shared.EachPart(func(part Project) (workspace.Workspace, error) {
		return placedAs(part.Workspace, p.InPart(part.OpenPartID()).Workspace), nil
	})
	return shared
}

// placedAs gives the nodes the places of their namesakes in a later workspace.
func placedAs(work, later workspace.Workspace) workspace.Workspace {
	// A node that was deleted since has no place any more, and goes in a row below the others.
	places, below := drawing.Places{}, drawing.Point{}
	for _, at := range later.Positions.All() {
		below.Y = max(below.Y, at.Y+drawing.Spacing)
	}
	for _, node := range work.Network.Nodes {
		places[node.ID] = later.Positions.Get(later.Network.Named(node.Name))
		if later.Network.Named(node.Name) == 0 {
			places[node.ID] = below
			below.X += drawing.Spacing
		}
	}
	work.Positions = &places
	return work
}

// Editions lists them in the order in which they were first shared.
type Editions []Edition

// All lists them. A nil Editions has none.
func (e *Editions) All() []Edition {
	if e == nil {
		return nil
	}
	return *e
}

// With adds an edition. One that was shared before takes the new prompts, points and tolerances.
func (e *Editions) With(edition Edition) *Editions {
	next := Editions(slices.Clone(e.All()))
	at := slices.IndexFunc(next, func(other Edition) bool { return other.Version == edition.Version })
	switch {
	case at < 0:
		next = append(next, edition)
	case reflect.DeepEqual(next[at].Assignment.Questions, edition.Assignment.Questions):
		return e
	default:
		next[at] = edition // as a whole, since another part may be open in it
	}
	return &next
}

// LastQuestionID is the highest that students have seen. Undo must not let a new question take it.
func (e *Editions) LastQuestionID() (last int) {
	for _, edition := range e.All() {
		for _, q := range edition.Assignment.Questions {
			last = max(last, q.ID)
		}
	}
	return last
}
