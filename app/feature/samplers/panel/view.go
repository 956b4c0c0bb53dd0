package panel

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/samplers"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes/phrase"
)

type section struct {
	page.Props
	State
	Do *Panel
}

func (p section) Render() g.Node {
	var options []ui.Option
	for _, mode := range samplers.Activities {
		options = append(options, ui.Option{Value: string(mode), Label: string(mode)})
	}
	choose := func(mode string) { p.Do.Change(func(s *State) { s.Activity = samplers.Activity(mode) }) }
	content := map[samplers.Activity]func() g.Node{samplers.RunMany: p.run, samplers.Step: p.walk, samplers.Given: p.given}[p.Activity]
	return ui.Div("stack close", ui.Segmented("What to do", string(p.Activity), options, choose), content())
}

func (p section) form() widget.Form { return widget.FormOf(p.Draft, p.Do.Page) }

func (p section) seed() g.Node {
	return p.form().Captioned("sampler-seed", "Seed", strconv.Itoa(p.Seed), p.Do.TypeSeed)
}

func (p section) method() g.Node {
	var options []ui.Option
	for _, method := range samplers.Methods {
		options = append(options, ui.Option{Value: string(method), Label: method.Title()})
	}
	choose := func(method string) { p.Do.Change(func(s *State) { s.Method = samplers.Method(method) }) }
	return ui.Captioned("Sampler", ui.Choice("Sampler", string(p.Method), options, choose))
}

// state offers those of the first node that is asked about.
func (p section) state() g.Node {
	nodes := p.Project.Network.Nodes
	at := slices.IndexFunc(nodes, func(node *project.Node) bool { return p.Project.Asked.Get(node.ID) })
	if at < 0 {
		return nil
	}
	states := p.Overview.Result.Of(nodes[at]).States
	chosen := states[max(slices.Index(states, p.AskedState), 0)]
	return ui.Captioned(nodes[at].Name,
		ui.Choice("State to estimate", chosen, ui.OptionsOf(states), func(state string) { p.Do.AskedState = state }))
}

func (p section) run() g.Node {
	return g.Group{
		ui.Div("fields", p.state(), p.form().Captioned("sampler-samples", "Samples", phrase.Number(p.Samples), p.Do.TypeSamples), p.seed()),
		widget.Answered(p.Comparison, func(c *samplers.Comparison) g.Node {
			return ui.Div("stack tight results",
				h.H2(h.Class("formula"), g.Text(c.Title)),
				ui.Sheet("The estimates", c.Sheet),
				g.Map(c.Failures, func(failure string) g.Node { return ui.Callout("warning", failure) }),
				g.If(len(c.Plot.Series) > 0, widget.Chart("samplers", c.Plot, p.Do.Page)),
				ui.Notes(c.Notes))
		}),
	}
}

// line is a field as wide as the panel.
func (p section) line(id, label, value, hint string, commit func(string) error) g.Node {
	field := widget.Field{ID: id, Label: label, Value: value, Commit: commit}
	return h.Label(h.Class("stack tight"), ui.Span("muted small", label), p.form().Input(field, h.Placeholder(hint)))
}

// order names the nodes in the order in which a typed sample has their states.
func (p section) order() string {
	return phrase.Joined(p.Project.Network.Names(p.Project.Network.IDs()[:min(len(p.Project.Network.Nodes), 20)])) +
		ui.When(len(p.Project.Network.Nodes) > 20, " and so on")
}

func (p section) walk() g.Node {
	start := func(text string) error {
		p.Do.Change(func(s *State) { s.Start = text })
		return nil
	}
	isLast := p.Walked.Result == nil || p.Walked.Result.IsLast
	return g.Group{
		ui.Div("fields", p.method(), p.state(), g.If(p.Numbers == "" || p.Method == samplers.Gibbs && p.Start == "", p.seed())),
		p.line("sampler-numbers", "Your own random numbers", p.Numbers, "0.42 0.07 0.9", p.Do.TypeNumbers),
		g.If(p.Method == samplers.Gibbs, p.line("sampler-start", "Your own start", p.Start, "A state for each of "+p.order(), start)),
		ui.Div("row",
			ui.Button("button", "Back", func() { p.Do.Move(-1) }, ui.Aria("disabled", p.Draws == 1)),
			ui.Button("button primary", "Next draw", func() { p.Do.Move(1) }, ui.Aria("disabled", isLast)),
			ui.Button("button", "Finish the sample", p.Do.FinishSample, ui.Aria("disabled", isLast))),
		widget.Answered(p.Walked, func(w *samplers.Walked) g.Node {
			return ui.Div("stack tight results",
				h.Section(h.Class("card stack tight"), h.Aria("label", "This draw"), h.Aria("live", "polite"),
					h.H2(h.Class("minor"), g.Text(w.Heading)),
					widget.Working(w.Working, p.Do.Page),
					g.If(w.IsLast && p.Numbers != "", ui.Paragraph("muted", "Your numbers are used up."))),
				widget.Working(w.Counting, p.Do.Page),
				ui.Notes(w.Notes))
		}),
	}
}

func (p section) given() g.Node {
	take := func(text string) error {
		p.Do.Typed = text
		return nil
	}
	return g.Group{
		ui.Div("fields", p.method(), p.state()),
		p.line("sampler-given", "The samples", p.Typed, "", take),
		ui.Paragraph("muted small", "Give a state for each of "+p.order()+". Part the states by commas, and the samples by semicolons."),
		widget.Answered(p.Counted, func(c *samplers.Counted) g.Node {
			return ui.Div("stack tight results", widget.Working(c.Working, p.Do.Page), ui.Notes(c.Notes))
		}),
	}
}
