package panel_test

import (
	"math"
	"testing"

	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
)

const cause, first, second drawing.NodeID = 1, 2, 3

// Given a, the first says x twice, and the second x and y. Given b, both say y.
const pooled = "[a][0.75 0.25] [b][0.00 1.00]"

func twoWitnesses(t *testing.T) *pagetest.Host {
	t.Helper()
	h := pagetest.Drawn(t, "cause", "first", "second")
	h.App.Graph.AddArc(drawing.Arc{From: cause, To: first})
	h.App.Graph.AddArc(drawing.Arc{From: cause, To: second})
	h.Upload("cause,first,second\na,x,x\na,x,y\nb,y,y\n")
	h.Ties.Share(second, first)
	return h
}

func tables(h *pagetest.Host) pagetest.State { return pagetest.Show(h, page.TablesTab, "") }

func TestASharedTablePoolsItsCountsWhereverItIsOpened(t *testing.T) {
	h := twoWitnesses(t)
	withRows, _ := pagetest.ShareLink(t, h, true)
	withoutRows, _ := pagetest.ShareLink(t, h, false)
	for _, host := range []*pagetest.Host{h, h.Reload(), pagetest.Follow(withRows), pagetest.Follow(withoutRows)} {
		pagetest.WantTable(t, tables(host), "first", pooled)
		pagetest.WantTable(t, tables(host), "second", pooled)
	}
}

func TestThePriorIsAddedOnce(t *testing.T) {
	h := twoWitnesses(t)
	h.Smooth()
	pagetest.WantTable(t, tables(h), "second", "[a][0.67 0.33] [b][0.25 0.75]")
}

func TestAChangeOfShapeEndsTheSharingAndSaysSo(t *testing.T) {
	h := twoWitnesses(t)
	h.App.Graph.RemoveArc(drawing.Arc{From: cause, To: second})
	pagetest.WantLoss(t, h.Settle(), "shar")
	pagetest.WantTable(t, tables(h), "first", "[a][1.00 0.00] [b][0.00 1.00]")
	pagetest.Press(h, "Undo")
	pagetest.WantTable(t, tables(h), "first", pooled)
}

func TestANoisyOrFollowsItsStrengthsAndItsParents(t *testing.T) {
	const effect drawing.NodeID = 3
	h := pagetest.Drawn(t, "one", "two", "effect")
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: effect})
	h.App.Graph.AddArc(drawing.Arc{From: 2, To: effect})
	h.Ties.SetNoisyOr(effect, true)
	h.Settle()
	pagetest.Must(t, h.Ties.TypeStrength(effect, 1, "0.5"))
	pagetest.Must(t, h.Ties.TypeStrength(effect, 2, "80%"))
	pagetest.Must(t, h.Ties.TypeStrength(effect, 0, "1/5"))
	if h.Ties.TypeStrength(effect, 1, "2") == nil {
		t.Error("a strength of 2 was taken")
	}
	// The effect stays away with 0.8 × 0.5 × 0.2, 0.8 × 0.5, 0.8 × 0.2 and 0.8.
	const full = "[true true][0.92 0.08] [true false][0.60 0.40] [false true][0.84 0.16] [false false][0.20 0.80]"
	pagetest.WantTable(t, tables(h), "effect", full)
	pagetest.WantTable(t, tables(h.Reload()), "effect", full)

	h.App.Graph.RemoveArc(drawing.Arc{From: 1, To: effect})
	pagetest.WantTable(t, tables(h), "effect", "[true][0.84 0.16] [false][0.20 0.80]")
}

func TestCommonParentsAreLinedUp(t *testing.T) {
	h := pagetest.Drawn(t, "f", "m", "one", "two")
	for _, arc := range []drawing.Arc{{From: 1, To: 3}, {From: 2, To: 3}, {From: 2, To: 4}, {From: 1, To: 4}} {
		h.App.Graph.AddArc(arc)
	}
	h.Upload("f,m,one,two\nA,B,x,x\nB,A,y,y\n")
	h.Ties.Share(4, 3)
	pagetest.WantTable(t, tables(h), "two", "[A B][1.00 0.00] [A A][0.50 0.50] [B B][0.50 0.50] [B A][0.00 1.00]")
}

func TestARenamedStateIsRenamedInTheParentThatAnswersToIt(t *testing.T) {
	h := pagetest.Drawn(t, "a", "b", "x", "y")
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 3})
	h.App.Graph.AddArc(drawing.Arc{From: 2, To: 4})
	pagetest.Must(t, h.Tables.TypeCell(3, []string{"true"}, drawing.DefaultStates, 0, "0.9"))
	h.Ties.Share(4, 3)
	h.Settle()
	pagetest.Must(t, h.Canvas.Editor.RenameState(2, 0, "high"))
	pagetest.WantTable(t, tables(h), "y", "[high][0.90 0.10] [false][0.50 0.50]")
}

func TestPresentStaysPresentWhateverTheDataStartsWith(t *testing.T) {
	h := pagetest.Drawn(t, "cause", "effect")
	h.Upload("cause,effect\nno,0\nyes,1\nyes,0\n")
	h.Ties.SetNoisyOr(2, true)
	h.Settle()
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	pagetest.Must(t, h.Ties.TypeStrength(2, 1, "0.8"))
	const table = "[no][1.00 0.00] [yes][0.20 0.80]" // the states keep the order of the first data
	pagetest.WantTable(t, tables(h), "effect", table)
	want := math.Log(1.0 / 3 * 2 / 3 * 2 / 3 * 0.8 * 0.2)
	pagetest.WantNear(t, "the log-likelihood", float64(tables(h).Tables.Result.LogLikelihood), want, 1e-9)
	h.Upload("cause,effect\nyes,1\nno,0\n")
	pagetest.WantTable(t, tables(h), "effect", table)
}

func TestANoisyOrThatIsMadePlainKeepsItsRows(t *testing.T) {
	h := pagetest.Drawn(t, "cause", "effect")
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	h.Ties.SetNoisyOr(2, true)
	h.Settle()
	pagetest.Must(t, h.Ties.TypeStrength(2, 1, "0.8"))
	h.Ties.SetNoisyOr(2, false)
	pagetest.WantTable(t, tables(h), "effect", "[true][0.80 0.20] [false][0.00 1.00]")
}
