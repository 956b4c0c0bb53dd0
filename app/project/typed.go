package project

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"bayespad/app/present/format"
	"bayespad/app/present/parse"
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
	count, err := parse.Number(text, parse.Count)
	if err == nil && (count < 0 || count > dataset.MaxCount) {
		err = fmt.Errorf("%s is not a count. Type a number from 0 to 10¹⁵", phrase.Quote(text))
	}
	return count, err
}

// ParseProbability reads a number from 0 to 1.
func ParseProbability(text string) (float64, error) {
	p, err := parse.Number(text, parse.Probability)
	if err == nil && (p < 0 || p > 1) {
		err = fmt.Errorf("%s is not a probability. Type a number from 0 to 1", phrase.Quote(text))
	}
	return p, err
}

// SwitchTyping changes between typing probabilities and typing counts. The other kind is kept for a switch back.
func (n *Network) SwitchTyping(id NodeID) *Network {
	return n.editNode(n.Holder(id), func(node *Node) {
		node.Typed, node.Spare = node.Spare, node.RowsInForce()
		node.Table, node.SpareTable = node.SpareTable, node.TableInForce()
		node.Fitted, node.SpareFitted = node.SpareFitted, node.Fitted
		node.Tallied = !node.Tallied
	})
}

// Held is a table that was computed, and is now the user's to change.
type Held struct {
	Rows                    *Listing
	Tallied, Pinned, Fitted bool
}

// Hold makes computed rows a node's own table.
func (n *Network) Hold(id NodeID, held Held) *Network {
	if holder := n.Holder(id); holder != id {
		id, held.Rows = holder, n.Node(holder).NewListing(held.Rows.States, held.Rows.Lines)
	}
	if n.Node(id).Tallied != held.Tallied {
		n = n.SwitchTyping(id)
	}
	return n.editNode(id, func(node *Node) {
		node.Table = held.Rows
		node.Typed = nil
		node.Pinned = held.Pinned
		node.Fitted = held.Fitted
	})
}

// SampledFrom is the network once its data is a sample of truth, which has its nodes and present tables.
// Every table is then learned. A node without a table of its own keeps the true one, for when the data is removed.
func (n *Network) SampledFrom(truth *Network) *Network {
	trueNodes := truth.ByID()
	next := n.rewrite(func(*Node) bool { return true }, func(node *Node) {
		node.States = trueNodes[node.ID].States
		node.Column = ""
		node.Unbound = false
		node.Pinned = false
	})
	next = next.rewrite(func(node *Node) bool { return !node.HasTable() && !node.Tallied }, func(node *Node) {
		node.Table = trueNodes[node.ID].Table
	})
	next.Truth = truth
	return next
}

// Pin makes a node's typed table stand, even where one could be learned.
func (n *Network) Pin(id NodeID) *Network {
	return n.editNode(n.Holder(id), func(node *Node) { node.Pinned = true })
}

// Unpin lets the data fill a node's table again.
func (n *Network) Unpin(id NodeID) *Network {
	return n.editNode(n.Holder(id), func(node *Node) { node.Pinned = false })
}

// RowsInForce lists the typed rows that fit the node's present parents.
func (node *Node) RowsInForce() []TypedRow { return node.Applicable(node.Typed) }

// Applicable leaves out the rows that name a former parent.
func (node *Node) Applicable(rows []TypedRow) []TypedRow {
	return slices.DeleteFunc(slices.Clone(rows), node.namesFormerParent)
}

func (node *Node) namesFormerParent(row TypedRow) bool {
	for parent := range row.Given {
		if !slices.Contains(node.Parents, parent) {
			return true
		}
	}
	return false
}

// newTypedRow names a row of the node's table by its parents' states.
func (node *Node) newTypedRow(given []string, cells map[string]string) TypedRow {
	row := TypedRow{Given: make(map[NodeID]string, len(given)), P: cells}
	for p, parent := range node.Parents {
		row.Given[parent] = given[p]
	}
	return row
}

// RowInView is a row of a node's table, as the user sees it.
type RowInView struct {
	Given, States []string
	// Texts has its cells. They count only where the table is held apart, since a view may be an edit behind.
	Texts []string
	// Of is the node as it was when the view was made.
	Of *Node
}

// textsOf gives the node's own cells in a row. It is nil where only a view that is out of date has them.
func (node *Node) textsOf(row RowInView) []string {
	var states [][]string
	for _, state := range row.Given {
		states = append(states, []string{state})
	}
	states = append(states, row.States)
	table := node.TableInForce()
	if table == nil {
		return node.Cells(states, nil).Texts(0)
	}
	cells := node.Cells(states, IndexLines(table.Text))
	if !table.IsApart() || cells.typedRow(0) != nil {
		return cells.Texts(0)
	}
	of := row.Of
	showsTheTable := of != nil && of.Table == node.Table && of.Tallied == node.Tallied && slices.Equal(of.Parents, node.Parents) &&
		of.Cells(states, IndexLines(table.Text)).typedRow(0) == nil
	if !showsTheTable {
		return nil
	}
	return slices.Clone(row.Texts)
}

