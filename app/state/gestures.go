package state

import (
	"bayespad/app/present/diagram"
	"bayespad/app/project"
)

// Pointer is a mouse, a finger or a wheel, at a place on the canvas's screen.
type Pointer struct {
	ID, Button     int
	X, Y           float64
	WheelX, WheelY float64
	Ctrl, Shift    bool
}

func (p Pointer) at() diagram.Point { return diagram.Point{X: p.X, Y: p.Y} }

// dragThreshold is how many pixels a press may slip and still be a click.
const dragThreshold = 4

// gesture is what happens between a press and its release.
type gesture struct {
	pointers []Pointer // one, or two in a pinch
	start    diagram.Point
	moved    bool
	drag     func(screen diagram.Point)
	release  func()
	abandon  func()
}

// begin starts a gesture, unless this is the second finger of a pinch.
func (a *App) begin(p Pointer, start func() gesture) {
	if held := a.gesture.pointers; len(held) == 1 && held[0].ID != p.ID {
		a.abandonGesture()
		a.gesture = gesture{pointers: []Pointer{held[0], p}}
		return
	}
	const middleButton = 1
	a.abandonGesture()
	a.FinishRename()
	switch p.Button {
	case 0:
		a.gesture = start()
	case middleButton:
		a.gesture = a.panning(p)
	default:
		return
	}
	a.gesture.pointers, a.gesture.start = []Pointer{p}, p.at()
}

func (a *App) onCanvas(screen diagram.Point) diagram.Point {
	return a.now.Canvas.Camera.ToCanvas(screen)
}

// PressCanvas starts to pan or, with Shift, to select with a rectangle.
func (a *App) PressCanvas(p Pointer) {
	a.begin(p, func() gesture {
		if p.Shift {
			return a.lassoing(p)
		}
		g := a.panning(p)
		g.release = func() {
			if !a.gesture.moved {
				a.choose(Selection{})
			}
		}
		return g
	})
}

func (a *App) panning(p Pointer) gesture {
	grabbed := a.onCanvas(p.at())
	return gesture{drag: func(screen diagram.Point) {
		zoom := a.now.Canvas.Camera.Zoom
		a.steer(diagram.Camera{Offset: screen.Minus(grabbed.Times(zoom)), Zoom: zoom})
	}}
}

func (a *App) lassoing(p Pointer) gesture {
	corner, before := a.onCanvas(p.at()), a.now.Canvas.Selection
	return gesture{drag: func(screen diagram.Point) {
		box := diagram.Spanning(corner, a.onCanvas(screen))
		var ids []project.NodeID
		for _, node := range a.scene().Nodes {
			if before.Has(node.ID) || box.Overlaps(node.Box) {
				ids = append(ids, node.ID)
			}
		}
		a.now.Canvas.Sketch.Marquee, a.now.Canvas.Selection = box, selecting(ids...)
	}}
}

// PressNode selects a node and starts to move the selection.
func (a *App) PressNode(id project.NodeID, p Pointer) {
	a.begin(p, func() gesture {
		if a.connectTo(id) {
			return gesture{}
		}
		if p.Shift || p.Ctrl {
			a.choose(a.now.Canvas.Selection.toggled(id))
			return gesture{}
		}
		a.takeHold(id)
		return a.moving(id, p, func() { a.SelectNode(id) })
	})
}

// PressState observes a state or retracts it, unless the press goes on to move the node.
func (a *App) PressState(id project.NodeID, state int, p Pointer) {
	if p.Shift || p.Ctrl || a.now.Solving() || a.now.Canvas.Connecting != 0 {
		a.PressNode(id, p)
		return
	}
	a.begin(p, func() gesture { return a.moving(id, p, func() { a.toggleState(id, state) }) })
}

func (a *App) takeHold(id project.NodeID) {
	if !a.now.Canvas.Selection.Has(id) {
		a.SelectNode(id)
	}
}

