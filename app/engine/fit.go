package engine

import (
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes/dag"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// Fit asks for the tables of a network.
type Fit struct {
	project.Model
	// Tables picks from the tables, which come parents before children. The
	// table of First comes before all, whether or not it is among them.
	Tables Span
	First  project.NodeID
	// A table is cut to whole rows of about MaxCells cells, unless that is zero.
	// The table of Paged starts at PagedRow.
	MaxCells int
	Paged    project.NodeID
	PagedRow int
}

// Tables answers Fit.
type Tables struct {
	Tables []*Table
	// LogLikelihood sums over the Learned tables. With Gaps, some rows were not
	// complete for some table, and it is the sum over the counts that were taken.
	LogLikelihood float64
	Learned       int
	Gaps          bool
	Notes         []string
}

// Table is some rows of a node's table.
type Table struct {
	Node    project.NodeID
	Name    string
	Parents []string
	States  []string
	Learned bool
	// Lacking names the node or parent whose want of a column keeps the table from being learned.
	Lacking  string `json:",omitempty"`
	RowCount int
	Shown    Span
	Rows     []Row
}

// Row is one distribution in a table.
type Row struct {
	Given []string
	P     []float64
	// Exact holds the fractions of a learned row, or the text of a typed one.
	Exact   []string
	Counts  []float64 `json:",omitempty"`
	Total   float64   `json:",omitempty"`
	NoData  bool      `json:",omitempty"` // no row was counted, or nothing is typed
	Problem string    `json:",omitempty"`
}

// Run implements Request.
func (q Fit) Run(e *Engine) (*Tables, error) {
	b, err := e.bindValid(q.Model)
	if err != nil {
		return nil, err
	}
	result := &Tables{}
	if b.reading != nil {
		result.Notes = b.notes(func(c int) bool { return slices.Contains(b.matched, c) })
	}
	order, _ := dag.Order(b.Parents)
	from, to := q.Tables.Within(len(order))
	for position, node := range order {
		e.Progress(float64(position) / float64(len(order)))
		row, err := b.fitNode(node, result)
		if err != nil {
			return nil, err
		}
		if q.Network.Nodes[node].ID == q.First {
			result.Tables = slices.Insert(result.Tables, 0, q.table(b, node, row))
		} else if position >= from && position < to {
			result.Tables = append(result.Tables, q.table(b, node, row))
		}
	}
	return result, nil
}

// bindValid binds a model that tables can be estimated for.
func (e *Engine) bindValid(model project.Model) (*binding, error) {
	b, err := e.bind(model)
	if err != nil {
		return nil, err
	}
	if b.reading != nil && b.data.Err != nil {
		return nil, b.data.Err
	}
	return b, b.Validate()
}

// fitNode adds a node's share to the totals, and returns the maker of its rows.
func (b *binding) fitNode(node int, totals *Tables) (func(row int) Row, error) {
	name := b.Variables[node].Name
	family, lacking := b.family(node)
	if lacking >= 0 {
		if b.reading != nil {
			totals.Notes = append(totals.Notes, fmt.Sprintf("The table of %s is not learned, because %s has no column.", name, b.Variables[lacking].Name))
		}
		cells := b.model.Network.Nodes[node].TypedCells()
		return func(row int) Row { return typedRow(b.Variables[node].States, cells(b.Given(node, row))) }, nil
	}
	rule, err := b.model.Estimator.Rule(b.Structure, node)
	if err != nil {
		return nil, err
	}
	counts := b.count(family)
	table := rule.Table(counts)
	totals.Learned++
	totals.LogLikelihood += estimate.LogLikelihood(counts, table)
	totals.Gaps = totals.Gaps || estimate.Sum(counts.Cells) < b.data.Total*(1-1e-12)
	totals.Notes = append(totals.Notes, b.bindingNotes(node)...)
	if empty := estimate.EmptyRows(counts); empty > 0 {
		totals.Notes = append(totals.Notes, noDataNote(name, empty))
	}
	return func(row int) Row {
		total := estimate.Sum(counts.Row(row))
		return Row{P: slices.Clone(table.Row(row)), Exact: rule.Fractions(counts.Row(row)), Counts: slices.Clone(counts.Row(row)), Total: total, NoData: total == 0}
	}, nil
}

func noDataNote(name string, rows int) string {
	return fmt.Sprintf("The table of %s has %s with no data.", name, phrase.Count(rows, "row"))
}

func (b *binding) bindingNotes(node int) []string {
	if extra := b.data.Columns[b.column(node)].Undeclared; len(extra) > 0 {
		return []string{fmt.Sprintf("The data adds %s to the declared states of %s.", phrase.List(extra), b.Variables[node].Name)}
	}
	return nil
}

func (q Fit) table(b *binding, node int, makeRow func(int) Row) *Table {
	variable := b.Variables[node]
	t := &Table{Node: q.Network.Nodes[node].ID, Name: variable.Name, States: variable.States, RowCount: b.Rows(node), Shown: Everything}
	for _, parent := range b.Parents[node] {
		t.Parents = append(t.Parents, b.Variables[parent].Name)
	}
	_, lacking := b.family(node)
	if t.Learned = lacking < 0; !t.Learned && b.reading != nil {
		t.Lacking = b.Variables[lacking].Name
	}
	if q.MaxCells > 0 {
		t.Shown.Count = max(1, q.MaxCells/len(t.States))
	}
	if t.Node == q.Paged && q.PagedRow < t.RowCount {
		t.Shown.From = q.PagedRow
	}
	for from, to := t.Shown.Within(t.RowCount); from < to; from++ {
		row := makeRow(from)
		row.Given = b.Given(node, from)
		t.Rows = append(t.Rows, row)
	}
	return t
}
