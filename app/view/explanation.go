package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/explain"
	"bayespad/app/explain/slips"
	"bayespad/app/feature/classify"
	"bayespad/app/present/format"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

// explanation says where one cell's number comes from.
type explanation struct {
	*explain.Explanation
	Guess string
	// InCase marks a factor of a classification, which has its own place for a guess.
	InCase bool
	Do     *state.App
}

func (p explanation) Render() g.Node {
	dismiss := func() { p.Do.SelectCell(p.Cell) }
	if p.InCase {
		dismiss = func() { p.Do.PickFactor(classify.Pick{}) }
	}
	return h.Section(h.Class("card stack tight"), h.Aria("label", "Explanation"),
		div("heading", h.H3(g.Text("Where "+format.Probability(p.P)+" comes from")), span("muted small grow", p.Title), iconButton("×", "Close the explanation", dismiss)),
		equation(p.Formula, p.Do),
		div("row spaced",
			g.If(p.Counted != nil, button("link", "Show the "+phrase.Count(p.Total, "row")+" that it counted", func() { p.Do.ShowRows(p.Counted) })),
			g.If(p.InCase && p.Cell.Node != 0, button("link", "Show it in its table", func() { p.Do.GoToCell(p.Cell) })),
		),
		div("estimates", g.Map(p.Estimates, func(e explain.Estimate) g.Node {
			return h.P(span("muted small", format.Method(e.Method)), g.Text(" "),
				h.Span(g.If(e.Exact != "", figure(e.P, e.Exact)), g.If(e.Exact == "", g.Text("needs α ≥ 1"))))
		})),
		g.Iff(p.Shares != nil, func() g.Node { return sheet(p.Shares.Title, *p.Shares) }),
		chart("belief", p.Belief, p.Do),
		notes(p.Notes),
		chart("learning", p.Learning, p.Do),
		g.If(!p.InCase, whyDifferent(p.Guess, p.Do.SetGuess, p.Diagnosis, p.Do)),
	)
}

// whyDifferent takes the user's own number, and says what produces it.
func whyDifferent(guess string, set func(string), found *slips.Diagnosis, do *state.App) g.Node {
	const question = "Why is my answer different?"
	return div("why stack tight",
		h.Label(h.Class("row strong"), g.Text(question), liveInput(question, guess, set, h.Class("grow"), h.Placeholder("Your number: 0.25, 1/4 or 25%"))),
		div("stack tight", h.Role("status"),
			answerReadAs(guess),
			g.Iff(found != nil, func() g.Node { return diagnosis(found, do) }),
		),
	)
}

func diagnosis(d *slips.Diagnosis, do *state.App) g.Node {
	switch {
	case d.Same:
		return paragraph("good", "It is not: to the digits that you typed, that is Bayespad's number.")
	case len(d.Findings) == 0:
		return paragraph("", "No convention or common slip that Bayespad knows gives that number. Check your counts against the working above.")
	}
	return g.Group{
		findings(d.Findings, do),
		div("finding", paragraph("muted", "Bayespad, with the present settings:"), equation(d.Ours, do)),
	}
}

func findings(found []slips.Finding, do *state.App) g.Node {
	return g.Group{
		g.If(len(found) > 1, paragraph("muted", "Several workings give it. More digits would tell them apart.")),
		g.Map(found, func(finding slips.Finding) g.Node {
			return div("finding", h.P(g.Text("You get it by "), h.Strong(g.Text(finding.Cause)), g.Text("."+when(finding.UsedBy != "", " That is the way of "+finding.UsedBy+"."))),
				equation(finding.Working, do))
		}),
	}
}
