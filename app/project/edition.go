package project

import (
	"reflect"
	"slices"

	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Edition is an assignment as it was shared. The author's copy keeps each one, so
// that a hand-in can be graded on what its student saw, whatever was edited since.
type Edition struct {
	// Version is what a hand-in of this edition names.
	Version    string
	Network    *Network
	Data       *DataFile
	Readings   *Map[string, dataset.Reading]
	Hypotheses *Hypotheses
	Assignment *Assignment
}

// EditionOf takes what decides the right answers from a students' copy.
func EditionOf(p Project, version string) Edition {
	return Edition{
		Version:    version,
		Network:    p.Network,
		Data:       p.Data,
		Readings:   p.Readings,
		Hypotheses: p.Hypotheses,
		Assignment: p.Assignment,
	}
}

// Project is the students' copy, without its title, notes and layout.
func (e Edition) Project() Project {
	return Project{
		Model:      Model{Network: e.Network, Data: e.Data, Readings: e.Readings, Estimator: estimate.Default},
		Hypotheses: e.Hypotheses, Assignment: e.Assignment, Solution: &Solution{},
	}
}

// AsShared is the project as an edition had it, with the present title, notes and layout. Without that edition it is p.
func (p Project) AsShared(version string) Project {
	at := slices.IndexFunc(p.Editions.All(), func(edition Edition) bool { return edition.Version == version })
	if at < 0 {
		return p
	}
	shared := p.Editions.All()[at].Project()
	shared.Title, shared.Notes = p.Title, p.Notes
	shared, _ = shared.EachPart(func(part Project) (Project, error) { return part.placedAs(p.InPart(part.OpenPartID())), nil })
	return shared
}

// placedAs gives the nodes the places of their namesakes in a later project.
func (p Project) placedAs(later Project) Project {
	// A node that was deleted since has no place any more, and goes in a row below the others.
	places, below := Map[NodeID, Point]{}, Point{}
	for _, at := range later.Positions.All() {
		below.Y = max(below.Y, at.Y+spacing)
	}
	for _, node := range p.Network.Nodes {
		places[node.ID] = later.Positions.Get(later.Network.Named(node.Name))
		if later.Network.Named(node.Name) == 0 {
			places[node.ID] = below
			below.X += spacing
		}
	}
	p.Positions = &places
	return p
}

// spacing is more than the width of a node, and than the height of most.
const spacing = 240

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

// ForStudents is the network without what the author did on the side.
func (n *Network) ForStudents() *Network {
	hasAsides := func(node *Node) bool { return len(node.Spare) > 0 || node.SpareTable != nil }
	if n.Truth == nil && !slices.ContainsFunc(n.Nodes, hasAsides) {
		return n // which keeps the engine's work on it
	}
	next := n.rewrite(hasAsides, func(node *Node) { node.Spare, node.SpareTable = nil, nil })
	next.Truth = nil
	return next
}
