package panel

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// TypeCell sets a cell of a table that is not learned.
func (p *Panel) TypeCell(id project.NodeID, given, states []string, index int, text string) error {
	if node := p.Graph.Network().Node(id); node == nil || len(node.Parents) != len(given) {
		return nil
	}
	shown := project.RowInView{Given: given, States: states, Texts: p.textsInView(id, given, states)}
	if answered, isFit := p.Tables.Request.(model.Fit); isFit {
		shown.Of = answered.Network.Node(id)
	}
	network, err := p.Graph.Network().TypeCell(id, shown, index, text)
	if err == nil {
		doc := p.Project
		doc.Network = network
		p.EditWithoutNotice("", doc)
	}
	return err
}

// textsInView gives the cells of a typed row, or nil if it does not show.
func (p *Panel) textsInView(id project.NodeID, given, states []string) []string {
	if p.Tables.Result == nil {
		return nil
	}
	for _, table := range p.Tables.Result.Tables {
		at := slices.IndexFunc(table.Rows, func(row model.Row) bool { return slices.Equal(row.Given, given) })
		switch {
		case table.Node != id || at < 0 || !slices.Equal(table.States, states):
		case table.Origin == model.Typed:
			return table.Rows[at].Exact
		default:
			return strings.Fields(model.ExactLines(bayes.CPT{States: len(states), Cells: table.Rows[at].Counts}).Text)
		}
	}
	return nil
}

// TypeTotal sets the N of a row of typed counts, by giving the last state what the others leave.
func (p *Panel) TypeTotal(id project.NodeID, row model.Row, states []string, text string) error {
	total, err := parse.Number(text, parse.Count)
	if err != nil {
		return err
	}
	last := len(states) - 1
	others := row.Total - row.Counts[last]
	if total < others {
		return fmt.Errorf("the other states already have %s. Lower their counts first", phrase.Number(others))
	}
	return p.TypeCell(id, row.Given, states, last, bayes.FormatExact(total-others))
}

// SwitchTyping changes a table that is not learned from probabilities to counts, or back. Each keeps its numbers.
func (p *Panel) SwitchTyping(id project.NodeID) {
	node := p.Graph.Network().Node(id)
	if node == nil {
		return
	}
	p.Graph.Replace(p.Graph.Network().SwitchTyping(id))
	switch {
	case node.HasTable() && node.Tallied:
		p.Inform("The typed counts are set aside. Type counts brings them back.")
	case node.HasTable():
		p.Inform("The typed probabilities are set aside. Type probabilities brings them back.")
	}
}

// TypeCounts makes a learned table's counts the user's to change.
func (p *Panel) TypeCounts(table *model.Excerpt) {
	node := p.Graph.Network().Node(table.Node)
	if node == nil || p.Tables.Stale || p.Overview.Stale {
		return // the table on the screen is about to change
	}
	if len(table.Rows) < table.RowCount {
		p.Report(errors.New("this table is too large to type"))
		return
	}
	var states [][]string
	for _, parent := range node.Parents {
		states = append(states, p.Overview.Result.Of(p.Graph.Network().Node(parent)).States)
	}
	counts := bayes.CPT{States: len(table.States)}
	for _, row := range table.Rows {
		counts.Cells = append(counts.Cells, row.Counts...)
	}
	rows := node.NewTable(append(states, table.States), model.ExactLines(counts))
	held := project.Held{Rows: rows, Tallied: true, Pinned: true, Fitted: true}
	p.Graph.Replace(p.Graph.Network().Hold(node.ID, held))
}

// Unpin lets the data fill a table again.
func (p *Panel) Unpin(id project.NodeID) { p.Graph.Replace(p.Graph.Network().Unpin(id)) }

// SetAlpha gives a node, or one of its states, an α of its own.
func (p *Panel) SetAlpha(id project.NodeID, state, text string) error {
	return p.Graph.Edit(p.Graph.Network().SetAlpha(id, state, text))
}
