package shell_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"bayespad/app/page"

	"bayespad/app/pagetest"
	"bayespad/app/project"
)

// withTypedChild adds a node z below another, and types P(z = true) = 0.1, 0.2, … for that one's states.
func withTypedChild(t *testing.T, example, parent string) *pagetest.Host {
	h := visit("example=" + example)
	network := run(h, "Node").Project.Network
	child := network.Nodes[len(network.Nodes)-1].ID
	must(t, h.Canvas.RenameNode(child, "z"))
	h.Canvas.FinishRename()
	h.Canvas.AddParent(child, parent)
	for i, given := range h.Settle().Overview.Result.Nodes[network.Named(parent)].States {
		must(t, h.Tables.TypeCell(child, []string{given}, project.DefaultStates, 0, "0."+string(rune('1'+i))))
	}
	show(h, page.DataTab, "")
	return h
}

func chancesOfZ(h *pagetest.Host) (typed []string) {
	for _, table := range show(h, page.TablesTab, "").Tables.Result.Tables {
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
		"a cell that moves a quantile": func(h *pagetest.Host) { must(t, h.Data.SetCell(0, 0, "7.9")) },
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
			must(t, h.Data.SetCell(row, 0, "cloudy"))
			h.Settle()
		}
	}
	wantLoss(t, h.Settle(), "the observation outlook = overcast")
	wantLoss(t, h.Settle(), "typed for outlook = overcast are out of use")
	if got := run(h, "Undo").Project.Evidence.Get(outlook); got != "overcast" {
		t.Errorf("Undo gives the observation %q", got)
	}
	run(h, "Redo")
	must(t, h.Data.SetCell(0, 0, "overcast"))
	if got := h.Settle().Project.Evidence.Get(outlook); got != "" {
		t.Errorf("the observation %q has returned", got)
	}
}

func TestTheFileUploadedAgainFindsARenamedColumn(t *testing.T) {
	text, err := os.ReadFile("../../web/examples/tennis.csv")
	must(t, err)
	h := visit("example=tennis")
	show(h, page.DataTab, "")
	for _, name := range []string{"sky", "weather"} {
		must(t, h.Data.RenameColumn(0, name))
		h.Settle()
	}
	h = h.Reload()
	s := h.Upload(string(text))
	if slices.ContainsFunc(s.Project.Network.IDs(), func(id project.NodeID) bool { return s.Overview.Result.Nodes[id].Column == "" }) {
		t.Errorf("a node of %v has no column", s.Project.Network.Names(s.Project.Network.IDs()))
	}
}
