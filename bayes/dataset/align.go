package dataset

import (
	"cmp"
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
func (d *Data) Align(test *Table) *Data { return d.align(test, "") }

// AlignCase is Align for one row of values, whose numbers have decimal points.
func (d *Data) AlignCase(names, values []string) *Data {
	return d.align(FromRows(names, [][]string{values}), Point)
}

// align finds the decimal mark of each column, unless one is given.
func (d *Data) align(test *Table, decimal DecimalMark) *Data {
	names := make([]string, len(d.Columns))
	for c, column := range d.Columns {
		names[c] = column.Name
	}
	aligned := &Data{Table: test, Rows: test.Rows, Total: float64(test.Rows), Columns: make([]*Column, len(names))}
	for c, found := range bayes.Match(names, test.Names) {
		trained := d.Columns[c]
		if found < 0 || (!trained.IsVariable() && trained.Role != Count && trained.Role != Text) {
			continue
		}
		column := *trained
		column.cells = test.columns[found]
		column.Notes = nil
		column.Missing = 0
		shown, guessed := column.cells.marks().shown(), test.Guesses().Columns[found].Decimal
		column.notation.decimal = cmp.Or(decimal, shown, trained.notation.decimal, guessed)
		vs := column.notation.readAll(column.cells)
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
	for c, found := range bayes.Match(test.Names, trained) {
		if found >= 0 {
			continue
		}
		own := newDraft(test, c, test.Guesses().Columns[c], Hint{})
		if own.guess.Role == Count {
			d.weigh(own.Column, own.values)
			d.Notes = append(d.Notes, "In the test rows, "+own.Name+" says how often each row occurs.")
		} else if own.couldHoldCounts() {
			d.Notes = append(d.Notes, "Each test row counts once, whatever its "+own.Name+".")
		}
	}
}

func (c *Column) markUnseen(vs values) {
	var labels []string
	rows, numberRows, phraseRows := 0, 0, 0
	for code, v := range vs {
		if v.missing {
			c.Missing += v.rows
		}
		if v.missing || c.state[code] != Missing {
			continue
		}
		c.state[code] = Unseen
		labels = append(labels, phrase.Quote(v.label))
		rows += v.rows
		if v.isNumber() {
			numberRows += v.rows
		} else if roughWords(v.label) > 1 {
			phraseRows += v.rows
		}
	}
	if rows == 0 {
		return
	}
	note := Note{Topic: OnMissing, Text: fmt.Sprintf("In %s, %s has a value that training never saw: %s.",
		phrase.Count(rows, "test row"), c.Name, phrase.List(slices.Compact(labels)))}
	switch {
	case c.Measured && numberRows == rows:
		note.Topic = OnBins // a bell curve takes any number
	case 2*phraseRows > rows:
		note.Topic, note.Remedy, note.Reading = OnText, "Read it as text", Reading{Role: Text}
	}
	c.Notes = append(c.Notes, note)
}
