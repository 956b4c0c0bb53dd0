package shell_test

import (
	"fmt"
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
)

// The child has 3 × 64 × 64 rows. P(yes) depends on all three parents, so no two neighbouring rows are equal.
const childRows = 3 * 64 * 64

func childsYes(row int) float64 { return float64(100+row%800) / 1000 }

// largeProject is a project file whose child has a table that is held apart. A, B and C have the IDs 1 to 3.
func largeProject(format int) string {
	var many, lines []string
	for state := range 64 {
		many = append(many, fmt.Sprintf(`"s%d"`, state))
	}
	for row := range childRows {
		lines = append(lines, fmt.Sprintf(`"%.3f %.3f"`, childsYes(row), 1-childsYes(row)))
	}
	return fmt.Sprintf(`{"bayespad": %d, "title": "Large", "nodes": [
		{"name": "A", "states": ["low", "middle", "high"]}, {"name": "B", "states": [%[2]s]}, {"name": "C", "states": [%[2]s]},
		{"name": "child", "states": ["yes", "no"], "parents": ["A", "B", "C"], "table": [%s]}]}`,
		format, strings.Join(many, ","), strings.Join(lines, ","))
}

func openText(text string) *pagetest.Host {
	h := pagetest.New()
	h.App.Opener.Receive(h.NewFile("project.json", []byte(text)))
	h.Settle()
	return h
}

// wantChildRow checks a row of the child's table, by the parents' states and the cells.
func wantChildRow(t *testing.T, h *pagetest.Host, row int, want string) {
	t.Helper()
	h.App.Graph.SelectNode(4)
	h.Tables.TurnTable(4, row)
	s := h.Settle()
	if s.Tables.Result == nil {
		t.Fatalf("there are no tables: %s %+v", s.Tables.Problem, s.Notice)
	}
	shown := s.Tables.Result.Tables[0].Rows[0]
	got := fmt.Sprintf("%v%.3f", shown.Given, shown.P)
	if got != want {
		t.Errorf("row %d is %s, want %s", row, got, want)
	}
}

func wantSmallRecord(t *testing.T, h *pagetest.Host) {
	t.Helper()
	record := h.Storage.Records[0]
	if len(record.Document) > 5000 || len(record.Files) != 1 {
		t.Errorf("the record has %d bytes and %d files", len(record.Document), len(record.Files))
	}
}

func TestALargeTableFollowsEditsWithoutBeingRewritten(t *testing.T) {
	h := openText(largeProject(2))
	wantChildRow(t, h, 4096, "[middle s0 s0][0.196 0.804]")
	h.Canvas.Editor.PromoteState(1, 1)
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 0, "mid"))
	h.Canvas.Editor.PromoteState(4, 1)
	pagetest.Press(h, "Node")
	h.App.Graph.AddArc(drawing.Arc{From: 5, To: 4})
	pagetest.WantNoLoss(t, h.Settle())
	wantChildRow(t, h, 3, "[mid s0 s1 false][0.803 0.197]")

	// The cell that is not typed comes from the table, which the page does not have.
	pagetest.Must(t, h.App.Graph.AddState(4, "maybe"))
	h.Settle()
	pagetest.Must(t, h.Tables.TypeCell(4, []string{"mid", "s0", "s1", "false"}, []string{"no", "yes", "maybe"}, 0, "0.5"))
	h.Canvas.Editor.RemoveState(1, 1)
	pagetest.WantLoss(t, h.Settle(), "typed numbers in the table of child")
	wantSmallRecord(t, h)

	h.App.Downloads.Project()
	h.Settle()
	for _, later := range []*pagetest.Host{h, h.Reload(), openText(h.Downloads["Large.bayespad.json"])} {
		wantChildRow(t, later, 3, "[mid s0 s1 false][0.500 0.197 0.303]")
		wantChildRow(t, later, 8192, "[high s0 s0 true][0.708 0.292 0.000]")
	}
}

func TestALargeTableOutlastsCountsCancelAndALink(t *testing.T) {
	h := openText(largeProject(2))
	h.Tables.SwitchTyping(4)
	h.Settle()
	h = h.Reload()
	wantChildRow(t, h, 1, "[low s0 s1][0.500 0.500]")
	h.Tables.SwitchTyping(4)
	h.State()
	h.App.Worker.Cancel()
	h.App.Worker.Resume()
	wantChildRow(t, h, 1, "[low s0 s1][0.101 0.899]")
	link, _ := pagetest.ShareLink(t, h, false)
	wantChildRow(t, pagetest.Follow(link), 1, "[low s0 s1][0.101 0.899]")
}

func TestAHeavyRecordOfFormat1OpensWholeAndIsThenSavedLight(t *testing.T) {
	document := largeProject(1) + strings.Repeat(" ", 2<<20)
	storage := &pagetest.Storage{Records: []device.Record{{ID: "old", Title: "Large", Revision: 1, Document: document}}}
	h := pagetest.Visit(storage, device.Place{})
	wantChildRow(t, h, childRows-1, "[high s63 s63][0.387 0.613]")
	h.Library.DuplicateProject("old")
	h.Settle()
	wantSmallRecord(t, h)
	wantChildRow(t, pagetest.Visit(storage, device.Place{}), 1, "[low s0 s1][0.101 0.899]")
	pagetest.Press(h, "Node")
	wantSmallRecord(t, h)
	wantChildRow(t, h.Reload(), childRows-1, "[high s63 s63][0.387 0.613]")
}

