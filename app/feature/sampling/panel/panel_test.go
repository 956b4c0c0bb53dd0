package panel_test

import (
	"testing"

	samplingpanel "bayespad/app/feature/sampling/panel"
	"bayespad/app/feature/structure"

	"bayespad/app/pagetest"
)

func TestEverySampleComesFromTheTrueTables(t *testing.T) {
	h := pagetest.Follow("example=sprinkler")
	h.Sampling.DownloadSample()
	pagetest.Must(t, h.App.TypeWhole(samplingpanel.Rows)("1,000"))
	h.Sampling.UseSample()
	h.Settle()
	first := h.Downloads["sample.csv"]
	pagetest.Must(t, h.App.TypeWhole(structure.MaxParents)("1"))
	pagetest.Press(h, "Learn structure")
	h.Structure.AcceptProposal()
	h.Settle()
	h = h.Reload()
	h.Sampling.UseSample()
	h.Settle()
	h.Sampling.DownloadSample()
	if s := h.Settle(); h.Downloads["sample.csv"] != first || len(s.Project.Network.Arcs()) != 3 {
		t.Errorf("the second sample is of other tables, or the graph is now %v", s.Project.Network.Arcs())
	}
}
