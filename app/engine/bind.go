package engine

import (
	"fmt"
	"slices"

	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// reading is a table as interpreted for one model, with the counts taken from it.
type reading struct {
	table       *dataset.Table
	data        *dataset.Data
	counts      map[string]bayes.CPT // by the columns of a family
	countedSize int
}

func newReading(table *dataset.Table, data *dataset.Data) *reading {
	return &reading{table: table, data: data, counts: map[string]bayes.CPT{}}
}

// maxCachedCells keeps the remembered counts within 32 MB.
const maxCachedCells = 4 << 20

// count tallies a family of columns, which an edit of the graph seldom changes.
func (r *reading) count(columns []int) bayes.CPT {
	key := fmt.Sprint(columns)
	counts, known := r.counts[key]
	if known {
		return counts
	}
	counts = estimate.Count(r.data, r.data.Pick(columns))
	if r.countedSize += len(counts.Cells); r.countedSize > maxCachedCells {
		r.counts, r.countedSize = map[string]bayes.CPT{}, len(counts.Cells)
	}
	r.counts[key] = counts
	return counts
}

// binding is a model whose nodes have found their columns and their states.
type binding struct {
	bayes.Structure
	*reading // of the rows that are learned from; nil without data
	whole    *reading
	model    project.Model
	matched  []int                   // for each node, the column that it names, or -1
	em       map[int]project.EMTable // by node, for those whose tables EM fills
	class    int                     // the column named as the class, or -1
}

func (e *Engine) bind(model project.Model) (*binding, error) {
	nodes := model.Network.Nodes
	b := &binding{model: model, matched: slices.Repeat([]int{-1}, len(nodes)), class: -1}
	if model.Data != nil {
		table, err := e.table(model.Data, false)
		if err != nil {
			return nil, err
		}
		b.matched = model.Network.MatchColumns(table.Names)
		b.class = bayes.Match([]string{model.Class}, table.Names)[0]
		hints := b.hints(table.Names)
		b.whole, _ = e.reading.get(table, hints, func() (*reading, error) { return newReading(table, dataset.Interpret(table, hints)), nil })
		if b.reading = b.whole; model.FirstRows > 0 && model.FirstRows < table.Rows {
			b.reading, _ = e.head.get(b.whole, model.FirstRows, func() (*reading, error) { return newReading(table, b.whole.data.Head(model.FirstRows)), nil })
		}
	}
	b.Parents = model.Network.Graph()
	for i, node := range nodes {
		variable := bayes.Variable{Name: node.Name, States: node.States}
		if c := b.column(i); c >= 0 {
			variable.States = b.data.Columns[c].States
		} else if len(node.States) == 0 {
			variable.States = project.DefaultStates
		}
		b.Variables = append(b.Variables, variable)
	}
	b.em = b.emTables()
	return b, nil
}

func (b *binding) hints(columns []string) []dataset.Hint {
	hints := make([]dataset.Hint, len(columns))
	for c, name := range columns {
		hints[c] = dataset.Hint{Reading: b.model.Readings.Get(name), Class: c == b.class}
		hints[c].CutPoints, _ = parse.Cuts(hints[c].Cuts) // the project holds no other text
	}
	for i, c := range b.matched {
		if c >= 0 {
			hints[c].Named, hints[c].Declared = true, b.model.Network.Nodes[i].States
		}
	}
	return hints
}

// column is the column that gives a node its values, or -1.
func (b *binding) column(node int) int {
	if c := b.matched[node]; c >= 0 && b.data.Columns[c].IsVariable() {
		return c
	}
	return -1
}

// priors gives each column the α of its node.
func (b *binding) priors() map[int]estimate.Prior {
	priors := map[int]estimate.Prior{}
	for i, node := range b.model.Network.Nodes {
		if len(node.Prior) > 0 && b.column(i) >= 0 {
			priors[b.column(i)] = node.Prior
		}
	}
	return priors
}

// variable finds a column that has states.
func (b *binding) variable(name string) (*dataset.Column, error) {
	if b.reading != nil {
		if c := bayes.Match([]string{name}, b.table.Names)[0]; c >= 0 && b.data.Columns[c].IsVariable() {
			return b.data.Columns[c], nil
		}
	}
	return nil, fmt.Errorf("the data has no column %s with states. Choose another", name)
}

// family returns the columns of a node's parents and then its own, or the
// first of those nodes that has none.
func (b *binding) family(node int) (columns []int, lacking int) {
	if b.column(node) < 0 {
		return nil, node
	}
	for _, member := range append(slices.Clip(b.Parents[node]), node) {
		if b.column(member) < 0 {
			return nil, member
		}
		columns = append(columns, b.column(member))
	}
	return columns, -1
}

// notes gathers what was decided about the file, and about the wanted columns. Their numbers may be binned or not.
func (r *reading) notes(wanted func(column int) bool, binned bool) []string {
	notes := slices.Clone(r.table.Notes)
	for c, column := range r.data.Columns {
		if !wanted(c) && column.Role != dataset.Count && !column.MayBeCounts {
			continue
		}
		for _, note := range column.Notes {
			if binned || !note.OfBins {
				notes = append(notes, note.Text)
			}
		}
	}
	return notes
}
