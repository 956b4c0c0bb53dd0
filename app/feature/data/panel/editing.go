package panel

import (
	"cmp"
	"slices"
	"strconv"

	"bayespad/app/mode"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/project/datafile"
	"bayespad/app/project/workspace"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// CellField is the id of the text box of a cell. Row -1 is the header.
func CellField(row, column int) string {
	return "cell-" + strconv.Itoa(row+1) + "-" + strconv.Itoa(column)
}

// TypeData starts an empty table, with a column for each node.
func (p *Panel) TypeData() {
	const blankRows = 4
	names := []string{"X1", "X2"}
	if nodes := p.Graph.Network().Nodes; len(nodes) > 0 && len(nodes)*blankRows <= datafile.MaxGridCells {
		names = nil
		for _, node := range nodes {
			names = append(names, node.Name)
		}
	}
	blank := &datafile.File{Name: "Typed data", Grid: datafile.BlankGrid(names, blankRows)}
	p.Edit(p.Project.With(p.Project.WithData(blank)))
	p.Nav.ShowTab(page.DataTab)
	p.WithFreshOverview(func(*model.Overview) { p.Host.Focus(CellField(0, 0)) })
}

// EditableGrid is the data's cells, or nil where there are too many to edit.
func (p *Panel) EditableGrid() *datafile.Grid {
	source := p.Project.Data
	if !p.May(mode.Edit) || p.isFiltered() {
		return nil
	}
	if source != nil && source.Grid != nil {
		return source.Grid
	}
	if asked, ok := p.Cells.Request.(model.Read); ok && asked.Source == source && p.Cells.Result != nil && p.Cells.Result.Whole {
		return &p.Cells.Result.Grid
	}
	return nil
}

// asTyped returns the workspace with its data as cells that can be edited.
func (p *Panel) asTyped() (doc workspace.Workspace, ok bool) {
	doc, grid := p.Project.Workspace, p.EditableGrid()
	if grid == nil || p.Data() == nil {
		return doc, false
	}
	if file := doc.Data; file.Grid == nil {
		cells := p.Cells.Result
		doc.Data = &datafile.File{Name: file.Name, Grid: grid, Declared: cells.Declared, Guesses: cells.Guesses, Renames: file.Renames}
	}
	// A half-typed row must not take away the bins that the user chose.
	for _, column := range p.Data().Columns {
		reading := doc.Readings.Get(column.Name)
		hasOwnBins := column.Role == dataset.Numeric && (reading.Cuts != "" || reading.Bins > 0 || reading.EqualWidth)
		if hasOwnBins && slices.Contains(grid.Names, column.Name) {
			doc.Model = doc.WithReadings([]string{column.Name}, func(r *dataset.Reading) { r.Role = dataset.Numeric })
		}
	}
	return doc, true
}

func (p *Panel) editGrid(change func(*datafile.Grid) (*datafile.Grid, error)) error {
	return p.editGridAndNames(0, nil, change)
}

// editGridAndNames also renames the columns from one on, in the same step. A blank name leaves a column's own.
func (p *Panel) editGridAndNames(from int, names []string, change func(*datafile.Grid) (*datafile.Grid, error)) error {
	doc, ok := p.asTyped()
	if !ok {
		return nil
	}
	grid, err := change(doc.Data.Grid)
	if err != nil {
		return err
	}
	doc = model.WithTypedStatesSettled(doc, p.Overview.Result, grid.Names)
	doc.Data = doc.Data.WithGrid(grid)
	doc = doc.WithColumns(grid.Names)
	for i, name := range names {
		doc, err = doc.RenameColumn(from+i, cmp.Or(bayes.Clean(name), grid.Names[from+i]))
		if err != nil {
			return err
		}
	}
	p.Edit(p.Project.With(doc))
	for c := from; c < from+len(names); c++ {
		p.followColumn(grid.Names[c], doc.Data.Grid.Names[c])
	}
	return nil
}

// SetCell replaces the text of a cell.
func (p *Panel) SetCell(row, column int, text string) error {
	if grid := p.EditableGrid(); grid != nil && row < len(grid.Rows) && column < len(grid.Names) && grid.Rows[row][column] == text {
		return nil // which must not end EM
	}
	return p.editGrid(func(g *datafile.Grid) (*datafile.Grid, error) { return g.SetCells(row, column, [][]string{{text}}) })
}

// AddRow appends an empty row.
func (p *Panel) AddRow() {
	p.Report(p.editGrid(func(g *datafile.Grid) (*datafile.Grid, error) {
		p.focusCell(len(g.Rows), 0)
		return g.SetCells(len(g.Rows), 0, [][]string{{""}})
	}))
}

// StartRow moves the focus to the first cell of a row.
func (p *Panel) StartRow(row int) {
	if p.Form.Commit() {
		p.focusCell(row, 0)
	}
}

// focusCell has a cell rendered, however far out of view it is. The browser scrolls to it as it takes the focus.
func (p *Panel) focusCell(row, column int) {
	p.Scroll = p.Scroll.Including(row, column)
	p.Host.Focus(CellField(row, column))
}

// RemoveRow deletes a row.
func (p *Panel) RemoveRow(row int) {
	p.Report(p.editGrid(func(g *datafile.Grid) (*datafile.Grid, error) { return g.RemoveRow(row), nil }))
}

// AddColumn appends an empty column.
func (p *Panel) AddColumn() {
	p.Report(p.editGrid(func(g *datafile.Grid) (*datafile.Grid, error) {
		p.focusCell(-1, len(g.Names))
		return g.SetCells(0, len(g.Names), [][]string{{""}})
	}))
}

// RemoveColumn deletes a column.
func (p *Panel) RemoveColumn(name string) {
	p.Report(p.editGrid(func(g *datafile.Grid) (*datafile.Grid, error) { return g.RemoveColumn(name) }))
}

// RenameColumn renames a column, which changes no number.
func (p *Panel) RenameColumn(column int, name string) error {
	doc, ok := p.asTyped()
	if !ok || column >= len(doc.Data.Grid.Names) || bayes.Clean(name) == doc.Data.Grid.Names[column] {
		return nil
	}
	old := doc.Data.Grid.Names[column]
	renamed, err := doc.RenameColumn(column, name)
	if err != nil {
		return err
	}
	if !slices.Equal(doc.Network.MatchColumns(doc.Data.Grid.Names), renamed.Network.MatchColumns(renamed.Data.Grid.Names)) {
		p.Edit(p.Project.With(renamed)) // a node has found its column by the new name
		return nil
	}
	p.Relabel(p.Project.With(renamed))
	p.followColumn(old, renamed.Data.Grid.Names[column])
	return nil
}
