package state

import (
	"errors"
	"slices"

	"bayespad/app/feature/canvas"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes"
)

// RenameField is the id of the text box on a node that is being renamed.
const RenameField = "rename"

func (a *App) addNode() {
	a.FinishRename()
	wanted := diagram.NodeBox(diagram.Point{}, len(project.DefaultStates))
	middle := a.clearScreen().Centre()
	middle.Y -= a.clearScreen().Height / 5
	wanted.Point = a.onCanvas(middle).Minus(wanted.Centre())
	wanted.Point = diagram.FreeSpot(wanted, a.scene().boxes())
	a.addNodeAt(wanted.Point)
	if view := a.inView(); !view.Contains(wanted.Point) || !view.Contains(wanted.Far()) {
		a.frame(diagram.MinZoom)
	}
}

func (a *App) addNodeAt(corner diagram.Point) {
	p := a.now.Project
	network, ids, err := p.Network.AddNodes(p.Network.FreeName())
	if err != nil {
		a.report(err)
		return
	}
	p.Network, p.Positions = network, p.Positions.With(ids[0], corner)
	a.edit(p)
	a.now.Canvas.steered = true
	a.StartRename(ids[0])
}

// StartRename opens a text box on the node.
func (a *App) StartRename(id project.NodeID) {
	a.SelectNode(id)
	a.now.Canvas.Renaming = id
	a.host.Focus(RenameField)
}

// FinishRename closes the text box. A name that is refused is dropped, and its notice stays.
func (a *App) FinishRename() {
	if !a.CommitDraft() && a.now.Draft.Field == RenameField {
		a.now.Draft = Draft{}
	}
	a.now.Canvas.Renaming = 0
}

// RenameKey ends a rename with Enter or Escape.
func (a *App) RenameKey(key string) bool {
	id := a.now.Canvas.Renaming
	if key == "Escape" {
		a.DiscardDraft()
	}
	if (key == "Enter" || key == "Escape") && a.CommitDraft() {
		a.now.Canvas.Renaming = 0
		a.host.Focus(NodeElement(id))
	}
	return key == "Enter" || key == "Escape"
}

// RenameNode renames a node. Every node keeps its column. One that has none takes a free column of its new name.
func (a *App) RenameNode(id project.NodeID, name string) error {
	before, data := a.network(), a.now.data()
	if node := before.Node(id); node == nil || bayes.Clean(name) == node.Name {
		return nil
	}
	network, err := before.Rename(id, name)
	if err != nil || data == nil {
		return a.editNetwork(network, err)
	}
	columns := data.Names()
	was := before.MatchColumns(columns)
	own, namesake := was[before.Index(id)], bayes.Match([]string{name}, columns)[0]
	holder := slices.Index(was, namesake)
	switch {
	case own >= 0:
		network = network.Bind(id, columns[own])
	case namesake >= 0 && holder >= 0:
		network = network.Bind(before.Nodes[holder].ID, columns[namesake])
	}
	err = a.editNetwork(network, nil)
	if own >= 0 && namesake >= 0 && holder < 0 {
		a.notify(Notice{
			Text:   "The node still reads the column " + columns[own] + ".",
			Action: "Read " + columns[namesake] + " instead",
			Act:    func() { a.BindNode(id, columns[namesake]) },
		})
	}
	return err
}

// NodeKey selects the focused node with Enter or Space, and renames it with a second Enter.
// A digit observes that state.
func (a *App) NodeKey(id project.NodeID, key Key) bool {
	switch {
	case len(key.Name) == 1 && key.Name >= "1" && key.Name <= "9" && !key.Ctrl && !key.Alt:
		a.toggleState(id, int(key.Name[0]-'1'))
	case key.Name != "Enter" && key.Name != " ":
		return false
	case a.connectTo(id):
	case key.Shift:
		a.choose(a.now.Canvas.Selection.toggled(id))
	case key.Name == "Enter" && a.now.Canvas.Selection.OnlyNode() == id && !a.now.Solving():
		a.StartRename(id)
	default:
		a.SelectNode(id)
	}
	return true
}

// AddArc draws an arc, unless it closes a cycle or makes a table too large.
func (a *App) AddArc(arc project.Arc) { a.editArcs(a.network().AddArc(arc)) }

