package state

import (
	"bayespad/app/explain"
	"bayespad/app/feature/assignment"
	"bayespad/app/feature/canvas"
	"bayespad/app/feature/classify"
	"bayespad/app/feature/data"
	"bayespad/app/feature/em"
	"bayespad/app/feature/hypotheses"
	"bayespad/app/feature/independence"
	"bayespad/app/feature/query"
	"bayespad/app/feature/sampling"
	"bayespad/app/feature/share"
	"bayespad/app/feature/structure"
	"bayespad/app/feature/tables"
	"bayespad/app/files"
	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/present/plot"
	"bayespad/app/project"
)

// Answers holds the engine's latest word on each question.
type Answers struct {
	Overview Answer[model.Overview]
	Packed   Answer[share.Packed]
	Carried  Answer[files.Link]
	EMReview Answer[em.Status] // the link that takes the work out of a frame

	Tables      Answer[model.Tables]
	Explanation Answer[explain.Explanation]
	Comparison  Answer[tables.Comparison]
	Imputation  Answer[em.Imputation]
	Appraisal   Answer[structure.GraphScore]
	Rating      Answer[structure.Rating]
	Brackets    Answer[tables.Brackets]
	Joint       Answer[explain.Joint]

	Cells     Answer[model.Cells]
	Marks     Answer[data.Marks]
	Histogram Answer[plot.Plot]

	Classification Answer[classify.Classification]
	Predictions    Answer[classify.Predictions]
	Working        Answer[classify.CaseWorking]
	Insight        Answer[classify.Insight]

	Validation, ROC, Smoothing, Sizes, Ablation, Models Answer[classify.Findings]

	Beliefs      Answer[canvas.Beliefs]
	Distribution Answer[query.Distribution]
	Scenario     Answer[query.Scenario]
	Derivation   Answer[query.Derivation]
	Separation   Answer[independence.Separation]
	Distances    Answer[sampling.Distances]

	Weighing Answer[hypotheses.Weighing]

	Paper     Answer[assignment.Worksheet]
	Pointing  Answer[model.Tables]
	Warnings  Answer[assignment.Warnings]
	Gradebook Answer[assignment.Gradebook]
}

// askForAnswers names the questions that the page needs answered, the most urgent first.
func (a *App) askForAnswers() {
	s, p := &a.now, a.now.Project
	if a.opening != nil && len(p.Network.Nodes) == 0 && p.Data == nil {
		return // a busy worker would have to be restarted for the project that is on its way
	}
	want(a, &s.Overview, "Reading the columns", model.Describe{Model: withoutEstimator(p.Model)})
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
		want(a, &s.Weighing, "Weighing the hypotheses", hypotheses.Weigh{Model: p.Model, Hypotheses: p.Hypotheses, Outcome: s.Lesson.Outcome})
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
	wantIf(!s.Solving(), a, &s.Beliefs, "Updating the beliefs", canvas.Believe{Observed: model.Observed{Model: p.Model, Evidence: p.Evidence}, MaxStates: diagram.MaxLines})
	wantIf(p.Data != nil && !s.Solving(), a, &s.Rating, "Scoring the network", structure.Rate{Model: p.Model})
	wantIf(p.Data != nil && !s.Solving(), a, &s.Appraisal, "Scoring the graph", structure.ScoreGraph{Model: withoutEstimator(p.Model)})
	wantIf(s.Embedded && !a.isAsOpened() && a.isQuickToPack(), a, &s.Carried, "Making the link", a.carrying())
}

func (a *App) askAboutTables() {
	s, m, w, lesson := &a.now, a.now.Project.Model, a.now.Windows, a.now.Lesson
	switch s.Section() {
	case LikelihoodSection:
		count := 0
		if s.Brackets.Result != nil {
			count = s.Brackets.Result.Count
		}
		want(a, &s.Brackets, "Working the likelihood",
			tables.Likelihood{Model: m, Brackets: w.Page(BracketList, count), Cell: lesson.Cell, Theta: lesson.Theta, Moved: lesson.Moved})
	case ChainSection:
		want(a, &s.Joint, "Working the chain rule", explain.Chain{Model: m, Values: lesson.Values, Row: lesson.ChainRow})
	case StructureSection:
	default:
		fit := model.Fit{
			Model: m, Tables: w.Page(TableList, len(m.Network.Nodes)), First: s.Canvas.Selection.OnlyNode(),
			MaxCells: tableCells, Paged: w.PagedTable, PagedRow: w.PagedRow,
		}
		want(a, &s.Tables, "Filling the tables", fit)
		wantIf(lesson.Cell.Node != 0, a, &s.Explanation, "Explaining the cell", tables.Explain{Model: m, Cell: lesson.Cell, Guess: lesson.Guess})
		fit.First = lesson.Compared
		wantIf(lesson.Compared != 0, a, &s.Comparison, "Comparing the estimators", tables.Compare{Fit: fit})
		wantIf(s.Section() == EMSection && m.EM != nil, a, &s.EMReview, "Checking EM", em.Review{Model: m})
		wantIf(s.Section() == EMSection && m.Data != nil, a, &s.Imputation, "Working the row", em.Impute{Model: m, Row: s.Learning.Row})
	}
}

func (a *App) askAboutData() {
	s, p, scroll := &a.now, a.now.Project, a.now.Windows.Data
	rows := scroll.Rows(s.data().Rows).Span
	wantIf(p.Data.Grid == nil || s.Solving(), a, &s.Cells, "Reading the rows", model.Read{Source: p.Data, Rows: rows, Columns: scroll.Columns(len(s.data().Columns)).Span})
	wantIf(s.Bench.Histogram != "", a, &s.Histogram, "Counting", data.Histogram{Model: p.Model, Column: s.Bench.Histogram})
	wantIf(s.Lesson.Highlight != nil, a, &s.Marks, "Finding the rows", data.Mark{Model: p.Model, Conditions: s.Lesson.Highlight, Rows: rows})
}

// withoutEstimator keeps a change of estimator from asking a question anew.
func withoutEstimator(model project.Model) project.Model {
	model.Estimator, model.EM = project.Model{}.Estimator, nil
	return model
}
