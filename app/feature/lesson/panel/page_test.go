package panel_test

import (
	"testing"

	"bayespad/app/pagetest"
)

func TestTheTourGoesFromOneThetaToNaiveBayes(t *testing.T) {
	u := pagetest.Open(t, "")
	u.Press("Take the tour")
	// The last is 366/560 · 377/560 · 560 against 179/440 · 173/440 · 440.
	for _, shown := range []string{"0.560", "3 rows", "0.654", "0.778"} {
		u.Find(".slide").Want(shown)
		u.Press("Next")
	}
	u.Press("Exit", "Open")
	u.Region("Open").Want("Nothing yet")
}
