package shell_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	tablespanel "bayespad/app/feature/tables/panel"
	"bayespad/app/page"

	"bayespad/app/explain/slips"
	"bayespad/app/model"
)

func wantCause(t *testing.T, guess string, d *slips.Diagnosis, want string) {
	t.Helper()
	if !slices.ContainsFunc(d.Findings, func(f slips.Finding) bool { return strings.Contains(f.Cause+f.UsedBy, want) }) {
		t.Errorf("%s is put down to %+v, want %q", guess, d.Findings, want)
	}
}

// The first five figures are what the named libraries print. The rest are worked by hand.
func TestTheTennisQueryIsRecognisedUnderEachConventionAndSlip(t *testing.T) {
	h := visit("example=tennis")
	h.App.Nav.ShowTab(page.ClassifyTab)
	for column, value := range map[string]string{"outlook": "sunny", "temperature": "cool", "humidity": "high", "wind": "strong"} {
		h.Classify.SetCase(column, value)
	}
	for guess, want := range map[string]string{
		"0.720": "scikit-learn", "73.5%": "class prior included", "0,742": "size 5", "0.784": "size 1",
		"0.0206": "not normalising", "0.875": "leaving out the class prior", "0.205": "complement", "0.0053": "another class, yes",
		"0.270": "dividing by N", // 5·36 against 9·54
	} {
		h.Classify.SetGuess(guess)
		wantCause(t, guess, h.Settle().Working.Result.Diagnosis, want)
	}
	if h.Classify.SetGuess("0.795"); !h.Settle().Working.Result.Diagnosis.Same {
		t.Error("0.795 is not taken for the same number")
	}
}

// P(sunny | yes) is 2/9. Five of the 14 days are sunny, and outlook has three states.
func TestSlipsInACell(t *testing.T) {
	h := visit("example=tennis")
	h.Tables.SelectCell(model.Cell{Node: 2})
	for guess, want := range map[string]string{
		"0.25": "add-one", "2/5": "reversed conditioning", "0.143": "dividing by N", "7/9": "complement", "3/11": "wrong smoothing denominator",
	} {
		h.Tables.SetGuess(guess)
		wantCause(t, guess, h.Settle().Explanation.Result.Diagnosis, want)
	}
}

func TestThetaMovesBeforeACellIsChosen(t *testing.T) {
	h := visit("example=candy")
	h.Tables.MoveTheta(0.25)
	probe := show(h, page.TablesTab, tablespanel.LikelihoodSection).Brackets.Result.Probe
	wantNear(t, "ln L", float64(probe.Now), 560*math.Log(0.25)+440*math.Log(0.75), 1e-9)
}
