package panel_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
	"bayespad/bayes/dataset"
)

// withTypedChild adds a node z below another, and types P(z = true) = 0.1, 0.2, … for that one's states.
func withTypedChild(t *testing.T, example, parent string) *pagetest.Host {
	h := pagetest.Follow("example=" + example)
	network := pagetest.Press(h, "Node").Project.Network
	child := network.Nodes[len(network.Nodes)-1].ID
	pagetest.Must(t, h.Canvas.RenameNode(child, "z"))
	h.Canvas.FinishRename()
	h.Canvas.AddParent(child, parent)
	for i, given := range h.Settle().Overview.Result.Nodes[network.Named(parent)].States {
		pagetest.Must(t, h.Tables.TypeCell(child, []string{given}, drawing.DefaultStates, 0, "0."+string(rune('1'+i))))
	}
	pagetest.Show(h, page.DataTab, "")
	return h
}

func chancesOfZ(h *pagetest.Host) (typed []string) {
	for _, table := range pagetest.Show(h, page.TablesTab, "").Tables.Result.Tables {
		for _, row := range table.Rows {
			if table.Name == "z" {
				typed = append(typed, row.Exact[0])
			}
		}
	}
	return typed
}

func TestNumbersTypedForBinsOutlastAnEditOfTheData(t *testing.T) {
	for name, edit := range map[string]func(*pagetest.Host){
		"a cell that moves a quantile": func(h *pagetest.Host) { pagetest.Must(t, h.Data.SetCell(0, 0, "7.9")) },
		"the column deleted":           func(h *pagetest.Host) { h.Data.RemoveColumn("Sepal.Length") },
		"other rows":                   func(h *pagetest.Host) { h.Upload("Sepal.Length,Species\n4.5,setosa\n7.5,virginica\n") },
	} {
		h := withTypedChild(t, "iris", "Sepal.Length")
		edit(h)
		if got := strings.Join(chancesOfZ(h), " "); got != "0.1 0.2 0.3 0.4 0.5" {
			t.Errorf("after %s, the typed numbers are %s", name, got)
		}
	}
}

func TestAStateThatLeavesTheDataIsToldOfAndItsObservationDoesNotReturn(t *testing.T) {
	h := withTypedChild(t, "tennis", "outlook")
	s := h.Settle()
	outlook := s.Project.Network.Named("outlook")
	h.App.Observe(outlook, "overcast")
	for row, cells := range s.EditableGrid.Rows {
		if cells[0] == "overcast" {
			pagetest.Must(t, h.Data.SetCell(row, 0, "cloudy"))
			h.Settle()
		}
	}
	pagetest.WantLoss(t, h.Settle(), "the observation outlook = overcast")
	pagetest.WantLoss(t, h.Settle(), "typed for outlook = overcast are out of use")
	if got := pagetest.Press(h, "Undo").Project.Evidence.Get(outlook); got != "overcast" {
		t.Errorf("Undo gives the observation %q", got)
	}
	pagetest.Press(h, "Redo")
	pagetest.Must(t, h.Data.SetCell(0, 0, "overcast"))
	if got := h.Settle().Project.Evidence.Get(outlook); got != "" {
		t.Errorf("the observation %q has returned", got)
	}
}

func TestTheFileUploadedAgainFindsARenamedColumn(t *testing.T) {
	text, err := os.ReadFile("../../../../web/examples/tennis.csv")
	pagetest.Must(t, err)
	h := pagetest.Follow("example=tennis")
	pagetest.Show(h, page.DataTab, "")
	for _, name := range []string{"sky", "weather"} {
		pagetest.Must(t, h.Data.RenameColumn(0, name))
		h.Settle()
	}
	h = h.Reload()
	s := h.Upload(string(text))
	if slices.ContainsFunc(s.Project.Network.IDs(), func(id drawing.NodeID) bool { return s.Overview.Result.Nodes[id].Column == "" }) {
		t.Errorf("a node of %v has no column", s.Project.Network.Names(s.Project.Network.IDs()))
	}
}

