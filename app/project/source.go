package project

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// Source is a table of data: the bytes of a file, or cells typed in the page.
type Source struct {
	Name string
	// File identifies the bytes, which are held outside the project.
	File string `json:",omitempty"`
	Grid *Grid  `json:",omitempty"`
}

// MaxGridCells bounds a table that can be edited, since each edit sends all of
// it to the engine.
const MaxGridCells = 10_000

// Grid is a rectangle of text. Each row has a cell for each name.
type Grid struct {
	Names []string
	Rows  [][]string
}

// BlankGrid has empty rows under the names.
func BlankGrid(names []string, rows int) *Grid {
	return &Grid{names, slices.Repeat([][]string{make([]string, len(names))}, rows)}
}

// SetCell replaces the text of one cell.
func (g *Grid) SetCell(row, column int, text string) *Grid {
	rows := slices.Clone(g.Rows)
	rows[row] = slices.Clone(rows[row])
	rows[row][column] = text
	return &Grid{g.Names, rows}
}

func checkGridSize(rows, columns int) error {
	if rows*columns > MaxGridCells || columns > bayes.MaxVariables {
		return fmt.Errorf("a table edited here can have %s. Edit a larger one in a spreadsheet, and upload it", phrase.Count(MaxGridCells, "cell"))
	}
	return nil
}

// AddRow appends an empty row.
func (g *Grid) AddRow() (*Grid, error) {
	return &Grid{g.Names, append(slices.Clip(g.Rows), make([]string, len(g.Names)))}, checkGridSize(len(g.Rows)+1, len(g.Names))
}

// RemoveRow deletes a row.
func (g *Grid) RemoveRow(row int) *Grid {
	return &Grid{g.Names, slices.Concat(g.Rows[:row], g.Rows[row+1:])}
}

// AddColumn appends an empty column with a name of its own.
func (g *Grid) AddColumn() (*Grid, error) {
	var name string
	for i := len(g.Names) + 1; name == "" || slices.Contains(g.Names, name); i++ {
		name = "X" + strconv.Itoa(i)
	}
	return g.mapLines(name, "", func(line []string, added string) []string { return append(slices.Clip(line), added) }),
		checkGridSize(len(g.Rows), len(g.Names)+1)
}

// RemoveColumn deletes a column, unless it is the only one.
func (g *Grid) RemoveColumn(column int) (*Grid, error) {
	if len(g.Names) == 1 {
		return nil, errors.New("a table needs at least one column")
	}
	return g.mapLines("", "", func(line []string, _ string) []string { return slices.Concat(line[:column], line[column+1:]) }), nil
}

// mapLines rebuilds the header and each row, passing on the text that is theirs.
func (g *Grid) mapLines(forHeader, forRows string, change func(line []string, text string) []string) *Grid {
	next := &Grid{change(g.Names, forHeader), make([][]string, len(g.Rows))}
	for i, row := range g.Rows {
		next.Rows[i] = change(row, forRows)
	}
	return next
}

// RenameColumn renames a column of the typed data, and keeps the choices made about it.
func (p Project) RenameColumn(column int, name string) (Project, error) {
	grid := p.Data.Grid
	old, name := grid.Names[column], bayes.Clean(name)
	switch {
	case name == old:
		return p, nil
	case name == "":
		return p, errors.New("a column needs a name")
	case slices.Contains(grid.Names, name):
		return p, fmt.Errorf("there is already a column named %s. Choose another name", name)
	}
	names := slices.Clone(grid.Names)
	names[column] = name
	p.Data = &Source{Name: p.Data.Name, Grid: &Grid{names, grid.Rows}}
	p.Readings = p.Readings.With(name, p.Readings.Get(old)).Without(old)
	p.Case = p.Case.With(name, p.Case.Get(old)).Without(old)
	p.Network = p.Network.edit(func(node *Node) bool { return node.Column == old }, func(node *Node) { node.Column = name })
	if p.Class == old {
		p.Class = name
	}
	return p, nil
}
