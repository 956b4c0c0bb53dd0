package shell_test

import (
	"errors"
	"strings"
	"testing"

	librarypanel "bayespad/app/feature/library/panel"
	sharepanel "bayespad/app/feature/share/panel"
	"bayespad/app/page"
	"bayespad/app/session"

	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/app/project/stored"
)

func visit(fragment string) *pagetest.Host {
	return pagetest.Visit(&pagetest.Storage{}, session.Place{Site: "https://example.edu/", Fragment: fragment})
}

// share returns the fragment of the project's link, and the document in it.
func shareLink(t *testing.T, h *pagetest.Host, rows bool) (fragment, document string) {
	t.Helper()
	h.App.Nav.ShowDialog(page.ShareDialog)
	h.Share.SetSharing(sharepanel.Choices{Rows: rows})
	_, fragment, _ = strings.Cut(h.Settle().Link, "#")
	text, err := stored.UnpackLink(strings.TrimPrefix(fragment, "project="))
	must(t, err)
	h.App.Nav.CloseDialog()
	return fragment, string(text)
}

func TestRowsTravelOnlyWhenTicked(t *testing.T) {
	h := drawn(t, "pet", "fur")
	h.App.Graph.AddArc(project.Arc{From: 1, To: 2})
	h.Upload(strings.ReplaceAll(pets, "size", "secret"))
	h.Classify.SetCase("secret", "big")
	const fur = "[dog][0.50 0.50] [cat][0.67 0.33]"

	fragment, document := shareLink(t, h, false)
	for _, word := range []string{"secret", "big", "data.csv"} {
		if strings.Contains(document, word) {
			t.Errorf("%s travels in %s", word, document)
		}
	}
	wantTable(t, visit(fragment).Settle(), "fur", fur)

	fragment, _ = shareLink(t, h, true)
	received := visit(fragment).Settle()
	wantTable(t, received, "fur", fur)
	if data := received.Overview.Result.Data; data.Rows != 5 || len(data.Columns) != 3 {
		t.Errorf("the data arrived as %+v", data)
	}
}

func TestUntickingRowsWithdrawsTheLinkAtOnce(t *testing.T) {
	h := pagetest.New()
	h.Upload(pets)
	shareLink(t, h, true)
	h.App.Nav.ShowDialog(page.ShareDialog)
	h.Share.SetSharing(sharepanel.Choices{})
	if link := h.State().Link; link != "" {
		t.Errorf("the link with the rows still shows: %s", link)
	}
}

func TestBadLinksSayWhatIsWrong(t *testing.T) {
	good, _ := shareLink(t, visit("example=burglary"), false)
	flipped := []byte(good)
	flipped[60] = map[bool]byte{true: 'B', false: 'A'}[good[60] == 'A']
	for fragment, want := range map[string]string{
		good[:len(good)-7]: "cut short, by 7 characters",
		good[:10]:          "cut short",
		string(flipped):    "damaged",
		"project=3.4.abcd": "newer format",
		"project=" + stored.PackLink([]byte(`{"bayespad": 3, "more": 1}`)):                          "newer format",
		"project=" + stored.PackLink(make([]byte, stored.MaxLinkBytes+1)):                           "limit of 20 MB",
		"project=" + stored.PackLink([]byte(`{"bayespad": 1, "data": {"name": "x", "file": "1"}}`)): "has no rows",
		"example=nothing":           "no example",
		"open=https://other.test/a": "a file on this site",
		"open=%2F%2Fother.test/a":   "a file on this site",
	} {
		wantNotice(t, visit(fragment).Settle(), want)
	}
	wantTable(t, visit(good[:40]+"%0A"+good[40:]+").").Settle(), "JohnCalls", "[true][0.90 0.10] [false][0.05 0.95]")
}

func TestAnExampleIsSavedApartOnceEdited(t *testing.T) {
	h := drawn(t, "mine")
	h.App.Opener.Visit(session.Place{Fragment: "example=tennis"})
	if h.Settle(); len(h.Storage.Records) != 1 || h.Place.Fragment != "example=tennis" {
		t.Fatalf("opening left %d records at %+v", len(h.Storage.Records), h.Place)
	}
	must(t, h.Canvas.RenameNode(1, "game"))
	h.Settle()
	wantTable(t, h.Reload().Settle(), "game", "[][0.64 0.36]")
	if records := h.Storage.Records; len(records) != 2 || !strings.Contains(records[1].Document, "mine") {
		t.Errorf("storage holds %+v", records)
	}
}

func TestWorkThatCannotBeSavedStaysInTheTab(t *testing.T) {
	h := pagetest.Visit(&pagetest.Storage{Refusal: errors.New("its storage is full")}, session.Place{})
	wantNotice(t, h.Upload(pets), "not saving your work (its storage is full)")
	h.Examples.OpenExample("asia")
	h.Settle()
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	h.Library.OpenProject(h.Settle().Library.Records[0].ID)
	wantTable(t, h.Settle(), "pet", "[][0.40 0.60]")
	if !h.Place.Unsaved {
		t.Error("the browser would not ask before leaving")
	}
}

func TestEditingAStoredTableKeepsItsNumbers(t *testing.T) {
	h := visit("example=burglary")
	must(t, h.Canvas.RenameState(3, 0, "rings"))
	h.Canvas.PromoteState(3, 1)
	h.Settle()
	h.App.Graph.AddArc(project.Arc{From: 2, To: 4})
	wantTable(t, h.Settle(), "JohnCalls", "[false true][0.05 0.95] [false false][0.05 0.95] [rings true][0.90 0.10] [rings false][0.90 0.10]")
	wantTable(t, h.Reload().Settle(), "MaryCalls", "[false][0.01 0.99] [rings][0.70 0.30]")
}

func TestTheQuestionWhetherToDeleteOutlastsARename(t *testing.T) {
	h := drawn(t, "kept")
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	id := h.Settle().Library.Current
	must(t, h.Library.RenameProject(id, "Animals"))
	h.Library.Doom(id)
	if h.Settle().Doomed != id {
		t.Error("the question is gone")
	}
	h.App.Nav.CloseDialog()
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	if h.Settle().Doomed != "" {
		t.Error("the question stands in a dialog that was opened anew")
	}
}
