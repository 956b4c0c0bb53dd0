package session_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bayespad/app/device"
	librarypanel "bayespad/app/feature/library/panel"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
	"bayespad/app/project/stored"
)

func TestARefusedDraftStaysInItsField(t *testing.T) {
	h := pagetest.Drawn(t, "a")
	before := h.Settle().Project
	h.App.Form.Type("cell", "1.5", func(text string) error { return h.Tables.TypeCell(1, nil, drawing.DefaultStates, 0, text) })
	h.App.Form.Key("Enter", "")
	if s := h.Settle(); s.Draft.Text != "1.5" || !strings.Contains(s.Draft.Problem, "from 0 to 1") || s.Project != before {
		t.Errorf("draft %+v", s.Draft)
	}
}

func TestUndoBringsBackDataThatTheWorkerHasForgotten(t *testing.T) {
	h := pagetest.New()
	h.Upload(pagetest.Pets)
	h.Upload("pet\ncat\n")
	h.Upload("pet\nfish\n")
	pagetest.Press(h, "Undo")
	pagetest.WantTable(t, pagetest.Press(h, "Undo"), "pet", "[][0.40 0.60]")
}

func TestCancelAndACrashKeepTheProject(t *testing.T) {
	h := pagetest.New()
	before := h.Upload(pagetest.Pets).Project
	h.Data.Files.Upload(h.NewFile("slow.csv", []byte("pet\ncat\n")))
	h.State()
	h.App.Worker.Cancel()
	if s := h.Settle(); s.Project != before {
		t.Error("a cancelled upload changed the project")
	}
	h.App.Graph.AddArc(drawing.Arc{From: 3, To: 1})
	h.Crash(errors.New("out of memory"))
	pagetest.WantTable(t, h.Settle(), "fur", "[dog][0.50 0.50] [cat][0.67 0.33]")

	h.App.Graph.AddArc(drawing.Arc{From: 3, To: 2})
	h.Crash(errors.New("out of memory"))
	h.Crash(errors.New("out of memory"))
	s := h.Settle()
	pagetest.WantNotice(t, s, "Your work is safe")
	s.Notice.Act()
	pagetest.WantTable(t, h.Settle(), "size", "[dog][1.00 0.00] [cat][0.00 1.00]")
}

func TestTypingOutlastsAnEditFromTheWorker(t *testing.T) {
	h := pagetest.Follow("example=candy-em")
	h.EM.IterateEM(1)
	h.App.Form.Type("strength", "5", h.App.SetStrength)
	h.Settle()
	h.App.Form.Commit()
	if h.Settle().Project.Estimator.Strength != 5 {
		t.Error("the text was dropped")
	}
}

func TestWhatOneClickErasesOutlastsAReload(t *testing.T) {
	withHandIn := func() *pagetest.Host {
		h := pagetest.CandyAuthor()
		link, _ := pagetest.ShareLink(t, h, false)
		h.App.Opener.Receive(pagetest.HandIn(t, link, "Ada", 0, "mine"))
		return h
	}
	student := pagetest.Follow("example=tennis-homework")
	student.Assignment.Respond(1, "mine")
	for h, erase := range map[*pagetest.Host]func(*pagetest.Host){
		withHandIn(): func(h *pagetest.Host) { h.Assignment.RemoveAssignment() },
		withHandIn(): func(h *pagetest.Host) { h.Grading.ClearPile() },
		student:      func(h *pagetest.Host) { h.Assignment.StartAgain() },
	} {
		h.Settle()
		erase(h)
		pagetest.WantLoss(t, h.Settle(), "under Open")
		pagetest.Press(h, "Undo")
		if len(h.Storage.Records) != 1 {
			t.Errorf("Undo leaves %d records", len(h.Storage.Records))
		}
		pagetest.Press(h, "Redo")
		h = h.Reload()
		h.App.Nav.ShowDialog(librarypanel.Dialog)
		backup := h.Settle().Library.Records[1]
		h.Library.OpenProject(backup.ID)
		if document := stored.Of(h.Settle().Project).Encode(false); !strings.Contains(string(document), `"mine"`) {
			t.Errorf("%s has lost the work: %s", backup.Description(), document)
		}
	}
}

