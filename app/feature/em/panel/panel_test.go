package panel_test

import (
	"math"
	"slices"
	"testing"

	empanel "bayespad/app/feature/em/panel"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
	"bayespad/bayes/dataset"
)

func TestConvergenceIsOfOneEstimatorAndOneNetwork(t *testing.T) {
	for name, edit := range map[string]func(*pagetest.Host){
		"estimator": (*pagetest.Host).Smooth,
		"network":   func(a *pagetest.Host) { a.App.Graph.SelectNode(4); a.Run("Delete") },
	} {
		h := pagetest.Follow("example=candy-em")
		h.EM.IterateEM(0)
		if s := h.Settle(); !s.Project.EM.Converged || !pagetest.Show(h, page.TablesTab, empanel.Section).Status.Result.Current {
			t.Fatal("it has not converged")
		}
		edit(h)
		if pagetest.Show(h, page.TablesTab, empanel.Section).Status.Result.Current {
			t.Errorf("EM's record still holds for another %s", name)
		}
	}
}

func TestEMOutlastsRenamesReorderingsAndNewNodes(t *testing.T) {
	h := pagetest.AfterOneEMStep()
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 0, "first"))
	pagetest.Must(t, h.Canvas.RenameNode(2, "taste"))
	h.Canvas.Editor.PromoteState(1, 1)
	pagetest.Press(h, "Node")
	h.Canvas.FinishRename()
	pagetest.Show(h, page.DataTab, "")
	pagetest.Must(t, h.Data.RenameColumn(1, "paper"))
	pagetest.WantNoLoss(t, h.Settle())
	for _, h := range []*pagetest.Host{h, h.Reload()} {
		s := pagetest.Show(h, page.TablesTab, "")
		pagetest.WantTable(t, s, "bag", "[][0.39 0.61]")
		pagetest.WantTable(t, s, "taste", "[two][0.39 0.61] [first][0.67 0.33]")
	}
}

func TestAnEditThatEndsEMSaysSo(t *testing.T) {
	for loss, edit := range map[string]func(*pagetest.Host){
		"what EM had learned.":                  func(a *pagetest.Host) { a.App.SetFirstRows(3); a.App.SetFirstRows(4) },
		"what EM had learned":                   func(a *pagetest.Host) { a.Data.Columns.SetRole(dataset.Ignored, "count") },
		"EM had learned":                        func(a *pagetest.Host) { a.App.Graph.Bind(2, "") },
		"numbers that EM had learned for holes": func(a *pagetest.Host) { a.App.Graph.AddArc(drawing.Arc{From: 2, To: 4}) },
	} {
		h := pagetest.AfterOneEMStep()
		edit(h)
		pagetest.WantLoss(t, h.Settle(), loss)
		pagetest.WantTable(t, pagetest.Press(h, "Undo"), "bag", "[][0.61 0.39]")
	}
}

func TestKeptTablesOutlastTheData(t *testing.T) {
	h := pagetest.AfterOneEMStep()
	h.EM.KeepTables()
	pagetest.WantLoss(t, h.Settle(), "They replace the tables that EM started from")
	h.Data.RemoveData()
	pagetest.WantTable(t, h.Reload().Settle(), "bag", "[][0.61 0.39]")
	pagetest.WantTable(t, h.Settle(), "flavor", "[one][0.67 0.33] [two][0.39 0.61]")
}

func TestKeptTablesTakeTheirStatesAlong(t *testing.T) {
	for example, oneRow := range map[string]string{
		"tennis": "play,outlook,temperature,humidity,wind\nyes,rain,hot,high,weak\n",
		"iris":   "Species,Sepal.Length,Sepal.Width,Petal.Length,Petal.Width\nsetosa,1,1,1,1\n",
	} {
		h := pagetest.Follow("example=" + example)
		h.EM.IterateEM(1)
		want := pagetest.Show(h, page.TablesTab, "").Tables.Result.Tables
		h.EM.KeepTables()
		h.Settle()
		for _, step := range []func(){func() { h.Upload(oneRow) }, h.Data.RemoveData} {
			step()
			for i, table := range pagetest.Show(h, page.TablesTab, "").Tables.Result.Tables {
				for r, row := range table.Rows {
					if !slices.EqualFunc(row.P, want[i].Rows[r].P, func(p, q float64) bool { return math.Abs(p-q) < 1e-12 }) {
						t.Fatalf("%s has %v, want %v", table.Name, row.P, want[i].Rows[r].P)
					}
				}
			}
		}
	}
}

func TestEMOutlastsAnEditWhileTheDataIsStillRead(t *testing.T) {
	h := pagetest.AfterOneEMStep()
	h.App.Opener.Visit(h.Place)
	for h.App.Opener.IsBusy() {
		h.Step()
	}
	h.Smooth()
	if h.Settle().Project.EM == nil {
		t.Error("EM went")
	}
}
