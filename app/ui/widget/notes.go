package widget

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/ui"
)

// TitleAndNotes has the text boxes for a project's title and notes.
func TitleAndNotes(p project.Project, do *page.Page) g.Node {
	return g.Group{
		ui.Captioned("Title", ui.LiveInput("Title", p.Title, do.SetTitle, h.Placeholder("Untitled"))),
		ui.Captioned("Notes", ui.LiveArea("Notes", p.Notes, do.SetNotes, h.Rows("4"))),
	}
}

// AuthorsNotes sets plain text as paragraphs. One may start with "Try:" or "Credit:".
func AuthorsNotes(text string) g.Node {
	return g.Map(strings.Split(text, "\n\n"), func(text string) g.Node {
		if rest, isTask := strings.CutPrefix(text, "Try:"); isTask {
			return h.P(h.Strong(g.Text("Try:")), g.Text(rest))
		}
		return ui.Paragraph(ui.When(strings.HasPrefix(text, "Credit:"), "muted small"), text)
	})
}
