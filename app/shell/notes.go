package shell

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/mode"
	"bayespad/app/page"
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

// notes is what the project's author has written, at the top of every tab. Folded, they take one line.
func (s *Shell) notes() g.Node {
	notes := strings.TrimSpace(s.To.Assignment.WithValues(s.Project.Notes))
	if notes == "" || s.May(mode.Answer) && s.Tab == page.DataTab { // a student has them above the questions, and the rows need the room
		return nil
	}
	if !s.NotesOpen {
		notes, _, _ = strings.Cut(notes, "\n")
	}
	toggle := func() { s.NotesOpen = !s.NotesOpen }
	return h.Section(ui.Class("about", ui.When(!s.NotesOpen, "folded")), h.Aria("label", "The author's notes"),
		ui.Div("", g.If(s.NotesOpen, h.H2(g.Text(s.Project.Name()))), widget.AuthorsNotes(notes)),
		ui.Button("link", ui.Either(s.NotesOpen, "Hide the notes", "Show the notes"), toggle, ui.Aria("expanded", s.NotesOpen)),
	)
}
