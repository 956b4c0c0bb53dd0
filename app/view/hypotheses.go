package view

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/hypotheses"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/present/formula"
	"bayespad/app/present/parse"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

type hypothesesTab struct {
	form
	*project.Hypotheses
	Weighing state.Answer[hypotheses.Weighing]
	Overview *model.Overview
	Lesson   state.Lesson
}

type hypothesesEdit = func(*project.Hypotheses)

func (p hypothesesTab) Render() g.Node {
	if p.Hypotheses == nil {
		return div("", emptyPanel("Weigh rival explanations",
			"List some hypotheses, each with a prior and what it predicts. Bayes' rule then weighs them as observations come in.",
			button("button primary", "Start a list", p.Do.StartHypotheses), exampleButton(p.Do, "candy-bags", "See the five candy bags")))
	}
	w := p.Weighing.Result
	return div("stack", aria("busy", p.Weighing.Stale),
		p.observations(),
		g.Iff(w != nil && w.Problem != "", func() g.Node { return callout("error", w.Problem) }),
		g.Iff(w != nil && w.Problem == "", func() g.Node { return weighing(w, p.Do) }),
		p.editor(),
		g.Iff(w != nil, func() g.Node {
			return each(w.Plots, func(i int, one *plot.Plot) g.Node { return chart("hypotheses-"+strconv.Itoa(i), one, p.Do) })
		}),
	)
}

func (p hypothesesTab) act(classes, label string, change hypothesesEdit, more ...g.Node) g.Node {
	return button(classes, label, func() { p.Do.EditHypotheses(change) }, more...)
}

func (p hypothesesTab) observations() g.Node {
	sources := []option{{"", "Clicked or drawn"}}
	if p.Overview != nil && p.Overview.Data != nil {
		for _, column := range p.Overview.Data.Variables() {
			sources = append(sources, option{column.Name, "The column " + column.Name})
		}
	}
	if !slices.ContainsFunc(sources, func(source option) bool { return source.Value == p.Column }) {
		sources = append(sources, option{p.Column, "The column " + p.Column})
	}
	return h.Section(h.Class("stack tight"),
		div("heading", h.H2(g.Text("Observations")), g.If(len(sources) > 1, choice("Source of the observations", p.Column, sources,
			func(column string) { p.Do.EditHypotheses(func(h *project.Hypotheses) { h.Column = column }) }, h.Class("end")))),
		g.If(p.Column == "", g.Group{
			div("row",
				each(p.Outcomes, func(i int, outcome string) g.Node {
					return p.act("button", "+ "+outcome, func(h *project.Hypotheses) { h.Observe(i) }, h.Aria("label", "Observe "+outcome))
				}),
				p.act("link end", "Take back", (*project.Hypotheses).TakeBack),
				p.act("link", "Clear", func(h *project.Hypotheses) { h.Observed, h.Secret = nil, 0 })),
			div("row", span("muted", either(p.Secret == 0, "From a secret one:", "From the secret one:")),
				button("button small", "Draw 1", func() { p.Do.DrawObservations(1) }), button("button small", "Draw 10", func() { p.Do.DrawObservations(10) }),
				button("button small", "Draw 1,000", func() { p.Do.DrawObservations(1000) }), p.secret()),
			paragraph("muted", p.sequence()),
		}),
	)
}

func (p hypothesesTab) secret() g.Node {
	if p.Secret > 0 && p.Lesson.SecretShown {
		return span("strong", "It is "+p.List[p.Secret-1].Name)
	}
	return g.If(p.Secret > 0, button("link", "Reveal it", p.Do.ShowSecret))
}

// sequence lists the latest observations.
func (p hypothesesTab) sequence() string {
	const mostRuns = 10
	var runs []string
	for _, run := range p.Observed[max(len(p.Observed)-mostRuns, 0):] {
		runs = append(runs, p.Outcomes[int(run[0])]+when(run[1] != 1, " × "+phrase.Number(run[1])))
	}
	return either(runs == nil, "Nothing is observed yet, so the posterior is the prior.", "Seen: "+when(len(p.Observed) > mostRuns, "… ")+strings.Join(runs, ", "))
}

