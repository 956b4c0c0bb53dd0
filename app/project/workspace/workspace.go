// Package workspace is a network with its data, and all that the user has chosen or asked about them.
//
// A project, a part of an assignment, a slide and an edition each hold one Workspace. Whatever changes a number belongs here,
// so that a reload, a link, Undo, a slide and a report all have it.
package workspace

import (
	"cmp"
	"slices"

	"bayespad/app/project/choice"
	"bayespad/app/project/datafile"
	"bayespad/app/project/drawing"
	"bayespad/app/project/frozen"
	"bayespad/app/project/tabletext"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Workspace is never changed in place: an edit returns a copy that shares what it left alone.
type Workspace struct {
	Model
	Positions *drawing.Places
	Query
	// Test holds rows to classify in place of the training rows.
	Test *datafile.File
	// Case is the value entered by hand for each attribute, by column name.
	Case       *frozen.Map[string, string]
	Classifier Classifier
	Hypotheses *Hypotheses
	Choices    *choice.Choices
	// Posed is the network of an assignment, while a student has other arcs in its lab.
	Posed *drawing.Network
}

// AsPosed takes back the arcs that a student has drawn in a lab.
func (w Workspace) AsPosed() Workspace {
	if w.Posed != nil {
		w.Network, w.Posed, w.EM = w.Posed, nil, nil
	}
	return w
}

// Model is the part of a workspace that the tables depend on.
type Model struct {
	Network  *drawing.Network
	Data     *datafile.File
	Readings *frozen.Map[string, dataset.Reading] // by column name
	// Class is the column that the user has chosen to predict. Without one, GuessedClass stands for as long as it can be a class.
	Class, GuessedClass string
	Estimator           estimate.Estimator
	EM                  *EM
	FirstRows           int // that are learned from; zero is all of them
}

// Of is a workspace that has only a network.
func Of(network *drawing.Network) Workspace {
	return Workspace{Model: Model{Network: network, Estimator: estimate.Default}}
}

// NetworkSlot lets the wire take the network from any request that embeds a Model. It may be large, so it is sent only as it changes.
func (m *Model) NetworkSlot() **drawing.Network { return &m.Network }

// WithoutEstimator is the model for a question that a change of estimator must not ask anew.
func (m Model) WithoutEstimator() Model {
	m.Estimator = estimate.Estimator{}
	m.EM = nil
	return m
}

// HasCounts reports whether an estimator has anything to work on.
func (m Model) HasCounts() bool {
	typesCounts := func(node *drawing.Node) bool { return node.Shares() == 0 && node.Numbers().Unit == tabletext.Counts }
	return m.Data != nil || slices.ContainsFunc(m.Network.Nodes, typesCounts)
}

// IsBlank holds while there is no network, data or list of hypotheses.
func (w Workspace) IsBlank() bool {
	return len(w.Network.Nodes) == 0 && w.Data == nil && w.Hypotheses == nil
}

// Settled restores, after an edit, all that ties nodes to each other.
func (w Workspace) Settled(before Workspace) Workspace {
	if w.Network != before.Network {
		w.Network = w.Network.Settled(before.Network)
		w.Positions = drawing.WithEarlierPlaced(w.Positions, w.Network)
	}
	return w
}

// Following brings the rest of an edited workspace in line with the edit, so that it keeps referring to the same nodes and states.
func (w Workspace) Following(before Workspace) Workspace {
	if w.Network == before.Network {
		return w
	}
	changes := drawing.ChangesBetween(before.Network, w.Network)
	w.Query = w.following(changes)
	w.Choices = choice.Following(w.Choices, changes)
	w.EM = w.EM.following(changes)
	for _, node := range before.Network.Nodes {
		value := w.Case.Get(node.ColumnName())
		if later, stays := changes.State(node.ID, value); stays && later != value {
			w.Case = w.Case.With(node.ColumnName(), later)
		}
		w.Model = w.withDeclaredFollowing(node, changes)
	}
	return w
}

// TableFiles lists the files that hold the text of large tables. One may come many times.
func (w Workspace) TableFiles() (files []string) {
	for _, network := range []*drawing.Network{w.Network, w.Network.Truth, w.Posed} {
		for _, node := range cmp.Or(network, &drawing.Network{}).Nodes {
			numbers := node.Numbers()
			for _, listing := range [...]*drawing.Listing{numbers.Listing, numbers.Spare.Listing} {
				if listing != nil && listing.IsApart() {
					files = append(files, listing.Apart.File)
				}
			}
		}
	}
	return files
}
