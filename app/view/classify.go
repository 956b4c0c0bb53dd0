package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

type classifyTab struct {
	form
	project.Model
	Test *project.Source
	Case *project.Map[string, string]
	state.Answers
	Windows state.Windows
	Lesson  state.Lesson
}

func (p classifyTab) Render() g.Node {
	switch {
	case p.Data == nil:
		return div("", emptyPanel("Predict one column from the others",
			"Naïve Bayes learns from rows whose class is known. Give it data, choose the class, and see each prediction worked out.",
			chooseFileButton(p.Do, "button primary")))
	case p.Overview.Result == nil || p.Overview.Result.Data == nil:
		return div("", aria("busy", p.Overview.Problem == ""), g.If(p.Overview.Problem != "", callout("error", p.Overview.Problem)))
	}
	data := p.Overview.Result.Data
	return div("stack", aria("busy", p.Classification.Stale || p.Working.Stale),
		div("row", p.classChoice(data), p.testChoice()),
		ui.Child("classify-estimator", estimatorControls{p.within(strengthField), p.Estimator}),
		firstRowsNote(p.FirstRows, p.Do),
		g.If(p.Classification.Problem != "", callout("error", p.Classification.Problem)),
		g.If(p.Classification.Result != nil, ui.Child("evaluation", evaluation{p.Classification.Result, p.Do})),
		g.If(p.Working.Result != nil, ui.Child("case", caseView{p.within(caseField), data, p.Case, p.Working.Result, p.Windows.WithoutScroll(), p.Lesson})),
		g.If(p.Classification.Result != nil, ui.Child("predictions",
			predictionList{p.Classification.Result, p.Predictions.Result, p.Windows.Predictions, p.Do})),
	)
}

func (p classifyTab) classChoice(data *engine.DataInfo) g.Node {
	chosen, options := p.Class, []option{}
	if chosen == "" {
		chosen = data.Class
	}
	if chosen == "" {
		options = append(options, option{"", "Choose a column"})
	}
	for _, column := range data.Columns {
		if column.Role != dataset.Count {
			options = append(options, option{column.Name, column.Name})
		}
	}
	return div("row", h.Label(h.For(state.ClassField), h.Class("strong"), g.Text("Class")), choice("Class", chosen, options, p.Do.SetClass, h.ID(state.ClassField)))
}

func (p classifyTab) testChoice() g.Node {
	if p.Test == nil {
		return button("button end", "Test on another file", p.Do.ChooseTest)
	}
	return div("chip end", span("", "Testing on "+p.Test.Name), iconButton("×", "Go back to the training rows", p.Do.RemoveTest))
}

// evaluation is the accuracy and the confusion matrix.
type evaluation struct {
	*engine.Classification
	Do *state.App
}

func (p evaluation) Render() g.Node {
	accuracy, known := p.Accuracy()
	return h.Section(h.Class("stack tight results"), h.Aria("label", "Accuracy"),
		g.If(known, div("score",
			h.P(span("muted", "Accuracy "), h.Strong(g.Text(phrase.Percent(accuracy)))),
			paragraph("muted", p.Basis()+", from "+phrase.Count(p.Attributes, "attribute")),
		)),
		g.If(!known, callout("", "There is no accuracy, because these rows have no "+p.Class+". Their predictions are below.")),
		g.If(known && p.Confusion != nil, confusion(p.Matrix())),
		g.If(p.Unpredicted > 0, callout("warning", p.NoPrediction(), smoothButton(p.Do))),
		notes(p.Notes),
		g.Iff(len(p.DataNotes) > 0, func() g.Node {
			return h.P(h.Class("muted small"), g.Text(p.DataNotes[0]+" "),
				button("link", seeNotes(len(p.DataNotes)-1), func() { p.Do.ShowTab(state.DataTab) }))
		}),
	)
}

func seeNotes(more int) string {
	if more == 0 {
		return "See how the columns are read"
	}
	return "See " + phrase.Count(more, "more note") + " on the columns"
}

func smoothButton(do *state.App) g.Node { return button("link", "Smooth with α = 1", do.Smooth) }

func confusion(m engine.Matrix) g.Node {
	return scrolling("Confusion matrix", h.Table(class("numbers confusion", when(len(m.Predicted) > 4, "dense")),
		h.THead(h.Tr(columnHead("given", "actual ↓ predicted →"), equalColumns(m.Predicted))),
		h.TBody(each(m.Cases, func(actual int, row []float64) g.Node {
			return h.Tr(rowHead("", m.Actual[actual]), each(row, func(predicted int, cases float64) g.Node {
				right := m.Actual[actual] == m.Predicted[predicted]
				return h.Td(class(when(right, "right"), when(!right && cases > 0, "wrong"), when(cases == 0, "muted")), g.Text(phrase.Number(cases)))
			}))
		})),
	))
}

type predictionList struct {
	Summary *engine.Classification
	Window  *engine.Predictions
	Scroll  state.Scroll
	Do      *state.App
}

func (p predictionList) Render() g.Node {
	heads := []string{"predicted"}
	if p.Summary.Labelled > 0 {
		heads = append(heads, "actual")
	}
	labels := len(heads)
	for _, name := range p.Summary.Classes {
		heads = append(heads, "P("+name+")")
	}
	return h.Section(h.Class("stack tight results"),
		div("heading", h.H2(g.Text("Every row")), button("button small end", "Download predictions", p.Do.DownloadPredictions)),
		grid{
			Label: "Predictions", Rows: p.Summary.Rows, Columns: len(heads), Scroll: p.Scroll, OnScroll: p.Do.ScrollPredictions,
			Head: func(c int) g.Node { return h.Th(h.Scope("col"), span("", heads[c])) },
			Cell: func(row, c int) g.Node { return p.cell(row, c, labels) },
		}.render(),
	)
}

func (p predictionList) cell(r, c, labels int) g.Node {
	w := p.Window
	if w == nil || r < w.FirstRow || r >= w.FirstRow+len(w.Rows) || !slices.Equal(w.Classes, p.Summary.Classes) {
		return h.Td()
	}
	row := w.Rows[r-w.FirstRow]
	switch {
	case c == 0:
		wrong := row.Actual != "" && (row.Class == classify.NoClass || w.Classes[row.Class] != row.Actual)
		return h.Td(class("strong", when(wrong, "problem")), span("", when(wrong, "✗ ")+w.Label(row)))
	case c < labels:
		return h.Td(span("", row.Actual))
	case row.Posterior == nil:
		return h.Td(span("muted", "–"))
	}
	return logCell(row.Posterior[c-labels])
}
