package widget

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/ui"
)

// leadWidth has room for a row number of eight digits.
const leadWidth = 72

// fewColumns are all rendered at once, so on a phone each can be as narrow as its text.
const fewColumns = 12

// Grid is a table of any size, of which only the part in view is rendered.
// Empty cells on each side stand in for the rest. They take their sizes from
// attributes, since the security policy forbids inline styles.
type Grid struct {
	Label         string
	Rows, Columns int
	Scroll        Scroll
	OnScroll      func(Scroll)
	Head          func(column int) g.Node
	Cell          func(row, column int) g.Node
	Lead          func(row int) g.Node // what heads a row
	RowClass      func(row int) string // optional
}

// Render draws the rows and columns in view, with gaps in place of the rest.
func (t Grid) Render() g.Node {
	rows := t.Scroll.Rows(t.Rows)
	columns := t.Scroll.Columns(t.Columns)
	pixels := func(name string, n int) g.Node { return g.Attr(name, strconv.Itoa(n)) }
	line := func(lead g.Node, cell func(column int) g.Node) g.Node {
		gap := h.Td(h.Class("gap"), ui.Aria("hidden", true))
		return g.Group{lead, g.If(columns.Before > 0, gap), ui.Across(columns.Span, t.Columns, cell), g.If(columns.After > 0, gap)}
	}
	gapRow := func(height int) g.Node {
		return h.Tr(h.Class("gap"), ui.Aria("hidden", true), h.Td(pixels("height", height)))
	}
	return ui.Div("grid"+ui.When(t.Columns <= fewColumns, " few-columns"), h.Role("group"), h.Aria("label", t.Label), h.TabIndex("0"),
		ui.OnScroll(func(b ui.Box) { t.OnScroll(Scroll(b)) }),
		h.Table(pixels("width", leadWidth+t.Columns*ColumnWidth), pixels("aria-rowcount", t.Rows+1),
			h.ColGroup(
				h.Col(pixels("width", leadWidth)),
				g.If(columns.Before > 0, h.Col(pixels("width", columns.Before))),
				h.Col(pixels("span", max(columns.Count, 1)), pixels("width", ColumnWidth)),
				g.If(columns.After > 0, h.Col(pixels("width", columns.After))),
			),
			h.THead(h.Tr(pixels("aria-rowindex", 1), line(ui.ColumnHead("lead", "row"), t.Head))),
			h.TBody(
				gapRow(rows.Before),
				ui.Across(rows.Span, t.Rows, func(row int) g.Node {
					return h.Tr(
						h.ID("row-"+strconv.Itoa(row)),
						pixels("aria-rowindex", row+2),
						g.Iff(t.RowClass != nil, func() g.Node { return ui.Class(t.RowClass(row)) }),
						line(h.Th(h.Scope("row"), h.Class("lead"), t.Lead(row)), func(column int) g.Node { return t.Cell(row, column) }),
					)
				}),
				gapRow(rows.After),
			),
		),
	)
}
