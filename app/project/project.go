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
	Test *DataFile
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
	Editions   *Editions // only in the author's

	Lesson *Lesson
	Script *Script // only in a step of a lesson
}

// Model is the part of a project that the tables depend on.
type Model struct {
	// Network may be large, so the engine's wire carries it apart, and only when it changes.
	Network   *Network `json:"-"`
	Data      *DataFile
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

// Files lists the sources whose bytes are held outside the project, each once.
func (p Project) Files() (files []*DataFile) {
	var sources []*DataFile
	for _, work := range p.workspaces() {
		sources = append(sources, work.Data, work.Test)
	}
	for _, source := range sources {
		isListed := func(other *DataFile) bool { return other.File == source.File }
		if source != nil && source.File != "" && !slices.ContainsFunc(files, isListed) {
			files = append(files, source)
		}
	}
	return files
}

// FileIDs lists the IDs of Files, and then TableFiles.
func (p Project) FileIDs() (ids []string) {
	for _, source := range p.Files() {
		ids = append(ids, source.File)
	}
	return append(ids, p.TableFiles()...)
}

// Point is a place on the canvas. A node's is its top left corner.
type Point struct{ X, Y float64 }

// Plus adds two points as vectors.
func (p Point) Plus(q Point) Point { return Point{X: p.X + q.X, Y: p.Y + q.Y} }

// Minus subtracts q from p as vectors.
func (p Point) Minus(q Point) Point { return Point{X: p.X - q.X, Y: p.Y - q.Y} }

// Times scales p as a vector.
func (p Point) Times(factor float64) Point { return Point{X: p.X * factor, Y: p.Y * factor} }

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

// Where returns the entries whose keys pass a test. It is m itself if all do.
func (m *Map[K, V]) Where(keep func(K) bool) *Map[K, V] {
	next := m.WithAll(nil)
	maps.DeleteFunc(*next, func(key K, _ V) bool { return !keep(key) })
	if len(*next) == len(m.All()) {
		return m
	}
	return next
}

// OrNil is nil for an empty map, so that all empty maps compare equal.
func (m *Map[K, V]) OrNil() *Map[K, V] {
	if len(m.All()) == 0 {
		return nil
	}
	return m
}

// Rekeyed returns a copy in which one entry, if it is there, has another key.
func (m *Map[K, V]) Rekeyed(old, key K) *Map[K, V] {
	value, has := m.All()[old]
	if !has {
		return m
	}
	return m.Without(old).With(key, value)
}

// Placing pairs nodes with their corners.
func Placing(ids []NodeID, corners []Point) map[NodeID]Point {
	places := make(map[NodeID]Point, len(ids))
	for i, id := range ids {
		places[id] = corners[i]
	}
	return places
}

// WithoutEstimator is the model for a question that a change of estimator must not ask anew.
func (m Model) WithoutEstimator() Model {
	m.Estimator = estimate.Estimator{}
	m.EM = nil
	return m
}

// Observing sets a node's state, or retracts it if state is empty.
func (p Project) Observing(id NodeID, state string) Project {
	if state == "" {
		p.Evidence = p.Evidence.Without(id)
	} else {
		p.Evidence = p.Evidence.With(id, state)
	}
	return p
}

// IsBlank holds while there is no network, data, list of hypotheses, assignment or lesson.
func (p Project) IsBlank() bool {
	return len(p.Network.Nodes) == 0 && p.Data == nil && p.Hypotheses == nil && p.Assignment == nil && p.Lesson == nil
}

// Name is what the project is called.
func (p Project) Name() string {
	switch {
	case p.Title != "":
		return p.Title
	case p.Data != nil:
		return p.Data.Name
	}
	return "Untitled"
}

// NodeSet is some of the network's nodes.
type NodeSet = Map[NodeID, bool]

// Toggled returns a set with a node in it or out of it.
func Toggled(set *NodeSet, id NodeID, in bool) *NodeSet {
	if in {
		return set.With(id, true)
	}
	return set.Without(id)
}
