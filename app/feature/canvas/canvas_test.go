package canvas_test

import (
	"testing"

	"bayespad/app/feature/canvas"
	"bayespad/app/feature/featuretest"
	"bayespad/app/project/drawing"
)

// P(wet) = 0.6471 and P(rain | wet) = 0.708 are the figures of Murphy's introduction to graphical models.
func TestBeliefsFollowTheEvidenceAndOutlastAReversal(t *testing.T) {
	c := featuretest.Example(t, "sprinkler")
	for range 2 {
		beliefs := featuretest.Run(c, canvas.Believe{Observed: c.Given("WetGrass=true")})
		c.Near("P(wet)", beliefs.LogEvidence.P(), "0.6471")
		c.Near("P(rain | wet)", beliefs.Nodes[c.Node("Rain")].Log[0].P(), "0.708")
		arc := drawing.Arc{From: c.Node("Rain"), To: c.Node("WetGrass")}
		if c.Network.Has(arc) {
			c.Network = featuretest.Run(c, canvas.Reverse{Model: c.Model, Arc: arc}).Network
		}
	}
}
