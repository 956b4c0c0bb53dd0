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
		column.cells, column.Notes, column.Missing = test.columns[found], nil, 0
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
	return aligned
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
			labels, rows = append(labels, phrase.Quote(v.label)), rows+v.rows
		}
	}
	if rows > 0 {
		c.Notes = append(c.Notes, Note{Text: fmt.Sprintf("In %s, %s has a value that training never saw: %s.",
			phrase.Count(rows, "test row"), c.Name, phrase.List(slices.Compact(labels)))})
	}
}
