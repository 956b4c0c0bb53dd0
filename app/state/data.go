package state

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// SetReading overrides the decisions about a column.
func (a *App) SetReading(column string, reading dataset.Reading) {
	p := a.now.Project
	if reading.Role == dataset.Count { // only one column can hold the counts
		for name, other := range p.Readings.All() {
			if other.Role == dataset.Count {
				other.Role = dataset.Automatic
				p.Readings = p.Readings.With(name, other)
			}
		}
	}
	if column == p.Class && reading.Role != dataset.Automatic && reading.Role != dataset.Categories {
		p.Class = ""
	}
	p.Readings = p.Readings.With(column, reading)
	a.edit(p)
}

// SetRole says what a column is used as.
func (a *App) SetRole(column string, role dataset.Role) {
	reading := a.now.Project.Readings.Get(column)
	reading.Role = role
	a.SetReading(column, reading)
}

// RemoveData leaves the network without data. Its typed tables stay.
func (a *App) RemoveData() {
	before := a.now.Project
	if before.Data == nil {
		return
	}
	p := withTypedStatesSettled(before, a.now.Overview.Result, nil).WithData(nil)
	if before.Data.Grid != nil { // which no file can bring back
		a.erase("Remove the data", p)
	} else {
		a.edit(p)
	}
	a.now.Lesson.Highlight = nil
	if slices.ContainsFunc(p.Editions.All(), func(edition project.Edition) bool { return edition.Data.Private() }) {
		a.inform("What you shared with students keeps its own rows, to grade with.")
	}
}

// CellField is the id of the text box of a cell. Row -1 is the header.
func CellField(row, column int) string {
	return "cell-" + strconv.Itoa(row+1) + "-" + strconv.Itoa(column)
}

// TypeData starts an empty table, with a column for each node.
func (a *App) TypeData() {
	const blankRows = 4
	names := []string{"X1", "X2"}
	if nodes := a.network().Nodes; len(nodes) > 0 && len(nodes)*blankRows <= project.MaxGridCells {
		names = nil
		for _, node := range nodes {
			names = append(names, node.Name)
		}
	}
	a.edit(a.now.Project.WithData(&project.Source{Name: "Typed data", Grid: project.BlankGrid(names, blankRows)}))
	a.ShowTab(DataTab)
	a.withFreshOverview(func(*model.Overview) { a.host.Focus(CellField(0, 0)) })
}

// EditableGrid is the data's cells, or nil where there are too many to edit.
func (s State) EditableGrid() *project.Grid {
	source := s.Project.Data
	if s.Solving() {
		return nil
	}
	if source != nil && source.Grid != nil {
		return source.Grid
	}
	if asked, ok := s.Cells.asked.(model.Read); ok && asked.Source == source && s.Cells.Result != nil && s.Cells.Result.Whole {
		return &s.Cells.Result.Grid
	}
	return nil
}

// asTyped returns the project with its data as cells that can be edited.
func (a *App) asTyped() (p project.Project, ok bool) {
	p, grid := a.now.Project, a.now.EditableGrid()
	if grid == nil || a.now.data() == nil {
		return p, false
	}
	declared := p.Data.Declared
	if p.Data.Grid == nil {
		declared = a.now.Cells.Result.Declared
	}
	p.Data = &project.Source{Name: p.Data.Name, Grid: grid, Declared: declared, Renames: p.Data.Renames}
	// A half-typed row must not change which columns are counts, identifiers or bins that the user chose.
	for _, column := range a.now.data().Columns {
		reading := p.Readings.Get(column.Name)
		hasOwnBins := column.Role == dataset.Numeric && (reading.Cuts != "" || reading.Bins > 0 || reading.EqualWidth)
		if column.Role == dataset.Count || column.Role == dataset.Identifier || hasOwnBins {
			p = withRoleSettled(p, column)
		}
	}
	return p, true
}

// withRoleSettled makes the role that a column has now the user's choice, so that it is not guessed anew.
func withRoleSettled(p project.Project, column *model.ColumnInfo) project.Project {
	if reading := p.Readings.Get(column.Name); reading.Role == dataset.Automatic && slices.Contains(p.Data.Grid.Names, column.Name) {
		reading.Role = column.Role
		p.Readings = p.Readings.With(column.Name, reading)
	}
	return p
}

