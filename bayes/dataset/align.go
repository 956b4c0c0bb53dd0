package dataset

import (
	"fmt"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// Unseen is the state of a test cell whose value training never saw.
const Unseen = -2

// Align reads a test table with the states and bins learned from d. The result
// has an entry for each column of d, which is nil where the test table lacks
// it or it is left out. Nothing in the test table changes what was learned.
func (d *Data) Align(test *Table) *Data {
	names := make([]string, len(d.Columns))
	for c, column := range d.Columns {
		names[c] = column.Name
	}
	aligned := &Data{Rows: test.Rows, Total: float64(test.Rows), Columns: make([]*Column, len(names))}
	for c, found := range bayes.Match(names, test.Names) {
		trained := d.Columns[c]
		if found < 0 || (!trained.IsVariable() && trained.Role != Count && trained.Role != Text) {
			continue
		}
		column := *trained
		column.cells = test.columns[found]
		column.Notes = nil
		column.Missing = 0
		vs, _ := readValues(column.cells, trained.isState, trained.comma)
		switch trained.Role {
		case Count:
			aligned.weigh(&column, vs)
		case Text:
			column.codeWords(vs, false)
		default:
			column.code(vs)
			column.markUnseen(vs)
		}
		aligned.Columns[c] = &column
	}
	if !aligned.Weighted() {
		aligned.weighByOwnCounts(test, names)
	}
	return aligned
}

// weighByOwnCounts looks for a count column that only the test table has, by the rule of the training table.
func (d *Data) weighByOwnCounts(test *Table, trained []string) {
	hints := make([]Hint, len(test.Names))
	hasCandidate := false
	for c, found := range bayes.Match(test.Names, trained) {
		hints[c].Named = found >= 0
		hasCandidate = hasCandidate || found < 0 && isCountName(test.Names[c])
	}
	if !hasCandidate {
		return
	}
	own := Interpret(test, hints)
	d.counts = own.counts
	d.weight = own.weight
	d.Total = own.Total
	d.Err = own.Err
	for _, column := range own.Columns {
		switch {
		case column.Role == Count:
			d.Notes = append(d.Notes, "In the test rows, "+column.Name+" says how often each row occurs.")
		case column.MayBeCounts:
			d.Notes = append(
				d.Notes,
				"Each test row counts once, whatever its "+column.Name+", because the test file does not look like a table of counts.",
			)
		}
	}
}

func (c *Column) markUnseen(vs values) {
	var labels []string
	rows := 0
	for code, v := range vs {
		switch {
		case v.missing:
			c.Missing += v.rows
		case c.state[code] == Missing:
			c.state[code] = Unseen
			labels = append(labels, phrase.Quote(v.label))
			rows += v.rows
		}
	}
	if rows > 0 {
		c.Notes = append(c.Notes, Note{Text: fmt.Sprintf("In %s, %s has a value that training never saw: %s.",
			phrase.Count(rows, "test row"), c.Name, phrase.List(slices.Compact(labels)))})
	}
}