func TestRenamingAColumnDetachesNothing(t *testing.T) {
	h := pagetest.New()
	h.Upload(pagetest.Pets)
	pagetest.Press(h, "Naïve Bayes")
	h.Chosen = h.NewFile("test.csv", []byte("fur,size,pet\nlong,big,dog\nlong,small,cat\n"))
	h.Data.Files.ChooseTest()
	h.Classify.SetCase("size", "big")
	h.Hypotheses.StartHypotheses()
	h.Hypotheses.EditHypotheses(func(h *workspace.Hypotheses) { h.Outcomes, h.Column = []string{"big", "small"}, "size" })
	h.Assignment.AddQuestion("posterior")
	h.Settle()
	pagetest.Show(h, page.DataTab, "")
	pagetest.Must(t, h.Data.RenameColumn(1, "label")) // a name that would be guessed to be the class
	pagetest.WantNoLoss(t, h.Settle())
	for _, h := range []*pagetest.Host{h, h.Reload()} {
		pagetest.WantTable(t, pagetest.Show(h, page.TablesTab, ""), "label", "[dog][1.00 0.00] [cat][0.00 1.00]")
		pagetest.WantNear(t, "the accuracy on the test file", pagetest.Show(h, page.ClassifyTab, "").Classification.Result.Accuracy, 1, 0)
		pagetest.WantNear(t, "the count of big", pagetest.Show(h, page.HypothesesTab, "").Weighing.Result.Counts[0], 2, 0)
		pagetest.WantNear(t, "P(dog | big)", pagetest.Show(h, page.AssignmentTab, "").Worksheet.Result.Keys[1].Value, 1, 1e-12)
	}
	h.Upload(pagetest.Pets)
	pagetest.WantNear(t, "the accuracy with the old names", pagetest.Show(h, page.ClassifyTab, "").Classification.Result.Accuracy, 1, 0)
}

func TestColumnChoicesOutlastEditsAndUploads(t *testing.T) {
	text := "x,note,y\n"
	for i := range 11 {
		text += fmt.Sprintf("%d.5,n%d,%c\n", i, i%2, 'a'+i%2)
	}
	h := pagetest.New()
	h.Upload(text)
	pagetest.Must(t, h.Data.SetBins("x", func(r *dataset.Reading) { r.Cuts = "3 6" }))
	h.Data.Columns.SetRole(dataset.Ignored, "note")
	h.Chosen = h.NewFile("test.csv", []byte("x,y\n1,a\n"))
	h.Data.Files.ChooseTest()
	h.Settle()
	for _, step := range []func(){
		func() { h.Data.Files.ChangeFormat(); h.Data.Files.Reread() },
		func() { h.Upload(text) },
		func() { h.Classify.SetClass("x"); h.Settle(); h.Classify.SetClass("y") },
		func() { pagetest.Show(h, page.DataTab, ""); pagetest.Must(t, h.Data.SetCell(0, 0, "")) }, // which leaves only ten numbers
	} {
		step()
		s := h.Settle()
		pagetest.WantNoLoss(t, s)
		if columns := s.Overview.Result.Data.Columns; len(columns[0].States) != 3 || columns[1].Role != dataset.Ignored ||
			s.Project.Test == nil {
			t.Fatalf("x has %v, note is %s, and the test file is %v", columns[0].States, columns[1].Role, s.Project.Test)
		}
	}
	pagetest.WantLoss(t, h.Upload("other\nq\n"), "your choices for the columns note and x")
}

func TestABadFileLeavesTheWorkUntouched(t *testing.T) {
	h := pagetest.New()
	before := h.Upload(pagetest.Pets).Project
	s := h.Upload("a,b\nx,y\nx\n")
	pagetest.WantNotice(t, s, "line 3")
	if s.Project != before {
		t.Error("the project changed")
	}
	h.Data.Files.Upload(device.File{Name: "huge.csv", Size: 3 << 30})
	pagetest.WantNotice(t, h.Settle(), "3,072 MB, and the limit is 1 GB")
	pagetest.WantTable(t, h.Settle(), "pet", "[][0.40 0.60]")
}

func TestEditingATallyKeepsItsCountColumn(t *testing.T) {
	h := pagetest.New()
	h.Upload("coin,count\nheads,3\ntails,1\n")
	h.App.Nav.ShowTab(page.DataTab)
	h.Settle()
	h.Data.AddRow()
	h.Settle()
	h.Data.PasteCells(2, 0, "heads\t6\r\n")
	h.App.Nav.ShowTab(page.TablesTab)
	pagetest.WantTable(t, h.Settle(), "coin", "[][0.90 0.10]")
}

func TestNumbersTypedForARoundedBinOutlastAnEditOfTheData(t *testing.T) {
	h := pagetest.Drawn(t, "x", "y")
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	h.Upload("x\n4.3\n6\n8.9\n")
	pagetest.Must(t, h.Data.SetBins("x", func(r *dataset.Reading) { r.Bins, r.EqualWidth = 3, true }))
	pagetest.Show(h, page.DataTab, "")
	pagetest.Must(t, h.Tables.TypeCell(2, []string{"≤ 5.83"}, drawing.DefaultStates, 0, "0.9"))
	h.Settle()
	pagetest.Must(t, h.Data.SetCell(2, 0, "20"))
	pagetest.WantTable(t, pagetest.Show(h, page.TablesTab, ""), "y", "[≤ 5.83][0.90 0.10] [(5.83, 7.36]][0.50 0.50] [> 7.36][0.50 0.50]")
}
