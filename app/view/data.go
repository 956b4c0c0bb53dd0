package view

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/explain"
	"bayespad/app/feature/data"
	"bayespad/app/model"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

type dataTab struct {
	form
	project.Model
	Overview  state.Answer[model.Overview]
	Cells     state.Answer[model.Cells]
	Editable  *project.Grid
	Windows   state.Windows
	Highlight *explain.Conditions
	Marks     state.Answer[data.Marks]
	Binned    string // the column whose bins are open
	Histogram state.Answer[plot.Plot]
	Fixed     bool // by an assignment
}

func (p dataTab) Render() g.Node {
	switch {
	case p.Data == nil:
		return div("", emptyPanel("Data fills the tables",
			"Use a CSV file with a column for each variable and the names in its first line. You can also drop one on the page, or paste cells from a spreadsheet.",
			chooseFileButton(p.Do, "button primary"), button("button", "Type a table", p.Do.TypeData), exampleButton(p.Do, "tennis", "See it for the tennis days")))
	case p.Overview.Problem != "":
		return div("", callout("error", p.Overview.Problem))
	case p.Overview.Result == nil || p.Overview.Result.Data == nil:
		return div("", aria("busy", true))
	}
	data := p.Overview.Result.Data
	rows := ui.Child("data-grid", dataGrid{p.within("cell-"), data, p.Cells.Result, p.Editable, p.Windows.Data, p.Marks.Result, p.FirstRows, p.Fixed})
	download := button("link end", "Download as CSV", p.Do.DownloadRows)
	if p.Fixed {
		return div("stack", div("heading", h.H2(g.Text(p.Data.Name)), download), rows, notes(data.AllNotes(true)))
	}
	return div("stack", aria("busy", p.Overview.Stale),
		div("heading spaced", h.H2(g.Text(p.Data.Name)), download, button("link", "Remove the data", p.Do.RemoveData)),
		g.If(p.Data.File != "", h.P(h.Class("muted format"), g.Text(formatSummary(data)+" "), button("link", "Change", p.Do.ChangeFormat, h.Aria("label", "Change how the file is read")))),
		g.If(data.Problem != "", callout("error", phrase.Sentence(data.Problem))),
		notes(data.Notes),
		g.If(p.Highlight != nil && p.Marks.Problem == "", answered(p.Marks, p.highlight)),
		rows,
		g.If(p.Editable != nil, div("row", button("button small", "Add a row", p.Do.AddRow), button("button small", "Add a column", p.Do.AddColumn))),
		g.If(p.Editable == nil && p.Cells.Result != nil, paragraph("muted small", "Tables of up to "+phrase.Count(project.MaxGridCells, "cell")+" can be edited here.")),
		ui.Child("columns", columnList{data, p.Windows.Page(state.ColumnList, len(data.Columns)), p.Editable != nil,
			binEditor{p.within("bins-"), p.Binned, p.Readings.Get(p.Binned), p.Histogram}, p.Do}),
	)
}

func (p dataTab) highlight(marks *data.Marks) g.Node {
	pairs := p.Highlight.Pairs()
	last := len(pairs) - 1
	text := "The cell's row counted ○ " + phrase.Count(marks.Total, "row") + when(last > 0, " with "+phrase.Joined(pairs[:last])) +
		". Of those, ● " + phrase.Number(marks.Hits) + either(marks.Hits == 1, " has ", " have ") + pairs[last]
	var rows []string
	for _, row := range marks.FirstHits {
		rows = append(rows, phrase.Number(row+1))
	}
	return callout("", text+when(rows != nil, either(float64(len(rows)) < marks.Hits, ", starting with row ", ": row ")+phrase.Joined(rows))+".",
		div("row spaced", button("link", "Back to the tables", func() { p.Do.ShowTab(state.TablesTab) }), button("link", "Stop highlighting", func() { p.Do.ShowRows(nil) })))
}

type dataGrid struct {
	form
	Data      *model.DataInfo
	Cells     *model.Cells
	Editable  *project.Grid
	Scroll    state.Scroll
	Marks     *data.Marks
	FirstRows int
	Fixed     bool
}

func (p dataGrid) Render() g.Node {
	t := grid{Label: "Rows of the data", Rows: p.Data.Rows, Columns: len(p.Data.Columns), Scroll: p.Scroll, OnScroll: p.Do.ScrollData, Head: p.head, Cell: p.cell}
	if t.RowClass, t.Lead = p.rowClass, p.lead; p.Editable != nil {
		t.Rows, t.Columns = len(p.Editable.Rows), len(p.Editable.Names)
	}
	return t.render()
}

func (p dataGrid) lead(row int) g.Node {
	if p.Fixed {
		return g.Text(phrase.Number(row + 1))
	}
	return g.Group{
		g.If(p.Editable != nil, iconButton("×", "Delete row "+strconv.Itoa(row+1), func() { p.Do.RemoveRow(row) })),
		button("link", phrase.Number(row+1), func() { p.Do.WorkRow(row + 1) }, h.Title("Work the joint probability of this row")),
	}
}

func (p dataGrid) rowClass(row int) string {
	if p.Marks != nil {
		if hit, counted := p.Marks.InRow[row]; counted {
			return either(hit, "hit", "counted")
		}
	}
	return when(p.FirstRows > 0 && row >= p.FirstRows, "unread")
}

