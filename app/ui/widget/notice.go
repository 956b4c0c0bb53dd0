package widget

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// Notice draws a notice with its buttons.
func Notice(notice *session.Notice, do *page.Page) g.Node {
	return ui.Div("notice "+ui.When(notice.IsError, "error"), g.If(notice.IsError, h.Role("alert")),
		h.P(g.Text(notice.Message())),
		g.If(notice.Action != "", ui.Button("link", notice.Action, notice.Act)),
		g.If(notice.Loss != "", ui.Button("link", "Undo", do.Undo)),
		ui.IconButton("×", "Dismiss", do.Dismiss),
	)
}

// FirstRowsNote says so where only the first rows are learned from.
func FirstRowsNote(rows int, do *page.Page) g.Node {
	return g.If(rows > 0, h.P(h.Class("muted"),
		ui.Span("tag warning", "Only the first "+phrase.Count(rows, "row")),
		g.Text(" "),
		ui.Button("link", "Use all the rows", func() { do.SetFirstRows(dataset.MaxRows) })))
}
