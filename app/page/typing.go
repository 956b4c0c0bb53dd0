package page

import (
	"fmt"
	"slices"
	"strings"

	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// Typist types into the tables that are not learned, for the Tables tab and for the canvas.
type Typist struct {
	*Page
	// Shown has the tables as the user sees them.
	Shown session.Answer[model.Tables]
}

// TypeCell sets one cell.
func (t Typist) TypeCell(id drawing.NodeID, given, states []string, index int, text string) error {
	if node := t.Graph.Network().Node(id); node == nil || len(node.Parents) != len(given) {
		return nil
	}
	network, err := t.Graph.Network().Table(id).TypeCells(t.rowInView(id, given, states), map[int]string{index: text})
	if err == nil {
		t.keep(network)
	}
	return err
}

func (t Typist) keep(network *drawing.Network) {
	next := t.Project
	next.Network = network
	t.EditWithoutNotice("", next)
}

func (t Typist) rowInView(id drawing.NodeID, given, states []string) drawing.RowInView {
	shown := drawing.RowInView{Given: given, States: states}
	if answered, isFit := t.Shown.Request.(model.Fit); isFit {
		shown.Of = answered.Network.Node(id)
	}
	table := t.Shown.Result.Of(id)
	if table == nil || !slices.Equal(table.States, states) {
		return shown
	}
	at := slices.IndexFunc(table.Rows, func(row model.Row) bool { return slices.Equal(row.Given, given) })
	switch {
	case at < 0:
	case !table.Origin.HasCounts:
		shown.Texts = table.Rows[at].Exact
	default:
		shown.Texts = strings.Fields(model.ExactLines(bayes.CPT{States: len(states), Cells: table.Rows[at].Counts}, nil).Text)
	}
	return shown
}

// Paste fills a table with a block of cells, from some cell on, as one edit. It declines a single value, which is typing.
func (t Typist) Paste(at model.Cell, text string) (handled bool) {
	lines := parse.Block(text)
	if len(lines) == 0 || len(lines) == 1 && len(lines[0]) == 1 || t.Graph.Network().Node(at.Node) == nil {
		return false
	}
	t.Form.Discard()
	network, err := t.pasted(at, lines)
	if err != nil {
		t.Report(fmt.Errorf("nothing was pasted, because %w", err))
		return true
	}
	t.keep(network)
	return true
}

func (t Typist) pasted(at model.Cell, lines [][]string) (*drawing.Network, error) {
	const mostLines = 250
	if len(lines) > mostLines {
		return nil, fmt.Errorf("the block has %s. Paste at most %d at a time", phrase.Count(len(lines), "line"), mostLines)
	}
	network := t.Graph.Network()
	target := pasteTarget{parents: network.Names(network.Node(at.Node).Parents), states: t.Graph.States(at.Node), from: at}
	for _, parent := range network.Node(at.Node).Parents {
		target.axes = append(target.axes, t.Graph.States(parent))
	}
	rows, err := target.place(lines)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		network, err = network.Table(at.Node).TypeCells(t.rowInView(at.Node, row.given, target.states), row.cells)
		if err != nil {
			return nil, fmt.Errorf("of line %d: %w", row.line, err)
		}
	}
	return network, nil
}
