package view

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/diagram"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

func class(names ...string) g.Node {
	if joined := strings.Join(strings.Fields(strings.Join(names, " ")), " "); joined != "" {
		return h.Class(joined)
	}
	return nil
}

// when is a class name that applies under a condition.
func when(condition bool, name string) string {
	if condition {
		return name
	}
	return ""
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func div(classes string, children ...g.Node) g.Node { return h.Div(class(classes), g.Group(children)) }
func span(classes, text string) g.Node              { return h.Span(class(classes), g.Text(text)) }
func paragraph(classes, text string) g.Node         { return h.P(class(classes), g.Text(text)) }
func aria(name string, value bool) g.Node           { return h.Aria(name, strconv.FormatBool(value)) }
func number(x float64) string                       { return diagram.Number(x) }
func attr(name string, x float64) g.Node            { return g.Attr(name, number(x)) }

// each maps a list with its indices.
func each[T any](items []T, render func(int, T) g.Node) g.Node {
	nodes := make(g.Group, len(items))
	for i, item := range items {
		nodes[i] = render(i, item)
	}
	return nodes
}

// across renders the indices that a span covers in a list of this length.
func across(s worker.Span, length int, render func(int) g.Node) g.Node {
	var nodes g.Group
	for i, end := s.Within(length); i < end; i++ {
		nodes = append(nodes, render(i))
	}
	return nodes
}

func button(classes, label string, click func(), more ...g.Node) g.Node {
	return h.Button(h.Type("button"), class(classes), ui.OnClick(click), g.Group(more), g.Text(label))
}

// iconButton shows a sign, and has a name for those who cannot see it.
func iconButton(sign, label string, click func()) g.Node {
	return button("icon", sign, click, h.Aria("label", label), h.Title(label))
}

func commandButton(do *state.App, c *state.Command, enabled bool, classes string, more ...g.Node) g.Node {
	return button(classes, c.Label, func() { do.Run(c) }, g.If(!enabled, h.Disabled()), h.Title(hint(c)), g.Group(more))
}

func hint(c *state.Command) string {
	if len(c.Keys) == 0 {
		return c.Hint
	}
	return c.Hint + " (" + c.Keys[0] + ")"
}

// callout is a boxed message. kind is "", "warning" or "error".
func callout(kind, text string, actions ...g.Node) g.Node {
	return div("callout "+kind, g.If(kind == "error", h.Role("alert")), h.P(g.Text(text)), g.Group(actions))
}

// maxNotes keeps a file with a note on each of its columns from burying the results.
const maxNotes = 6

func notes(texts []string) g.Node {
	if len(texts) == 0 {
		return nil
	}
	return h.Ul(h.Class("notes"),
		g.Map(texts[:min(len(texts), maxNotes)], func(text string) g.Node { return h.Li(g.Text(text)) }),
		g.If(len(texts) > maxNotes, h.Li(g.Text("And "+phrase.Count(len(texts)-maxNotes, "more note")+"."))),
	)
}

// emptyPanel says what a panel is for, and how to fill it.
func emptyPanel(title, text string, actions ...g.Node) g.Node {
	return div("empty", h.H2(g.Text(title)), h.P(g.Text(text)), div("row centred", actions...))
}

// pager turns through a list that is longer than the span in view.
func pager(noun string, shown worker.Span, length int, turn func(from int)) g.Node {
	from, to := shown.Within(length)
	if to-from == length {
		return nil
	}
	step := func(label string, target int, possible bool) g.Node {
		return button("button small", label, func() { turn(target) }, h.Aria("label", label+" "+noun), g.If(!possible, h.Disabled()))
	}
	return div("pager",
		span("muted", phrase.Number(from+1)+"–"+phrase.Number(to)+" of "+phrase.Number(length)+" "+noun),
		step("Previous", max(from-shown.Count, 0), from > 0), step("Next", to, to < length),
	)
}

// bar shades a share of its cell. The security policy forbids style attributes, so it is SVG.
func bar(share float64) g.Node {
	return h.SVG(h.Class("bar"), h.Aria("hidden", "true"), g.El("rect", h.Width(number(100*min(share, 1))+"%"), h.Height("100%")))
}

// scrolling lets a wide table scroll sideways, by the keyboard too.
func scrolling(label string, table g.Node) g.Node {
	return div("scrolling", h.Role("group"), h.Aria("label", label), h.TabIndex("0"), table)
}

func columnHead(classes, text string) g.Node {
	return h.Th(h.Scope("col"), class(classes), g.Text(text))
}
func rowHead(classes, text string) g.Node { return h.Th(h.Scope("row"), class(classes), g.Text(text)) }

// equalColumns heads columns of one width, so that their bars can be compared.
func equalColumns(names []string) g.Node {
	width := g.If(len(names) <= 5, h.Width(number(72/float64(len(names)))+"%")) // more would overflow
	return g.Map(names, func(name string) g.Node { return h.Th(h.Scope("col"), width, h.Title(name), g.Text(name)) })
}

// numbers is a table of figures under a row of headings.
func numbers(label, classes string, head g.Node, rows ...g.Node) g.Node {
	return scrolling(label, h.Table(class("numbers", classes), h.THead(h.Tr(head)), h.TBody(rows...)))
}

func heads(texts ...string) g.Node {
	return g.Map(texts, func(text string) g.Node { return columnHead("", text) })
}

// termHeads is heads for our own words, which may be in the glossary.
func termHeads(words ...string) g.Node {
	return g.Map(words, func(word string) g.Node { return h.Th(h.Scope("col"), term(word)) })
}

// block is a titled part of a panel.
func block(title string, children ...g.Node) g.Node {
	return h.Section(h.Class("stack tight"), h.H2(g.Text(title)), g.Group(children))
}

// answered shows the engine's answer, or its problem. It is busy while a newer one is due.
func answered[R any](answer state.Answer[R], show func(*R) g.Node) g.Node {
	return div("stack", aria("busy", answer.Stale),
		g.If(answer.Problem != "", callout("error", answer.Problem)),
		g.Iff(answer.Result != nil, func() g.Node { return show(answer.Result) }))
}

// sections switches between the parts of the open tab.
func sections(s state.State, do *state.App, first string, others ...state.Section) g.Node {
	return div("sections", h.Role("group"), h.Aria("label", "Parts of "+string(s.Tab)),
		g.Map(append([]state.Section{""}, others...), func(section state.Section) g.Node {
			return button("", either(section == "", first, string(section)), func() { do.ShowSection(s.Tab, section) }, aria("pressed", section == s.Section()))
		}))
}

func exampleButton(do *state.App, name, label string) g.Node {
	return button("button", label, func() { do.OpenExample(name) })
}
