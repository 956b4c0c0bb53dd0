package panel

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/release"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

// view is the keys and the terms, or a chapter of the manual.
type view struct {
	State
	Do *Panel
}

func (p view) Render() g.Node {
	pages := []ui.Option{{Value: "", Label: "Keys and terms"}}
	content := g.Node(g.Group{keyList(p.Do.Commands), ui.TermList()})
	if p.Manual != nil {
		for _, page := range *p.Manual {
			pages = append(pages, ui.Option{Value: page.Name, Label: page.Title})
			if page.Name == p.Chapter {
				content = g.Raw(page.HTML) // our own
			}
		}
	}
	return ui.Div("stack tight",
		ui.Aria("busy", p.Manual == nil && p.Chapter != ""),
		ui.Div("sections", h.ID(HelpTop), h.Role("group"), h.Aria("label", "Manual"), g.Map(pages, func(page ui.Option) g.Node {
			return ui.Button("", page.Label, func() { p.Do.ShowHelp(page.Value) }, ui.Aria("pressed", page.Value == p.Chapter))
		})),
		g.If(p.Chapter == "", widget.LessonButtons(p.Do.Page)),
		h.Article(h.Class("manual"), ui.OnPick(p.Do.ShowHelp), content),
		ui.Paragraph("muted small", "This is "+release.Name+"."),
	)
}

func keyList(commands []*page.Command) g.Node {
	row := func(keys []string, text string) g.Node {
		return h.Tr(
			h.Th(h.Scope("row"), g.Map(keys, func(key string) g.Node { return g.Group{h.Kbd(g.Text(key)), g.Text(" ")} })),
			h.Td(g.Text(text)),
		)
	}
	return g.Group{
		ui.Paragraph("gestures", "By touch: press + Node for a node. Drag from the dot under it to another node for an arc. "+
			"Tap a node's name to select it, and a number to see where it comes from. Pinch to zoom."),
		h.H3(g.Text("Keys")),
		ui.Paragraph("muted", "These work while the focus is on the canvas. Undo, Redo and ? work anywhere."),
		h.Table(h.THead(h.Tr(ui.Heads("Key", "Does"))), h.TBody(
			row([]string{"Tab"}, "Go to the next node"), row([]string{"Enter"}, "Select the node; with Shift, add it to the selection"),
			row([]string{"1", "…", "9"}, "Observe that state of the node, or retract it"),
			row([]string{"←", "↑", "→", "↓"}, "Move the selection, or else pan"),
			row([]string{"Ctrl+V"}, "Paste nodes, or cells from a spreadsheet"),
			g.Map(commands, func(c *page.Command) g.Node {
				return g.If(len(c.Keys) > 0 && !strings.HasPrefix(c.Keys[0], "Arrow"), row(c.Keys, c.Hint))
			}))),
	}
}
