package shell_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	librarypanel "bayespad/app/feature/library/panel"
	sharepanel "bayespad/app/feature/share/panel"
	"bayespad/app/page"
	"bayespad/app/session"

	"bayespad/app/pagetest"
)

func TestLeavingAFrameCarriesTheWork(t *testing.T) {
	follow := func(address string) pagetest.State {
		_, fragment, _ := strings.Cut(address, "#")
		return visit(fragment).Settle()
	}
	h := visit("embed&example=tennis")
	if address := h.Settle().FullPage; address != "https://example.edu/#example=tennis" {
		t.Errorf("before any edit it leads to %s", address)
	}
	h.Smooth()
	// The click comes before the link has been made anew.
	if h.State(); !h.Share.LeaveFrame() {
		t.Fatal("the link is followed as it was")
	}
	for _, address := range []string{h.Settle().FullPage, h.Opened} {
		wantTable(t, follow(address), "play", "[][0.62 0.38]")
	}
	h = visit("embed&example=tennis-homework")
	h.Assignment.Respond(1, "2/9")
	if got := follow(h.Settle().FullPage).Project.Solution.Responses.Get(1).Text; got != "2/9" {
		t.Errorf("the answer arrives as %q", got)
	}
}

func TestCopiesCanBeToldApart(t *testing.T) {
	author := petsAuthor(t)
	link, _ := shareLink(t, author, true)
	author.Settle()
	otherTab := author.Reload()
	author.App.SetNotes("one")
	author.Settle()
	otherTab.App.SetNotes("other")
	otherTab.Settle()
	student := pagetest.Visit(author.Storage, session.Place{Fragment: link})
	must(t, student.Assignment.SetStudent("Ada"))
	student.Settle()
	student.Storage.Records[2].Role = "" // as format 1 stored it
	student.App.Nav.ShowDialog(librarypanel.Dialog)
	var got []string
	for _, record := range student.Settle().Library.Records {
		got = append(got, record.Description())
	}
	want := []string{"Student's copy, of Ada · today", "Instructor's copy · a copy, from a second tab · today", "Instructor's copy · today"}
	if !slices.Equal(got, want) {
		t.Errorf("they are %q", got)
	}
}

func TestVisitsToAHostedHomeworkShareOneCopy(t *testing.T) {
	author := petsAuthor(t)
	shareLink(t, author, true)
	author.Share.DownloadShared()
	author.Settle()
	storage := &pagetest.Storage{Hosted: map[string]string{"week1.json": string(onlyDownload(author).Blob.([]byte))}}
	for i := range 3 {
		h := pagetest.Visit(storage, session.Place{Fragment: "open=week1.json"})
		h.Assignment.Respond(2, h.Settle().Project.Solution.Responses.Get(2).Text+"x")
		if text := h.Settle().Project.Solution.Responses.Get(2).Text; len(storage.Records) != 1 || len(text) != i+1 {
			t.Fatalf("visit %d has the answer %q, and leaves %d copies", i+1, text, len(storage.Records))
		}
	}
}

func TestALinkThatBrowsersWouldRefuseIsNotOffered(t *testing.T) {
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for range 60_000 {
		fmt.Fprintf(&text, "%x,%x\n", random.Uint64(), random.Uint64())
	}
	h := pagetest.New()
	h.Upload("a,b\n" + text.String())
	h.App.Nav.ShowDialog(page.ShareDialog)
	h.Share.SetSharing(sharepanel.Choices{Rows: true})
	if s := h.Settle(); s.Link != "" || s.Packed.Result.Payload == "" {
		t.Errorf("the link has %d characters", len(s.Link))
	}
}

func TestRenamesInTheListAreKept(t *testing.T) {
	h := drawn(t, "mine")
	first := h.Place.Project
	h.Examples.OpenExample("tennis-homework")
	h.Settle()
	h.Assignment.Respond(1, "2/9")
	h.Settle()
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	order := h.Settle().Library.Records
	must(t, h.Library.RenameProject(order[0].ID, "Week 1"))
	must(t, h.Library.RenameProject(first, "Older"))
	if s := h.Settle(); s.Project.Title != "Week 1" || s.Library.Records[1].ID != first {
		t.Errorf("the student's copy is called %q, in the list %+v", s.Project.Title, s.Library.Records)
	}
	// Resume is pressed before the rename has been written.
	must(t, h.Library.RenameProject(first, "Animals"))
	h.Library.OpenProject(first)
	h.Settle()
	h.App.SetNotes("more")
	if s := h.Settle(); s.Project.Title != "Animals" || len(h.Storage.Records) != 2 {
		t.Errorf("it resumes as %q, among %d projects", s.Project.Title, len(h.Storage.Records))
	}
}
