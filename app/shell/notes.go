package shell

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

const notesDialog session.Dialog = "Title and notes"

func (s *Shell) notesEditor() g.Node {
	return ui.Div("stack tight",
		widget.TitleAndNotes(s.Project, s.Page),
		ui.Paragraph("muted small", "The notes stand above the tables, for whoever opens the project."))
}

// notes is what the project's author has written, at the top of every tab.
func (s *Shell) notes() g.Node {
	if strings.TrimSpace(s.Project.Notes) == "" {
		return nil
	}
	toggle := func() { s.NotesHidden = !s.NotesHidden }
	return h.Section(h.Class("about"), h.Aria("label", "The author's notes"),
		ui.Div("heading",
			h.H2(g.Text(s.Project.Name())),
			ui.Button("link end", ui.Either(s.NotesHidden, "Show the notes", "Hide the notes"), toggle, ui.Aria("expanded", !s.NotesHidden))),
		g.If(!s.NotesHidden, widget.AuthorsNotes(s.Project.Notes)),
	)
}
