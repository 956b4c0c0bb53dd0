// Package project is the user's document and its edits.
//
// Nothing in a Project is changed in place: an edit returns a copy that shares
// what it left alone. So undo is a list of projects, and == on any part tells
// whether that part was edited.
package project

import (
	"maps"
	"slices"

	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Project is everything that the user has made.
type Project struct {
	Model
	Title, Notes string
	Positions    *Map[NodeID, Point]
	// Test holds rows to classify in place of the training rows.
	Test *Source
	// Case is the value entered by hand for each attribute, by column name.
	Case       *Map[string, string]
	Classifier Classifier
	Hypotheses *Hypotheses
	// Evidence has the observed state of some nodes, and Asked the nodes of the query.
	Evidence *Map[NodeID, string]
	Asked    *Map[NodeID, bool]

	Assignment *Assignment
	Solution   *Solution // only in a student's copy
	Pile       *Pile     // only in the author's
}

// Model is the part of a project that the tables depend on.
type Model struct {
	// Network may be large, so the engine's wire carries it apart, and only when it changes.
	Network   *Network `json:"-"`
	Data      *Source
	Readings  *Map[string, dataset.Reading] // by column name
	Class     string                        // the column to predict; empty leaves the choice to the engine
	Estimator estimate.Estimator
	EM        *EM
	FirstRows int // that are learned from; zero is all of them
}

// NetworkSlot lets the wire take the network from any request that embeds a Model.
func (m *Model) NetworkSlot() **Network { return &m.Network }

// New returns a blank project.
func New() Project {
	return Project{Model: Model{Network: &Network{}, Estimator: estimate.Default}}
}

// WithData replaces the data, and forgets the choices that were about the old.
func (p Project) WithData(source *Source) Project {
	p.Data, p.Readings, p.Class, p.Test, p.Case, p.FirstRows = source, nil, "", nil, nil, 0
	p.EM, p.Classifier = nil, Classifier{Kind: p.Classifier.Kind, Gaussian: p.Classifier.Gaussian, Presence: p.Classifier.Presence}
	return p
}

// ForNewData is the model without its data, but with the readings of columns that other data may have too.
func (p Project) ForNewData() Model {
	model := p.WithData(nil).Model
	model.Readings = p.Readings
	return model
}

// Files lists the sources whose bytes are held outside the project.
func (p Project) Files() []*Source {
	return slices.DeleteFunc([]*Source{p.Data, p.Test}, func(s *Source) bool { return s == nil || s.File == "" })
}

// Point is a place on the canvas. A node's is its top left corner.
type Point struct{ X, Y float64 }

// Plus adds two points as vectors.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus subtracts q from p as vectors.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales p as a vector.
func (p Point) Times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Map is a map that is never changed, held by pointer so that == compares
// versions of it. A nil *Map is empty.
type Map[K comparable, V any] map[K]V

// Get returns the value for key, or the zero value.
func (m *Map[K, V]) Get(key K) V { return m.All()[key] }

// All returns the entries, for reading only.
func (m *Map[K, V]) All() map[K]V {
	if m == nil {
		return nil
	}
	return *m
}

// With returns a copy with one entry set.
func (m *Map[K, V]) With(key K, value V) *Map[K, V] { return m.WithAll(map[K]V{key: value}) }

// WithAll returns a copy with these entries set.
func (m *Map[K, V]) WithAll(entries map[K]V) *Map[K, V] {
	next := make(Map[K, V], len(m.All())+len(entries))
	maps.Copy(next, m.All())
	maps.Copy(next, entries)
	return &next
}

// Without returns a copy that lacks key.
func (m *Map[K, V]) Without(key K) *Map[K, V] {
	next := m.WithAll(nil)
	delete(*next, key)
	return next
}

// Placing pairs nodes with their corners.
func Placing(ids []NodeID, corners []Point) map[NodeID]Point {
	places := make(map[NodeID]Point, len(ids))
	for i, id := range ids {
		places[id] = corners[i]
	}
	return places
}

// Pruned forgets what was said of nodes that are gone, whose IDs new ones may get.
func (p Project) Pruned() Project {
	p.Evidence, p.Asked = pruned(p.Evidence, p.Network), pruned(p.Asked, p.Network)
	return p
}

func pruned[V any](m *Map[NodeID, V], n *Network) *Map[NodeID, V] {
	kept := Map[NodeID, V]{}
	for _, node := range n.Nodes {
		if value, has := m.All()[node.ID]; has {
			kept[node.ID] = value
		}
	}
	if len(kept) == len(m.All()) {
		return m
	}
	return &kept
}
