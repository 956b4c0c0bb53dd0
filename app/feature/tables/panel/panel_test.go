package panel_test

import (
	"math"
	"testing"

	tablespanel "bayespad/app/feature/tables/panel"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
)

// P(sunny | yes) is 2/9. Five of the 14 days are sunny, and outlook has three states.
func TestSlipsInACell(t *testing.T) {
	h := pagetest.Follow("example=tennis")
	h.Tables.SelectCell(model.Cell{Node: 2})
	for guess, want := range map[string]string{
		"0.25": "add-one", "2/5": "reversed conditioning", "0.143": "dividing by N", "7/9": "complement", "3/11": "wrong smoothing denominator",
	} {
		h.Tables.SetGuess(guess)
		pagetest.WantCause(t, guess, h.Settle().Explanation.Result.Diagnosis, want)
	}
}

func TestThetaMovesBeforeACellIsChosen(t *testing.T) {
	h := pagetest.Follow("example=candy")
	h.Tables.MoveTheta(0.25)
	probe := pagetest.Show(h, page.TablesTab, tablespanel.LikelihoodSection).Brackets.Result.Probe
	pagetest.WantNear(t, "ln L", float64(probe.Now), 560*math.Log(0.25)+440*math.Log(0.75), 1e-9)
}

func TestAnExplanationStaysWithItsCell(t *testing.T) {
	h := pagetest.Follow("example=tennis")
	h.Tables.SelectCell(model.Cell{Node: 2})
	h.Settle()
	for _, step := range []func(){
		func() { h.Canvas.Editor.PromoteState(1, 1) }, func() { h.Canvas.Editor.PromoteState(2, 1) }, func() { h.Run("Undo") },
	} {
		step()
		if x := h.Settle().Explanation.Result; x.Title != "P(outlook = sunny | play = yes)" || x.P != 2.0/9 {
			t.Errorf("it explains %s = %v", x.Title, x.P)
		}
	}
}

func TestTypingCountsSetsTheProbabilitiesAside(t *testing.T) {
	h := pagetest.Follow("example=burglary")
	h.Tables.SwitchTyping(4)
	pagetest.Must(t, h.Tables.TypeCell(4, []string{"true"}, drawing.DefaultStates, 0, "1,000"))
	pagetest.Must(t, h.Tables.TypeCell(4, []string{"true"}, drawing.DefaultStates, 1, "3,000"))
	pagetest.Must(t, h.Canvas.Editor.RenameState(3, 0, "rings"))
	pagetest.WantTable(t, h.Settle(), "JohnCalls", "[rings][0.25 0.75] [false][0.50 0.50]")
	h = h.Reload()
	h.Tables.SwitchTyping(4)
	pagetest.WantNoLoss(t, h.Settle())
	pagetest.WantTable(t, h.Settle(), "JohnCalls", "[rings][0.90 0.10] [false][0.05 0.95]")
}

func TestTypedTablesSurviveEditsOfTheGraph(t *testing.T) {
	h := pagetest.Drawn(t, "rain", "wet")
	pagetest.Must(t, h.Tables.TypeCell(2, nil, drawing.DefaultStates, 0, "1/4"))
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	pagetest.WantTable(t, h.Settle(), "wet", "[true][0.25 0.75] [false][0.25 0.75]")

	pagetest.Must(t, h.Tables.TypeCell(2, []string{"true"}, drawing.DefaultStates, 1, "10%"))
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 0, "heavy"))
	pagetest.Must(t, h.Canvas.Editor.RenameState(2, 1, "dry"))
	h.Canvas.Editor.PromoteState(1, 1)
	pagetest.WantTable(t, h.Settle(), "wet", "[false][0.25 0.75] [heavy][0.90 0.10]")

	pagetest.Must(t, h.App.Graph.AddState(1, "light"))
	states := []string{"false", "heavy", "light"}
	pagetest.Must(t, h.Tables.TypeCell(1, nil, states, 0, "0.8"))
	pagetest.WantTable(t, h.Settle(), "rain", "[][0.80 0.10 0.10]")
	pagetest.Must(t, h.Tables.TypeCell(1, nil, states, 1, "0.5"))
	pagetest.WantTable(t, h.Settle(), "rain", "[][0.80 0.50 0.00]adds up to 1.300, not 1")
}

func TestEditingAStoredTableKeepsItsNumbers(t *testing.T) {
	h := pagetest.Follow("example=burglary")
	pagetest.Must(t, h.Canvas.Editor.RenameState(3, 0, "rings"))
	h.Canvas.Editor.PromoteState(3, 1)
	h.Settle()
	h.App.Graph.AddArc(drawing.Arc{From: 2, To: 4})
	pagetest.WantTable(
		t,
		h.Settle(),
		"JohnCalls",
		"[false true][0.05 0.95] [false false][0.05 0.95] [rings true][0.90 0.10] [rings false][0.90 0.10]",
	)
	pagetest.WantTable(t, h.Reload().Settle(), "MaryCalls", "[false][0.01 0.99] [rings][0.70 0.30]")
}
