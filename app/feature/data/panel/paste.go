package panel

import (
	"slices"
	"strings"

	"bayespad/app/project/datafile"
)

// PasteCells spreads a block copied from a spreadsheet from this cell on. Pasted
// on the header, or with the header on it, the block replaces the data.
func (p *Panel) PasteCells(row, column int, text string) bool {
	lines := strings.Split(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
	var block [][]string
	for _, line := range lines {
		block = append(block, strings.Split(line, "\t"))
	}
	if len(block) == 1 && len(block[0]) == 1 {
		return false
	}
	p.Form.Discard()
	if grid := p.EditableGrid(); row < 0 || grid == nil || slices.EqualFunc(block[0], grid.Names, strings.EqualFold) {
		return p.Opener.Paste(text, false)
	}
	p.Report(p.editGrid(func(g *datafile.Grid) (*datafile.Grid, error) { return g.SetCells(row, column, block) }))
	return true
}
