package project

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"bayespad/app/present/parse"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// DataFile is a table of data: the bytes of a file, or cells typed in the page.
type DataFile struct {
	Name string
	// File identifies the bytes, which are held outside the project.
	File string `json:",omitempty"`
	// Example names the bytes where they ship with Bayespad, and so need not travel.
	Example string `json:",omitempty"`
	// Format has the user's choices, and Guesses all that was found out besides.
	Format  dataset.Format   `json:",omitzero"`
	Guesses *dataset.Guesses `json:",omitempty"`
	// Declared has the states of some columns, which an ARFF file declared.
	Declared *Map[string, []string] `json:",omitempty"`
	// Renames lists each old and new name that a column of the data has had since this file was read.
	Renames [][2]string `json:",omitempty"`
	Grid    *Grid       `json:",omitempty"`
}

// Private reports whether the rows are the user's own.
func (s *DataFile) Private() bool { return s != nil && s.Example == "" }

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
	return &Grid{Names: names, Rows: slices.Repeat([][]string{make([]string, len(names))}, rows)}
}

// SetCells writes a block of cells from this place on, and adds the rows and
// columns that it needs.
func (g *Grid) SetCells(top, left int, block [][]string) (*Grid, error) {
	height := max(len(g.Rows), top+len(block))
	width := len(g.Names)
	for _, line := range block {
		width = max(width, left+len(line))
	}
	if height*width > MaxGridCells || width > bayes.MaxVariables {
		return nil, fmt.Errorf(
			"a table edited here can have %s. Edit a larger one in a spreadsheet, and upload it",
			phrase.Count(MaxGridCells, "cell"),
		)
	}
	next := &Grid{Names: slices.Clone(g.Names), Rows: make([][]string, height)}
	for n := len(g.Names) + 1; len(next.Names) < width; n++ {
		if name := "X" + strconv.Itoa(n); !slices.Contains(next.Names, name) {
			next.Names = append(next.Names, name)
		}
	}
	copy(next.Rows, g.Rows)
	for r, row := range next.Rows {
		inBlock := r >= top && r < top+len(block)
		if inBlock || len(row) < width {
			next.Rows[r] = slices.Concat(row, make([]string, width-len(row)))
		}
		if inBlock {
			copy(next.Rows[r][left:], block[r-top])
		}
	}
	return next, nil
}

// RemoveRow deletes a row.
func (g *Grid) RemoveRow(row int) *Grid { return &Grid{Names: g.Names, Rows: without(g.Rows, row)} }

// RemoveColumn deletes a column, unless it is the only one.
func (g *Grid) RemoveColumn(name string) (*Grid, error) {
	column := slices.Index(g.Names, name)
	if column < 0 {
		return g, nil
	}
	if len(g.Names) == 1 {
		return nil, errors.New("a table needs at least one column")
	}
	next := &Grid{Names: without(g.Names, column), Rows: make([][]string, len(g.Rows))}
	for r, row := range g.Rows {
		next.Rows[r] = without(row, column)
	}
	return next, nil
}

func without[T any](list []T, index int) []T { return slices.Concat(list[:index], list[index+1:]) }

// PlainNumber rewrites a typed number as a data file would have it. Blank stays blank.
func PlainNumber(text string) (string, error) {
	if bayes.Clean(text) == "" {
		return "", nil
	}
	number, err := parse.Number(text, parse.AnyNumber)
	return strconv.FormatFloat(number, 'f', -1, 64), err
}

// Validate refuses typed data that is ragged or past a limit.
func (g *Grid) Validate() error {
	if len(g.Names) == 0 || len(g.Names) > bayes.MaxVariables || len(g.Names)*len(g.Rows) > MaxGridCells {
		return fmt.Errorf("typed data needs a column, and can have %s", phrase.Count(MaxGridCells, "cell"))
	}
	if row := slices.IndexFunc(g.Rows, func(row []string) bool { return len(row) != len(g.Names) }); row >= 0 {
		return fmt.Errorf("row %d of the typed data needs %s", row+1, phrase.Count(len(g.Names), "cell"))
	}
	return nil
}
