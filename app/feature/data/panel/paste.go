package panel

import (
	"slices"
	"strings"

	"bayespad/app/present/parse"
	"bayespad/app/project/datafile"
	"bayespad/bayes"
)

// PasteCells spreads a block copied from a spreadsheet from this cell on. Pasted on the header, its first line names
// the columns that it fills. Only a whole table with its heading replaces the data.
func (p *Panel) PasteCells(row, column int, text string) bool {
	block := parse.Block(parse.Sheet(text))
	if block.IsOneCell() && !strings.ContainsAny(block[0][0], "\t\n") {
		return false
	}
	p.Form.Discard()
	grid := p.EditableGrid()
	if grid == nil || isWholeTable(block, grid, row, column) {
		return p.Opener.Paste(text, false)
	}
	var names []string
	switch {
	case row < 0:
		names = block[0]
		block = block[1:]
		row = 0
	case len(block) > 1 && startsWith(grid.Names[column:], block[0]):
		block = block[1:]
	}
	p.Report(p.editGridAndNames(column, names, func(g *datafile.Grid) (*datafile.Grid, error) {
		// A heading may reach further than the cells under it.
		widened, err := g.SetCells(0, column+len(names), [][]string{nil})
		if err != nil {
			return nil, err
		}
		return widened.SetCells(row, column, block)
	}))
	return true
}

// isWholeTable holds for a block that has the data's own heading, or that is pasted over every name.
func isWholeTable(block parse.Block, grid *datafile.Grid, row, column int) bool {
	coversAll := len(block[0]) >= len(grid.Names)
	if row < 0 && column == 0 {
		return coversAll || isCSV(block)
	}
	return coversAll && startsWith(grid.Names, block[0])
}

// isCSV holds for the lines of a file, which look like one column since they have no tabs.
func isCSV(block parse.Block) bool {
	lines := block.Within(1)
	return !slices.ContainsFunc(lines, func(line []string) bool { return len(line) > 1 || !strings.ContainsAny(line[0], ",;") })
}

func startsWith(names, heading []string) bool {
	isSame := func(name, head string) bool { return strings.EqualFold(name, bayes.Clean(head)) }
	return len(heading) <= len(names) && slices.EqualFunc(names[:len(heading)], heading, isSame)
}
