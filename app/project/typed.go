package project

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// TypedRow is a table row as the user typed it.
//
// It names its states, so it survives a change in their order. It applies
// wherever its parents have those states, so it survives a new parent too.
// Where several rows apply, the last wins.
type TypedRow struct {
	Given map[NodeID]string `json:",omitempty"`
	P     map[string]string // by state; states without an entry share what is left
}

// ParseCell reads a cell of the node's typed table.
func (node *Node) ParseCell(text string) (float64, error) {
	if !node.Tallied {
		return ParseProbability(text)
	}
	count, err := bayes.ParseNumber(text, bayes.Count)
	if err == nil && (count < 0 || count > dataset.MaxCount) {
		err = fmt.Errorf("%s is not a count. Type a number from 0 to 10¹⁵", phrase.Quote(text))
	}
	return count, err
}

// ParseProbability reads a number from 0 to 1.
func ParseProbability(text string) (float64, error) {
	p, err := bayes.ParseNumber(text, bayes.Probability)
	if err == nil && (p < 0 || p > 1) {
		err = fmt.Errorf("%s is not a probability. Type a number from 0 to 1", phrase.Quote(text))
	}
	return p, err
}

// tableCells finds the cells of node.Table for the parents' states.
func (n *Network) tableCells(node *Node) func(given []string) map[string]string {
	if node.Table == nil {
		return func([]string) map[string]string { return nil }
	}
	axes := n.parentStates(node)
	return func(given []string) map[string]string {
		row := 0
		for p, states := range axes {
			state := slices.Index(states, given[p])
			if state < 0 {
				return nil
			}
			row = row*len(states) + state
		}
		return node.lineCells(node.Table[row])
	}
}

func (n *Network) parentStates(node *Node) [][]string {
	axes := make([][]string, len(node.Parents))
	for p, parent := range node.Parents {
		axes[p] = n.Node(parent).States
	}
	return axes
}

func (node *Node) lineCells(line string) map[string]string {
	cells := make(map[string]string, len(node.States))
	for state, text := range strings.Fields(line) {
		cells[node.States[state]] = text
	}
	return cells
}

// spellOut turns node.Table into typed rows.
func (n *Network) spellOut(node *Node) []TypedRow {
	axes, rows := n.parentStates(node), make([]TypedRow, len(node.Table))
	for row, line := range node.Table {
		rows[row] = node.NewTypedRow(bayes.Combination(axes, row), node.lineCells(line))
	}
	return rows
}

// Hold replaces a node's own table with typed rows, of counts if they are tallied.
func (n *Network) Hold(id NodeID, rows []TypedRow, tallied, pinned bool) *Network {
	return n.editNode(id, func(node *Node) { node.Table, node.Typed, node.Tallied, node.Pinned = nil, rows, tallied, pinned })
}

// Unpin lets the data fill a node's table again.
func (n *Network) Unpin(id NodeID) *Network {
	return n.editNode(id, func(node *Node) { node.Pinned = false })
}

// applicableRows leaves out the rows that name a former parent.
func (node *Node) applicableRows() []TypedRow {
	return slices.DeleteFunc(slices.Clone(node.Typed), func(row TypedRow) bool {
		for parent := range row.Given {
			if !slices.Contains(node.Parents, parent) {
				return true
			}
		}
		return false
	})
}

// TypedCells returns a function that finds the typed cells for the parents'
// states, given in the order of Parents.
func (n *Network) TypedCells(node *Node) func(given []string) map[string]string {
	rows, inTable := node.applicableRows(), n.tableCells(node)
	complete := map[string]int{}
	var partial []int
	for i, row := range rows {
		if len(row.Given) < len(node.Parents) {
			partial = append(partial, i)
			continue
		}
		given := make([]string, len(node.Parents))
		for p, parent := range node.Parents {
			given[p] = row.Given[parent]
		}
		complete[strings.Join(given, "\n")] = i + 1
	}
	return func(given []string) map[string]string {
		last := complete[strings.Join(given, "\n")] - 1
		for _, i := range partial {
			if i > last && rows[i].applies(node.Parents, given) {
				last = i
			}
		}
		if last < 0 {
			return inTable(given)
		}
		return rows[last].P
	}
}

func (row TypedRow) applies(parents []NodeID, given []string) bool {
	for p, parent := range parents {
		if state, named := row.Given[parent]; named && state != given[p] {
			return false
		}
	}
	return true
}

// NewTypedRow names a row of the node's table by its parents' states.
func (node *Node) NewTypedRow(given []string, cells map[string]string) TypedRow {
	row := TypedRow{Given: make(map[NodeID]string, len(given)), P: cells}
	for p, parent := range node.Parents {
		row.Given[parent] = given[p]
	}
	return row
}

// TypeCell sets one cell of a typed table, or clears it if text is blank. Of
// two probabilities, the other one is left to take the rest.
func (n *Network) TypeCell(id NodeID, given, states []string, index int, text string) (*Network, error) {
	if text = strings.TrimSpace(text); text != "" {
		if _, err := n.Node(id).ParseCell(text); err != nil {
			return nil, err
		}
	}
	return n.editNode(id, func(node *Node) {
		cells := map[string]string{}
		if len(states) > 2 || node.Tallied {
			maps.Copy(cells, n.TypedCells(node)(given))
		}
		cells[states[index]] = text
		maps.DeleteFunc(cells, func(state, text string) bool { return text == "" || !slices.Contains(states, state) })
		row := node.NewTypedRow(given, cells)
		others := slices.DeleteFunc(node.applicableRows(), func(old TypedRow) bool { return maps.Equal(old.Given, row.Given) })
		node.Typed = slices.Concat(others, []TypedRow{row})
	}), nil
}

// HasTables reports whether the network came with tables of its own.
func (n *Network) HasTables() bool {
	return slices.ContainsFunc(n.Nodes, func(node *Node) bool { return node.Table != nil })
}

// HasCounts reports whether an estimator has anything to work on.
func (m Model) HasCounts() bool {
	return m.Data != nil || slices.ContainsFunc(m.Network.Nodes, func(node *Node) bool { return node.Tallied })
}

// HasTable reports whether anything has been typed in the node's table, or came with it.
func (node *Node) HasTable() bool { return len(node.Table)+len(node.Typed) > 0 }
