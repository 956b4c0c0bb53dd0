package view

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

type classifyTab struct {
	state.State
	Do *state.App
}

func (p classifyTab) form() form { return form{p.Draft, p.Do} }

func (p classifyTab) Render() g.Node {
	switch {
	case p.Project.Data == nil:
		return div("", emptyPanel("Predict one column from the others",
			"Naïve Bayes learns from rows whose class is known. Give it data, choose the class, and see each prediction worked out.",
			chooseFileButton(p.Do, "button primary"), exampleButton(p.Do, "diagnosis", "See it for a diagnosis")))
	case p.Overview.Result == nil || p.Overview.Result.Data == nil:
		return div("", aria("busy", p.Overview.Problem == ""), g.If(p.Overview.Problem != "", callout("error", p.Overview.Problem)))
	}
	data := p.Overview.Result.Data
	return div("stack",
		sections(p.State, p.Do, "Results", state.MeasuresSection, state.StudiesSection, state.LearnedSection, state.ModelsSection),
		div("stack tight", div("fields wide", p.classChoice(data), p.schemeChoice(), p.modelChoices(data)), p.schemeDetails()),
		ui.Child("classify-estimator", estimatorControls{p.form().within(strengthField), p.Project.Estimator}),
		firstRowsNote(p.Project.FirstRows, p.Do),
		p.section(data),
	)
}

func (p classifyTab) section(data *model.DataInfo) g.Node {
	switch p.Section() {
	case state.MeasuresSection:
		return answered(p.Classification, p.measures)
	case state.StudiesSection:
		return p.studies(data)
	case state.LearnedSection:
		return answered(p.Insight, p.insight)
	case state.ModelsSection:
		return answered(p.Models, p.models)
	}
	result := p.Classification.Result
	return div("stack", aria("busy", p.Classification.Stale || p.Working.Stale || p.Predictions.Stale),
		g.If(p.Classification.Problem != "", callout("error", p.Classification.Problem)),
		g.If(result != nil, ui.Child("evaluation", evaluation{result, p.Validation, p.Bench.Only, p.Do})),
		g.If(p.Working.Result != nil, ui.Child(state.CaseElement,
			caseView{p.form().within(caseField), data, p.Project.Case, p.Project.Classifier.Off, p.Working.Result, p.Windows.WithoutScroll(), p.Lesson})),
		g.If(result != nil && p.Predictions.Result != nil, ui.Child(state.PredictionsElement, predictionList{result, p.Predictions.Result, p.Bench.Only, p.Windows.Predictions, p.Do})),
	)
}

func (p classifyTab) classChoice(data *model.DataInfo) g.Node {
	chosen, options := cmp.Or(p.Project.Class, data.Class), []option{}
	if chosen == "" {
		options = append(options, option{"", "Choose a column"})
	}
	for _, column := range data.Columns {
		if column.Role != dataset.Count {
			options = append(options, option{column.Name, column.Name})
		}
	}
	return captioned("Class", choice("Class", chosen, options, p.Do.SetClass, h.ID(state.ClassField)))
}

func (p classifyTab) schemeChoice() g.Node {
	rows := p.Project.Classifier.Scheme.Rows
	options := []option{{string(project.Training), "Training rows"}, {string(project.Folds), "Cross-validation"},
		{string(project.LeaveOneOut), "Leave-one-out"}, {string(project.Split), "A split"}}
	if p.Project.Test != nil {
		options = append(options, option{string(project.TestOrTraining), p.Project.Test.Name})
	} else {
		rows = cmp.Or(rows, project.Training)
	}
	return captioned("Test on", choice("Test on", string(rows), options, func(rows string) {
		p.Do.SetClassifier(func(c *project.Classifier) { c.Scheme.Rows = project.Rows(rows) })
	}))
}

func (p classifyTab) schemeDetails() g.Node {
	scheme, f := p.Project.Classifier.Scheme, p.form()
	short := func(id, label, value string, commit func(string) error) g.Node {
		return h.Label(h.Class("row"), g.Text(label), f.input(field{ID: id, Label: label, Value: value, Commit: commit}, h.Class("short")))
	}
	shuffled := scheme.Rows == project.Folds || scheme.Rows == project.Split
	return div("row spaced",
		g.If(scheme.Rows == project.Folds, short("folds", "Folds", phrase.Number(cmp.Or(scheme.Folds, project.DefaultFolds)), p.Do.SetFolds)),
		g.If(scheme.Rows == project.Split, short("test-share", "Held out", phrase.Number(100*cmp.Or(scheme.Share, project.DefaultShare))+"%", p.Do.SetTestShare)),
		g.If(shuffled && !scheme.InOrder, short("fold-seed", "Seed", strconv.Itoa(scheme.Seed), p.Do.SetFoldSeed)),
		g.If(shuffled, checkbox("In file order", scheme.InOrder, func(on bool) { p.Do.SetClassifier(func(c *project.Classifier) { c.Scheme.InOrder = on }) })),
		g.If(!shuffled, button("link", "Test on another file", p.Do.ChooseTest)),
		g.If(!shuffled && p.Project.Test != nil, button("link", "Remove the test file", p.Do.RemoveTest)),
	)
}

func (p classifyTab) modelChoices(data *model.DataInfo) g.Node {
	settings := p.Project.Classifier
	var kinds []option
	for _, kind := range project.ModelKinds {
		kinds = append(kinds, option{string(kind), kind.Title()})
	}
	either := func(role dataset.Role, label string, on bool, off, yes string, set func(*project.Classifier, bool)) g.Node {
		return g.If(settings.Kind != project.Canvas && slices.ContainsFunc(data.Columns, func(c *model.ColumnInfo) bool { return c.Role == role }),
			captioned(label, choice(label, strconv.FormatBool(on), []option{{"false", off}, {"true", yes}}, func(value string) {
				p.Do.SetClassifier(func(c *project.Classifier) { set(c, value == "true") })
			})))
	}
	return g.Group{
		captioned("Model", choice("Model", string(settings.Kind), kinds, func(kind string) {
			p.Do.SetClassifier(func(c *project.Classifier) { c.Kind = project.ModelKind(kind) })
		})),
		either(dataset.Numeric, "Numbers", settings.Gaussian, "In bins", "Gaussian", func(c *project.Classifier, on bool) { c.Gaussian = on }),
		either(dataset.Text, "Words", settings.Presence, "Counts (multinomial)", "Presence (Bernoulli)", func(c *project.Classifier, on bool) { c.Presence = on }),
	}
}
