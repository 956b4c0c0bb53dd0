package view

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/em"
	"bayespad/app/present/format"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

func (p tablesTab) em() g.Node {
	if p.Project.Data == nil {
		return emptyPanel("Learn from data with gaps",
			"Expectation maximisation (EM) fills the tables where cells are missing, or where a node has no column at all. It needs data.",
			exampleButton(p.Do, "candy-em", "See it for the hidden bag"))
	}
	em, f, random := p.Project.EM, p.form(), p.EMStart() == state.RandomStart
	return g.Group{
		div("stack tight",
			paragraph("muted", "Each step shares every row among the values that it might have had, as the present tables suggest, and then estimates the tables from those shares."),
			g.If(em == nil, div("fields wide",
				captioned("Start from", choice("Start from", string(p.EMStart()), []option{{string(state.TypedStart), "The typed tables"}, {string(state.RandomStart), "A random point"}},
					func(start string) { p.Do.ChangeLearning(func(l *state.Learning) { l.Start = state.Start(start) }) })),
				g.If(random, g.Group{
					f.captioned("em-seed", "Seed", strconv.Itoa(p.Learning.Seed), p.Do.SetEMSeed),
					f.captioned("em-starts", "Starts, for a full run", strconv.Itoa(p.Learning.Starts), p.Do.SetStarts),
				}))),
			div("row",
				button("button primary", "Take one step", func() { p.Do.IterateEM(1) }, h.ID("em-step")),
				button("button", "Run to convergence", func() { p.Do.IterateEM(0) }, h.ID("em-run")),
				g.If(em != nil, keepTablesButton(p.Do, "button")),
				button("link end", "Start again", p.Do.ResetEM, aria("disabled", em == nil))),
			div("stack tight", h.Role("status"), g.If(em != nil, ui.Child("em-course", emCourse{EM: em, Status: p.emStatus(), Do: p.Do})))),
		answered(p.Tables, p.results),
		block("What a row leaves open",
			h.Label(h.Class("row"), g.Text("Data row"), f.input(field{ID: state.ImputedRowField, Label: "Data row", Value: strconv.Itoa(p.Learning.Row), Commit: p.Do.TypeImputedRow}, h.Class("short"))),
			answered(p.Imputation, imputation)),
	}
}

func keepTablesButton(do *state.App, classes string) g.Node {
	return button(classes, "Keep these tables", do.KeepTables, h.Title("End EM, and make its tables typed ones that outlast a change of the data"))
}

func (p tablesTab) emStatus() *em.Status {
	if p.EMReview.Stale {
		return nil
	}
	return p.EMReview.Result
}

type emCourse struct {
	*project.EM
	Status *em.Status // nil until the engine has said
	Do     *state.App
}

func (p emCourse) Render() g.Node {
	steps, status := p.Steps(), cmp.Or(p.Status, &em.Status{})
	series := []plot.Series{{Name: "log-likelihood"}}
	for step, log := range p.LogLikelihoods {
		series[0].Add(float64(step), log)
	}
	return div("stack tight",
		h.P(h.Strong(g.Text(either(p.Converged && status.Current, "Converged after ", "After ")+phrase.Count(steps, "step"))),
			g.Text(", the log-likelihood has gone from "+format.Log(p.LogLikelihoods[0])+" to "+format.Log(p.LogLikelihoods[steps])+".")),
		g.If(p.Status != nil && !status.Current,
			callout("warning", "The estimator or the network has changed since that step. The tables come from its expected counts. Go on with EM to fit them anew.")),
		g.Map(status.Notes, func(note string) g.Node { return callout("", note) }),
		chart("em", &plot.Plot{
			Title: "The log-likelihood, step by step", X: plot.Axis{Title: "step", To: float64(steps), Whole: true}, Y: plot.Around("ln L", series), Series: series,
		}, p.Do))
}

func imputation(i *em.Imputation) g.Node {
	return h.Section(h.Class("card stack tight results"), h.Aria("label", "Posterior of the row"),
		paragraph("muted", either(len(i.Nodes) == 0, "This row is complete: ", "Given ")+either(len(i.Given) == 0, "nothing", phrase.List(i.Given))),
		each(i.Nodes, func(n int, node bayes.Variable) g.Node {
			return numbers("Posterior of "+node.Name, "", g.Group{h.Td(), equalColumns(node.States)}, h.Tr(rowHead("given strong", node.Name), g.Map(i.Logs[n], logCell)))
		}),
		g.If(i.Unseen > 0, paragraph("muted", "And "+phrase.Count(i.Unseen, "more node")+".")))
}
