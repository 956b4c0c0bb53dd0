package model

import (
	"bayespad/app/project"
	"bayespad/app/worker"
)

// Read asks for cells of a file as they were written.
type Read struct {
	Source        *project.Source
	Rows, Columns worker.Span
}

// Cells answers Read with the part that was asked for or, where the table is
// small enough to edit, with all of it.
type Cells struct {
	project.Grid
	FirstRow, FirstColumn int
	Whole                 bool
	Declared              *project.Map[string, []string]
}

// Run implements worker.Request.
func (q Read) Run(e *worker.Engine) (*Cells, error) {
	table, err := DataTable(e, q.Source, false)
	if err != nil {
		return nil, err
	}
	whole := table.Rows*len(table.Names) <= project.MaxGridCells
	if whole {
		q.Rows = worker.Everything
		q.Columns = worker.Everything
	}
	top, bottom := q.Rows.Within(table.Rows)
	left, right := q.Columns.Within(len(table.Names))
	cells := &Cells{Grid: project.Grid{Names: table.Names[left:right]}, FirstRow: top, FirstColumn: left, Whole: whole}
	if whole {
		cells.Declared = DeclaredIn(table)
	}
	for row := top; row < bottom; row++ {
		line := make([]string, right-left)
		for c := range line {
			line[c] = table.Cell(row, left+c)
		}
		cells.Rows = append(cells.Rows, line)
	}
	return cells, nil
}

// At returns a cell by its place in the whole table, if it is in this part.
func (c *Cells) At(row, column int) (string, bool) {
	row, column = row-c.FirstRow, column-c.FirstColumn
	if row < 0 || row >= len(c.Rows) || column < 0 || column >= len(c.Names) {
		return "", false
	}
	return c.Rows[row][column], true
}
