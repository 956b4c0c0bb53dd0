// Package panel is the Independence section of the Query tab.
package panel

import (
	"bayespad/app/feature/independence"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
	"bayespad/app/worker"
)

// State is what has been chosen in the section, and the worker's answer. It is no part of the project.
type State struct {
	X, Y    project.NodeID
	Given   *project.NodeSet
	Path    int            // that is drawn alone, counted from 1
	Blanket project.NodeID // whose Markov blanket is drawn

	Separation session.Answer[independence.Separation]
}

// Section is the section's name.
const Section session.Section = "Independence"

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
	drawn worker.Memo[*page.Emphasis]
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddSection(page.Section{Tab: page.QueryTab, Name: Section, Ask: p.ask, View: p.view, Emphasis: p.emphasis})
	session.On(p.Session, func(session.AnswersDropped) { p.Separation = session.Answer[independence.Separation]{} })
	session.On(p.Session, func(session.Closed) { p.State = State{} })
	session.On(p.Session, p.followChange)
	session.On(p.Session, func(at *question.Pointing) {
		at.X, at.Y = p.pairIn(p.Project.Network)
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
		y = network.Nodes[len(network.Nodes)-1].ID
	}
	return x, y
}

// UnusedEvidence lists the observed nodes that the test is not given.
func (s State) UnusedEvidence(in project.Project) (names []string) {
	x, y := s.pairIn(in.Network)
	for _, node := range in.Network.Nodes {
		if in.Evidence.Get(node.ID) != "" && !s.Given.Get(node.ID) && node.ID != x && node.ID != y {
			names = append(names, node.Name)
		}
	}
	return names
}

func (p *Panel) ask() {
	if x, y := p.pairIn(p.Project.Network); x != 0 {
		request := independence.Separate{Model: p.Project.Model, X: x, Y: y, Given: p.Given}
		session.Want(p.Session, &p.Separation, "Following the paths", request)
	}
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
	p.Given = p.Given.Where(func(id project.NodeID) bool { return !change.IsNew(id) })
}
