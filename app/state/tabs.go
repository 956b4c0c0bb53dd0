package state

import (
	"bayespad/app/engine"
	"bayespad/app/project"
)

// Tab is a page of the side panel.
type Tab string

// The tabs, by their titles.
const (
	TablesTab   Tab = "Tables"
	DataTab     Tab = "Data"
	ClassifyTab Tab = "Classify"
)

// Tabs lists the tabs in order.
var Tabs = []Tab{TablesTab, DataTab, ClassifyTab}

// ID is the id of the tab's button.
func (t Tab) ID() string { return "tab-" + string(t) }

// ShowTab opens a tab.
func (a *App) ShowTab(tab Tab) {
	if tab != a.now.Tab {
		// A grid that is shown anew is at its top.
		a.now.Tab, a.now.Windows.Data, a.now.Windows.Predictions = tab, Scroll{}, Scroll{}
	}
}

// StepTab moves between the tabs with the arrow keys.
func (a *App) StepTab(key string) bool {
	step, isStep := map[string]int{"ArrowLeft": len(Tabs) - 1, "ArrowRight": 1}[key]
	for i, tab := range Tabs {
		if isStep && tab == a.now.Tab {
			a.ShowTab(Tabs[(i+step)%len(Tabs)])
			a.host.Focus(a.now.Tab.ID())
			break
		}
	}
	return isStep
}

// askForAnswers names the questions that the open tab needs answered.
func (a *App) askForAnswers() {
	s, p, w := &a.now, a.now.Project, a.now.Windows
	want(a, &s.Overview, "Reading the columns", engine.Describe{Model: withoutEstimator(p.Model)})
	if s.Dialog == ShareDialog {
		want(a, &s.Packed, "Making the link", a.packing(s.Sharing.Rows, true))
	}
	switch {
	case s.Tab == TablesTab:
		want(a, &s.Tables, "Filling the tables", engine.Fit{
			Model: p.Model, Tables: w.Page(TableList, len(p.Network.Nodes)), First: s.Canvas.Selection.OnlyNode(),
			MaxCells: tableCells, Paged: w.PagedTable, PagedRow: w.PagedRow,
		})
	case s.data() == nil:
	case s.Tab == DataTab && p.Data.Grid == nil:
		want(a, &s.Cells, "Reading the rows", engine.Read{
			Source: p.Data, Rows: w.Data.Rows(s.data().Rows).Span, Columns: w.Data.Columns(len(s.data().Columns)).Span,
		})
	case s.Tab == ClassifyTab:
		question := engine.Classify{Model: p.Model, Test: p.Test}
		want(a, &s.Working, "Training", engine.Work{Model: p.Model, Case: p.Case})
		want(a, &s.Classification, "Classifying", question)
		if result := s.Classification.Result; result != nil {
			want(a, &s.Predictions, "Classifying", engine.Predict{Classify: question, Rows: w.Predictions.Rows(result.Rows).Span})
		}
	}
}

// withoutEstimator keeps a change of estimator from asking a question anew.
func withoutEstimator(model project.Model) project.Model {
	model.Estimator = project.Model{}.Estimator
	return model
}
