package project

import (
	"slices"
	"strconv"
	"strings"
)

// Listing is numbers that came with a node, or were worked out for it.
//
// It names the states that its Lines are for, as a TypedRow does. So it survives a new parent or a change of states,
// and such an edit costs nothing for each row.
type Listing struct {
	Lines
	// Parents are those that it was made for. The first changes slowest.
	Parents []NodeID `json:",omitempty"`
	// States has the states of each of them, and then the node's own. One that was removed has no name.
	States [][]string
}

// NewListing takes lines for the node's present parents. states has those of each parent, and then the node's own.
func (node *Node) NewListing(states [][]string, lines Lines) *Listing {
	return &Listing{Lines: lines, Parents: node.Parents, States: states}
}

// OwnStates are those that the cells of a line are for.
func (t *Listing) OwnStates() []string { return t.States[len(t.Parents)] }

// IsFor reports whether the table is laid out for just these parents and states.
func (t *Listing) IsFor(parents []NodeID, states [][]string) bool {
	return slices.Equal(t.Parents, parents) && slices.EqualFunc(t.States, states, slices.Equal)
}

// Fitting is the table if the node still has all of its parents, and otherwise nil.
func (node *Node) Fitting(t *Listing) *Listing {
	if t == nil || slices.ContainsFunc(t.Parents, func(id NodeID) bool { return !slices.Contains(node.Parents, id) }) {
		return nil
	}
	return t
}

// TableInForce is the node's table, unless that is for a former parent.
func (node *Node) TableInForce() *Listing { return node.Fitting(node.Table) }

// isGiven reports whether the table, which may be nil, has a node as a parent.
func (t *Listing) isGiven(id NodeID) bool { return t != nil && slices.Contains(t.Parents, id) }

// Listing carries over a node's table, which may be nil.
func (c Changes) Table(id NodeID, t *Listing) *Listing {
	if t == nil {
		return nil
	}
	next := *t
	next.States = make([][]string, len(t.States))
	for axis, member := range append(slices.Clip(t.Parents), id) {
		next.States[axis] = make([]string, len(t.States[axis]))
		for i, name := range t.States[axis] {
			later, stays := c.State(member, name)
			if stays {
				next.States[axis][i] = later
			}
		}
	}
	return &next
}

// HasBlanks reports whether a line of Text has some cells, but not all.
func (t *Listing) HasBlanks() bool {
	for line := range t.All() {
		_, cells := CutRun(line)
		count := 0
		for range strings.FieldsSeq(cells) {
			count++
		}
		if count > 0 && count < len(t.OwnStates()) {
			return true
		}
	}
	return false
}

// lacking lists the states that the table has no cells for.
func (t *Listing) lacking(present []string) (states []string) {
	for _, state := range present {
		if !slices.Contains(t.OwnStates(), state) {
			states = append(states, state)
		}
	}
	return states
}

// hasUnwrittenShares holds for a table that is held apart, where a later state has taken over the share of a removed one.
func (t *Listing) hasUnwrittenShares(present []string) bool {
	isRemoved := func(state string) bool { return !slices.Contains(present, state) }
	return t != nil && t.IsApart() && t.lacking(present) != nil && slices.ContainsFunc(t.OwnStates(), isRemoved)
}

// withSharesTyped is typeShares for each line of a table, which may be nil. One that is held apart is never rewritten.
func (t *Listing) withSharesTyped(present []string) *Listing {
	if t == nil || t.IsApart() {
		return t
	}
	if lacking := t.lacking(present); lacking != nil { // their cells are blank too
		wider := *t
		wider.States = append(slices.Clone(t.States[:len(t.Parents)]), slices.Concat(t.OwnStates(), lacking))
		t = &wider
	}
	if !t.HasBlanks() {
		return t
	}
	own := t.OwnStates()
	var lines []string
	for line := range t.All() {
		rows, cells := CutRun(line)
		texts := strings.Fields(cells)
		shared := inOrder(byName(texts, own), present)
		typeShares(shared)
		shares := byName(shared, present)
		for len(texts) > 0 && len(texts) < len(own) {
			texts = append(texts, shares[own[len(texts)]])
			if texts[len(texts)-1] == "" { // a removed state, whose cell only keeps the others in their places
				texts[len(texts)-1] = "0"
			}
		}
		line = strings.Join(texts, " ")
		if rows > 1 {
			line = strconv.Itoa(rows) + runMark + line
		}
		lines = append(lines, line)
	}
	next := *t
	next.Text = strings.Join(lines, "\n")
	return &next
}

// TableFiles lists the files that hold the text of tables, each once.
func (p Project) TableFiles() (files []string) {
	var networks []*Network
	for _, work := range p.workspaces() {
		networks = append(networks, work.Network, work.Network.Truth)
	}
	for _, network := range networks {
		if network == nil {
			continue
		}
		for _, node := range network.Nodes {
			for _, t := range [...]*Listing{node.Table, node.SpareTable} {
				if t != nil && t.IsApart() && !slices.Contains(files, t.Apart.File) {
					files = append(files, t.Apart.File)
				}
			}
		}
	}
	return files
}
