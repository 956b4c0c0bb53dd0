package panel_test

import (
	"testing"

	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/pagetest"
)

// pasteInto pastes at a cell of the table of wet, whose parent is rain.
func pasteInto(t *testing.T, states string, row, state int, text string) (pagetest.State, *pagetest.Host) {
	t.Helper()
	h := pagetest.New()
	s := h.Upload(`{"bayespad": 2, "nodes": [
		{"name": "rain", "x": 0, "y": 0, "states": ` + states + `},
		{"name": "wet", "x": 0, "y": 200, "states": ` + states + `, "parents": ["rain"], "table": ["0.9 0.1", "0.2 0.8"]}]}`)
	cell := model.Cell{Node: s.Project.Network.Named("wet"), Row: row, State: state}
	if !(page.Typist{Page: h.App.Page, Shown: s.Tables}).Paste(cell, text) {
		t.Fatalf("%q was not taken as a block", text)
	}
	return h.Settle(), h
}

func TestPasteABlock(t *testing.T) {
	const words, digits = `["yes", "no"]`, `["0", "1"]`
	for _, c := range []struct {
		states     string
		row, state int
		text, want string
	}{
		{states: words, text: "0.6\t0.4\n1/4\t75%", want: "[yes][0.60 0.40] [no][0.25 0.75]"},
		{states: words, row: 1, text: "0,5\t0,5", want: "[yes][0.90 0.10] [no][0.50 0.50]"},
		{states: words, state: 1, text: "0.3\n0.4", want: "[yes][0.70 0.30] [no][0.60 0.40]"},
		{states: words, text: "NO\tYes\n0.6\t0.4\n0.3\t0.7", want: "[yes][0.40 0.60] [no][0.70 0.30]"},
		{states: words, text: "rain\tyes\nno\t0.35\nyes\t0.45", want: "[yes][0.45 0.55] [no][0.35 0.65]"},
		{states: words, state: 1, text: "no\t0.35\t0.65", want: "[yes][0.90 0.10] [no][0.35 0.65]"},
		{states: words, text: "0.3\t0.6", want: "[yes][0.30 0.60]adds up to 0.900, not 1 [no][0.20 0.80]"},
		{states: words, text: "\r\n0.4\r\n", want: "[yes][0.90 0.10] [no][0.40 0.60]"},
		{states: words, text: "no\n\n0.4", want: "[yes][0.90 0.10] [no][0.60 0.40]"},
		{states: words, text: "0.3\n0.4\n\n\n", want: "[yes][0.30 0.70] [no][0.40 0.60]"},
		{states: words, text: "0.2,0.8\n0,1", want: "[yes][0.20 0.80] [no][0.00 1.00]"},
		{states: words, text: "0,2\n0,1", want: "[yes][0.20 0.80] [no][0.10 0.90]"},
		{states: words, text: "1, 0\n0,1", want: "[yes][1.00 0.00] [no][0.00 1.00]"},
		{states: words, state: 1, text: "0,1\n1,0", want: "[yes][0.90 0.10] [no][0.00 1.00]"},
		{states: digits, text: "0\t1\n1\t0", want: "[0][0.00 1.00] [1][1.00 0.00]"},
		{states: digits, text: "1\t0\n0.6\t0.4\n0.3\t0.7", want: "[0][0.40 0.60] [1][0.70 0.30]"},
		{states: digits, text: "1\t0.6\t0.4\n0\t0.3\t0.7", want: "[0][0.30 0.70] [1][0.60 0.40]"},
	} {
		s, _ := pasteInto(t, c.states, c.row, c.state, c.text)
		pagetest.WantTable(t, s, "wet", c.want)
	}
}

func TestABlockThatDoesNotFitChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"0.1\t0.2\t0.7":          "line 1 has 3 cells, and the table has room for 2",
		"0.1\n0.2\n0.3":          "the block has 3 rows, and the table has 2",
		"0.5\t0.5\n0.5\tperhaps": "line 2",
		"yes\tno":                "no numbers",
	} {
		s, h := pasteInto(t, `["yes", "no"]`, 0, 0, text)
		pagetest.WantNotice(t, s, want)
		pagetest.WantTable(t, s, "wet", "[yes][0.90 0.10] [no][0.20 0.80]")
		if h.App.CanUndo() {
			t.Errorf("%q made an edit", text)
		}
	}
}

func TestAHeadingSaysWhichLabelIsWhichParent(t *testing.T) {
	const rows = "\ttrue\tfalse\ntrue\ttrue\t0.1\t0.9\ntrue\tfalse\t0.2\t0.8\nfalse\ttrue\t0.3\t0.7\nfalse\tfalse\t0.4\t0.6"
	h := pagetest.New()
	s := h.Upload("b, e -> alarm")
	paste := func(text string) pagetest.State {
		page.Typist{Page: h.App.Page, Shown: s.Tables}.Paste(model.Cell{Node: s.Project.Network.Named("alarm")}, text)
		return h.Settle()
	}
	pagetest.WantNotice(t, paste("quake\tthief"+rows), "where the table's parents are b and e")
	pagetest.WantTable(t, paste("e\tb"+rows), "alarm",
		"[true true][0.10 0.90] [true false][0.30 0.70] [false true][0.20 0.80] [false false][0.40 0.60]")
}

func TestAnEmptyCellOfAPastedColumnKeepsItsPlace(t *testing.T) {
	u := pagetest.Open(t, "#example=burglary")
	u.Control("P(Alarm = true | Burglary = true, Earthquake = true)").Click()
	u.Paste("0.1\n\n0.9")
	u.Control("P(Alarm = true | Burglary = true, Earthquake = true)").Want("0.1")
	u.Control("P(Alarm = true | Burglary = false, Earthquake = true)").Want("0.9")
}

func TestCommasThatFitBothWaysAreAskedAbout(t *testing.T) {
	for answer, want := range map[string]string{"Paste as separate numbers": "0.300", "Paste as one number": "1.000"} {
		u := pagetest.Open(t, "")
		u.AddNodes("coin")
		u.Find("button").WithText("Type counts").Click()
		u.Find(".cpt input.count").Click()
		u.Paste("3,7")
		u.Notice().Want("“3,7” could be 3 and 7", "Or it could be 3.7")
		u.Node("coin").Want("no data")
		u.Press(answer)
		u.Node("coin").Want(want)
		u.Notice().WantCount(0)
	}
}
