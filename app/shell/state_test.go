package shell_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"bayespad/app/page"
	"bayespad/app/session"
	"bayespad/app/ui/widget"

	"bayespad/app/model"
	"bayespad/app/pagetest"
	"bayespad/app/project"
)

const pets = "fur,size,pet\nlong,big,dog\nlong,small,cat\nshort,small,cat\nlong,small,cat\nshort,big,dog\n"

// drawn starts an app with nodes whose IDs count from 1.
func drawn(t *testing.T, names ...string) *pagetest.Host {
	h := pagetest.New()
	for i, name := range names {
		h.Run("Node")
		must(t, h.Canvas.RenameNode(project.NodeID(i+1), name))
		h.Settle()
	}
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(h *pagetest.Host, label string) pagetest.State {
	h.Settle()
	h.Run(label)
	return h.Settle()
}

func wantTable(t *testing.T, s pagetest.State, name, want string) {
	t.Helper()
	if s.Tables.Result == nil {
		t.Fatalf("no tables: %s", s.Tables.Problem)
	}
	table := s.Tables.Result.Tables[slices.IndexFunc(s.Tables.Result.Tables, func(t *model.Excerpt) bool { return t.Name == name })]
	var got []string
	for _, row := range table.Rows {
		got = append(got, fmt.Sprintf("%v%.2f%s", row.Given, row.P, row.Problem))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("%s is %s, want %s", name, strings.Join(got, " "), want)
	}
}

func wantNotice(t *testing.T, s pagetest.State, want string) {
	t.Helper()
	if s.Notice == nil || !strings.Contains(s.Notice.Message(), want) {
		t.Fatalf("the notice is %+v, want %q", s.Notice, want)
	}
}

// wantLoss holds that the notice tells of a loss, and so has Undo.
func wantLoss(t *testing.T, s pagetest.State, want string) {
	t.Helper()
	if s.Notice == nil || !strings.Contains(s.Notice.Loss, want) {
		t.Fatalf("the notice is %+v, want the loss of %q", s.Notice, want)
	}
}

func wantNoLoss(t *testing.T, s pagetest.State) {
	t.Helper()
	if s.Notice != nil && s.Notice.Loss != "" {
		t.Fatalf("the notice tells of a loss: %s", s.Notice.Loss)
	}
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// show opens a part of a tab, and settles.
func show(h *pagetest.Host, tab session.Tab, section session.Section) pagetest.State {
	h.App.Nav.ShowSection(tab, section)
	return h.Settle()
}

func TestTypedTablesSurviveEditsOfTheGraph(t *testing.T) {
	h := drawn(t, "rain", "wet")
	must(t, h.Tables.TypeCell(2, nil, project.DefaultStates, 0, "1/4"))
	h.App.Graph.AddArc(project.Arc{From: 1, To: 2})
	wantTable(t, h.Settle(), "wet", "[true][0.25 0.75] [false][0.25 0.75]")

	must(t, h.Tables.TypeCell(2, []string{"true"}, project.DefaultStates, 1, "10%"))
	must(t, h.Canvas.RenameState(1, 0, "heavy"))
	must(t, h.Canvas.RenameState(2, 1, "dry"))
	h.Canvas.PromoteState(1, 1)
	wantTable(t, h.Settle(), "wet", "[false][0.25 0.75] [heavy][0.90 0.10]")

	must(t, h.App.Graph.AddState(1, "light"))
	states := []string{"false", "heavy", "light"}
	must(t, h.Tables.TypeCell(1, nil, states, 0, "0.8"))
	wantTable(t, h.Settle(), "rain", "[][0.80 0.10 0.10]")
	must(t, h.Tables.TypeCell(1, nil, states, 1, "0.5"))
	wantTable(t, h.Settle(), "rain", "[][0.80 0.50 0.00]adds up to 1.300, not 1")
}

func TestARefusedDraftStaysInItsField(t *testing.T) {
	h := drawn(t, "a")
	before := h.Settle().Project
	h.App.Form.Type("cell", "1.5", func(text string) error { return h.Tables.TypeCell(1, nil, project.DefaultStates, 0, text) })
	h.App.Form.Key("Enter", "")
	if s := h.Settle(); s.Draft.Text != "1.5" || !strings.Contains(s.Draft.Problem, "from 0 to 1") || s.Project != before {
		t.Errorf("draft %+v", s.Draft)
	}
}

func TestNodesBindByNameOrByChoice(t *testing.T) {
	h := drawn(t, "PET", "coat")
	h.App.Graph.AddArc(project.Arc{From: 1, To: 2})
	wantTable(t, h.Upload(pets), "coat", "[dog][0.50 0.50] [cat][0.50 0.50]")
	h.App.Graph.Bind(2, "fur")
	wantTable(t, h.Settle(), "coat", "[dog][0.50 0.50] [cat][0.67 0.33]")
	must(t, h.Canvas.RenameNode(1, "animal"))
	wantTable(t, h.Settle(), "animal", "[][0.40 0.60]")
	must(t, h.Canvas.RenameNode(1, "size"))
	wantTable(t, h.Settle(), "size", "[][0.40 0.60]")
	h.Settle().Notice.Act()
	if got := h.Settle().Overview.Result.Nodes[1].Column; got != "size" {
		t.Errorf("a node named size is bound to %q", got)
	}
}

func TestAnArcThatMakesATableTooLargeIsRefused(t *testing.T) {
	h, text := pagetest.New(), "a,b,c,d\n"
	for row := range 200 {
		text += strings.Repeat(fmt.Sprintf("s%d,", row%100), 4) + "\n"
	}
	h.Upload(text)
	for parent := range project.NodeID(3) {
		h.App.Graph.AddArc(project.Arc{From: parent + 1, To: 4})
	}
	s := h.State()
	if wantNotice(t, s, "table of d would have 100,000,000 cells"); len(s.Project.Network.Arcs()) != 2 {
		t.Errorf("the arcs are %v", s.Project.Network.Arcs())
	}
}

func TestABadFileLeavesTheWorkUntouched(t *testing.T) {
	h := pagetest.New()
	before := h.Upload(pets).Project
	s := h.Upload("a,b\nx,y\nx\n")
	if wantNotice(t, s, "line 3"); s.Project != before {
		t.Error("the project changed")
	}
	h.Data.Upload(session.File{Name: "huge.csv", Size: 3 << 30})
	wantNotice(t, h.Settle(), "3,072 MB, and the limit is 1 GB")
	wantTable(t, h.Settle(), "pet", "[][0.40 0.60]")
}

func TestUndoBringsBackDataThatTheWorkerHasForgotten(t *testing.T) {
	h := pagetest.New()
	h.Upload(pets)
	h.Upload("pet\ncat\n")
	h.Upload("pet\nfish\n")
	run(h, "Undo")
	wantTable(t, run(h, "Undo"), "pet", "[][0.40 0.60]")
}

func TestCancelAndACrashKeepTheProject(t *testing.T) {
	h := pagetest.New()
	before := h.Upload(pets).Project
	h.Data.Upload(h.NewFile("slow.csv", []byte("pet\ncat\n")))
	h.State()
	h.App.Worker.Cancel()
	if s := h.Settle(); s.Project != before {
		t.Error("a cancelled upload changed the project")
	}
	h.App.Graph.AddArc(project.Arc{From: 3, To: 1})
	h.Crash(errors.New("out of memory"))
	wantTable(t, h.Settle(), "fur", "[dog][0.50 0.50] [cat][0.67 0.33]")

	h.App.Graph.AddArc(project.Arc{From: 3, To: 2})
	h.Crash(errors.New("out of memory"))
	h.Crash(errors.New("out of memory"))
	s := h.Settle()
	wantNotice(t, s, "Your work is safe")
	s.Notice.Act()
	wantTable(t, h.Settle(), "size", "[dog][1.00 0.00] [cat][0.00 1.00]")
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
	wantTable(t, h.Settle(), "coin", "[][0.90 0.10]")
}

func TestNaiveBayesFollowsTheClass(t *testing.T) {
	h := pagetest.New()
	h.Upload(pets)
	root := func(s pagetest.State) string { return s.Project.Network.Node(s.Project.Network.NaiveBayesClass()).Name }
	if got := root(run(h, "Naïve Bayes")); got != "pet" {
		t.Errorf("the class is %s", got)
	}
	h.Classify.SetClass("fur")
	if got := root(h.Settle()); got != "fur" {
		t.Errorf("the class is %s", got)
	}
	if got := root(run(h, "Undo")); got != "pet" {
		t.Errorf("after one undo, the class is %s", got)
	}
}

func TestDownloadedLabelsDoNotRunInASpreadsheet(t *testing.T) {
	h := pagetest.New()
	h.Upload("@x,class\n-1.5,=1+1\n-1.5,=1+1\n")
	h.Classify.DownloadPredictions()
	h.Settle()
	want := "\ufeff'@x,class,predicted class,tie,P(=1+1)\n" + strings.Repeat("-1.5,'=1+1,'=1+1,false,1\n", 2)
	if got := h.Downloads["predictions.csv"]; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryRowOfAHugeGridCanBeScrolledTo(t *testing.T) {
	const rows, height = 10_000_000, 420
	top := widget.Scroll{Height: height}.Rows(rows)
	extent := top.Before + top.Count*widget.RowHeight + top.After
	for offset := 0; offset <= extent-height; offset += (extent - height) / 20 {
		s := widget.Scroll{Height: height, Top: float64(offset)}.Rows(rows)
		if s.Before > offset || s.Before+s.Count*widget.RowHeight < offset+height {
			t.Errorf("at %d, the view is not covered by %+v", offset, s)
		}
	}
	if end := (widget.Scroll{Height: height, Top: float64(extent - height)}).Rows(rows); top.From != 0 || end.From+end.Count != rows {
		t.Errorf("from %+v to %+v", top, end)
	}
}
