package panel_test

import (
	"strings"
	"testing"

	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/workspace"
)

func TestDrawingAddsToTheClickedObservations(t *testing.T) {
	h := pagetest.Follow("example=candy-bags") // five limes
	h.Hypotheses.DrawObservations(1)
	s := pagetest.Show(h, page.HypothesesTab, "")
	if counts := s.Weighing.Result.Counts; counts[0]+counts[1] != 6 || s.Project.Hypotheses.Secret == 1 {
		t.Errorf("the counts are %v, from bag %d", counts, s.Project.Hypotheses.Secret)
	}
}

func TestNoTwoHypothesesShareAName(t *testing.T) {
	h := pagetest.New()
	h.Hypotheses.StartHypotheses()
	h.Hypotheses.AddHypothesis()
	h.Hypotheses.AddHypothesis()
	h.Hypotheses.EditHypotheses(func(list *workspace.Hypotheses) { list.RemoveHypothesis(0) })
	h.Hypotheses.AddHypothesis()
	h.Hypotheses.EditHypotheses(func(list *workspace.Hypotheses) { list.List[0].Name = "h4" })
	s := h.Settle()
	pagetest.WantNotice(t, s, "already a hypothesis named h4")
	got := strings.Join(s.Project.Hypotheses.Names(), " ")
	if got != "biased h3 h4 h5" {
		t.Errorf("the names are %s", got)
	}
}
