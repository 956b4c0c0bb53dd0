// Package scene gives a network its geometry, for the canvas and for the gallery's thumbnails.
package scene

import (
	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes/dag"
	"bayespad/bayes/phrase"
)

// Scene is a network with its geometry.
type Scene struct {
	Nodes []Node // in the order of the network
	Arcs  []Arc
	From  Inputs

	graph  dag.Graph
	router *diagram.Router
}

// Node is a node, its states and its place.
type Node struct {
	*project.Node
	Info *model.NodeInfo
	Box  diagram.Box
}

// Arc is an arc, with the places of its ends in Nodes.
type Arc struct {
	project.Arc
	Parent, Child int
}

// Inputs is what a scene is made from. Overview may be nil.
type Inputs struct {
	Network   *project.Network
	Positions *project.Map[project.NodeID, diagram.Point]
	Overview  *model.Overview
}

// New places the nodes. An arc is routed only when it is drawn, since a large network shows few.
func New(from Inputs) *Scene {
	scene := &Scene{From: from, Nodes: make([]Node, len(from.Network.Nodes)), graph: from.Network.Graph()}
	arcs := 0
	for i, node := range from.Network.Nodes {
		info := from.Overview.Of(node)
		scene.Nodes[i] = Node{Node: node, Info: info, Box: diagram.NodeBox(from.Positions.Get(node.ID), len(info.States))}
		arcs += len(node.Parents)
	}
	scene.Arcs = make([]Arc, 0, arcs)
	for child, node := range from.Network.Nodes {
		for i, parent := range scene.graph[child] {
			scene.Arcs = append(scene.Arcs, Arc{Arc: project.Arc{From: node.Parents[i], To: node.ID}, Parent: parent, Child: child})
		}
	}
	scene.router = diagram.NewRouter(scene.Boxes(), scene.graph)
	return scene
}

// Route is the shape of an arc.
func (s *Scene) Route(arc Arc) diagram.Route { return s.router.Route(arc.Parent, arc.Child) }

// Label names an arc by its ends.
func (s *Scene) Label(arc Arc) string {
	return s.Nodes[arc.Parent].Name + " → " + s.Nodes[arc.Child].Name
}

// ParentNames lists the parents of the node at a place in Nodes.
func (s *Scene) ParentNames(node int) string {
	var names []string
	for _, parent := range s.graph[node] {
		names = append(names, s.Nodes[parent].Name)
	}
	return phrase.List(names)
}

// Boxes lists the nodes' cards.
func (s *Scene) Boxes() []diagram.Box {
	boxes := make([]diagram.Box, len(s.Nodes))
	for i, node := range s.Nodes {
		boxes[i] = node.Box
	}
	return boxes
}

// Node finds a node of the scene. It is the zero Node if there is none.
func (s *Scene) Node(id project.NodeID) Node {
	if i := s.From.Network.Index(id); i >= 0 {
		return s.Nodes[i]
	}
	return Node{}
}

// NodeAt finds the topmost node at a canvas point, or zero.
func (s *Scene) NodeAt(p diagram.Point) project.NodeID {
	for i := len(s.Nodes) - 1; i >= 0; i-- {
		if s.Nodes[i].Box.Grown(8).Contains(p) {
			return s.Nodes[i].ID
		}
	}
	return 0
}

// Bounds is the smallest box around the nodes.
func (s *Scene) Bounds() diagram.Box { return diagram.Bounds(s.Boxes()) }

// Placed finds the ends of some arcs, and leaves out those that lack one.
func (s *Scene) Placed(arcs []project.Arc) (placed []Arc) {
	for _, arc := range arcs {
		parent, child := s.From.Network.Index(arc.From), s.From.Network.Index(arc.To)
		if parent >= 0 && child >= 0 {
			placed = append(placed, Arc{Arc: arc, Parent: parent, Child: child})
		}
	}
	return placed
}

// ProposedRoute is Route for an arc that the network does not have.
func (s *Scene) ProposedRoute(arc Arc) diagram.Route {
	if s.From.Network.Has(project.Arc{From: arc.To, To: arc.From}) {
		return diagram.Detour(s.Nodes[arc.Parent].Box, s.Nodes[arc.Child].Box)
	}
	return s.router.Direct(arc.Parent, arc.Child)
}
