// Package panel is the canvas: drawing nodes and arcs, moving the view, and the beliefs on the nodes.
package panel

import (
	"strconv"

	g "maragu.dev/gomponents"

	"bayespad/app/feature/canvas"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/scene"
)

// State is what the canvas shows besides the project.
type State struct {
	Scene      *scene.Scene
	Camera     diagram.Camera
	Renaming   project.NodeID
	Connecting project.NodeID // the parent of the next node that is selected
	// Near is where a large network is drawn in detail, or else the zero Box.
	Near    diagram.Box
	Sketch  Sketch
	Beliefs session.Answer[canvas.Beliefs]
	// Outline is the network as text, while that is being edited.
	Outline string
	// steered holds once the user has moved the camera or a node, until the network is framed again.
	steered bool
}

var firstState = State{Camera: diagram.Camera{Zoom: 1}}

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame, State: firstState}
	p.addCommands()
	p.AddView(page.Stage, func() ui.View { return ui.Live("canvas", p.render) })
	p.AddView(page.AboveTables, p.nodeEditor)
	p.AddDialog(page.Dialog{Name: outlineDialog, View: func() g.Node { return outlineEditor(p.Outline, p) }})

	session.On(p.Session, func(session.Asking) { p.ask() })
	session.On(p.Session, func(session.Settled) { p.settle() })
	session.On(p.Session, p.followChange)
	session.On(p.Session, p.followOpening)
	session.On(p.Session, func(session.Cleared) { p.Beliefs = firstState.Beliefs })
	session.On(p.Session, func(session.Closed) { p.State = firstState })
	session.On(p.Session, func(session.Selected) { p.Connecting = 0 })
	session.On(p.Session, func(session.Pressed) { p.FinishRename() })
	session.On(p.Session, p.pinch)
	session.On(p.Session, func(page.FrameNetwork) { p.frameOnceDescribed() })
	session.On(p.Session, func(page.LayOut) { p.layOut(false) })
	session.On(p.Session, func(at *question.Pointing) { at.Selected = p.Selection.OnlyNode() })
	return p
}

// Compact holds where a card's states would be too small to read.
func (s State) Compact() bool { return s.Camera.Zoom < 0.56 }

// Sketch is the part of a gesture that shows before it ends.
type Sketch struct {
	From, Target project.NodeID // of the arc being drawn
	Arc          diagram.Route
	Marquee      diagram.Box
}

// NodeElement is the id of a node's element on the canvas.
func NodeElement(id project.NodeID) string { return "node-" + strconv.Itoa(int(id)) }

func (p *Panel) ask() {
	observed := model.Observed{Model: p.Project.Model, Evidence: p.Project.Evidence}
	request := canvas.Believe{Observed: observed, MaxStates: diagram.MaxLines}
	session.WantIf(!p.Solving(), p.Session, &p.Beliefs, "Updating the beliefs", request)
}

func (p *Panel) settle() {
	p.scene()
	p.followCamera()
	if !p.Gestures.IsActive() {
		p.Sketch = Sketch{}
	}
}

// scene is the scene of the project as it is now.
func (p *Panel) scene() *scene.Scene {
	from := scene.Inputs{Network: p.Graph.Network(), Positions: p.Project.Positions, Overview: p.Overview.Result}
	if p.Scene == nil || p.Scene.From != from {
		p.Scene = scene.New(from)
	}
	return p.Scene
}

func (p *Panel) followChange(change session.Changed) {
	p.Connecting = 0
	if change.After.Network.Node(p.Renaming) == nil {
		p.Renaming = 0
	}
	if change.Cause == session.ByUndo {
		p.keepInView()
	}
}

func (p *Panel) followOpening(opened session.Opened) {
	p.frameOnceDescribed()
	if opened.Unplaced {
		p.layOut(false)
	}
}
