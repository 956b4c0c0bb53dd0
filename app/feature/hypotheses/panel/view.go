package panel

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
	"bayespad/app/project/workspace"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

func (p *Panel) view() ui.View { return ui.Child("hypotheses", p.tab()) }

func (p *Panel) tab() tab {
	return tab{
		Form:        widget.FormOf(p.Draft, p.Page),
		Hypotheses:  p.Project.Hypotheses,
		Weighing:    p.Weighing,
		SecretShown: secretShown.In(p.Project.Choices),
		Overview:    p.Overview.Result,
		Do:          p,
	}
}

type tab struct {
	widget.Form
	*workspace.Hypotheses
	Weighing    session.Answer[hypotheses.Weighing]
	SecretShown bool
	Overview    *model.Overview
	Do          *Panel
}

type hypothesesEdit = func(*workspace.Hypotheses)

func (p tab) Render() g.Node {
	if p.Hypotheses == nil {
		return ui.Div("", ui.EmptyPanel("Weigh rival explanations",
			"List some hypotheses, each with a prior and what it predicts. Bayes' rule then weighs them as observations come in.",
			ui.Button("button primary", "Start a list", p.Do.StartHypotheses),
			widget.ExampleButton(p.Do.Page, "candy-bags", "See the five candy bags"),
		))
	}
	w := p.Weighing.Result
	return ui.Div("abreast weighed", ui.Aria("busy", p.Weighing.Stale),
		p.observations(),
		g.Iff(w != nil && w.Problem != "", func() g.Node { return ui.Callout("error", w.Problem) }),
		g.Iff(w != nil && w.Problem == "", func() g.Node { return weighing(w, p.Do) }),
		p.editor(),
		g.Iff(w != nil, func() g.Node {
			return ui.Each(w.Plots, func(i int, one *plot.Plot) g.Node { return widget.Chart("hypotheses-"+strconv.Itoa(i), one, p.Do.Page) })
		}),
	)
}

func (p tab) act(classes, label string, change hypothesesEdit, more ...g.Node) g.Node {
	return ui.Button(classes, label, func() { p.Do.EditHypotheses(change) }, more...)
}

func (p tab) observations() g.Node {
	sources := []ui.Option{{Value: "", Label: "Clicked or drawn"}}
	if p.Overview != nil && p.Overview.Data != nil {
		for _, column := range p.Overview.Data.Variables() {
			sources = append(sources, ui.Option{Value: column.Name, Label: "The column " + column.Name})
		}
	}
	if !slices.ContainsFunc(sources, func(source ui.Option) bool { return source.Value == p.Column }) {
		sources = append(sources, ui.Option{Value: p.Column, Label: "The column " + p.Column})
	}
	return h.Section(h.Class("observations across"),
		ui.Div("heading", h.H2(g.Text("Observations")), g.If(len(sources) > 1, ui.Choice("Source of the observations", p.Column, sources,
			func(column string) { p.Do.EditHypotheses(func(h *workspace.Hypotheses) { h.Column = column }) }, h.Class("end")))),
		g.If(p.Column == "", g.Group{
			ui.Div("row",
				p.observeButtons(),
				p.act("link", "Clear", func(h *workspace.Hypotheses) { h.Observed, h.Secret = nil, 0 })),
			ui.Div("row",
				ui.Span("muted", ui.Either(p.Secret == 0, "From a secret one:", "From the secret one:")),
				ui.Button("button small", "Draw 1", func() { p.Do.DrawObservations(1) }),
				ui.Button("button small", "Draw 10", func() { p.Do.DrawObservations(10) }),
				ui.Button("button small", "Draw 1,000", func() { p.Do.DrawObservations(1000) }),
				p.secret(),
			),
			ui.Paragraph("muted", p.sequence()),
		}),
	)
}

func (p tab) observeButtons() g.Node {
	return g.Group{
		ui.Each(p.Outcomes, func(i int, outcome string) g.Node {
			return p.act("button", "+ "+outcome, func(h *workspace.Hypotheses) { h.Observe(i) }, h.Aria("label", "Observe "+outcome))
		}),
		p.act("link", "Take back", (*workspace.Hypotheses).TakeBack),
	}
}

func (p tab) secret() g.Node {
	if p.Secret > 0 && p.SecretShown {
		return ui.Span("strong", "It is "+p.List[p.Secret-1].Name)
	}
	return g.If(p.Secret > 0, ui.Button("link", "Reveal it", p.Do.ShowSecret))
}

// sequence lists the latest observations.
func (p tab) sequence() string {
	const mostRuns = 10
	var runs []string
	for _, run := range p.Observed[max(len(p.Observed)-mostRuns, 0):] {
		runs = append(runs, p.Outcomes[int(run[0])]+ui.When(run[1] != 1, " × "+phrase.Number(run[1])))
	}
	return ui.Either(
		runs == nil,
		"Nothing is observed yet, so the posterior is the prior.",
		"Seen: "+ui.When(len(p.Observed) > mostRuns, "… ")+strings.Join(runs, ", "),
	)
}

