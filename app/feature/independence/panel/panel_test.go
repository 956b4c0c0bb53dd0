package panel_test

import (
	"slices"
	"testing"

	independencepanel "bayespad/app/feature/independence/panel"
	"bayespad/app/page"
	"bayespad/app/pagetest"
)

func TestIndependenceOffersTheEvidence(t *testing.T) {
	h := pagetest.Follow("example=burglary")
	h.App.Observe(3, "true")
	s := pagetest.Show(h, page.QueryTab, independencepanel.Section)
	if !slices.Equal(s.UnusedEvidence(s.Project), []string{"Alarm"}) ||
		s.Separation.Result.Separated {
		t.Errorf("the unused evidence is %v", s.UnusedEvidence(s.Project))
	}
	h.Independence.ConditionOnEvidence()
	if s := h.Settle(); s.UnusedEvidence(s.Project) != nil || !s.Separation.Result.Separated {
		t.Error("Burglary and MaryCalls are not separated by Alarm")
	}
}