func weighing(w *hypotheses.Weighing, do *state.App) g.Node {
	product := func(log worker.Log) g.Node { return h.Td(g.Text(format.Product(float64(log)))) }
	return div("stack results",
		block("Bayes' rule, for "+w.Seen(), numbers("Bayes' rule", "", heads("h", "prior", "× likelihood", "= product", "posterior"),
			g.Map(w.Hypotheses, func(line hypotheses.Weighed) g.Node {
				return h.Tr(h.Th(h.Scope("row"), h.Class("wrapped"), g.Text(line.Name+" "), g.If(line.IsML, chosenTag("ML")), g.Text(" "), g.If(line.IsMAP, chosenTag("MAP"))),
					h.Td(g.Text(format.Probability(line.Prior))), product(line.Likelihood), product(line.Joint), logCell(line.Posterior))
			}),
			h.Tr(h.Class("sum"), rowHead("muted", "P(D)"), h.Td(), h.Td(), product(w.Evidence), h.Td()),
		), notes(w.Notes)),
		block("The next outcome",
			numbers("Predictions", "", g.Group{columnHead("given", "predicted by"), equalColumns(w.Outcomes)},
				each(w.Predictions, func(m int, row []float64) g.Node {
					return h.Tr(rowHead("", format.Method(estimate.Methods[m])), g.Map(row, probabilityCell))
				})),
			div("row", span("muted", "Work and chart it for"), indexChoice("Outcome to work", w.Outcome, w.Outcomes, do.ChartOutcome)),
			equation(w.Working, do)),
	)
}

func chosenTag(method string) g.Node {
	return h.Span(h.Class("tag chosen"), g.Text("h"), h.Sub(g.Text(method)))
}

func (p hypothesesTab) editor() g.Node {
	return block("The hypotheses",
		numbers("The hypotheses", "",
			g.Group{heads("name", "prior"), each(p.Outcomes, func(o int, outcome string) g.Node {
				return h.Th(h.Scope("col"), h.Class("typed"), div("typed-cell",
					g.If(len(p.Outcomes) > 2, p.act("icon", "×", func(h *project.Hypotheses) { h.RemoveOutcome(o) }, h.Aria("label", "Remove the outcome "+outcome))),
					p.cell("outcome-"+strconv.Itoa(o), "Outcome "+strconv.Itoa(o+1), outcome, "", func(h *project.Hypotheses, text string) { h.Outcomes[o] = bayes.Clean(text) })))
			}), h.Td()},
			each(p.List, p.hypothesis)),
		div("row", p.act("button small", "Add a hypothesis", (*project.Hypotheses).AddHypothesis),
			p.cell("outcome-new", "Add an outcome", "", "Add an outcome", (*project.Hypotheses).AddOutcome),
			button("link end", "Remove the list", p.Do.RemoveHypotheses)),
		paragraph("muted small", "Blank cells share what the others leave."),
	)
}

func (p hypothesesTab) hypothesis(i int, one project.Hypothesis) g.Node {
	id, shares := "hypothesis-"+strconv.Itoa(i)+"-", make([]string, 1+len(one.P))
	if w := p.Weighing.Result; w != nil && i < len(w.Hypotheses) && len(w.Outcomes) == len(one.P) {
		for k, share := range slices.Insert(slices.Clone(w.Hypotheses[i].P), 0, w.Hypotheses[i].Prior) {
			shares[k] = format.Probability(share)
		}
	}
	typed := func(content ...g.Node) g.Node { return h.Td(h.Class("typed"), div("typed-cell", content...)) }
	return h.Tr(
		typed(p.cell(id+"name", "Hypothesis "+strconv.Itoa(i+1), one.Name, "a short name", func(h *project.Hypotheses, text string) { h.List[i].Name = bayes.Clean(text) })),
		typed(readAs(one.Prior, parse.Probability),
			p.cell(id+"prior", "Prior of "+one.Name, one.Prior, shares[0], func(h *project.Hypotheses, text string) { h.List[i].Prior = strings.TrimSpace(text) })),
		each(one.P, func(o int, value string) g.Node {
			return typed(readAs(value, parse.Probability), p.cell(id+strconv.Itoa(o), formula.Conditional(p.Outcomes[o], []string{one.Name}), value, shares[o+1],
				func(h *project.Hypotheses, text string) { h.SetP(i, o, text) }))
		}),
		h.Td(g.If(len(p.List) > 1, p.act("icon", "×", func(h *project.Hypotheses) { h.RemoveHypothesis(i) }, h.Aria("label", "Remove "+one.Name)))),
	)
}

func (p hypothesesTab) cell(id, label, value, placeholder string, set func(*project.Hypotheses, string)) g.Node {
	return p.input(field{ID: id, Label: label, Value: value, Commit: func(text string) error {
		return p.Do.TypeHypotheses(func(h *project.Hypotheses) { set(h, text) })
	}}, h.Placeholder(placeholder), g.Attr("size", strconv.Itoa(max(4, len(placeholder)))))
}
