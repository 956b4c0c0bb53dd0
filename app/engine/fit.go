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
	// LogLikelihood sums over the Learned tables: those that have counts. With Gaps, some rows were not
	// complete for some table, and it is the sum over the counts that were taken.
	LogLikelihood Log
	Learned       int
	Gaps          bool
	Notes         []string
	// EM is set where EM fills tables. LogLikelihood is then that of all the rows under all the tables.
	EM *EMStatus `json:",omitempty"`
}

// Table is some rows of a node's table.
type Table struct {
	Node    project.NodeID
	Name    string
	Parents []string
	States  []string
	Origin  Origin
	Pinned  bool `json:",omitempty"`
	// Lacking names the node or parent whose want of a column keeps the table from being learned.
	Lacking string `json:",omitempty"`
	// Idle lists states that typed numbers name, but that are no longer there.
	Idle     []string `json:",omitempty"`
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
	True    []float64 `json:",omitempty"` // what the data was sampled from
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
		result.Notes = b.notes(func(c int) bool { return slices.Contains(b.matched, c) }, true)
	}
	order, _ := dag.Order(b.Parents)
	from, to := q.Tables.Within(len(order))
	for position, node := range order {
		e.Progress(float64(position) / float64(len(order)))
		t, err := b.tableOf(node)
		if err != nil {
			return nil, err
		}
		t.total(result)
		if q.Network.Nodes[node].ID == q.First {
			result.Tables = slices.Insert(result.Tables, 0, q.window(t))
		} else if position >= from && position < to {
			result.Tables = append(result.Tables, q.window(t))
		}
	}
	if !b.withEM() {
		return result, nil
	}
	result.Gaps = false
	if result.LogLikelihood, err = e.observedLikelihood(b); err == nil {
		result.EM, err = e.emStatus(b, result.LogLikelihood)
	}
	// A typed row that does not add up leaves no likelihood, but must show so that it can be mended.
	if err != nil {
		result.Learned, result.LogLikelihood = 0, 0
		result.EM = &EMStatus{Notes: []string{phrase.Sentence(err.Error())}}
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

// total adds a node's share to the totals.
func (t *nodeTable) total(totals *Tables) {
	if t.lacking >= 0 && t.b.reading != nil {
		totals.Notes = append(totals.Notes, fmt.Sprintf("The table of %s is not learned, because %s has no column.", t.Name, t.b.Variables[t.lacking].Name))
	}
	if t.origin == Typed {
		return
	}
	totals.Learned++
	totals.LogLikelihood += Log(estimate.LogLikelihood(t.counts, t.probabilities()))
	if t.origin == Learned {
		totals.Gaps = totals.Gaps || estimate.Sum(t.counts.Cells) < t.b.data.Total*(1-1e-12)
		totals.Notes = append(totals.Notes, t.b.bindingNotes(t.index)...)
	}
	if empty := estimate.EmptyRows(t.counts); empty > 0 {
		totals.Notes = append(totals.Notes, noDataNote(t.Name, empty))
	}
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

func (q Fit) window(whole *nodeTable) *Table {
	b := whole.b
	t := &Table{Node: whole.node.ID, Name: whole.Name, States: whole.States, Origin: whole.origin, Pinned: whole.node.Pinned && whole.lacking < 0, RowCount: whole.rows, Shown: Everything}
	t.Parents = b.Names(b.Parents[whole.index])
	if whole.lacking >= 0 && b.reading != nil {
		t.Lacking = b.Variables[whole.lacking].Name
	}
	if whole.origin == Typed || whole.origin == Tallied {
		t.Idle = whole.idleStates()
	}
	if q.MaxCells > 0 {
		t.Shown.Count = max(1, q.MaxCells/len(t.States))
	}
	if t.Node == q.Paged && q.PagedRow < t.RowCount {
		t.Shown.From = q.PagedRow
	}
	for from, to := t.Shown.Within(t.RowCount); from < to; from++ {
		t.Rows = append(t.Rows, whole.row(from))
	}
	return t
}

// GapsNote says what the log-likelihood is where Tables has Gaps.
const GapsNote = "Cells are missing, so the log-likelihood is the sum over the rows that each table counted."
