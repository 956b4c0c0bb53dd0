package stored

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// storedNode names other nodes by their names, since IDs mean nothing to a reader.
type storedNode struct {
	Name     string         `json:"name,omitempty"`
	Label    string         `json:"label,omitempty"`
	X        float64        `json:"x"`
	Y        float64        `json:"y"`
	States   []string       `json:"states,omitempty"`
	Parents  []string       `json:"parents,omitempty"`
	Observed string         `json:"observed,omitempty"`
	Asked    bool           `json:"asked,omitempty"`
	Column   string         `json:"column,omitempty"`
	Unbound  bool           `json:"unbound,omitempty"`
	Tallied  bool           `json:"counts,omitempty"`
	Pinned   bool           `json:"pinned,omitempty"`
	Prior    estimate.Prior `json:"alpha,omitempty"`
	storedTable
	Typed       []storedRow `json:"typed,omitempty"`
	Spare       []storedRow `json:"spare,omitempty"`
	SpareTable  storedTable `json:"spareTable,omitzero"`
	Fitted      bool        `json:"fitted,omitempty"`
	SpareFitted bool        `json:"spareFitted,omitempty"`

	Shares  string         `json:"shares,omitempty"`
	NoisyOr *storedNoisyOr `json:"noisyOr,omitempty"`
	// Previous has its parents in the step before. Initial is the table of its earlier self, and Earlier all else of that.
	Previous []string    `json:"previous,omitempty"`
	Initial  []string    `json:"initial,omitempty"`
	Earlier  *storedNode `json:"firstStep,omitempty"`
	// earlierOf names the later self of a node that stands in the list by itself.
	earlierOf string
}

type storedNoisyOr struct {
	Causes map[string]string `json:"causes,omitempty"`
	Leak   string            `json:"leak,omitempty"`
}

type storedRow struct {
	Given map[string]string `json:"given,omitempty"`
	Cells map[string]string `json:"cells"`
}

func nodesOf(p project.Project) []storedNode {
	if p.Network == nil {
		return nil
	}
	byID := withOwnersStates(p.Network)
	nodes := make([]storedNode, len(p.Network.Nodes))
	for i, id := range p.Network.IDs() {
		node := byID[id]
		at := p.Positions.Get(node.ID)
		nodes[i] = storedNode{
			Name: node.Name, Label: node.Label, X: math.Round(at.X*10) / 10, Y: math.Round(at.Y*10) / 10, States: node.States,
			Column: node.Column, Unbound: node.Unbound, Tallied: node.Tallied, Pinned: node.Pinned, Prior: node.Prior,
			Observed: p.Evidence.Get(node.ID), Asked: p.Asked.Get(node.ID), Fitted: node.Fitted, SpareFitted: node.SpareFitted,
			Typed: storedRows(node.RowsInForce(), byID), Spare: storedRows(node.Applicable(node.Spare), byID),
			storedTable: tableOf(node.Table, node, byID), SpareTable: tableOf(node.SpareTable, node, byID),
		}
		for _, parent := range node.Parents {
			nodes[i].Parents = append(nodes[i].Parents, byID[parent].Name)
		}
		nodes[i].storeTies(node, byID)
	}
	return folded(nodes)
}

func storedRows(rows []project.TypedRow, byID map[project.NodeID]*project.Node) (stored []storedRow) {
	for _, row := range rows {
		given := make(map[string]string, len(row.Given))
		for parent, state := range row.Given {
			given[byID[parent].Name] = state
		}
		stored = append(stored, storedRow{Given: given, Cells: row.P})
	}
	return stored
}

// maxCoordinate keeps the arithmetic of the canvas finite.
const maxCoordinate = 1e12

// restoreNodes gives a project that has the network, with its positions and its query.
func restoreNodes(stored []storedNode) (p project.Project, err error) {
	stored, err = unfolded(stored)
	if err != nil {
		return p, err
	}
	p.Network, p.Positions, err = restoreNetwork(stored)
	if err == nil {
		err = p.Network.CheckTies()
	}
	if err != nil {
		return p, err
	}
	restoreQuery(&p, stored)
	return p.Settled(project.New()), nil
}

