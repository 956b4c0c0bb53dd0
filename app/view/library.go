package view

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/state"
)

// library opens files, and lists the projects that this browser holds.
type library struct {
	form
	*state.Library
	Doomed  string
	Solving bool
}

func (p library) Render() g.Node {
	return div("stack", aria("busy", p.Library == nil),
		div("row",
			button("button primary", "Choose a file", p.Do.ChooseAnyFile),
			button("button", "New project", p.Do.NewProject),
			button("button", "Download this project", p.Do.DownloadProject),
		),
		paragraph("muted small", "A project file, a network (BIF, XMLBIF, Hugin NET, GeNIe XDSL) or data (CSV, ARFF, Excel). You can also drop one on the page."),
		g.If(p.Solving, h.P(h.Class("muted small"), g.Text("Are you the instructor? This copy is enough to grade from. "),
			button("link", "Choose hand-ins to grade", p.Do.ChooseHandIns))),
		g.Iff(p.Library != nil, func() g.Node {
			return h.Section(h.Class("stack tight"), h.H3(g.Text("Saved in this browser")),
				g.If(len(p.Records) == 0, paragraph("muted", "Nothing yet. Every edit that you make is saved here, with its data.")),
				h.Ul(h.Class("projects"), g.Map(p.Records, p.record)))
		}),
	)
}

func (p library) record(r state.Record) g.Node {
	action := func(label string, act func(id string)) g.Node {
		return button("button small", label, func() { act(r.ID) },
			h.ID(strings.ReplaceAll(label, " ", "-")+"-"+r.ID), h.Aria("label", label+" "+r.Title))
	}
	actions := g.Group{action("Resume", p.Do.OpenProject), action("Duplicate", p.Do.DuplicateProject), action("Delete", p.Do.Doom)}
	if p.Doomed == r.ID {
		actions = g.Group{span("problem", "This cannot be undone."), action("Delete for good", p.Do.DeleteProject), action("Keep", func(string) { p.Do.Doom("") })}
	}
	return h.Li(h.Class("row"),
		div("grow",
			p.input(field{ID: "project-" + r.ID, Label: "Rename " + r.Title, Value: r.Title, Commit: func(title string) error { return p.Do.RenameProject(r.ID, title) }},
				h.Title("Click to rename")),
			g.If(r.Updated == "", paragraph("problem small", "Not saved. It lasts until this tab closes.")),
			paragraph("muted small", r.Description()+when(r.ID == p.Current, " · open now")),
		),
		actions,
	)
}