func (a *App) editGrid(change func(*project.Grid) (*project.Grid, error)) error {
	p, ok := a.asTyped()
	if !ok {
		return nil
	}
	grid, err := change(p.Data.Grid)
	if err == nil {
		p = withTypedStatesSettled(p, a.now.Overview.Result, grid.Names)
		p.Data = &project.Source{Name: p.Data.Name, Grid: grid, Declared: p.Data.Declared, Renames: p.Data.Renames}
		a.edit(p.WithColumns(grid.Names))
	}
	return err
}

// SetCell replaces the text of a cell.
func (a *App) SetCell(row, column int, text string) error {
	if grid := a.now.EditableGrid(); grid != nil && row < len(grid.Rows) && column < len(grid.Names) && grid.Rows[row][column] == text {
		return nil // which must not end EM
	}
	return a.editGrid(func(g *project.Grid) (*project.Grid, error) { return g.SetCells(row, column, [][]string{{text}}) })
}

// PasteCells spreads a block copied from a spreadsheet from this cell on. Pasted
// on the header, or with the header on it, the block replaces the data.
func (a *App) PasteCells(row, column int, text string) bool {
	lines := strings.Split(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
	var block [][]string
	for _, line := range lines {
		block = append(block, strings.Split(line, "\t"))
	}
	if len(block) == 1 && len(block[0]) == 1 {
		return false
	}
	a.DiscardDraft()
	if grid := a.now.EditableGrid(); row < 0 || grid == nil || slices.EqualFunc(block[0], grid.Names, strings.EqualFold) {
		return a.Paste(text, false)
	}
	a.report(a.editGrid(func(g *project.Grid) (*project.Grid, error) { return g.SetCells(row, column, block) }))
	return true
}

// AddRow appends an empty row.
func (a *App) AddRow() {
	a.report(a.editGrid(func(g *project.Grid) (*project.Grid, error) {
		a.host.Reveal(GridEnd)
		a.host.Focus(CellField(len(g.Rows), 0))
		return g.SetCells(len(g.Rows), 0, [][]string{{""}})
	}))
}

// StartRow moves the focus to the first cell of a row.
func (a *App) StartRow(row int) {
	if a.CommitDraft() {
		a.now.Windows.Data.Left = 0 // in a wide grid, that cell may not be rendered
		a.host.Focus(CellField(row, 0))
	}
}

// GridEnd is the id of the bottom of the data grid.
const GridEnd = "grid-end"

// RemoveRow deletes a row.
func (a *App) RemoveRow(row int) {
	a.report(a.editGrid(func(g *project.Grid) (*project.Grid, error) { return g.RemoveRow(row), nil }))
}

// AddColumn appends an empty column.
func (a *App) AddColumn() {
	a.report(a.editGrid(func(g *project.Grid) (*project.Grid, error) {
		a.host.Focus(CellField(-1, len(g.Names)))
		return g.SetCells(0, len(g.Names), [][]string{{""}})
	}))
}

// RemoveColumn deletes a column.
func (a *App) RemoveColumn(name string) {
	a.report(a.editGrid(func(g *project.Grid) (*project.Grid, error) { return g.RemoveColumn(name) }))
}

// RenameColumn renames a column, which changes no number.
func (a *App) RenameColumn(column int, name string) error {
	p, ok := a.asTyped()
	if !ok || column >= len(p.Data.Grid.Names) || bayes.Clean(name) == p.Data.Grid.Names[column] {
		return nil
	}
	data, old := a.now.data(), p.Data.Grid.Names[column]
	// The class and a column's role are guessed partly by name, and must not be guessed anew.
	if model.NamesClass(old) || model.NamesClass(name) {
		p.Class = cmp.Or(p.Class, data.Class)
	}
	if info := data.Column(old); info != nil && info.IsVariable() && old != p.Class && dataset.NameSuggestsRole(name) {
		p = withRoleSettled(p, info)
	}
	p.EM = a.namedEM()
	renamed, err := p.RenameColumn(column, name)
	if err != nil {
		return err
	}
	if !slices.Equal(p.Network.MatchColumns(p.Data.Grid.Names), renamed.Network.MatchColumns(renamed.Data.Grid.Names)) {
		a.edit(renamed) // a node has found its column by the new name
		return nil
	}
	renamed.Assignment = Kinds.Follow(a.now.Project, renamed)
	a.record("", renamed)
	a.now.followColumn(old, renamed.Data.Grid.Names[column])
	return nil
}
