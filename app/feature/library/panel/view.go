package panel

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/device"
	"bayespad/app/mode"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

func (p *Panel) view() g.Node {
	isPractice := p.May(mode.Answer) && !p.Project.Assignment.Graded
	return ui.Child("library", view{Form: widget.FormOf(p.Draft, p.Page), Library: p.Library, Doomed: p.Doomed, IsPractice: isPractice, Do: p})
}

// view opens files, and lists the projects that this browser holds.
type view struct {
	widget.Form
	*Library
	Doomed string
	// IsPractice holds in a students' copy whose keys are no secret.
	IsPractice bool
	Do         *Panel
}

func (p view) Render() g.Node {
	return ui.Div("stack", ui.Aria("busy", p.Library == nil),
		ui.Div("row",
			ui.Button("button primary", "Choose a file", func() { p.Do.Opener.Choose("") }),
			ui.Button("button", "New project", p.Do.Opener.NewProject),
			ui.Button("button", "Download this project", p.Do.Downloads.Project),
		),
		ui.Paragraph("muted small", "A project file, a network (BIF, XMLBIF, Hugin NET, "+
			"GeNIe XDSL, Netica DNE, DOT, dagitty) or data (CSV, ARFF, Excel), also in a .gz or .zip. You can also drop one on the page."),
		g.If(p.IsPractice, h.P(h.Class("muted small"), g.Text("Are you the instructor? This copy is enough to grade from. "),
			ui.Button("link", "Choose hand-ins to grade", p.Page.To.Grading.ChooseHandIns))),
		g.Iff(p.Library != nil, func() g.Node {
			heading := ui.Either(p.Do.Saver.IsFleeting(), "Kept only for this visit", "Saved in this browser")
			return h.Section(h.Class("stack tight"), h.H3(g.Text(heading)),
				g.If(len(p.Records) == 0, ui.Paragraph("muted", "Nothing yet. Every edit that you make is saved here, with its data.")),
				h.Ul(h.Class("projects"), g.Map(p.Records, p.record)))
		}),
	)
}

func (p view) record(r device.Record) g.Node {
	action := func(label string, act func(id string), more ...g.Node) g.Node {
		return ui.Button("button small", label, func() { act(r.ID) },
			h.ID(strings.ReplaceAll(label, " ", "-")+"-"+r.ID), h.Aria("label", label+" "+r.Title), g.Group(more))
	}
	actions := g.Group{
		action("Resume", p.Do.OpenProject),
		action("Duplicate", p.Do.DuplicateProject),
		action("Download", p.Do.Downloads.Saved),
		action("Delete", p.Do.Doom, ui.Once()),
	}
	if p.Doomed == r.ID {
		actions = g.Group{
			ui.Span("problem", "This cannot be undone."),
			action("Delete for good", p.Do.DeleteProject, ui.Once()),
			action("Keep", func(string) { p.Do.Doom("") }),
		}
	}
	return h.Li(h.Class("row"),
		ui.Div("grow",
			p.Input(
				widget.Field{
					ID:     "project-" + r.ID,
					Label:  "Rename " + r.Title,
					Value:  r.Title,
					Commit: func(title string) error { return p.Do.RenameProject(r.ID, title) },
				},
				h.Title("Click to rename"),
			),
			g.If(r.Updated == "", ui.Paragraph("problem small", "Not saved. It lasts until this tab closes.")),
			ui.Paragraph("muted small", r.Description()+ui.When(r.ID == p.Current, " · open now")),
		),
		actions,
	)
}
