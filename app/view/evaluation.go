package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/classify"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

// evaluation is the accuracy and the confusion matrix.
type evaluation struct {
	*classify.Classification
	Validation state.Answer[classify.Findings]
	Only       classify.MatrixCell
	Do         *state.App
}

func (p evaluation) Render() g.Node {
	return h.Section(h.Class("stack tight results"), h.Aria("label", "Accuracy"),
		g.If(p.Known, div("stack tight", h.Role("status"),
			div("scores", score("Accuracy", phrase.Percent(p.Accuracy), ""), p.validated(), score("Commonest class", phrase.Percent(p.Baseline), "minor")),
			paragraph("muted small", p.Basis+", from "+phrase.Count(p.Attributes, "attribute")+"."+
				when(p.OnTraining, " A model has seen its training rows, so trust the cross-validated figure.")),
		)),
		g.If(!p.Known, callout("", "There is no accuracy, because these rows have no "+p.Class+". Their predictions are below.")),
		g.If(p.Confusion.Cases != nil, p.confusion()),
		g.If(p.Unpredicted != "", callout("warning", p.Unpredicted, smoothButton(p.Do))),
		notes(p.Notes),
		g.Iff(len(p.DataNotes) > 0, func() g.Node {
			return h.P(h.Class("muted small"), g.Text(p.DataNotes[0]+" "),
				button("link", seeNotes(len(p.DataNotes)-1), func() { p.Do.ShowTab(state.DataTab) }))
		}),
	)
}

func score(label, value, classes string) g.Node {
	return h.P(class(classes), h.Span(h.Class("muted small"), term(label)), g.Text(" "), h.Strong(g.Text(value)))
}

func (p evaluation) validated() g.Node {
	value := "…"
	if found := p.Validation.Result; !p.Validation.Stale && found != nil && found.Runs[0].Known {
		value = phrase.Percent(found.Runs[0].Accuracy)
	} else if !p.Validation.Stale {
		value = "–"
	}
	return g.If(p.OnTraining, score("Cross-validated", value, "minor"))
}

func seeNotes(more int) string {
	if more == 0 {
		return "See how the columns are read"
	}
	return "See " + phrase.Count(more, "more note") + " on the columns"
}

func smoothButton(do *state.App) g.Node { return button("link", "Smooth with α = 1", do.Smooth) }

func (p evaluation) confusion() g.Node {
	m := p.Confusion
	return numbers("Confusion matrix", "confusion "+when(len(m.Predicted) > 4, "dense"),
		g.Group{columnHead("given", either(len(m.Predicted) > 6, "↓ actual", "actual ↓ predicted →")), equalColumns(m.Predicted)},
		each(m.Cases, func(actual int, row []float64) g.Node {
			return h.Tr(rowHead("", m.Actual[actual]), each(row, func(predicted int, cases float64) g.Node {
				if cases == 0 {
					return h.Td(h.Class("muted"), g.Text("0"))
				}
				cell := classify.MatrixCell{Actual: actual + 1, Predicted: predicted + 1}
				return h.Td(class("opens", either(m.Actual[actual] == m.Predicted[predicted], "right", "wrong")),
					button("cell", phrase.Number(cases), func() { p.Do.ListRows(cell) }, aria("expanded", cell == p.Only), h.Title(matrixCellName(m, cell))))
			}))
		}))
}

func matrixCellName(m classify.Matrix, cell classify.MatrixCell) string {
	if cell.Actual == 0 || cell.Actual > len(m.Actual) || cell.Predicted > len(m.Predicted) {
		return either(cell.Actual == 0, "Every row", "No rows")
	}
	return m.Actual[cell.Actual-1] + " predicted as " + m.Predicted[cell.Predicted-1]
}

type predictionList struct {
	Summary *classify.Classification
	*classify.Predictions
	Only   classify.MatrixCell
	Scroll state.Scroll
	Do     *state.App
}

func (p predictionList) Render() g.Node {
	heads := []string{"predicted"}
	if p.Summary.Known {
		heads = append(heads, "actual")
	}
	labels := len(heads)
	for _, name := range p.Classes {
		heads = append(heads, "P("+name+")")
	}
	return h.Section(h.Class("stack tight results"),
		div("heading", h.H2(g.Text(matrixCellName(p.Summary.Confusion, p.Only))),
			g.If(p.Only != classify.MatrixCell{}, button("link", "Show every row", func() { p.Do.ListRows(p.Only) })),
			button("button small end", "Download predictions", p.Do.DownloadPredictions)),
		// Another list must not inherit this one's scrolling.
		h.Div(h.ID("listed-"+strconv.Itoa(p.Only.Actual)+"-"+strconv.Itoa(p.Only.Predicted)), grid{
			Label: "Predictions", Rows: p.Count, Columns: len(heads), Scroll: p.Scroll, OnScroll: p.Do.ScrollPredictions,
			Head: func(c int) g.Node { return h.Th(h.Scope("col"), span("", heads[c])) },
			Cell: func(row, c int) g.Node { return p.cell(row, c, labels) },
			Lead: func(r int) g.Node {
				row, shown := p.at(r)
				return g.If(shown, button("link", phrase.Number(row.Row), func() { p.Do.OpenRow(row.Case) }, h.Title("Show this row's working")))
			},
		}.render()),
	)
}

func (p predictionList) at(r int) (classify.Prediction, bool) {
	if r < p.First || r >= p.First+len(p.Rows) || !slices.Equal(p.Classes, p.Summary.Classes) {
		return classify.Prediction{}, false
	}
	return p.Rows[r-p.First], true
}

func (p predictionList) cell(r, c, labels int) g.Node {
	switch row, shown := p.at(r); {
	case !shown:
		return h.Td()
	case c == 0:
		wrong := row.Actual != "" && (row.Class == classify.NoClass || p.Classes[row.Class] != row.Actual)
		return h.Td(class("strong", when(wrong, "problem")), span("", when(wrong, "✗ ")+p.Label(row)))
	case c < labels:
		return h.Td(span("", row.Actual))
	case row.Posterior == nil:
		return h.Td(span("muted", "–"))
	default:
		return logCell(row.Posterior[c-labels])
	}
}
