package panel_test

import (
	"testing"

	"bayespad/app/pagetest"
)

func TestTypeALeak(t *testing.T) {
	u := pagetest.Open(t, "#example=fever")
	u.SelectNode("fever")
	u.Fill("Leak", "0.5")
	u.Panel().Want("0.994") // 1 − 0.5 × 0.6 × 0.2 × 0.1
}

func TestStopSharingATableAndShareItAgain(t *testing.T) {
	u := pagetest.Open(t, "#example=ratings")
	u.SelectNode("R2")
	u.Find("main").Want("9 free parameters")
	u.Press("Stop sharing")
	u.Find("main").Want("17 free parameters")
	u.Choose("Share the table of", "R1")
	u.Find("main").Want("9 free parameters")
}
