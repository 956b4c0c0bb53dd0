// Package scene gives a network its geometry, for the canvas and for the gallery's thumbnails.
package scene

import (
	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes/phrase"
)

// Scene is a network with its geometry.
type Scene struct {
	Nodes []Node // in the order of the network
	Arcs  []Arc
	From  Inputs
}

// Node is a node, its states and its place.
type Node struct {
	*project.Node
	Info        *model.NodeInfo
	Box         diagram.Box
	ParentNames string
}

// Arc is an arc and its route.
type Arc struct {
	project.Arc
	Parent, Child string
	Route         diagram.Route
}

// Inputs is what a scene is made from. Overview may be nil.
type Inputs struct {
	Network   *project.Network
	Positions *project.Map[project.NodeID, diagram.Point]
	Overview  *model.Overview
}

// New places the nodes and routes the arcs.
func New(from Inputs) *Scene {
	scene := &Scene{From: from, Nodes: make([]Node, len(from.Network.Nodes))}
	for i, node := range from.Network.Nodes {
		info := from.Overview.Of(node)
		scene.Nodes[i] = Node{Node: node, Info: info, Box: diagram.NodeBox(from.Positions.Get(node.ID), len(info.States)), ParentNames: ""}
	}
	graph := from.Network.Graph()
	for c, routes := range diagram.Routes(scene.Boxes(), graph) {
		var names []string
		for i, route := range routes {
			parent := scene.Nodes[graph[c][i]]
			child := scene.Nodes[c]
			scene.Arcs = append(
				scene.Arcs,
				Arc{Arc: project.Arc{From: parent.ID, To: child.ID}, Parent: parent.Name, Child: child.Name, Route: route},
			)
			names = append(names, parent.Name)
		}
		scene.Nodes[c].ParentNames = phrase.List(names)
	}
	return scene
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

// Proposed routes an arc that the network does not have.
func (s *Scene) Proposed(arc project.Arc) Arc {
	from, to := s.Node(arc.From), s.Node(arc.To)
	proposed := Arc{Arc: arc, Parent: from.Name, Child: to.Name}
	switch {
	case s.From.Network.Has(project.Arc{From: arc.To, To: arc.From}):
		proposed.Route = diagram.Detour(from.Box, to.Box)
	case len(s.Nodes) > diagram.MaxObstacles:
		proposed.Route = diagram.Connect(from.Box, to.Box, nil)
	default:
		proposed.Route = diagram.Connect(from.Box, to.Box, s.Boxes())
	}
	return proposed
}
