package model

import (
	"bayespad/app/project/datafile"
	"bayespad/app/project/frozen"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
)

// Read asks for cells of a file as they were written.
type Read struct {
	Source        *datafile.File
	Rows, Columns worker.Span
}

// Cells answers Read with the part that was asked for or, where the table is
// small enough to edit, with all of it.
type Cells struct {
	datafile.Grid
	FirstRow, FirstColumn int
	Whole                 bool
	Declared              *frozen.Map[string, []string]
	Guesses               *dataset.Guesses
}

// Run implements worker.Request.
func (q Read) Run(e *worker.Engine) (*Cells, error) {
	table, err := DataTable(e, q.Source, false)
	if err != nil {
		return nil, err
	}
	if table.Rows*len(table.Names) > datafile.MaxGridCells {
		return CellsOf(table, q.Rows, q.Columns), nil
	}
	cells := CellsOf(table, worker.Everything, worker.Everything)
	cells.Whole = true
	cells.Declared = DeclaredIn(table)
	cells.Guesses = table.Guesses().OfColumns()
	return cells, nil
}

// CellsOf takes a part of a table.
func CellsOf(table *dataset.Table, rows, columns worker.Span) *Cells {
	top, bottom := rows.Within(table.Rows)
	left, right := columns.Within(len(table.Names))
	cells := &Cells{Grid: datafile.Grid{Names: table.Names[left:right]}, FirstRow: top, FirstColumn: left}
	for row := top; row < bottom; row++ {
		line := make([]string, right-left)
		for c := range line {
			line[c] = table.Cell(row, left+c)
		}
		cells.Rows = append(cells.Rows, line)
	}
	return cells
}

// At returns a cell by its place in the whole table, if it is in this part.
func (c *Cells) At(row, column int) (string, bool) {
	row, column = row-c.FirstRow, column-c.FirstColumn
	if row < 0 || row >= len(c.Rows) || column < 0 || column >= len(c.Names) {
		return "", false
	}
	return c.Rows[row][column], true
}
