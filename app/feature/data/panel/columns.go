package panel

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/model"
	"bayespad/app/ui"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// columnsView shows how each column is read, and lets the user overrule that.
type columnsView struct {
	Data     *model.DataInfo
	Page     worker.Span
	Editable bool
	Bins     binEditor
	Do       *Panel
}

func (p columnsView) Render() g.Node {
	return h.Section(h.Class("stack tight"),
		h.H2(g.Text("How each column is read")),
		h.Ul(h.Class("columns"), ui.Across(p.Page, len(p.Data.Columns), p.column)),
		ui.Pager("columns", p.Page, len(p.Data.Columns), p.Do.Nav.Turner(columnList)),
	)
}

func (p columnsView) column(c int) g.Node {
	column := p.Data.Columns[c]
	name, states := column.Name, column.States
	return h.Li(
		ui.Div("heading",
			h.H3(g.Text(name)),
			g.If(column.Missing > 0, ui.Span("tag", phrase.Number(column.Missing)+" missing")),
			g.If(column.Node == 0 && column.IsVariable(),
				ui.Button("link", "Add its node", func() { p.Do.AddColumnNode(name) }, h.Aria("label", "Add its node: "+name)),
			),
			ui.Choice(
				"Reading of "+name,
				string(column.Role),
				roleOptions,
				func(role string) { p.Do.SetRole(name, dataset.Role(role)) },
				h.Class("end"),
			),
			g.If(p.Editable, ui.IconButton("×", "Delete the column "+name, func() { p.Do.RemoveColumn(name) })),
		),
		g.If(len(states) > 0, ui.Div("chips",
			g.Map(states[:min(len(states), maxChips)], func(state string) g.Node { return ui.Span("tag", state) }),
			g.If(len(states) > maxChips, ui.Span("muted small", "and "+phrase.Number(len(states)-maxChips)+" more")),
		)),
		g.Map(column.Notes, func(note dataset.Note) g.Node {
			return h.P(h.Class("muted small"), g.Text(note.Text+" "),
				g.If(note.Remedy != "", ui.Button("link", note.Remedy, func() { p.Do.SetReading(name, note.Instead) })))
		}),
		g.If(column.Role == dataset.Numeric,
			ui.Button("link small",
				"Histogram and bins",
				func() { p.Do.ToggleBins(name) },
				h.Aria("label", "Histogram and bins of "+name),
				ui.Aria("expanded", p.Bins.Column == name),
			),
		),
		g.If(column.Role == dataset.Numeric && p.Bins.Column == name, ui.Child("bins", p.Bins)),
	)
}

var roleOptions = []ui.Option{
	{
		Value: string(dataset.Categories),
		Label: "Categories",
	},
	{Value: string(dataset.Numeric), Label: "Numbers, in bins"},
	{Value: string(dataset.Count), Label: "Count of the row"},
	{
		Value: string(dataset.Identifier),
		Label: "Identifier",
	},
	{Value: string(dataset.Text), Label: "Text"},
	{Value: string(dataset.Ignored), Label: "Left out"},
}

// maxChips keeps a column of hundreds of states to a few lines.
const maxChips = 12

// SetReading overrides the decisions about a column.
func (p *Panel) SetReading(column string, reading dataset.Reading) {
	doc := p.Project
	if reading.Role == dataset.Count { // only one column can hold the counts
		for name, other := range doc.Readings.All() {
			if other.Role == dataset.Count {
				other.Role = dataset.Automatic
				doc.Readings = doc.Readings.With(name, other)
			}
		}
	}
	if column == doc.Class && reading.Role != dataset.Automatic && reading.Role != dataset.Categories {
		doc.Class = ""
	}
	doc.Readings = doc.Readings.With(column, reading)
	p.Edit(doc)
}

// SetRole says what a column is used as.
func (p *Panel) SetRole(column string, role dataset.Role) {
	reading := p.Project.Readings.Get(column)
	reading.Role = role
	p.SetReading(column, reading)
}
