package session_test

import (
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/pagetest"
)

func TestAProjectThatStoppedThePageIsLeftClosedButNotLost(t *testing.T) {
	first := pagetest.New()
	first.Upload(pagetest.Pets)
	first.Chosen = first.NewFile("test.csv", []byte("fur,size,pet\nshort,big,cat\n"))
	first.Data.Files.ChooseTest()
	first.Settle()
	stopped := pagetest.StartVisit(first.Storage, first.Place)
	for len(stopped.State().Project.Network.Nodes) == 0 {
		stopped.Step()
	}

	for _, place := range []device.Place{first.Place, {}} {
		h := pagetest.Visit(first.Storage, place)
		pagetest.WantNotice(t, h.Settle(), "“data.csv” did not finish opening")
		h.App.Downloads.Saved(first.Place.Project)
		s := h.Settle()
		if len(s.Project.Network.Nodes) > 0 {
			t.Error("it was opened")
		}
		file := h.Downloads["data.bayespad.json"]
		if !strings.Contains(file, "long,big,dog") || !strings.Contains(file, "short,big,cat") {
			t.Errorf("the download is %q", file)
		}
	}

	h := first.Reload()
	h.Settle().Notice.Act()
	pagetest.WantTable(t, h.Settle(), "pet", "[][0.40 0.60]")
	pagetest.WantTable(t, h.Reload().Settle(), "pet", "[][0.40 0.60]")
}