// column is the reading of a column, which may be one edit behind the cells.
func (p dataGrid) column(c int) *model.ColumnInfo {
	if c < len(p.Data.Columns) {
		return p.Data.Columns[c]
	}
	return &model.ColumnInfo{Role: dataset.Ignored}
}

func (p dataGrid) head(c int) g.Node {
	name := span("", p.column(c).Name)
	if p.Editable != nil {
		name = p.cellInput(-1, c, "Name of column "+strconv.Itoa(c+1), p.Editable.Names[c], func(name string) error { return p.Do.RenameColumn(c, name) })
	}
	return h.Th(h.Scope("col"), h.Title(p.column(c).Name), name, span("reading", readingOf(p.column(c))))
}

func (p dataGrid) cell(row, c int) g.Node {
	unused := class(when(!p.column(c).IsVariable() && p.column(c).Role != dataset.Count, "muted"))
	if p.Editable != nil {
		label := p.Editable.Names[c] + ", row " + strconv.Itoa(row+1)
		return h.Td(unused, p.cellInput(row, c, label, p.Editable.Rows[row][c], func(text string) error { return p.Do.SetCell(row, c, text) }))
	}
	text := ""
	if p.Cells != nil {
		text, _ = p.Cells.At(row, c)
	}
	return h.Td(unused, h.Span(g.If(len(text) > 12, h.Title(phrase.Shorten(text, 500))), g.Text(phrase.Shorten(text, 40))))
}

func (p dataGrid) cellInput(row, c int, label, value string, commit func(string) error) g.Node {
	cell := field{ID: state.CellField(row, c), Next: state.CellField(row+1, c), Label: label, Value: value, Commit: commit}
	// The next row starts with the button that deletes it, which the next keys must not press.
	if c == len(p.Editable.Names)-1 && row < len(p.Editable.Rows)-1 {
		cell.Tab = func() { p.Do.StartRow(row + 1) }
	}
	return p.input(cell, ui.OnPaste(func(text string, _ bool) bool { return p.Do.PasteCells(row, c, text) }))
}

func readingOf(column *model.ColumnInfo) string {
	switch column.Role {
	case dataset.Categories:
		return phrase.Count(len(column.States), "state")
	case dataset.Numeric:
		return phrase.Count(len(column.States), "bin")
	case dataset.Count:
		return "counts"
	case dataset.Identifier, dataset.Text:
		return string(column.Role)
	default:
		return "left out"
	}
}

// columnList shows how each column is read, and lets the user overrule that.
type columnList struct {
	Data     *model.DataInfo
	Page     worker.Span
	Editable bool
	Bins     binEditor
	Do       *state.App
}

func (p columnList) Render() g.Node {
	return h.Section(h.Class("stack tight"),
		h.H2(g.Text("How each column is read")),
		h.Ul(h.Class("columns"), across(p.Page, len(p.Data.Columns), p.column)),
		pager("columns", p.Page, len(p.Data.Columns), func(from int) { p.Do.TurnPage(state.ColumnList, from) }),
	)
}

var roleOptions = []option{
	{string(dataset.Categories), "Categories"}, {string(dataset.Numeric), "Numbers, in bins"}, {string(dataset.Count), "Count of the row"},
	{string(dataset.Identifier), "Identifier"}, {string(dataset.Text), "Text"}, {string(dataset.Ignored), "Left out"},
}

// maxChips keeps a column of hundreds of states to a few lines.
const maxChips = 12

func (p columnList) column(c int) g.Node {
	column := p.Data.Columns[c]
	name, states := column.Name, column.States
	return h.Li(
		div("heading",
			h.H3(g.Text(name)),
			g.If(column.Missing > 0, span("tag", phrase.Number(column.Missing)+" missing")),
			g.If(column.Node == 0 && column.IsVariable(), button("link", "Add its node", func() { p.Do.AddColumnNode(name) }, h.Aria("label", "Add its node: "+name))),
			choice("Reading of "+name, string(column.Role), roleOptions, func(role string) { p.Do.SetRole(name, dataset.Role(role)) }, h.Class("end")),
			g.If(p.Editable, iconButton("×", "Delete the column "+name, func() { p.Do.RemoveColumn(name) })),
		),
		g.If(len(states) > 0, div("chips",
			g.Map(states[:min(len(states), maxChips)], func(state string) g.Node { return span("tag", state) }),
			g.If(len(states) > maxChips, span("muted small", "and "+phrase.Number(len(states)-maxChips)+" more")),
		)),
		g.Map(column.Notes, func(note dataset.Note) g.Node {
			return h.P(h.Class("muted small"), g.Text(note.Text+" "),
				g.If(note.Remedy != "", button("link", note.Remedy, func() { p.Do.SetReading(name, note.Instead) })))
		}),
		g.If(column.Role == dataset.Numeric, button("link small", "Histogram and bins", func() {
			p.Do.ChangeBench(func(b *state.Bench) { b.Histogram = when(b.Histogram != name, name) })
		}, h.Aria("label", "Histogram and bins of "+name), aria("expanded", p.Bins.Column == name))),
		g.If(column.Role == dataset.Numeric && p.Bins.Column == name, ui.Child("bins", p.Bins)),
	)
}
