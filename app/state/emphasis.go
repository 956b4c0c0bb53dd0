package state

import (
	"bayespad/app/feature/independence"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes/dag"
)

// Emphasis is what the open section draws on the canvas.
type Emphasis struct {
	Nodes map[project.NodeID]Accent
	Arcs  map[project.Arc]Accent
	// Proposed are arcs that are not in the network.
	Proposed []SceneArc
	from     any
}

// Accent is a style, and a word that says the same without colour.
type Accent struct{ Style, Word string }

// Node is the accent of a node, if any.
func (e *Emphasis) Node(id project.NodeID) Accent {
	if e == nil {
		return Accent{}
	}
	return e.Nodes[id]
}

// Arc is the accent of an arc, if any.
func (e *Emphasis) Arc(arc project.Arc) Accent {
	if e == nil {
		return Accent{}
	}
	return e.Arcs[arc]
}

// emphasise draws anew only when what it draws from has changed.
func (a *App) emphasise() {
	s := &a.now
	var from any
	var draw func(*Emphasis)
	switch choices := s.Inquiry; {
	case s.Learning.Proposal != nil && s.Section() == StructureSection:
		from, draw = [2]any{s.Canvas.Scene, s.Learning}, func(e *Emphasis) { e.proposal(s.Canvas.Scene, s.Learning) }
	case s.Appraisal.Result != nil && s.Section() == StructureSection:
		from, draw = s.Appraisal.Result, func(e *Emphasis) { e.undecided(s.Appraisal.Result.Undecided) }
	case s.Section() != IndependenceSection:
	case a.network().Node(choices.Blanket) != nil:
		from, draw = [2]any{a.network(), choices.Blanket}, func(e *Emphasis) { e.blanket(a.network(), choices.Blanket) }
	case s.Separation.Result != nil:
		from, draw = [2]any{s.Separation.Result, choices}, func(e *Emphasis) { e.paths(*s, s.Separation.Result) }
	}
	if draw == nil {
		s.Canvas.Emphasis = nil
	} else if s.Canvas.Emphasis == nil || s.Canvas.Emphasis.from != from {
		s.Canvas.Emphasis = &Emphasis{map[project.NodeID]Accent{}, map[project.Arc]Accent{}, nil, from}
		draw(s.Canvas.Emphasis)
	}
}

// Blanket lists the nodes in a node's Markov blanket.
func Blanket(network *project.Network, id project.NodeID) (ids []project.NodeID) {
	for _, node := range dag.Blanket(network.Graph(), network.Index(id)) {
		ids = append(ids, network.Nodes[node].ID)
	}
	return ids
}

func (e *Emphasis) blanket(network *project.Network, id project.NodeID) {
	e.Nodes[id] = Accent{"terminus", "the node"}
	for _, member := range Blanket(network, id) {
		e.Nodes[member] = Accent{"member", "blanket"}
	}
}

// paths draws the chosen path, else the first active one, else all that are blocked.
func (e *Emphasis) paths(s State, separation *independence.Separation) {
	paths := separation.Paths
	if chosen := s.Inquiry.Path; chosen > 0 && chosen <= len(paths) {
		paths = paths[chosen-1 : chosen]
	} else if !separation.Separated {
		paths = paths[:1]
	}
	for id := range s.Inquiry.Given.All() {
		e.Nodes[id] = Accent{"member", "given"}
	}
	for _, path := range paths {
		accent := Accent{"active", "active"}
		if path.Blocker != 0 {
			accent, e.Nodes[path.Blocker] = Accent{"blocked", "blocked"}, Accent{"blocked", "blocks"}
		}
		for i, id := range path.Nodes[1:] {
			e.Arcs[project.Arc{From: path.Nodes[i], To: id}], e.Arcs[project.Arc{From: id, To: path.Nodes[i]}] = accent, accent
		}
	}
	if len(s.Project.Network.Nodes) > 0 {
		x, y := s.Pair()
		e.Nodes[x], e.Nodes[y] = Accent{"terminus", "X"}, Accent{"terminus", "Y"}
	}
}

func (e *Emphasis) undecided(arcs []project.Arc) {
	for _, arc := range arcs {
		e.Arcs[arc] = Accent{e.Arcs[arc].Style + " undecided", "the data cannot decide its direction"}
	}
}

// proposal shows the difference that the replayed moves make.
func (e *Emphasis) proposal(scene *Scene, l Learning) {
	network := scene.from.network
	arcs, obstacles := l.Proposal.ArcsAfter(network, l.Replayed), scene.boxes()
	if len(obstacles) > diagram.MaxObstacles {
		obstacles = nil
	}
	for _, move := range l.Proposal.Moves {
		for _, arc := range []project.Arc{move.Arc, {From: move.To, To: move.From}} {
			switch from, to := scene.Node(arc.From), scene.Node(arc.To); {
			case arcs[arc] == network.Has(arc) || e.Arcs[arc].Style != "":
			case !arcs[arc]:
				e.Arcs[arc] = Accent{"blocked", "would go"}
			default:
				route := diagram.Connect(from.Box, to.Box, obstacles)
				if network.Has(project.Arc{From: arc.To, To: arc.From}) {
					route = diagram.Detour(from.Box, to.Box)
				}
				e.Arcs[arc], e.Proposed = Accent{"active proposed", "proposed"}, append(e.Proposed, SceneArc{arc, from.Name, to.Name, route})
			}
		}
	}
	if l.Replayed == len(l.Proposal.Moves) {
		e.undecided(l.Proposal.Undecided)
	}
}