func restoreNetwork(stored []storedNode) (*project.Network, *project.Map[project.NodeID, project.Point], error) {
	if len(stored) > bayes.MaxVariables {
		return nil, nil, fmt.Errorf("it has %s, and the limit is %s", phrase.Count(len(stored), "node"), phrase.Number(bayes.MaxVariables))
	}
	ids := map[string]project.NodeID{}
	positions := project.Map[project.NodeID, project.Point]{}
	n := &project.Network{}
	for i, s := range stored {
		if s.Name == "" || ids[s.Name] != 0 {
			return nil, nil, fmt.Errorf("node %d needs a name that no other has", i+1)
		}
		ids[s.Name] = project.NodeID(i + 1)
		if math.IsNaN(s.X) { // an earlier node that the file gives no place
			continue
		}
		positions[ids[s.Name]] = project.Point{
			X: min(max(s.X, -maxCoordinate), maxCoordinate),
			Y: min(max(s.Y, -maxCoordinate), maxCoordinate),
		}
	}
	var structure bayes.Structure
	for _, s := range stored {
		node, err := s.restore(ids)
		if err == nil {
			err = s.restoreTables(node, stored)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("in the node %s, %w", s.Name, err)
		}
		n.Nodes = append(n.Nodes, node)
		// Without states only a cycle is refused. A table past the limit is the engine's to report, and can be edited.
		structure.Variables = append(structure.Variables, bayes.Variable{Name: s.Name})
	}
	structure.Parents = n.Graph()
	return n, &positions, structure.Validate()
}

func (s storedNode) restore(ids map[string]project.NodeID) (*project.Node, error) {
	node := &project.Node{
		ID: ids[s.Name], Name: s.Name, Label: s.Label, States: s.States, Column: s.Column, Unbound: s.Unbound,
		Tallied: s.Tallied, Pinned: s.Pinned, Prior: s.Prior, Fitted: s.Fitted, SpareFitted: s.SpareFitted,
	}
	for _, parent := range s.Parents {
		if ids[parent] == 0 || slices.Contains(node.Parents, ids[parent]) {
			return nil, fmt.Errorf("the parent %s is repeated or is not a node", phrase.Quote(parent))
		}
		node.Parents = append(node.Parents, ids[parent])
	}
	var typedErr, spareErr error
	node.Typed, typedErr = s.restoreRows(s.Typed, s.Tallied, ids)
	node.Spare, spareErr = s.restoreRows(s.Spare, !s.Tallied, ids)
	return node, errors.Join(typedErr, spareErr, s.restoreTies(node, ids), project.ValidateStates(s.States), s.Prior.Validate())
}

func (s storedNode) restoreRows(stored []storedRow, tallied bool, ids map[string]project.NodeID) (rows []project.TypedRow, err error) {
	for _, row := range stored {
		typed := project.TypedRow{Given: map[project.NodeID]string{}, P: row.Cells}
		for parent, state := range row.Given {
			if !slices.Contains(s.Parents, parent) {
				return nil, fmt.Errorf("a typed row is given %s, which is not a parent", phrase.Quote(parent))
			}
			typed.Given[ids[parent]] = state
		}
		for _, text := range row.Cells {
			if _, err := (&project.Node{Tallied: tallied}).ParseCell(text); parse.CheckStored(err) != nil {
				return nil, err
			}
		}
		rows = append(rows, typed)
	}
	return rows, nil
}

func restoreQuery(p *project.Project, stored []storedNode) {
	evidence := project.Map[project.NodeID, string]{}
	asked := project.Map[project.NodeID, bool]{}
	for i, s := range stored {
		if s.Observed != "" {
			p.Evidence = &evidence
			evidence[project.NodeID(i+1)] = s.Observed
		}
		if s.Asked {
			p.Asked, asked[project.NodeID(i+1)] = &asked, true
		}
	}
}