func TestAFileCannotNameTablesInStorage(t *testing.T) {
	stored := openText(largeProject(2)).Storage.Records[0].Document
	pagetest.WantNotice(t, openText(stored).Settle(), "another browser's storage")
}

func TestBlanksInATableKeepTheirSharesFromANewState(t *testing.T) {
	h := openText(`{"bayespad": 2, "nodes": [{"name": "a", "states": ["x", "y", "z"], "table": ["0.2"]}]}`)
	pagetest.Must(t, h.App.Graph.AddState(1, "new"))
	pagetest.WantNoLoss(t, h.Settle())
	pagetest.WantTable(t, h.Reload().Settle(), "a", "[][0.20 0.40 0.40 0.00]")
}

func TestEqualRowsShareALine(t *testing.T) {
	h := openText("network n {}\nvariable a { type discrete [20] {" + strings.Join(strings.Split("abcdefghijklmnopqrst", ""), ",") + "}; }\n" +
		"variable b { type discrete [2] { x, y }; }\nprobability (a) { table 1" + strings.Repeat(" 0", 19) + "; }\n" +
		"probability (b | a) { (a) 1, 0; (t) 0, 1; default 0.25, 0.75; }")
	_, document := pagetest.ShareLink(t, h, false)
	if !strings.Contains(document, `["1 0","18 rows: 0.25 0.75","0 1"]`) {
		t.Errorf("the link has %s", document)
	}
	h.Tables.TurnTable(2, 18)
	pagetest.WantTable(t, h.Settle(), "b", "[s][0.25 0.75] [t][0.00 1.00]")
}

func TestAStateKeepsTheShareThatARemovedOneLeftIt(t *testing.T) {
	h := openText(`{"bayespad": 2, "nodes": [{"name": "n", "states": ["a", "b"], "table": ["0.3 0.7"]}]}`)
	pagetest.Must(t, h.App.Graph.AddState(1, "c"))
	h.Settle()
	h.Canvas.Editor.RemoveState(1, 0)
	h.Settle()
	pagetest.Must(t, h.App.Graph.AddState(1, "d"))
	if got := fmt.Sprintf("%.3f", h.Settle().Tables.Result.Tables[0].Rows[0].P); got != "[0.700 0.300 0.000]" {
		t.Error(got)
	}
}

// openThreeStates has a table that is held apart, whose first row is 0.1, 0.65 and 0.25.
func openThreeStates() *pagetest.Host {
	var many, lines []string
	for state := range 100 {
		many = append(many, fmt.Sprintf(`"s%d"`, state))
	}
	for row := range 10_000 {
		p := float64(100+row%400) / 1000
		lines = append(lines, fmt.Sprintf(`"%.3f %.3f 0.25"`, p, 0.75-p))
	}
	h := openText(fmt.Sprintf(`{"bayespad": 2, "nodes": [{"name": "B", "states": [%[1]s]}, {"name": "C", "states": [%[1]s]},
		{"name": "k", "states": ["x", "y", "z"], "parents": ["B", "C"], "table": [%[2]s]}]}`, strings.Join(many, ","), strings.Join(lines, ",")))
	h.App.Graph.SelectNode(3)
	h.Settle()
	return h
}

func TestCellsAreNotCopiedFromAViewThatIsOutOfDate(t *testing.T) {
	given, states := []string{"s0", "s0"}, []string{"x", "y", "z"}
	for name, change := range map[string]func(*pagetest.Host){
		"Undo": func(h *pagetest.Host) {
			pagetest.Must(t, h.Tables.TypeCell(3, given, states, 1, "0.01"))
			h.Settle()
			h.App.Undo()
		},
		"a switch from counts": func(h *pagetest.Host) {
			h.Tables.SwitchTyping(3)
			h.Settle()
			pagetest.Must(t, h.Tables.TypeCell(3, given, states, 1, "7"))
			h.Settle()
			h.Tables.SwitchTyping(3)
		},
	} {
		h := openThreeStates()
		change(h)
		if h.Tables.TypeCell(3, given, states, 0, "0.1") == nil {
			t.Errorf("after %s, a cell was taken before the table showed", name)
		}
		h.Settle()
		pagetest.Must(t, h.Tables.TypeCell(3, given, states, 0, "0.1"))
		if got := fmt.Sprintf("%.2f", h.Settle().Tables.Result.Tables[0].Rows[0].P); got != "[0.10 0.65 0.25]" {
			t.Errorf("after %s, the row is %s", name, got)
		}
	}
}

func TestALargeTableRefusesAStateThatWouldChangeItsNumbers(t *testing.T) {
	h := openThreeStates()
	pagetest.Must(t, h.App.Graph.AddState(3, "v"))
	h.Settle()
	h.Canvas.Editor.RemoveState(3, 0)
	h.Settle()
	if h.App.Graph.AddState(3, "w") == nil {
		t.Error("w was added, and shares what x left to v")
	}
}