// moving drags the selection by one of its nodes. A whole move is one undo step.
func (a *App) moving(id project.NodeID, p Pointer, click func()) gesture {
	before, grabbed := a.now.Project.Positions, a.onCanvas(p.at())
	return gesture{
		drag: func(screen diagram.Point) {
			a.takeHold(id)
			a.now.Project.Positions = a.shifted(before, a.onCanvas(screen).Minus(grabbed))
			a.now.Canvas.steered = true
		},
		release: func() {
			after := a.now.Project
			a.now.Project.Positions = before
			if a.edit(after); !a.gesture.moved {
				click()
			}
		},
		abandon: func() { a.now.Project.Positions = before },
	}
}

// shifted moves the selected nodes.
func (a *App) shifted(positions *project.Map[project.NodeID, diagram.Point], by diagram.Point) *project.Map[project.NodeID, diagram.Point] {
	moved := map[project.NodeID]diagram.Point{}
	for id := range a.now.Canvas.Selection.nodes.All() {
		moved[id] = positions.Get(id).Plus(by)
	}
	return positions.WithAll(moved)
}

// PressHandle starts to draw an arc from a node.
func (a *App) PressHandle(from project.NodeID, p Pointer) {
	a.begin(p, func() gesture {
		return gesture{
			drag: func(screen diagram.Point) {
				scene, end := a.scene(), a.onCanvas(screen)
				sketch := Sketch{From: from, Arc: diagram.Loose(scene.Node(from).Box, end)}
				if target := scene.nodeAt(end); target != 0 && target != from {
					sketch.Target, sketch.Arc = target, diagram.Connect(scene.Node(from).Box, scene.Node(target).Box, nil)
				}
				a.now.Canvas.Sketch = sketch
			},
			release: func() {
				if target := a.now.Canvas.Sketch.Target; target != 0 {
					a.AddArc(project.Arc{From: from, To: target})
				} else if !a.gesture.moved {
					a.SelectNode(from)
					a.Run(Connect)
				} else {
					a.inform("To draw an arc, drag from the dot and let go over another node.")
				}
			},
		}
	})
}

// PressArc selects an arc.
func (a *App) PressArc(arc project.Arc, p Pointer) {
	a.begin(p, func() gesture {
		a.choose(Selection{Arc: arc})
		return a.panning(p)
	})
}

// MovePointer carries a gesture on.
func (a *App) MovePointer(p Pointer) {
	g := &a.gesture
	for i, held := range g.pointers {
		if held.ID != p.ID {
			continue
		}
		g.pointers[i] = p
		if len(g.pointers) == 2 {
			a.pinch(g.pointers[1-i].at(), held.at(), p.at())
		} else if g.moved = g.moved || diagram.Distance(g.start, p.at()) > dragThreshold; g.moved && g.drag != nil {
			g.drag(p.at())
		}
	}
}

// pinch follows one of two fingers as it goes from one place to another.
func (a *App) pinch(still, from, to diagram.Point) {
	camera := a.now.Canvas.Camera.Zoomed(max(diagram.Distance(still, to), 1)/max(diagram.Distance(still, from), 1), still.Plus(from).Times(0.5))
	camera.Offset = camera.Offset.Plus(to.Minus(from).Times(0.5))
	a.steer(camera)
}

// ReleasePointer completes a gesture.
func (a *App) ReleasePointer(Pointer) {
	if a.gesture.release != nil {
		a.gesture.release()
	}
	a.gesture, a.now.Canvas.Sketch = gesture{}, Sketch{}
}

// InterruptPointer undoes a gesture that the browser has taken over.
func (a *App) InterruptPointer(Pointer) { a.abandonGesture() }

func (a *App) abandonGesture() {
	if a.gesture.abandon != nil {
		a.gesture.abandon()
	}
	a.gesture, a.now.Canvas.Sketch = gesture{}, Sketch{}
}

// DoubleClick renames the node under the pointer, or adds one there.
func (a *App) DoubleClick(p Pointer) {
	if a.now.Solving() {
		return
	}
	at := a.onCanvas(p.at())
	if id := a.scene().nodeAt(at); id != 0 {
		// Two quick clicks on a state observe it and retract it.
		if at.Y < a.scene().Node(id).Box.Y+diagram.TitleHeight || a.now.Canvas.Compact() {
			a.StartRename(id)
		}
	} else if !a.now.Canvas.Selection.HasArc() {
		a.addNodeAt(at.Minus(diagram.Point{X: diagram.NodeWidth / 2, Y: diagram.TitleHeight / 2}))
	}
}
