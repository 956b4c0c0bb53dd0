package engine

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	f "bayespad/app/present/formula"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/infer"
	"bayespad/bayes/phrase"
)

// Sample writes rows drawn from the network to Output, as CSV. Evidence plays no part.
type Sample struct {
	project.Model
	Rows    int
	Seed    uint64
	Missing float64 // the share of cells that are left out
}

// Sampled answers Sample. Truth is the network with the tables that were drawn from as its own.
type Sampled struct {
	Size  int64
	Truth *project.Network
}

func (q Sample) network(e *Engine) (*filled, error) {
	n, err := e.fill(q.Model)
	switch {
	case err != nil:
		return nil, err
	case len(n.ids) == 0:
		return nil, errors.New("there is no network to sample from. Draw one")
	case q.Rows < 1 || q.Rows > dataset.MaxRows:
		return nil, fmt.Errorf("a sample can have 1 to %s", phrase.Count(dataset.MaxRows, "row"))
	case !(q.Missing >= 0 && q.Missing < 1):
		return nil, errors.New("the share of missing cells must be at least 0 and below 1")
	case q.Rows*len(n.ids)*2 > dataset.MaxBytes:
		return nil, errors.New("that sample would be past the limit of 1 GB. Draw fewer rows")
	}
	return n, nil
}

// grid is a small sample without gaps, as typed cells.
func (q Sample) grid(e *Engine) (*project.Grid, error) {
	n, err := q.network(e)
	if err != nil {
		return nil, err
	}
	grid := &project.Grid{Names: q.Network.Names(n.ids)}
	for states := range infer.Sample(n.Network, q.Rows, q.Seed, 0) {
		row := make([]string, len(states))
		for node, state := range states {
			row[node] = n.Variables[node].States[state]
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid, nil
}

// Run implements Request.
func (q Sample) Run(e *Engine) (*Sampled, error) {
	n, err := q.network(e)
	if err != nil {
		return nil, err
	}
	out, cells, names := bufio.NewWriterSize(e.Output, 1<<16), make([][]string, len(n.ids)), make([]string, len(n.ids))
	for node, variable := range n.Variables {
		names[node], cells[node] = dataset.Cell(variable.Name), []string{"?"} // a row of empty cells would be no row
		if slices.Contains(variable.States, "?") {
			cells[node][0] = ""
		}
		for _, state := range variable.States {
			cells[node] = append(cells[node], dataset.Cell(state))
		}
	}
	result, done := &Sampled{Truth: n.held(q.Network)}, 0
	line := dataset.AppendLine(nil, names)
	for states := range infer.Sample(n.Network, q.Rows, q.Seed, q.Missing) {
		for node, state := range states {
			names[node] = cells[node][state+1]
		}
		line = dataset.AppendLine(line, names)
		_, _ = out.Write(line) // Flush reports it
		if result.Size, line, done = result.Size+int64(len(line)), line[:0], done+1; done%1024 == 0 {
			e.Progress(float64(done) / float64(q.Rows))
		}
	}
	return result, out.Flush()
}

// held gives each node its present table as its own, free of any column.
func (n *filled) held(network *project.Network) *project.Network {
	held := &project.Network{}
	for i, node := range network.Nodes {
		held.Nodes = append(held.Nodes, &project.Node{
			ID: node.ID, Name: node.Name, Label: node.Label, Parents: node.Parents, Prior: node.Prior, Identities: node.Identities,
			States: n.Variables[i].States, Table: lines(n.Tables[i]),
		})
	}
	return held
}

// Relearn asks how far the tables learned from a sample lie from those that it was drawn from.
type Relearn struct{ project.Model }

// Distances answers Relearn, with the worst tables first.
type Distances struct{ Tables []Distance }

// Distance sums up the gaps between the cells of a learned table and the true ones.
type Distance struct {
	Worst         Cell
	Name          string
	Mean, Largest float64
}

// Run implements Request.
func (q Relearn) Run(e *Engine) (*Distances, error) {
	b, err := e.bindValid(q.Model)
	if err != nil {
		return nil, err
	}
	result := &Distances{}
	for node := range b.Variables {
		t, err := b.tableOf(node)
		if err != nil {
			return nil, err
		}
		if t.truth() == nil {
			continue
		}
		d, learned := Distance{Worst: Cell{Node: t.node.ID}, Name: f.Conditional(t.Name, b.Names(b.Parents[node]))}, t.probabilities()
		for cell, truth := range t.fill(t.truth()).Cells {
			gap := math.Abs(truth - learned.Cells[cell])
			if d.Mean += gap / float64(len(learned.Cells)); gap > d.Largest {
				d.Largest, d.Worst.Row, d.Worst.State = gap, cell/learned.States, cell%learned.States
			}
		}
		result.Tables = append(result.Tables, d)
	}
	slices.SortStableFunc(result.Tables, func(a, b Distance) int { return cmp.Compare(b.Largest, a.Largest) })
	return result, nil
}

// truth gives each row of the table that the data was sampled from. It is nil unless the
// table is learned, and the true network gives the node the same parents.
func (t *nodeTable) truth() func(row int) []float64 {
	network := t.b.model.Network.Truth
	if t.trueRow != nil || network == nil || t.origin != Learned && t.origin != Expected {
		return t.trueRow
	}
	node := network.Node(network.Named(t.b.sampledAs(t.index)))
	if node == nil || node.Table == nil || len(node.Parents) != len(t.b.Parents[t.index]) {
		return nil
	}
	var order []int // of the true parents, among the drawn ones
	for _, name := range network.Names(node.Parents) {
		order = append(order, slices.IndexFunc(t.b.Parents[t.index], func(parent int) bool { return t.b.sampledAs(parent) == name }))
	}
	if slices.Contains(order, -1) {
		return nil
	}
	cells := network.TypedCells(node)
	t.trueRow = func(row int) []float64 {
		drawn := t.b.Given(t.index, row)
		var given []string
		for _, parent := range order {
			given = append(given, drawn[parent])
		}
		return typedRow(readCells(node, cells(given), t.States)).P
	}
	return t.trueRow
}

// sampledAs is a node's name in the true network.
func (b *binding) sampledAs(node int) string {
	if c := b.column(node); c >= 0 {
		return b.data.Columns[c].Name
	}
	return b.Variables[node].Name
}

// lines writes a table as project.Node holds it.
func lines(table bayes.CPT) []string {
	rows, cells := make([]string, table.Rows()), make([]string, table.States)
	for row := range rows {
		for state, x := range table.Row(row) {
			cells[state] = bayes.FormatExact(x)
		}
		rows[row] = strings.Join(cells, " ")
	}
	return rows
}
