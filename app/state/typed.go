package state

import (
	"errors"
	"fmt"

	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// TypeCell sets a cell of a table that is not learned.
func (a *App) TypeCell(id project.NodeID, given, states []string, index int, text string) error {
	if node := a.network().Node(id); node == nil || len(node.Parents) != len(given) {
		return nil
	}
	network, err := a.network().TypeCell(id, given, states, index, text)
	if err == nil {
		p := a.now.Project
		p.Network = network
		a.overwrite("", p)
	}
	return err
}

// TypeTotal sets the N of a row of typed counts, by giving the last state what the others leave.
func (a *App) TypeTotal(id project.NodeID, row model.Row, states []string, text string) error {
	total, err := parse.Number(text, parse.Count)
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

// SwitchTyping changes a table that is not learned from probabilities to counts, or back. Each keeps its numbers.
func (a *App) SwitchTyping(id project.NodeID) {
	node := a.network().Node(id)
	if node == nil {
		return
	}
	a.report(a.editNetwork(a.network().SwitchTyping(id), nil))
	switch {
	case node.HasTable() && node.Tallied:
		a.inform("The typed counts are set aside. Type counts brings them back.")
	case node.HasTable():
		a.inform("The typed probabilities are set aside. Type probabilities brings them back.")
	}
}

// TypeCounts makes a learned table's counts the user's to change.
func (a *App) TypeCounts(table *model.Excerpt) {
	node := a.network().Node(table.Node)
	if node == nil || a.now.Tables.Stale {
		return // the table on the screen is about to change
	}
	if len(table.Rows) < table.RowCount {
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
	held := project.Held{Rows: rows, Tallied: true, Pinned: true, Fitted: true}
	a.report(a.editNetwork(a.network().Hold(node.ID, held), nil))
}

// Unpin lets the data fill a table again.
func (a *App) Unpin(id project.NodeID) { a.report(a.editNetwork(a.network().Unpin(id), nil)) }

// SetAlpha gives a node, or one of its states, an α of its own.
func (a *App) SetAlpha(id project.NodeID, state, text string) error {
	return a.editNetwork(a.network().SetAlpha(id, state, text))
}
