package view

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
)

// dialog is the window over the page. The glue opens it as a modal one.
type dialog struct {
	state.State
	Do *state.App
}

func (p dialog) Render() g.Node {
	return h.Dialog(h.Aria("label", string(p.Dialog)), ui.OnClose(p.Do.CloseDialog),
		div("heading", h.H2(g.Text(string(p.Dialog))), button("icon end", "×", p.Do.CloseDialog, h.Aria("label", "Close"))),
		g.Iff(p.Notice != nil, func() g.Node { return noticeView(p.Notice, p.Do) }),
		p.content(),
	)
}

func (p dialog) content() g.Node {
	switch p.Dialog {
	case state.ExamplesDialog:
		return ui.Child("gallery", gallery{p.Gallery, p.Do})
	case state.OpenDialog:
		return ui.Child("library", library{form: form{p.Draft, p.Do}, Library: p.Library, Doomed: p.Doomed, Solving: p.Solving()})
	case state.ShareDialog:
		return ui.Child("share", shareView(p))
	case state.HelpDialog:
		return ui.Child("help", help{p.Manual, p.HelpPage, p.Do})
	case state.ExportDialog:
		return exports(p.Do)
	case state.FormatDialog:
		return formatEditor(form{p.Draft, p.Do}, p.Rereading)
	case state.OutlineDialog:
		return outlineEditor(p.Outline, p.Do)
	default:
		return div("stack tight", titleAndNotes(p.Project, p.Do), paragraph("muted small", "The notes stand above the tables, for whoever opens the project."))
	}
}

func dialogButton(do *state.App, d state.Dialog, classes string) g.Node {
	return button(classes, string(d), func() { do.ShowDialog(d) }, h.Aria("haspopup", "dialog"))
}

func titleAndNotes(p project.Project, do *state.App) g.Node {
	return g.Group{
		captioned("Title", liveInput("Title", p.Title, do.SetTitle, h.Placeholder("Untitled"))),
		captioned("Notes", liveArea("Notes", p.Notes, do.SetNotes, h.Rows("4"))),
	}
}

// authorsNotes sets plain text as paragraphs. One may start with "Try:" or "Credit:".
func authorsNotes(text string) g.Node {
	return g.Map(strings.Split(text, "\n\n"), func(text string) g.Node {
		if rest, isTask := strings.CutPrefix(text, "Try:"); isTask {
			return h.P(h.Strong(g.Text("Try:")), g.Text(rest))
		}
		return paragraph(when(strings.HasPrefix(text, "Credit:"), "muted small"), text)
	})
}
