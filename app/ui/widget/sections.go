package widget

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/session"
	"bayespad/app/ui"
)

// Answered shows the engine's answer, or its problem. It is busy while a newer one is due.
func Answered[R any](answer session.Answer[R], show func(*R) g.Node) g.Node {
	return ui.Div("stack", ui.Aria("busy", answer.Stale),
		g.If(answer.Problem != "", ui.Callout("error", answer.Problem)),
		g.Iff(answer.Result != nil, func() g.Node { return show(answer.Result) }))
}

// Sections switches between the parts of the open tab: its first, its own others, and those that features have added.
func Sections(open session.Section, do *page.Page, first string, own ...session.Section) g.Node {
	tab := do.Tab
	all := slices.Concat([]session.Section{""}, own, do.SectionsOf(tab))
	return ui.Div("sections", h.Role("group"), h.Aria("label", "Parts of "+string(tab)),
		g.Map(all, func(section session.Section) g.Node {
			show := func() { do.Nav.ShowSection(tab, section) }
			return ui.Button("", cmp.Or(string(section), first), show, ui.Aria("pressed", section == open))
		}))
}
