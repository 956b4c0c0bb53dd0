package view

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/state"
	"bayespad/app/ui"
)

// help is the keys and the terms, or a page of the manual.
type help struct {
	Manual *state.Manual
	Page   string
	Do     *state.App
}

func (p help) Render() g.Node {
	pages, content := []option{{"", "Keys and terms"}}, g.Node(g.Group{keyList(), termList()})
	if p.Manual != nil {
		for _, page := range *p.Manual {
			if pages = append(pages, option{page.Name, page.Title}); page.Name == p.Page {
				content = g.Raw(page.HTML) // our own
			}
		}
	}
	return div("stack tight", aria("busy", p.Manual == nil && p.Page != ""),
		div("sections", h.ID(state.HelpTop), h.Role("group"), h.Aria("label", "Manual"), g.Map(pages, func(page option) g.Node {
			return button("", page.Label, func() { p.Do.ShowHelp(page.Value) }, aria("pressed", page.Value == p.Page))
		})),
		g.If(p.Page == "", div("row", tourButton(p.Do, "button primary"), span("muted", "Four steps through the candy lesson."))),
		h.Article(h.Class("manual"), ui.OnPick(p.Do.ShowHelp), content))
}

func keyList() g.Node {
	row := func(keys []string, text string) g.Node {
		return h.Tr(h.Th(h.Scope("row"), g.Map(keys, func(key string) g.Node { return g.Group{h.Kbd(g.Text(key)), g.Text(" ")} })), h.Td(g.Text(text)))
	}
	return g.Group{h.H3(g.Text("Keys")), paragraph("muted", "These work while the focus is on the canvas. Undo, Redo and ? work anywhere."),
		h.Table(h.THead(h.Tr(heads("Key", "Does"))), h.TBody(
			row([]string{"Tab"}, "Go to the next node"), row([]string{"Enter"}, "Select the node; with Shift, add it to the selection"),
			row([]string{"1", "…", "9"}, "Observe that state of the node, or retract it"),
			row([]string{"←", "↑", "→", "↓"}, "Move the selection, or else pan"),
			g.Map(state.Commands, func(c *state.Command) g.Node {
				return g.If(len(c.Keys) > 0 && !strings.HasPrefix(c.Keys[0], "Arrow"), row(c.Keys, c.Hint))
			})))}
}

func tourButton(do *state.App, classes string) g.Node {
	return button(classes, "Take the tour", func() { do.TourTo(1) })
}

func tourCard(number int, do *state.App) g.Node {
	stop, last := state.Tour[number-1], number == len(state.Tour)
	return h.Section(h.ID(state.TourElement), h.Class("tour stack tight"), h.TabIndex("-1"), h.Aria("label", "Tour"), h.Aria("live", "polite"),
		div("heading", h.H2(g.Text(stop.Title)), span("muted small end", strconv.Itoa(number)+" of "+strconv.Itoa(len(state.Tour)))),
		h.P(g.Text(stop.Text)),
		div("row",
			g.If(!last, button("button primary", "Next", func() { do.TourTo(number + 1) })),
			g.If(last, button("button primary", "Start with your own data", do.NewProject)),
			g.If(number > 1, button("button", "Back", func() { do.TourTo(number - 1) })),
			button("link end", either(last, "Stay here", "Skip the tour"), do.EndTour)))
}

type definition struct{ term, meaning string }

var glossary = []definition{
	{"BIC", "The log-likelihood, less ½ ln N for each free parameter. Higher is better: an arc must earn its parameters. Select an arc to see what it adds."},
	{"Commonest class", "The accuracy of always guessing the class that is most frequent in training. A model that does no better has learned nothing."},
	{"Cross-validated", "The accuracy on rows that the model has not seen. The rows are dealt into folds, and each fold is predicted from the others."},
	{"free parameters", "The numbers that must be given to fill every table. A row sums to 1, so its last cell is not free."},
	{"full joint table", "One probability for every combination of all the nodes' states, with no independence assumed."},
	{"log loss", "The mean of −ln P(true class). It is 0 for a model that is sure and right, and punishes one that is sure and wrong."},
	{"Log-likelihood", "The natural logarithm of the probability of the data under these tables. Maximum likelihood makes it as high as it can be."},
	{"precision", "Of the cases predicted as a class, the share that have it."},
	{"recall", "Of the cases that have a class, the share predicted as it."},
	{"F1", "The harmonic mean of precision and recall."},
	{"prior α", "A count that each cell starts from before any data. Bayes optimal adds α to every count, and MAP adds α − 1."},
}

func termList() g.Node {
	return g.Group{h.H3(g.Text("Terms")), h.Dl(g.Map(glossary, func(d definition) g.Node { return g.Group{h.Dt(g.Text(d.term)), h.Dd(g.Text(d.meaning))} }))}
}

// term is a word of the glossary that opens its meaning. Any other is plain text.
func term(word string) g.Node {
	at := slices.IndexFunc(glossary, func(d definition) bool {
		return strings.EqualFold(strings.TrimSuffix(d.term, "s"), strings.TrimSuffix(word, "s"))
	})
	if at < 0 {
		return g.Text(word)
	}
	return h.Button(h.Type("button"), h.Class("term"), g.Attr("popovertarget", "term-"+strconv.Itoa(at)), g.Text(word))
}

// meanings holds what the terms open.
type meanings struct{}

func (meanings) Render() g.Node {
	return h.Div(each(glossary, func(i int, d definition) g.Node {
		return h.P(h.ID("term-"+strconv.Itoa(i)), g.Attr("popover"), h.Role("note"), h.Strong(g.Text(d.term+". ")), g.Text(d.meaning))
	}))
}
