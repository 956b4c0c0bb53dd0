package state

import (
	"strconv"

	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes/phrase"
)

// Canvas is what the canvas shows.
type Canvas struct {
	// Network is the project's or, where a student is Drawing the answer to a question, that answer.
	Network    *project.Network
	Drawing    int
	Scene      *Scene
	Camera     diagram.Camera
	Selection  Selection
	Renaming   project.NodeID
	Connecting project.NodeID // the parent of the next node that is selected
	// Near is where a large network is drawn in detail, or else the zero Box.
	Near diagram.Box
	// Cycle is marked while the notice of its refusal shows.
	Cycle    *project.CycleError
	Sketch   Sketch
	Emphasis *Emphasis
	// steered: the user has moved the camera or a node since the network was framed.
	steered bool
}

// Compact holds where a card's states would be too small to read.
func (c Canvas) Compact() bool { return c.Camera.Zoom < 0.56 }

// Sketch is the part of a gesture that shows before it ends.
type Sketch struct {
	From, Target project.NodeID // of the arc being drawn
	Arc          diagram.Route
	Marquee      diagram.Box
}

// Scene is a network with its geometry.
type Scene struct {
	Nodes []SceneNode // in the order of the network
	Arcs  []SceneArc
	from  sceneInputs
}

// SceneNode is a node, its states and its place.
type SceneNode struct {
	*project.Node
	Info        *model.NodeInfo
	Box         diagram.Box
	ParentNames string
}

// SceneArc is an arc and its route.
type SceneArc struct {
	project.Arc
	Parent, Child string
	Route         diagram.Route
}

type sceneInputs struct {
	network   *project.Network
	positions *project.Map[project.NodeID, diagram.Point]
	overview  *model.Overview
}

// NodeElement is the id of a node's element on the canvas.
func NodeElement(id project.NodeID) string { return "node-" + strconv.Itoa(int(id)) }

func (a *App) drawScene() {
	from := sceneInputs{a.network(), a.now.Project.Positions, a.now.Overview.Result}
	if a.now.Canvas.Scene == nil || a.now.Canvas.Scene.from != from {
		a.now.Canvas.Scene = newScene(from)
	}
	if a.now.Canvas.Network, a.now.Canvas.Drawing = from.network, 0; a.now.Solving() {
		a.now.Canvas.Drawing = a.drawing.question
	}
}

func newScene(from sceneInputs) *Scene {
	scene := &Scene{from: from, Nodes: make([]SceneNode, len(from.network.Nodes))}
	for i, node := range from.network.Nodes {
		info := from.overview.Of(node)
		scene.Nodes[i] = SceneNode{node, info, diagram.NodeBox(from.positions.Get(node.ID), len(info.States)), ""}
	}
	graph := from.network.Graph()
	for c, routes := range diagram.Routes(scene.boxes(), graph) {
		var names []string
		for i, route := range routes {
			parent, child := scene.Nodes[graph[c][i]], scene.Nodes[c]
			scene.Arcs = append(scene.Arcs, SceneArc{project.Arc{From: parent.ID, To: child.ID}, parent.Name, child.Name, route})
			names = append(names, parent.Name)
		}
		scene.Nodes[c].ParentNames = phrase.List(names)
	}
	return scene
}

func (s *Scene) boxes() []diagram.Box {
	boxes := make([]diagram.Box, len(s.Nodes))
	for i, node := range s.Nodes {
		boxes[i] = node.Box
	}
	return boxes
}

// Node finds a node of the scene. It is the zero SceneNode if there is none.
func (s *Scene) Node(id project.NodeID) SceneNode {
	if i := s.from.network.Index(id); i >= 0 {
		return s.Nodes[i]
	}
	return SceneNode{}
}

// nodeAt finds the topmost node at a canvas point, or zero.
func (s *Scene) nodeAt(p diagram.Point) project.NodeID {
	for i := len(s.Nodes) - 1; i >= 0; i-- {
		if s.Nodes[i].Box.Grown(8).Contains(p) {
			return s.Nodes[i].ID
		}
	}
	return 0
}

// scene is the scene of the project as it is now.
func (a *App) scene() *Scene {
	a.drawScene()
	return a.now.Canvas.Scene
}

// Bounds is the smallest box around the nodes.
func (s *Scene) Bounds() diagram.Box { return diagram.Bounds(s.boxes()) }
