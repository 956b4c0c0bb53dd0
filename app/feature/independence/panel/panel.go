// Package panel is the Independence section of the Query tab.
package panel

import (
	"cmp"
	"maps"
	"slices"

	"bayespad/app/feature/independence"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
	"bayespad/app/worker"
)

// State is what has been chosen in the section, and the worker's answer. It is no part of the project.
type State struct {
	X, Y project.NodeID
	// MoreX and MoreY make sets of them.
	MoreX, MoreY *project.NodeSet
	Given        *project.NodeSet
	Path         int            // that is drawn alone, counted from 1
	Blanket      project.NodeID // whose Markov blanket is drawn

	Separation session.Answer[independence.Separation]
}

// Section is the section's name.
const Section session.Section = "Independence"

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
	drawn worker.Memo[*page.Emphasis]
	sides worker.Memo[[2]*project.NodeSet]
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddSection(page.Section{Tab: page.QueryTab, Name: Section, Ask: p.ask, View: p.view, Emphasis: p.emphasis})
	session.On(p.Session, func(session.AnswersDropped) { p.Separation = session.Answer[independence.Separation]{} })
	session.On(p.Session, func(session.Closed) { p.State = State{} })
	session.On(p.Session, p.followChange)
	session.On(p.Session, p.keepChoices)
	session.On(p.Session, p.restoreChoices)
	session.On(p.Session, func(at *question.Pointing) {
		x, y := p.pairIn(p.Project.Network)
		xs, ys := p.sidesIn(p.Project.Network)
		at.X, at.Y = startingWith(x, xs), startingWith(y, ys)
		at.Conditioned = p.Given
	})
	return p
}

// Change changes a choice, and takes any chosen path or blanket off the canvas.
func (p *Panel) Change(change func(*State)) {
	p.Path, p.Blanket = 0, 0
	change(&p.State)
}

// TogglePath draws one path alone, counted from 1, or stops doing so.
func (p *Panel) TogglePath(path int) {
	if path == p.Path {
		path = 0
	}
	p.Path, p.Blanket = path, 0
}

// ConditionOnEvidence gives the test the observed nodes too.
func (p *Panel) ConditionOnEvidence() {
	for id := range p.Project.Evidence.All() {
		p.Given = p.Given.With(id, true)
	}
	p.Path = 0
}

// pairIn is the two nodes that are tested: the first and the last, until the user has chosen.
func (s State) pairIn(network *project.Network) (x, y project.NodeID) {
	x, y = s.X, s.Y
	if len(network.Nodes) == 0 {
		return 0, 0
	}
	if network.Node(x) == nil {
		x = network.Nodes[0].ID
	}
	if network.Node(y) == nil {
		y = network.LastDrawn()
	}
	return x, y
}

// sidesIn is the two sets that are tested. A node that was added to both counts for the first.
func (s State) sidesIn(network *project.Network) (xs, ys *project.NodeSet) {
	x, y := s.pairIn(network)
	isFree := func(id project.NodeID) bool { return network.Node(id) != nil && id != x && id != y }
	xs = s.MoreX.Where(isFree).With(x, true)
	ys = s.MoreY.Where(func(id project.NodeID) bool { return isFree(id) && !xs.Get(id) }).With(y, true)
	return xs, ys
}

func startingWith(first project.NodeID, set *project.NodeSet) []project.NodeID {
	return append([]project.NodeID{first}, slices.Sorted(maps.Keys(set.Without(first).All()))...)
}

// UnusedEvidence lists the observed nodes that the test is not given.
func (s State) UnusedEvidence(in project.Project) (names []string) {
	xs, ys := s.sidesIn(in.Network)
	for _, node := range in.Network.Nodes {
		if in.Evidence.Get(node.ID) != "" && !s.Given.Get(node.ID) && !xs.Get(node.ID) && !ys.Get(node.ID) {
			names = append(names, node.Name)
		}
	}
	return names
}

func (p *Panel) ask() {
	network := p.Project.Network
	if len(network.Nodes) == 0 {
		return
	}
	// Requests are compared by the identity of their sets, so those are made only when they change.
	sides, _ := p.sides.Get([5]any{network, p.X, p.Y, p.MoreX, p.MoreY}, nil, func() ([2]*project.NodeSet, error) {
		xs, ys := p.sidesIn(network)
		return [2]*project.NodeSet{xs, ys}, nil
	})
	request := independence.Separate{Model: p.Project.Model, X: sides[0], Y: sides[1], Given: p.Given}
	session.Want(p.Session, &p.Separation, "Following the paths", request)
}

func (p *Panel) followChange(change session.Changed) {
	if change.Nodes == nil {
		return
	}
	p.Path = 0
	for _, id := range []*project.NodeID{&p.X, &p.Y, &p.Blanket} {
		if change.IsNew(*id) {
			*id = 0
		}
	}
	for _, set := range []**project.NodeSet{&p.Given, &p.MoreX, &p.MoreY} {
		*set = (*set).Where(func(id project.NodeID) bool { return !change.IsNew(id) })
	}
}

func (p *Panel) keepChoices(viewing *session.Viewing) {
	network := p.Project.Network
	if p.Section() != Section || len(network.Nodes) == 0 {
		return
	}
	x, y := p.pairIn(network)
	xs, ys := p.sidesIn(network)
	viewing.KeepNodes("x", network, startingWith(x, xs)...)
	viewing.KeepNodes("y", network, startingWith(y, ys)...)
	viewing.KeepNodes("given", network, slices.Sorted(maps.Keys(p.Given.All()))...)
	viewing.KeepNodes("blanket", network, p.Blanket)
}

func (p *Panel) restoreChoices(opened session.Opened) {
	network := p.Project.Network
	read := func(name string) (first project.NodeID, all *project.NodeSet) {
		for _, id := range opened.Nodes(name, network) {
			first, all = cmp.Or(first, id), all.With(id, true)
		}
		return first, all
	}
	p.X, p.MoreX = read("x")
	p.Y, p.MoreY = read("y")
	p.MoreX, p.MoreY = p.MoreX.Without(p.X).OrNil(), p.MoreY.Without(p.Y).OrNil()
	_, p.Given = read("given")
	p.Blanket, _ = read("blanket")
}
