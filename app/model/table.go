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
)

// Table is one node's whole table.
type Table struct {
	bayes.Variable
	Bound    *Bound
	Node     *project.Node
	Index    int
	RowCount int
	Origin   Origin
	Lacking  int // the node or parent without a column, or -1
	Rule     estimate.Rule
	Counts   bayes.CPT
	typed    *project.Cells
	trueRow  func(row int) []float64
}

// TableOf decides where a node's table comes from, and gathers its counts or typed cells.
func (b *Bound) TableOf(node int) (t *Table, err error) {
	t = &Table{Variable: b.Variables[node], Bound: b, Node: b.Model.Network.Nodes[node], Index: node, RowCount: b.Rows(node)}
	family, lacking := b.FamilyColumns(node)
	t.Lacking = lacking
	expected, isExpected := b.EMTables[node]
	switch {
	case isExpected && !t.Node.Pinned:
		t.Origin, t.Lacking = Expected, -1
		t.Counts = bayes.CPT{States: len(t.States), Cells: expected.Counts}
	case lacking < 0 && !t.Node.Pinned:
		t.Origin, t.Counts = Learned, b.count(family)
	case t.Node.Tallied:
		t.Origin = Tallied
		t.Counts = t.typedNumbers()
		zeroBlanks(t.Counts.Cells)
	default:
		t.Origin = Typed
		return t, nil
	}
	t.Rule, err = b.Model.Estimator.Rule(b.Structure, node, t.Node.Prior)
	return t, err
}

// Collect builds a whole table from a function that gives each row.
func (t *Table) Collect(cells func(row int) []float64) bayes.CPT {
	table := bayes.CPT{States: len(t.States), Cells: make([]float64, 0, t.RowCount*len(t.States))}
	for row := range t.RowCount {
		table.Cells = append(table.Cells, cells(row)...)
	}
	return table
}

// Estimated is the table of a node that has counts.
func (t *Table) Estimated() bayes.CPT { return t.Rule.Table(t.Counts) }

// Probabilities gives the probabilities, and the rows without data.
func (t *Table) Probabilities() (table bayes.CPT, empty []int, err error) {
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
func (t *Table) Row(r int) (row Row) {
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
func (t *Table) RowError(row Row) error {
	return fmt.Errorf("in the table of %s, the row %s %s. Change or clear a cell", t.Name, strings.Join(row.Given, ", "), row.Problem)
}

// ErrNoCell is for a cell that an edit has taken out of its table.
var ErrNoCell = errors.New("that cell is no longer in the table")

// TableWith is the table that has a cell. The error is ErrNoCell if the cell has gone.
func TableWith(e *worker.Engine, m project.Model, cell Cell) (*Table, error) {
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