func (a *App) startConnecting() {
	a.now.Canvas.Connecting = a.now.Canvas.Selection.OnlyNode()
	a.host.Focus(NodeElement(a.now.Canvas.Connecting))
}

// connectTo ends the arc that is being drawn without dragging, if one is.
func (a *App) connectTo(id project.NodeID) (wasConnecting bool) {
	from := a.now.Canvas.Connecting
	if a.now.Canvas.Connecting = 0; from != 0 && from != id {
		a.AddArc(project.Arc{From: from, To: id})
	}
	return from != 0
}

// AddParent draws an arc from the node with this name.
func (a *App) AddParent(child project.NodeID, parent string) {
	if from := a.network().Named(parent); from != 0 {
		a.AddArc(project.Arc{From: from, To: child})
	}
}

// RemoveArc deletes an arc.
func (a *App) RemoveArc(arc project.Arc) { a.editArcs(a.network().RemoveArc(arc), nil) }

// ReverseArc turns an arc round. Tables at its ends that the data cannot fill are worked anew by Bayes' rule.
func (a *App) ReverseArc(arc project.Arc) {
	wasSelected := a.now.Canvas.Selection.Arc == arc
	reselect := func() {
		if reversed := (project.Arc{From: arc.To, To: arc.From}); wasSelected && a.network().Has(reversed) {
			a.choose(Selection{Arc: reversed})
		}
	}
	network, err := a.network().ReverseArc(arc)
	hasNumbers := a.now.Project.EM != nil || a.network().Node(arc.From).HasTable() || a.network().Node(arc.To).HasTable()
	if err != nil || !hasNumbers {
		a.editArcs(network, err)
		reselect()
		return
	}
	a.enqueue(func() {
		if !a.network().Has(arc) {
			return
		}
		callToEdit(a, "Reversing the arc", canvas.Reverse{Model: a.now.Project.Model, Arc: arc}, func(p project.Project, reversed *canvas.Reversed) {
			if reversed.Note == "" {
				a.editArcs(reversed.Network, nil)
			} else {
				a.takeReversedTables(p, reversed)
			}
			reselect()
		})
	})
}

func (a *App) takeReversedTables(p project.Project, reversed *canvas.Reversed) {
	hadEM := p.EM != nil
	p.Network = reversed.Network
	a.overwrite("", p)
	if hadEM {
		reversed.Note += " EM no longer fills those two."
	}
	a.offerUndo(reversed.Note)
}

func (a *App) reverseArc() { a.ReverseArc(a.now.Canvas.Selection.Arc) }

func (a *App) editArcs(network *project.Network, err error) {
	if err == nil {
		err = a.checkGrowth(network)
	}
	a.report(a.editNetwork(network, err))
	if cycle := (*project.CycleError)(nil); errors.As(err, &cycle) {
		a.now.Canvas.Cycle = cycle
	}
}

// checkGrowth refuses an edit that takes a table past the limit. Where new data
// has already done so, any edit may be the way back.
func (a *App) checkGrowth(next *project.Network) error {
	validate := func(network *project.Network) error {
		s := bayes.Structure{Parents: network.Graph()}
		for _, node := range network.Nodes {
			states := a.now.Overview.Result.Of(node).States
			if len(node.States) > len(states) {
				states = node.States
			}
			s.Variables = append(s.Variables, bayes.Variable{Name: node.Name, States: states})
		}
		return s.Validate()
	}
	if err := validate(next); err != nil && validate(a.network()) == nil {
		return err
	}
	return nil
}

func (a *App) deleteSelection() {
	selection := a.now.Canvas.Selection
	if selection.HasArc() {
		a.RemoveArc(selection.Arc)
	} else {
		a.report(a.editNetwork(a.network().RemoveNodes(selection.Has), nil))
	}
	a.host.Focus(CanvasElement)
}

// CanvasElement is the id of the drawing surface.
const CanvasElement = "surface"

func (a *App) nudge(dx, dy float64) {
	const step, pan = 12, 60
	if camera := a.now.Canvas.Camera; a.now.Canvas.Selection.NodeCount() == 0 {
		camera.Offset = camera.Offset.Minus(diagram.Point{X: dx * pan, Y: dy * pan})
		a.steer(camera)
		return
	}
	p := a.now.Project
	p.Positions = a.shifted(p.Positions, diagram.Point{X: dx * step, Y: dy * step})
	a.edit(p)
}