func weighing(w *hypotheses.Weighing, do *Panel) g.Node {
	product := func(log worker.Log) g.Node { return h.Td(g.Text(format.Product(float64(log)))) }
	return ui.Div("abreast across weighed results",
		ui.Block(
			"Bayes' rule, for "+w.Seen(),
			ui.NumberTable("Bayes' rule", "", ui.Heads("h", "prior", "× likelihood", "= product", "posterior"),
				g.Map(w.Hypotheses, func(line hypotheses.Weighed) g.Node {
					return h.Tr(
						h.Th(
							h.Scope("row"),
							h.Class("wrapped"),
							g.Text(line.Name+" "),
							g.If(line.IsML, chosenTag("ML")),
							g.Text(" "),
							g.If(line.IsMAP, chosenTag("MAP")),
						),
						h.Td(g.Text(format.Probability(line.Prior))),
						product(line.Likelihood),
						product(line.Joint),
						widget.LogCell(line.Posterior),
					)
				}),
				h.Tr(h.Class("sum"), ui.RowHead("muted", "P(D)"), h.Td(), h.Td(), product(w.Evidence), h.Td()),
			),
			ui.Notes(w.Notes),
		),
		ui.Block("The next outcome",
			ui.NumberTable("Predictions", "", g.Group{ui.ColumnHead("given", "predicted by"), ui.EqualColumns(w.Outcomes)},
				ui.Each(w.Predictions, func(m int, row []float64) g.Node {
					return h.Tr(ui.RowHead("", format.Method(estimate.Methods[m])), g.Map(row, widget.ProbabilityCell))
				})),
			ui.Div("row",
				ui.Span("muted", "Work and chart it for"),
				ui.IndexChoice("Outcome to work", w.Outcome, w.Outcomes, do.ChartOutcome),
			),
			widget.Equation(w.Working, do.Page),
		),
	)
}

func chosenTag(method string) g.Node {
	return h.Span(h.Class("tag chosen"), g.Text("h"), h.Sub(g.Text(method)))
}

func (p tab) editor() g.Node {
	return ui.Block("The hypotheses",
		ui.NumberTable("The hypotheses", "",
			g.Group{ui.Heads("name", "prior"), ui.Each(p.Outcomes, func(o int, outcome string) g.Node {
				return h.Th(h.Scope("col"), h.Class("typed"), ui.Div("typed-cell",
					g.If(len(p.Outcomes) > 2,
						p.act("icon", "×", func(h *workspace.Hypotheses) { h.RemoveOutcome(o) }, h.Aria("label", "Remove the outcome "+outcome)),
					),
					p.cell(
						"outcome-"+strconv.Itoa(o),
						"Outcome "+strconv.Itoa(o+1),
						outcome,
						"",
						func(h *workspace.Hypotheses, text string) { h.Outcomes[o] = bayes.Clean(text) },
					),
				))
			}), h.Td()},
			ui.Each(p.List, p.hypothesis)),
		ui.Div("row", ui.Button("button small", "Add a hypothesis", p.Do.AddHypothesis),
			p.cell("outcome-new", "Add an outcome", "", "Add an outcome", (*workspace.Hypotheses).AddOutcome),
			ui.Button("link end", "Remove the list", p.Do.RemoveHypotheses)),
		ui.Paragraph("muted small", "Blank cells share what the others leave."),
	)
}

func (p tab) hypothesis(i int, one workspace.Hypothesis) g.Node {
	id := "hypothesis-" + strconv.Itoa(i) + "-"
	shares := make([]string, 1+len(one.P))
	if w := p.Weighing.Result; w != nil && i < len(w.Hypotheses) && len(w.Outcomes) == len(one.P) {
		for k, share := range slices.Insert(slices.Clone(w.Hypotheses[i].P), 0, w.Hypotheses[i].Prior) {
			shares[k] = format.Probability(share)
		}
	}
	typed := func(content ...g.Node) g.Node { return h.Td(h.Class("typed"), ui.Div("typed-cell", content...)) }
	return h.Tr(
		typed(
			p.cell(
				id+"name",
				"Hypothesis "+strconv.Itoa(i+1),
				one.Name,
				"a short name",
				func(h *workspace.Hypotheses, text string) { h.List[i].Name = bayes.Clean(text) },
			),
		),
		typed(
			widget.ReadAs(one.Prior, parse.Probability),
			p.cell(
				id+"prior",
				"Prior of "+one.Name,
				one.Prior,
				shares[0],
				func(h *workspace.Hypotheses, text string) { h.List[i].Prior = strings.TrimSpace(text) },
			),
		),
		ui.Each(one.P, func(o int, value string) g.Node {
			return typed(
				widget.ReadAs(value, parse.Probability),
				p.cell(id+strconv.Itoa(o), formula.Conditional(p.Outcomes[o], []string{one.Name}), value, shares[o+1],
					func(h *workspace.Hypotheses, text string) { h.SetP(i, o, text) }),
			)
		}),
		h.Td(
			g.If(len(p.List) > 1,
				p.act("icon", "×", func(h *workspace.Hypotheses) { h.RemoveHypothesis(i) }, h.Aria("label", "Remove "+one.Name)),
			),
		),
	)
}

func (p tab) cell(id, label, value, placeholder string, set func(*workspace.Hypotheses, string)) g.Node {
	return p.Input(widget.Field{ID: id, Label: label, Value: value, Commit: func(text string) error {
		return p.Do.TypeHypotheses(func(h *workspace.Hypotheses) { set(h, text) })
	}}, h.Placeholder(placeholder), g.Attr("size", strconv.Itoa(max(4, len(placeholder)))))
}
