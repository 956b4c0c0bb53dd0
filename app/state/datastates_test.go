package state_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/state/statetest"
)

// withTypedChild adds a node z below another, and types P(z = true) = 0.1, 0.2, … for that one's states.
func withTypedChild(t *testing.T, example, parent string) *statetest.Host {
	h := visit("example=" + example)
	network := run(h, state.AddNode).Project.Network
	child := network.Nodes[len(network.Nodes)-1].ID
	must(t, h.App.RenameNode(child, "z"))
	h.App.FinishRename()
	h.App.AddParent(child, parent)
	for i, given := range h.Settle().Overview.Result.Nodes[network.Named(parent)].States {
		must(t, h.App.TypeCell(child, []string{given}, project.DefaultStates, 0, "0."+string(rune('1'+i))))
	}
	show(h, state.DataTab, "")
	return h
}

func chancesOfZ(h *statetest.Host) (typed []string) {
	for _, table := range show(h, state.TablesTab, "").Tables.Result.Tables {
		for _, row := range table.Rows {
			if table.Name == "z" {
				typed = append(typed, row.Exact[0])
			}
		}
	}
	return typed
}

func TestNumbersTypedForBinsOutlastAnEditOfTheData(t *testing.T) {
	for name, edit := range map[string]func(*statetest.Host){
		"a cell that moves a quantile": func(h *statetest.Host) { must(t, h.App.SetCell(0, 0, "7.9")) },
		"the column deleted":           func(h *statetest.Host) { h.App.RemoveColumn("Sepal.Length") },
		"other rows":                   func(h *statetest.Host) { h.Upload("Sepal.Length,Species\n4.5,setosa\n7.5,virginica\n") },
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
	for row, cells := range s.EditableGrid().Rows {
		if cells[0] == "overcast" {
			must(t, h.App.SetCell(row, 0, "cloudy"))
			h.Settle()
		}
	}
	wantLoss(t, h.Settle(), "the observation outlook = overcast")
	wantLoss(t, h.Settle(), "typed for outlook = overcast are out of use")
	if got := run(h, state.Undo).Project.Evidence.Get(outlook); got != "overcast" {
		t.Errorf("Undo gives the observation %q", got)
	}
	run(h, state.Redo)
	must(t, h.App.SetCell(0, 0, "overcast"))
	if got := h.Settle().Project.Evidence.Get(outlook); got != "" {
		t.Errorf("the observation %q has returned", got)
	}
}

func TestTheFileUploadedAgainFindsARenamedColumn(t *testing.T) {
	text, err := os.ReadFile("../../web/examples/tennis.csv")
	must(t, err)
	h := visit("example=tennis")
	show(h, state.DataTab, "")
	for _, name := range []string{"sky", "weather"} {
		must(t, h.App.RenameColumn(0, name))
		h.Settle()
	}
	h = h.Reload()
	s := h.Upload(string(text))
	if slices.ContainsFunc(s.Project.Network.IDs(), func(id project.NodeID) bool { return s.Overview.Result.Nodes[id].Column == "" }) {
		t.Errorf("a node of %v has no column", s.Project.Network.Names(s.Project.Network.IDs()))
	}
}
