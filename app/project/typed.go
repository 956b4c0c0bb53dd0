package project

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"bayespad/bayes"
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

// ParseProbability reads a typed cell.
func ParseProbability(text string) (float64, error) {
	p, err := bayes.ParseNumber(text)
	if err == nil && (p < 0 || p > 1) {
		err = fmt.Errorf("%s is not a probability. Type a number from 0 to 1", phrase.Quote(text))
	}
	return p, err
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
func (node *Node) TypedCells() func(given []string) map[string]string {
	rows := node.applicableRows()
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
			return nil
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
// two states, the other one is left to take the rest.
func (n *Network) TypeCell(id NodeID, given, states []string, index int, text string) (*Network, error) {
	if text = strings.TrimSpace(text); text != "" {
		if _, err := ParseProbability(text); err != nil {
			return nil, err
		}
	}
	return n.editNode(id, func(node *Node) {
		cells := map[string]string{}
		if len(states) > 2 {
			maps.Copy(cells, node.TypedCells()(given))
		}
		cells[states[index]] = text
		maps.DeleteFunc(cells, func(state, text string) bool { return text == "" || !slices.Contains(states, state) })
		row := node.NewTypedRow(given, cells)
		others := slices.DeleteFunc(node.applicableRows(), func(old TypedRow) bool { return maps.Equal(old.Given, row.Given) })
		node.Typed = slices.Concat(others, []TypedRow{row})
	}), nil
}
