package panel_test

import (
	"testing"

	"bayespad/app/pagetest"
)

func TestSeeingAgainstDoing(t *testing.T) {
	u := pagetest.Open(t, "#example=sprinkler")
	u.ShowTab("Query")
	u.Press("Do")
	u.Choose("Set a node", "Sprinkler")
	u.Panel().Want("WetGrass = true 0.927 0.945", "reads each arc as a cause")
	u.Node("WetGrass").Want("0.945")
	u.Find(".arc.blocked").WantCount(1)
}
