package panel_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	sharepanel "bayespad/app/feature/share/panel"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
	"bayespad/bayes/dataset"
)

func TestRowsTravelOnlyWhenTicked(t *testing.T) {
	h := pagetest.Drawn(t, "pet", "fur")
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	h.Upload(strings.ReplaceAll(pagetest.Pets, "size", "secret"))
	h.Classify.SetCase("secret", "big")
	const fur = "[dog][0.50 0.50] [cat][0.67 0.33]"

	fragment, document := pagetest.ShareLink(t, h, false)
	for _, word := range []string{"secret", "big", "data.csv"} {
		if strings.Contains(document, word) {
			t.Errorf("%s travels in %s", word, document)
		}
	}
	pagetest.WantTable(t, pagetest.Follow(fragment).Settle(), "fur", fur)

	fragment, _ = pagetest.ShareLink(t, h, true)
	received := pagetest.Follow(fragment).Settle()
	pagetest.WantTable(t, received, "fur", fur)
	if data := received.Overview.Result.Data; data.Rows != 5 || len(data.Columns) != 3 {
		t.Errorf("the data arrived as %+v", data)
	}
}

func TestUntickingRowsWithdrawsTheLinkAtOnce(t *testing.T) {
	h := pagetest.New()
	h.Upload(pagetest.Pets)
	pagetest.ShareLink(t, h, true)
	h.App.Nav.ShowDialog(page.ShareDialog)
	h.Share.SetSharing(sharepanel.Choices{})
	if link := h.State().Link; link != "" {
		t.Errorf("the link with the rows still shows: %s", link)
	}
}

// leaveFrame clicks Open in Bayespad, and gives the new tab.
func leaveFrame(t *testing.T, h *pagetest.Host) *pagetest.Host {
	t.Helper()
	if !h.Share.LeaveFrame() {
		t.Fatal("the link is followed as it is")
	}
	for _, address := range []string{h.Settle().FullPage, h.NewTab.Address} {
		if address != "https://example.edu/#from-frame" {
			t.Errorf("it leads to %s", address)
		}
	}
	return h.NewTab.Visit()
}

func TestLeavingAFrameCarriesTheWork(t *testing.T) {
	h := pagetest.Follow("embed&example=tennis")
	if address := h.Settle().FullPage; address != "https://example.edu/#example=tennis" || h.Share.LeaveFrame() {
		t.Errorf("before any edit it leads to %s", address)
	}
	h.Smooth()
	reloaded := leaveFrame(t, h).Reload().Settle()
	pagetest.WantTable(t, reloaded, "play", "[][0.62 0.38]")
	if reloaded.Project.Data.Private() {
		t.Error("the example's data has become the user's own")
	}

	h = pagetest.Follow("embed&example=tennis-homework")
	h.Assignment.Respond(1, "2/9")
	if got := leaveFrame(t, h).Settle().Project.Solution.Responses.Get(1).Text; got != "2/9" {
		t.Errorf("the answer arrives as %q", got)
	}
}

func TestRowsLeaveAFrameWithoutBeingInAnAddress(t *testing.T) {
	author := pagetest.New()
	author.Upload(pagetest.Pets)
	fragment, _ := pagetest.ShareLink(t, author, true)
	uploaded := pagetest.Follow("embed&example=tennis")
	uploaded.Upload(pagetest.Pets)
	for _, frame := range []*pagetest.Host{pagetest.Follow("embed&" + fragment), uploaded} {
		tab := leaveFrame(t, frame)
		if rows := tab.Settle().Overview.Result.Data.Rows; rows != 5 || tab.Place.Fragment != "" {
			t.Errorf("the tab has %d rows, at #%s", rows, tab.Place.Fragment)
		}
	}
}

func TestWorkThatCannotLeaveAFrameSaysWhatToDo(t *testing.T) {
	h := pagetest.Follow("embed&example=tennis")
	h.Smooth()
	h.BlocksTabs = true
	h.Share.LeaveFrame()
	if notice := h.Settle().Notice; notice == nil || notice.Action != "Download the project" {
		t.Errorf("the frame says %+v", notice)
	}
	pagetest.Open(t, "https://example.edu/#from-frame").Notice().Want("Your work did not arrive")
}

func TestALinkThatBrowsersWouldRefuseIsNotOffered(t *testing.T) {
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for range 60_000 {
		fmt.Fprintf(&text, "%x,%x\n", random.Uint64(), random.Uint64())
	}
	h := pagetest.New()
	h.Upload("a,b\n" + text.String())
	doc := h.App.Project
	doc.Model = doc.WithReadings([]string{"a", "b"}, func(r *dataset.Reading) { r.Role = dataset.Text })
	h.App.Edit(doc)
	h.App.Nav.ShowDialog(page.ShareDialog)
	h.Share.SetSharing(sharepanel.Choices{Rows: true})
	if s := h.Settle(); s.Link != "" || s.Packed.Result.Payload == "" {
		t.Errorf("the link has %d characters", len(s.Link))
	}
}
