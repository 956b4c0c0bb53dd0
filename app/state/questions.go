package state

import (
	"bayespad/app/assignment"
	"bayespad/app/engine"
	"bayespad/app/present/diagram"
	"bayespad/app/present/plot"
	"bayespad/app/project"
)

// Answers holds the engine's latest word on each question.
type Answers struct {
	Overview Answer[engine.Overview]
	Packed   Answer[engine.Packed]
	Carried  Answer[engine.Packed] // the link that takes the work out of a frame

	Tables      Answer[engine.Tables]
	Explanation Answer[engine.Explanation]
	Comparison  Answer[engine.Comparison]
	Imputation  Answer[engine.Imputation]
	Appraisal   Answer[engine.Appraisal]
	Rating      Answer[engine.Rating]
	Brackets    Answer[engine.Brackets]
	Joint       Answer[engine.Joint]

	Cells     Answer[engine.Cells]
	Marks     Answer[engine.Marks]
	Histogram Answer[plot.Plot]

	Classification Answer[engine.Classification]
	Predictions    Answer[engine.Predictions]
	Working        Answer[engine.Working]
	Insight        Answer[engine.Insight]

	Validation, ROC, Smoothing, Sizes, Ablation, Models Answer[engine.Findings]

	Beliefs      Answer[engine.Beliefs]
	Distribution Answer[engine.Distribution]
	Scenario     Answer[engine.Scenario]
	Derivation   Answer[engine.Derivation]
	Separation   Answer[engine.Separation]
	Distances    Answer[engine.Distances]

	Weighing Answer[engine.Weighing]

	Paper     Answer[engine.Paper]
	Pointing  Answer[engine.Tables]
	Warnings  Answer[engine.Warnings]
	Gradebook Answer[assignment.Gradebook]
}

// askForAnswers names the questions that the page needs answered, the most urgent first.
func (a *App) askForAnswers() {
	s, p := &a.now, a.now.Project
	if a.opening != nil && len(p.Network.Nodes) == 0 && p.Data == nil {
		return // a busy worker would have to be restarted for the project that is on its way
	}
	want(a, &s.Overview, "Reading the columns", engine.Describe{Model: withoutEstimator(p.Model)})
	if !s.Overview.Stale && s.Overview.Result != nil {
		a.followStates(s.Overview.Result)
		a.tellOfVanishedStates(s.Overview.Result)
		p = s.Project
	}
	if s.Dialog == ShareDialog {
		wantIf(!s.AwaitsConsent(), a, &s.Packed, "Making the link", a.sharing(true))
	}
	switch {
	case s.Tab == TablesTab:
		a.askAboutTables()
	case s.Tab == HypothesesTab && p.Hypotheses != nil:
		want(a, &s.Weighing, "Weighing the hypotheses", engine.Weigh{Model: p.Model, Hypotheses: p.Hypotheses, Outcome: s.Lesson.Outcome})
	case s.Tab == QueryTab && len(p.Network.Nodes) > 0:
		a.askAboutQuery()
	case s.Tab == AssignmentTab && p.Assignment != nil:
		a.askAboutAssignment()
	case s.data() == nil:
	case s.Tab == DataTab:
		a.askAboutData()
	case s.Tab == ClassifyTab:
		a.askAboutClassifier()
	}
	wantIf(!s.Solving(), a, &s.Beliefs, "Updating the beliefs", engine.Believe{Observed: engine.Observed{Model: p.Model, Evidence: p.Evidence}, MaxStates: diagram.MaxLines})
	wantIf(p.Data != nil && !s.Solving(), a, &s.Rating, "Scoring the network", engine.Rate{Model: p.Model})
	wantIf(p.Data != nil && !s.Solving(), a, &s.Appraisal, "Scoring the graph", engine.Appraise{Model: withoutEstimator(p.Model)})
	wantIf(s.Embedded && !a.isAsOpened() && a.isQuickToPack(), a, &s.Carried, "Making the link", a.carrying())
}

func (a *App) askAboutTables() {
	s, model, w, lesson := &a.now, a.now.Project.Model, a.now.Windows, a.now.Lesson
	switch s.Section() {
	case LikelihoodSection:
		count := 0
		if s.Brackets.Result != nil {
			count = s.Brackets.Result.Count
		}
		want(a, &s.Brackets, "Working the likelihood",
			engine.Likelihood{Model: model, Brackets: w.Page(BracketList, count), Cell: lesson.Cell, Theta: lesson.Theta, Moved: lesson.Moved})
	case ChainSection:
		want(a, &s.Joint, "Working the chain rule", engine.Chain{Model: model, Values: lesson.Values, Row: lesson.ChainRow})
	case StructureSection:
	default:
		fit := engine.Fit{
			Model: model, Tables: w.Page(TableList, len(model.Network.Nodes)), First: s.Canvas.Selection.OnlyNode(),
			MaxCells: tableCells, Paged: w.PagedTable, PagedRow: w.PagedRow,
		}
		want(a, &s.Tables, "Filling the tables", fit)
		wantIf(lesson.Cell.Node != 0, a, &s.Explanation, "Explaining the cell", engine.Explain{Model: model, Cell: lesson.Cell, Guess: lesson.Guess})
		fit.First = lesson.Compared
		wantIf(lesson.Compared != 0, a, &s.Comparison, "Comparing the estimators", engine.Compare{Fit: fit})
		wantIf(s.Section() == EMSection && model.Data != nil, a, &s.Imputation, "Working the row", engine.Impute{Model: model, Row: s.Learning.Row})
	}
}

func (a *App) askAboutData() {
	s, p, scroll := &a.now, a.now.Project, a.now.Windows.Data
	rows := scroll.Rows(s.data().Rows).Span
	wantIf(p.Data.Grid == nil || s.Solving(), a, &s.Cells, "Reading the rows", engine.Read{Source: p.Data, Rows: rows, Columns: scroll.Columns(len(s.data().Columns)).Span})
	wantIf(s.Bench.Histogram != "", a, &s.Histogram, "Counting", engine.Histogram{Model: p.Model, Column: s.Bench.Histogram})
	wantIf(s.Lesson.Highlight != nil, a, &s.Marks, "Finding the rows", engine.Mark{Model: p.Model, Conditions: s.Lesson.Highlight, Rows: rows})
}

// withoutEstimator keeps a change of estimator from asking a question anew.
func withoutEstimator(model project.Model) project.Model {
	model.Estimator, model.EM = project.Model{}.Estimator, nil
	return model
}