func TestBadLinksSayWhatIsWrong(t *testing.T) {
	good, _ := pagetest.ShareLink(t, pagetest.Follow("example=burglary"), false)
	flipped := []byte(good)
	flipped[60] = 'A'
	if good[60] == 'A' {
		flipped[60] = 'B'
	}
	for fragment, want := range map[string]string{
		good[:len(good)-7]: "cut short, by 7 characters",
		good[:10]:          "cut short",
		string(flipped):    "damaged",
		"project=4.4.abcd": "newer format",
		"project=" + stored.PackLink([]byte(`{"bayespad": 4, "more": 1}`)):                          "newer format",
		"project=" + stored.PackLink(make([]byte, stored.MaxLinkBytes+1)):                           "limit of 20 MB",
		"project=" + stored.PackLink([]byte(`{"bayespad": 1, "data": {"name": "x", "file": "1"}}`)): "has no rows",
		"example=nothing":           "no example",
		"open=https://other.test/a": "a file on this site",
		"open=%2F%2Fother.test/a":   "a file on this site",
	} {
		pagetest.WantNotice(t, pagetest.Follow(fragment).Settle(), want)
	}
	pagetest.WantTable(t, pagetest.Follow(good[:40]+"%0A"+good[40:]+").").Settle(), "JohnCalls", "[true][0.90 0.10] [false][0.05 0.95]")
}

func TestAnExampleIsSavedApartOnceEdited(t *testing.T) {
	h := pagetest.Drawn(t, "mine")
	h.App.Opener.Visit(device.Place{Fragment: "example=tennis"})
	h.Settle()
	if len(h.Storage.Records) != 1 || h.Place.Fragment != "example=tennis" {
		t.Fatalf("opening left %d records at %+v", len(h.Storage.Records), h.Place)
	}
	pagetest.Must(t, h.Canvas.RenameNode(1, "game"))
	h.Settle()
	pagetest.WantTable(t, h.Reload().Settle(), "game", "[][0.64 0.36]")
	if records := h.Storage.Records; len(records) != 2 || !strings.Contains(records[1].Document, "mine") {
		t.Errorf("storage holds %+v", records)
	}
}

func TestWorkThatCannotBeSavedStaysInTheTab(t *testing.T) {
	h := pagetest.Visit(&pagetest.Storage{Refusal: errors.New("its storage is full")}, device.Place{})
	pagetest.WantNotice(t, h.Upload(pagetest.Pets), "not saving your work (its storage is full)")
	h.Examples.OpenExample("asia")
	h.Settle()
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	h.Library.OpenProject(h.Settle().Library.Records[0].ID)
	pagetest.WantTable(t, h.Settle(), "pet", "[][0.40 0.60]")
	if !h.Place.Unsaved {
		t.Error("the browser would not ask before leaving")
	}
}

func TestAnEditBringsOnlyTheChangedPartsOfTheOverview(t *testing.T) {
	h := pagetest.New()
	before := h.Upload(pagetest.Pets).Overview.Result
	pagetest.Must(t, h.App.Graph.AddState(1, "curly"))
	after := h.Settle().Overview.Result
	if after.Nodes[2] != before.Nodes[2] || after.Data.Columns[1] != before.Data.Columns[1] {
		t.Error("what the edit left alone came again")
	}
	if len(after.Nodes[1].States) != 3 || len(after.Data.Columns[0].States) != 3 {
		t.Errorf("the states are %v and %v", after.Nodes[1].States, after.Data.Columns[0].States)
	}
}

func TestALargeOverviewArrivesWholeEvenAfterCancel(t *testing.T) {
	var names []string
	for column := range 2000 {
		names = append(names, "c"+strconv.Itoa(column))
	}
	rows := strings.Join(names, ",") + "\n" + strings.Repeat("x,", 1999) + "x\n" + strings.Repeat("y,", 1999) + "z\n"
	first := pagetest.New()
	first.Upload(rows)
	h := pagetest.StartVisit(first.Storage, first.Place)
	for h.State().Task.Label != "Reading the columns" {
		h.Step()
	}
	h.Step() // which brings the first piece
	h.App.Worker.Cancel()
	h.App.Worker.Resume()
	overview := h.Settle().Overview.Result
	if !slices.Equal(overview.Data.Names(), names) || len(overview.Nodes) != 2000 || overview.Nodes[2000].States[1] != "z" {
		t.Errorf("it has %d columns and %d nodes", len(overview.Data.Columns), len(overview.Nodes))
	}
}
