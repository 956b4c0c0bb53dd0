package view

import (
	"html"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

type shareView struct {
	state.State
	Do *state.App
}

func (p shareView) Render() g.Node {
	choices, link := p.Sharing, p.Link(false)
	return div("stack", aria("busy", p.Packed.Stale),
		div("stack tight",
			copyable(p.State, p.Do, copying{Label: "Link", Action: "Copy", Text: link, Classes: "button primary"}),
			p.length(link),
			g.If(p.Packed.Problem != "", callout("error", p.Packed.Problem)),
			g.Iff(p.Packed.Result != nil && p.Packed.Result.Handout != nil && p.Packed.Result.Handout.Faulty != nil, func() g.Node {
				return callout("warning", "Bayespad cannot work out question "+phrase.List(p.Packed.Result.Handout.Faulty)+". Mend it first, or you must mark it yourself.")
			}),
			g.If(p.IsLocalFile(), callout("warning", "This page is a file on your computer, so a link to it works only here. Give the address of a public Bayespad to build the link on.",
				liveInput("Public address", choices.Public, func(site string) { choices.Public = site; p.Do.SetSharing(choices) },
					h.Placeholder("https://example.edu/bayespad/"), g.Attr("size", "40")))),
		),
		div("callout", h.H3(g.Text("What travels")), h.P(g.Text(p.whatTravels())),
			g.If(p.SharesRows(),
				checkbox("Include my data rows", choices.Rows, func(rows bool) { choices.Rows = rows; p.Do.SetSharing(choices) }))),
		div("stack tight", titleAndNotes(p.Project, p.Do)),
		div("stack tight",
			div("row",
				checkbox("Embed it in a course page", choices.Embed, func(embed bool) { choices.Embed = embed; p.Do.SetSharing(choices) }),
				button("button end", "Download as a project file", p.Do.DownloadShared)),
			g.If(choices.Embed,
				copyable(p.State, p.Do, copying{Label: "Snippet", Action: "Copy the snippet", Text: p.snippet(), Classes: "button"})),
		),
	)
}

func (p shareView) length(link string) g.Node {
	switch {
	case p.AwaitsConsent():
		return paragraph("muted small", "There is no link until you include the rows.")
	case p.Packed.Stale || p.Packed.Problem != "":
		return paragraph("muted small", "…")
	case link == "":
		return callout("warning", "This project is too large for a link: browsers would not open it. Send the project file instead.",
			button("link", "Download the file", p.Do.DownloadShared))
	case len(link) > state.MaxMailLength:
		return callout("warning", "At "+phrase.Count(len(link), "character")+", this is too long for mail, which may cut it. Send the project file instead.",
			button("link", "Download the file", p.Do.DownloadShared))
	}
	return paragraph("muted small", phrase.Count(len(link), "character")+". The link holds the project itself, so no server sees it.")
}

func (p shareView) whatStudentsGet() string {
	text := "The students' copy: the questions, the network, the title and the notes, and no hand-ins. " +
		"Your copy keeps this edition, so you can go on editing and still grade it."
	switch {
	case p.SharesRows():
		return text + " An assignment needs its data, so every row and column of " + p.Project.Data.Name + " must travel: anyone who gets the link can read them."
	case p.Project.Assignment.SampleRows > 0:
		return text + " The tables travel, for the samples to be drawn from. No rows do."
	}
	return text
}

func (p shareView) whatTravels() string {
	if p.Project.Assignment != nil {
		return p.whatStudentsGet()
	}
	text, data, test := "The graph, the tables, the settings, the title and the notes.", p.Project.Data, p.Project.Test
	var private []string
	if data.Private() {
		private = append(private, data.Name)
	} else if data != nil {
		text += " The example's data travels by its name."
	}
	if test.Private() {
		private = append(private, test.Name)
	}
	switch {
	case private == nil:
		return text
	case p.Sharing.Rows:
		return text + " So does every row and column of " + phrase.List(private) + ": anyone who gets the link can read them."
	}
	return text + " The rows of " + phrase.List(private) + " stay on this device." +
		when(data.Private(), " The tables hold the names of the nodes' states, and how many rows fell in each cell.")
}

func (p shareView) snippet() string {
	link := p.Link(true)
	return when(link != "", `<iframe src="`+html.EscapeString(link)+`" title="`+html.EscapeString(state.TitleOf(p.Project))+
		`" width="100%" height="620" allow="clipboard-write"></iframe>`)
}
