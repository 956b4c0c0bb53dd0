package model

import (
	"cmp"

	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/netfile"
)

// Filled is a network with all its numbers.
type Filled struct {
	bayes.Network
	IDs    []project.NodeID
	NoData map[int][]int // the rows of each node that nothing was counted or typed in
	// apart has the tables that are held apart and give a node all its probabilities, by node.
	apart map[int]*project.Listing
}

// Fill works out every table of the network. The result is cached, so it must not be changed.
func Fill(e *worker.Engine, m project.Model) (*Filled, error) {
	return fillIf(e, m, func(*Bound) error { return nil })
}

// fillIf is Fill, but lets check refuse the structure before any table is worked out.
func fillIf(e *worker.Engine, m project.Model, check func(*Bound) error) (*Filled, error) {
	settings := m
	settings.Network = nil // it is large, and is compared by identity
	return cacheIn(e).filled.Get([2]any{m.Network, fileOf(e, m.Data)}, settings, func() (*Filled, error) {
		b, err := BindValid(e, m)
		if err != nil {
			return nil, err
		}
		err = check(b)
		if err != nil {
			return nil, err
		}
		return b.fillAll()
	})
}

func (b *Bound) fillAll() (*Filled, error) {
	if err := b.CheckCells(); err != nil {
		return nil, err
	}
	n := &Filled{Network: bayes.Network{Structure: b.Structure}, IDs: b.Model.Network.IDs(), NoData: map[int][]int{}}
	n.apart = map[int]*project.Listing{}
	for node := range b.Variables {
		t, err := b.TableOf(node)
		if err != nil {
			return nil, err
		}
		table, empty, err := t.Probabilities()
		if err != nil {
			return nil, err
		}
		n.Tables = append(n.Tables, table)
		if empty != nil {
			n.NoData[node] = empty
		}
		own := t.Node.TableInForce()
		if t.Origin == Typed && own != nil && own.IsApart() && len(t.Node.Typed) == 0 {
			n.apart[node] = own
		}
	}
	return n, nil
}

// Chosen lists the positions of the nodes in a set.
func (n *Filled) Chosen(set *project.Map[project.NodeID, bool]) (nodes []int) {
	for node, id := range n.IDs {
		if set.Get(id) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// StatesOf lists the states of each of some nodes.
func (n *Filled) StatesOf(nodes []int) [][]string {
	states := make([][]string, len(nodes))
	for i, node := range nodes {
		states[i] = n.Variables[node].States
	}
	return states
}

// Held gives each node its present table as its own, free of any column. A table that is held apart stays so.
func (n *Filled) Held(network *project.Network) *project.Network { return n.held(network, n.apart) }

func (n *Filled) held(network *project.Network, kept map[int]*project.Listing) *project.Network {
	held := &project.Network{SequenceColumn: network.SequenceColumn}
	for i, node := range network.Nodes {
		table := kept[i]
		if table == nil {
			table = ExactListing(n.Structure, i, node, n.Tables[i])
		}
		held.Nodes = append(held.Nodes, &project.Node{
			ID: node.ID, Name: node.Name, Label: node.Label, Parents: node.Parents, Prior: node.Prior, Identities: node.Identities,
			States: n.Variables[i].States, Table: table,
			Shares: node.Shares, NoisyOr: node.NoisyOr, EarlierOf: node.EarlierOf,
		})
	}
	return project.Project{Model: project.Model{Network: held}}.Settled(project.New()).Network
}

// WithoutColumn is a node that has its present table without the data.
func (b *Bound) WithoutColumn(node int) (*project.Node, error) {
	t, err := b.TableOf(node)
	if err != nil {
		return nil, err
	}
	kept := *t.Node
	kept.States, kept.Column = t.States, ""
	kept.Fitted = kept.Fitted || t.Origin == Expected
	numbers := t.Counts
	switch t.Origin {
	case Expected:
		numbers = t.Estimated()
	case Typed, Tallied:
		return &kept, nil
	}
	kept.Tallied = t.Origin == Learned
	kept.Table = ExactListing(b.Structure, node, t.Node, numbers)
	kept.Typed = nil
	kept.Spare, kept.SpareTable = nil, nil
	return &kept, nil
}

// Freeze asks for the network with its present tables as its own, so that it needs no data.
type Freeze struct{ project.Model }

// Run implements worker.Request.
func (q Freeze) Run(e *worker.Engine) (*project.Network, error) {
	n, err := Fill(e, q.Model)
	if err != nil {
		return nil, err
	}
	// An assignment's version is a hash of the rescaled numbers, so every table is written anew.
	return n.held(q.Network, nil), nil
}

// Drawing is the network without its numbers.
func (b *Bound) Drawing(p project.Project) render.Picture {
	n := render.Picture{File: &netfile.File{Name: cmp.Or(p.Title, "network")}}
	n.Structure = b.Structure
	for _, node := range p.Network.Nodes {
		at := p.Positions.Get(node.ID)
		n.Labels = append(n.Labels, node.Label)
		n.Positions = append(n.Positions, [2]float64{at.X, at.Y})
	}
	return n
}
