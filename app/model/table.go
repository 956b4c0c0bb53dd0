package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// Cell is a place in a node's table. The zero Cell is none.
type Cell struct {
	Node       project.NodeID
	Row, State int
}

// Origin is where a table's numbers come from.
type Origin string

// The origins. An estimator turns the counts of all but Typed into probabilities.
const (
	Learned  Origin = "learned"  // counted in the data
	Expected Origin = "expected" // counts that EM expects
	Tallied  Origin = "tallied"  // counts that the project holds
	Typed    Origin = "typed"    // probabilities that the project holds
	// Noisy is how an Excerpt tells a noisy-OR, which is Typed to all that computes.
	Noisy Origin = "noisy-or"
)

// NodeTable is one node's whole table.
type NodeTable struct {
	bayes.Variable
	Bound    *Bound
	Node     *project.Node // with the numbers of the table's holder, if it is shared
	Index    int
	RowCount int
	Origin   Origin
	Lacking  int // the node or parent without a column, or -1
	Rule     estimate.Rule
	Counts   bayes.CPT
	// Parts has the counts that each node adds to Counts. A table that is not shared has one.
	Parts   []Part
	typed   *project.Cells
	trueRow func(row int) []float64
}

// Part is one node's own counts.
type Part struct {
	Node   int
	Counts bayes.CPT
}

// TableOf decides where a node's table comes from, and gathers its counts or typed cells.
func (b *Bound) TableOf(node int) (t *NodeTable, err error) {
	network := b.Model.Network
	t = &NodeTable{Variable: b.Variables[node], Bound: b, Node: network.Effective(network.Nodes[node]), Index: node, RowCount: b.Rows(node)}
	_, t.Lacking = b.FamilyColumns(node)
	if !t.Node.Pinned && t.Node.NoisyOr == nil {
		t.gatherParts()
	}
	switch {
	case t.Parts != nil:
		t.Lacking = -1
	case t.Node.Tallied && t.Node.NoisyOr == nil:
		t.Origin = Tallied
		t.Parts = []Part{{Node: b.Sharing.Holder(node), Counts: t.typedNumbers()}}
		zeroBlanks(t.Parts[0].Counts.Cells)
	default:
		t.Origin = Typed
		return t, nil
	}
	var parts []bayes.CPT
	for _, part := range t.Parts {
		parts = append(parts, part.Counts)
	}
	t.Counts = estimate.Pool(parts...)
	t.Rule, err = b.Model.Estimator.Rule(b.Structure, node, t.Node.Prior)
	return t, err
}

// gatherParts takes what EM expects of the nodes that have this table, or else what the data gives them. It may find none.
func (t *NodeTable) gatherParts() {
	b := t.Bound
	// An earlier node adds nothing to a table that it shares, since its later self counts every step.
	members := slices.DeleteFunc(b.Sharing.Members(t.Index), func(member int) bool {
		return b.Later(member) != member && b.Sharing.Holder(member) != member
	})
	for _, member := range members {
		if expected, isExpected := b.EMTables[member]; isExpected {
			t.Origin = Expected
			t.Parts = append(t.Parts, Part{Node: member, Counts: bayes.CPT{States: len(t.States), Cells: expected.Counts}})
		}
	}
	for _, member := range members {
		if family, lacking := b.FamilyColumns(member); lacking < 0 && t.Origin != Expected {
			t.Origin = Learned
			t.Parts = append(t.Parts, Part{Node: member, Counts: b.countSteps(member, family)})
		}
	}
}

// OwnCounts is the node's part of Counts. It has no cells if the node adds none.
func (t *NodeTable) OwnCounts() bayes.CPT {
	if at := slices.IndexFunc(t.Parts, func(part Part) bool { return part.Node == t.Index }); at >= 0 {
		return t.Parts[at].Counts
	}
	return bayes.CPT{}
}

// IsHolder does not hold for a node that has another's table.
func (t *NodeTable) IsHolder() bool { return t.Bound.Sharing.Holder(t.Index) == t.Index }

// Collect builds a whole table from a function that gives each row.
func (t *NodeTable) Collect(cells func(row int) []float64) bayes.CPT {
	table := bayes.CPT{States: len(t.States), Cells: make([]float64, 0, t.RowCount*len(t.States))}
	for row := range t.RowCount {
		table.Cells = append(table.Cells, cells(row)...)
	}
	return table
}

// Estimated is the table of a node that has counts.
func (t *NodeTable) Estimated() bayes.CPT { return t.Rule.Table(t.Counts) }

// Probabilities gives the probabilities, and the rows without data.
func (t *NodeTable) Probabilities() (table bayes.CPT, empty []int, err error) {
	if t.Origin != Typed {
		for row := range t.RowCount {
			if estimate.Sum(t.Counts.Row(row)) == 0 {
				empty = append(empty, row)
			}
		}
		return t.Estimated(), empty, nil
	}
	table = t.typedNumbers()
	for row := range t.RowCount {
		noData, problem := distribute(table.Row(row))
		if noData {
			empty = append(empty, row)
		}
		if problem != "" && err == nil {
			err = t.RowError(t.Row(row))
		}
	}
	return table, empty, err
}

// Row is one row's probabilities, with the counts or typed cells behind them.
func (t *NodeTable) Row(r int) (row Row) {
	if t.Origin == Typed {
		row = TypedRow(t.TypedCells(r))
	} else {
		counts := slices.Clone(t.Counts.Row(r))
		total := estimate.Sum(counts)
		row = Row{P: t.Rule.Row(counts), Exact: format.Fractions(t.Rule, counts), Counts: counts, Total: total, NoData: total == 0}
		row.Undefined = t.Rule.IsUndefined(counts)
	}
	if truth := t.Truth(); truth != nil {
		row.True = truth(r)
	}
	row.Given = t.Bound.Given(t.Index, r)
	return row
}

// RowError says what is wrong with a typed row, and what to do.
func (t *NodeTable) RowError(row Row) error {
	return fmt.Errorf("in the table of %s, the row %s %s. Change or clear a cell", t.Name, strings.Join(row.Given, ", "), row.Problem)
}

// ErrNoCell is for a cell that an edit has taken out of its table.
var ErrNoCell = errors.New("that cell is no longer in the table")

// TableWith is the table that has a cell. The error is ErrNoCell if the cell has gone.
func TableWith(e *worker.Engine, m project.Model, cell Cell) (*NodeTable, error) {
	b, err := BindValid(e, m)
	if err != nil {
		return nil, err
	}
	node := m.Network.Index(cell.Node)
	if node < 0 || cell.Row >= b.Rows(node) || cell.State >= len(b.Variables[node].States) {
		return nil, ErrNoCell
	}
	return b.TableOf(node)
}
