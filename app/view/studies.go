package view

import (
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/classify"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

func cells(texts ...string) g.Node {
	return g.Map(texts, func(text string) g.Node { return h.Td(g.Text(text)) })
}

func (p classifyTab) measures(c *classify.Classification) g.Node {
	if !c.Known {
		return callout("", "There is nothing to measure, because these rows have no "+c.Class+".")
	}
	page := p.Windows.Page(state.MeasureList, len(c.Measures))
	return div("stack results",
		div("stack tight",
			div("scores", score("Accuracy", phrase.Percent(c.Accuracy), ""), score("Commonest class", phrase.Percent(c.Baseline), "minor"), score("Log loss", c.LogLoss.String(), "minor")),
			paragraph("muted small", c.Basis+". Log loss is the mean of −ln P(true class)"+either(c.LogLoss.Word == "", ".", ": one true class with probability 0 makes it infinite.")),
			numbers("Measures of each class", "", termHeads("class", "precision", "recall", "F1", "cases"), across(page, len(c.Measures), func(i int) g.Node {
				m := c.Measures[i]
				return h.Tr(rowHead("", m.Class), cells(m.Precision.String(), m.Recall.String(), m.F1.String(), phrase.Number(m.Cases)))
			})),
			pager("classes", page, len(c.Measures), func(from int) { p.Do.TurnPage(state.MeasureList, from) }),
			paragraph("muted small", "Precision is the share of a class's predictions that are right, and recall the share of its cases that are found. F1 is their harmonic mean."),
			div("row", button("button small", "Download the results", p.Do.DownloadResults))),
		div("stack tight",
			h.Label(h.Class("row"), g.Text("ROC curve of"),
				indexChoice("ROC curve of", p.Bench.Positive%len(c.Classes), c.Classes, func(class int) { p.Do.ChangeBench(func(b *state.Bench) { b.Positive = class }) })),
			answered(p.ROC, func(found *classify.Findings) g.Node { return chart("roc", found.Plot, p.Do) })),
	)
}

func (p classifyTab) studies(data *model.DataInfo) g.Node {
	if p.Smoothing.Problem != "" {
		return callout("error", p.Smoothing.Problem)
	}
	plotted := func(id string) func(*classify.Findings) g.Node {
		return func(found *classify.Findings) g.Node {
			return div("results", chart(id, found.Plot, p.Do), paragraph("muted small", found.Basis))
		}
	}
	return g.Group{
		answered(p.Smoothing, plotted("smoothing")), answered(p.Sizes, plotted("sizes")),
		answered(p.Ablation, func(found *classify.Findings) g.Node { return p.ablation(data, found) }),
	}
}

func (p classifyTab) ablation(data *model.DataInfo, found *classify.Findings) g.Node {
	attributes, all, now := data.Attributes(data.Class), found.Runs[0], found.Runs[1]
	page := p.Windows.Page(state.SwitchList, len(attributes))
	return block("Switch attributes off",
		g.If(now.Problem != "", callout("error", now.Problem)),
		div("scores results", h.Role("status"), score("With those that are on", phrase.Percent(now.Accuracy), ""), score("With all", phrase.Percent(all.Accuracy), "minor")),
		numbers("Attributes", "dense", heads("attribute", either(len(found.Runs) > 2, "accuracy without it", "effect")), across(page, len(attributes), func(i int) g.Node {
			name, without := attributes[i].Name, "–"
			if at := slices.IndexFunc(found.Runs, func(r classify.Run) bool { return r.Name == name && r.Known }); at >= 0 {
				without = phrase.Percent(found.Runs[at].Accuracy)
			}
			return h.Tr(h.Th(h.Scope("row"), checkbox(name, !p.Project.Classifier.Off.Get(name), func(on bool) { p.Do.SwitchAttribute(name, on) })), cells(without))
		})),
		pager("attributes", page, len(attributes), func(from int) { p.Do.TurnPage(state.SwitchList, from) }),
	)
}

func (p classifyTab) models(found *classify.Findings) g.Node {
	return div("stack tight results",
		numbers("Models", "", termHeads("model", "accuracy", "log loss"), g.Map(found.Runs, func(run classify.Run) g.Node {
			if !run.Known {
				return h.Tr(rowHead("", run.Name), h.Td(h.ColSpan("2"), h.Class("wrapped muted"), g.Text(run.Problem)))
			}
			return h.Tr(rowHead("", run.Name), h.Td(bar(run.Accuracy), span("p", phrase.Percent(run.Accuracy))), cells(run.LogLoss.String()))
		})),
		paragraph("muted small", found.Basis+" Every model gets the same rows. "+project.TAN.Title()+
			" lets each attribute depend on one other besides the class. Missing values are summed out."),
		div("row", button("button small", "Download as CSV", func() { p.Do.DownloadRuns(found) })),
	)
}

func (p classifyTab) insight(found *classify.Insight) g.Node {
	pick := func(label string, chosen int, set func(*state.Bench, int)) g.Node {
		return indexChoice(label, chosen, found.Classes, func(class int) {
			p.Do.ChangeBench(func(b *state.Bench) { b.A, b.B = found.A, found.B; set(b, class) })
		})
	}
	side, width := int(math.Sqrt(float64(found.Pixels))), p.Project.Classifier.Width
	const fewestPixels = 9
	return div("stack results",
		div("row", g.Text("What tells"), pick("First class", found.A, func(b *state.Bench, class int) { b.A = class }),
			g.Text("from"), pick("Second class", found.B, func(b *state.Bench, class int) { b.B = class })),
		g.If(found.Pixels >= fewestPixels || width > 0, div("stack tight",
			h.Label(h.Class("row"), g.Text("If the attributes are pixels, the image's width is"),
				p.form().input(field{ID: "image-width", Label: "Image width", Value: when(width > 0, strconv.Itoa(width)), Commit: p.Do.SetImageWidth},
					h.Class("short"), h.Placeholder(when(side*side == found.Pixels, strconv.Itoa(side)+"?")))),
			g.If(found.Odds != nil, g.Group{
				h.H3(g.Text("P(pixel is on | class)")), div("row", g.Map(found.Likelihoods, picture)),
				h.H3(g.Text("Odds ratio")), div("row", picture(found.Odds),
					paragraph("muted small grow", "Squares speak for "+found.Classes[found.A]+", and dots for "+found.Classes[found.B]+". The darkest is 20 to 1.")),
			}))),
		pulls("The most telling values", found.Telling),
		g.If(found.Curves != nil, div("stack tight",
			div("row", indexChoice("Attribute", p.Bench.Curve%max(len(found.Bells), 1), found.Bells, func(i int) { p.Do.ChangeBench(func(b *state.Bench) { b.Curve = i }) })),
			chart("bells", found.Curves, p.Do))),
	)
}
