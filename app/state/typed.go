package state

import (
	"errors"
	"fmt"

	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// TypeCell sets a cell of a table that is not learned.
func (a *App) TypeCell(id project.NodeID, given, states []string, index int, text string) error {
	if node := a.network().Node(id); node == nil || len(node.Parents) != len(given) {
		return nil
	}
	return a.editNetwork(a.network().TypeCell(id, given, states, index, text))
}

// TypeTotal sets the N of a row of typed counts, by giving the last state what the others leave.
func (a *App) TypeTotal(id project.NodeID, row engine.Row, states []string, text string) error {
	total, err := bayes.ParseNumber(text, bayes.Count)
	if err != nil {
		return err
	}
	last := len(states) - 1
	others := row.Total - row.Counts[last]
	if total < others {
		return fmt.Errorf("the other states already have %s. Lower their counts first", phrase.Number(others))
	}
	return a.TypeCell(id, row.Given, states, last, bayes.FormatExact(total-others))
}

// StartTyping empties a table that is not learned, for counts or for probabilities.
func (a *App) StartTyping(id project.NodeID, counts bool) {
	if node := a.network().Node(id); node != nil {
		a.report(a.editNetwork(a.network().Hold(id, nil, counts, node.Pinned), nil))
	}
}

// TypeCounts makes a learned table's counts the user's to change.
func (a *App) TypeCounts(table *engine.Table) {
	node := a.network().Node(table.Node)
	if node == nil || len(node.Parents) != len(table.Parents) || len(table.Rows) < table.RowCount {
		a.report(errors.New("this table is too large to type"))
		return
	}
	rows := make([]project.TypedRow, len(table.Rows))
	for r, row := range table.Rows {
		cells := map[string]string{}
		for state, n := range row.Counts {
			cells[table.States[state]] = bayes.FormatExact(n)
		}
		rows[r] = node.NewTypedRow(row.Given, cells)
	}
	a.report(a.editNetwork(a.network().Hold(node.ID, rows, true, true), nil))
}

// Unpin lets the data fill a table again.
func (a *App) Unpin(id project.NodeID) { a.report(a.editNetwork(a.network().Unpin(id), nil)) }

// SetAlpha gives a node, or one of its states, an α of its own.
func (a *App) SetAlpha(id project.NodeID, state, text string) error {
	return a.editNetwork(a.network().SetAlpha(id, state, text))
}