// TypeCell sets one cell of a typed table, or clears it if text is blank.
func (n *Network) TypeCell(id NodeID, shown RowInView, index int, text string) (*Network, error) {
	return n.TypeCells(id, shown, map[int]string{index: text})
}

// TypeCells is TypeCell for some cells of one row, by their states' places.
func (n *Network) TypeCells(id NodeID, shown RowInView, cells map[int]string) (*Network, error) {
	id = n.Holder(id)
	if n.Node(id).NoisyOr != nil {
		return nil, errors.New("the cells of a noisy-OR follow from its strengths, so type those")
	}
	texts := make([]string, len(shown.States))
	if len(cells) < len(texts) {
		texts = n.Node(id).textsOf(shown)
	}
	if len(texts) != len(shown.States) {
		return nil, errors.New("this table is still being filled. Try again in a moment")
	}
	for _, index := range slices.Sorted(maps.Keys(cells)) {
		text := strings.TrimSpace(cells[index])
		_, err := n.Node(id).ParseCell(text)
		switch {
		case err != nil && text != "":
			return nil, err
		case n.Node(id).Tallied || len(cells) > 1:
			texts[index] = text
		default:
			setProbability(texts, index, text)
		}
	}
	return n.editNode(id, func(node *Node) {
		row := node.newTypedRow(shown.Given, byName(texts, shown.States))
		others := slices.DeleteFunc(node.RowsInForce(), func(old TypedRow) bool { return maps.Equal(old.Given, row.Given) })
		node.Typed = slices.Concat(others, []TypedRow{row})
		node.Table = node.TableInForce()
	}), nil
}

// HasTables reports whether the network came with tables of its own.
func (n *Network) HasTables() bool {
	return slices.ContainsFunc(n.Nodes, func(node *Node) bool { return node.TableInForce() != nil })
}

// HasWholeTruth holds where more rows can be drawn from the network that the data was sampled from.
func (n *Network) HasWholeTruth() bool {
	return n.Truth != nil && !slices.ContainsFunc(n.Truth.Nodes, func(node *Node) bool { return node.Table == nil && node.Shares == 0 })
}

// HasCounts reports whether an estimator has anything to work on.
func (m Model) HasCounts() bool {
	return m.Data != nil || slices.ContainsFunc(m.Network.Nodes, func(node *Node) bool { return node.Tallied })
}

// HasTable reports whether anything has been typed in the node's table, or came with it.
func (node *Node) HasTable() bool {
	return node.TableInForce() != nil || node.NoisyOr != nil ||
		slices.ContainsFunc(node.Typed, func(row TypedRow) bool { return len(row.P) > 0 && !node.namesFormerParent(row) })
}

// A row of typed probabilities may have blank cells, which share what the others leave.
// Tables and hypotheses both follow these rules.

// leftOver is 1 less the typed cells.
func leftOver(texts []string) float64 {
	rest := big.NewRat(1, 1) // in fractions, so that 1 − 0.999 has no noise
	for _, text := range texts {
		p, _ := ParseProbability(text) // a blank is zero
		rest.Sub(rest, bayes.Rational(p))
	}
	left, _ := rest.Float64()
	return left
}

// setProbability types one cell. Of two cells, the other gives way unless they add up to 1.
func setProbability(texts []string, index int, text string) {
	texts[index] = text
	if len(texts) == 2 && text != "" && math.Abs(leftOver(texts)) > 1e-9 {
		texts[1-index] = ""
	}
}

// typeShares writes into each blank cell the share that it has, so that a new cell takes nothing from it.
// A row that is wholly blank stays so.
func typeShares(texts []string) {
	blanks := len(texts) - len(slices.DeleteFunc(slices.Clone(texts), isEmpty))
	if blanks == 0 || blanks == len(texts) {
		return
	}
	share := format.Computed(max(leftOver(texts), 0) / float64(blanks))
	for i, text := range texts {
		texts[i] = cmp.Or(text, share)
	}
}

func isEmpty(text string) bool { return text == "" }

// withSharesTyped is typeShares for each row of a table.
func withSharesTyped(rows []TypedRow, states []string) []TypedRow {
	rows = slices.Clone(rows)
	for i, row := range rows {
		texts := inOrder(row.P, states)
		typeShares(texts)
		rows[i].P = byName(texts, states)
		maps.Copy(rows[i].P, row.P) // it may name states that other data had
	}
	return rows
}

func inOrder(cells map[string]string, states []string) []string {
	texts := make([]string, len(states))
	for i, state := range states {
		texts[i] = cells[state]
	}
	return texts
}

func byName(texts, states []string) map[string]string {
	cells := map[string]string{}
	for i, text := range texts {
		if text != "" {
			cells[states[i]] = text
		}
	}
	return cells
}
