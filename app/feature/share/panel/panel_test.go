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

func TestLeavingAFrameCarriesTheWork(t *testing.T) {
	follow := func(address string) pagetest.State {
		_, fragment, _ := strings.Cut(address, "#")
		return pagetest.Follow(fragment).Settle()
	}
	h := pagetest.Follow("embed&example=tennis")
	if address := h.Settle().FullPage; address != "https://example.edu/#example=tennis" {
		t.Errorf("before any edit it leads to %s", address)
	}
	h.Smooth()
	// The click comes before the link has been made anew.
	h.State()
	if !h.Share.LeaveFrame() {
		t.Fatal("the link is followed as it was")
	}
	for _, address := range []string{h.Settle().FullPage, h.Opened} {
		pagetest.WantTable(t, follow(address), "play", "[][0.62 0.38]")
	}
	h = pagetest.Follow("embed&example=tennis-homework")
	h.Assignment.Respond(1, "2/9")
	if got := follow(h.Settle().FullPage).Project.Solution.Responses.Get(1).Text; got != "2/9" {
		t.Errorf("the answer arrives as %q", got)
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
	doc := h.App.Project
	doc.Model = doc.WithReadings([]string{"a", "b"}, func(r *dataset.Reading) { r.Role = dataset.Text })
	h.App.Edit(doc)
	h.App.Nav.ShowDialog(page.ShareDialog)
	h.Share.SetSharing(sharepanel.Choices{Rows: true})
	if s := h.Settle(); s.Link != "" || s.Packed.Result.Payload == "" {
		t.Errorf("the link has %d characters", len(s.Link))
	}
}
