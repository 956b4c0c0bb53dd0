package panel_test

import (
	"testing"

	"bayespad/app/page"
	"bayespad/app/pagetest"
)

func TestDrawingAddsToTheClickedObservations(t *testing.T) {
	h := pagetest.Follow("example=candy-bags") // five limes
	h.Hypotheses.DrawObservations(1)
	s := pagetest.Show(h, page.HypothesesTab, "")
	if counts := s.Weighing.Result.Counts; counts[0]+counts[1] != 6 || s.Project.Hypotheses.Secret == 1 {
		t.Errorf("the counts are %v, from bag %d", counts, s.Project.Hypotheses.Secret)
	}
}
