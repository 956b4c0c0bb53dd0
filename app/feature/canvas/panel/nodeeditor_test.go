package panel_test

import (
	"testing"

	"bayespad/app/page"
	"bayespad/app/pagetest"
)

func TestAStateMovesTwiceBeforeTheWorkerAnswers(t *testing.T) {
	h := pagetest.Follow("example=tennis")
	outlook := h.App.Project.Network.Named("outlook")
	for range 3 { // the third move has nowhere to go
		h.Canvas.Editor.MoveState(outlook, "sunny", +1)
	}
	s := pagetest.Show(h, page.TablesTab, "")
	pagetest.WantTable(t, s, "outlook", "[yes][0.44 0.33 0.22] [no][0.00 0.40 0.60]")
	pagetest.WantNoLoss(t, s)
}

// A move declares the states, which must not change how the cells are read.
func TestMovingALearnedStateKeepsTheReadingOfItsColumn(t *testing.T) {
	for _, cells := range []string{"x\nYes\nyes\nYES\nno\nNA\n", "x\n1\n1.0\n1\n2\n?\n", "x\nhid\nhid\nhid\nhId\n", "x\n$1\n$1\n$1\n$2\n"} {
		h := pagetest.Drawn(t, "x")
		pagetest.WantTable(t, h.Upload(cells), "x", "[][0.75 0.25]")
		h.Canvas.Editor.MoveState(1, h.App.Graph.States(1)[0], +1)
		pagetest.WantTable(t, h.Settle(), "x", "[][0.25 0.75]")
	}
}

// Two dogs with α = 4 and three cats with α = 1 give (2 + 4) / (5 + 5).
func TestAMovedStateKeepsItsAlpha(t *testing.T) {
	h := pagetest.Drawn(t, "pet")
	h.Upload(pagetest.Pets)
	h.Smooth()
	pagetest.Must(t, h.App.Graph.Edit(h.App.Project.Network.Table(1).SetAlpha("dog", "4")))
	pagetest.WantTable(t, h.Settle(), "pet", "[][0.60 0.40]")
	h.Canvas.Editor.MoveState(1, "cat", -1)
	pagetest.WantTable(t, h.Settle(), "pet", "[][0.40 0.60]")
}
