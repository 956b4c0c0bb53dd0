package structure_test

import (
	"math"
	"strconv"
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/feature/structure"
)

// The candies fall 366, 194, 179 and 261 into the four cells, and the graph has three parameters.
func TestTheBICIsTheLikelihoodLessItsPenalty(t *testing.T) {
	c := featuretest.Example(t, "candy-wrapper")
	want := -1.5 * math.Log(1000)
	for _, n := range []float64{366, 194, 179, 261} {
		want += n * math.Log(n/1000)
	}
	bic := strconv.FormatFloat(want, 'f', 6, 64)
	c.Near("the BIC", float64(featuretest.Run(c, structure.ScoreGraph{Model: c.Model}).BIC), bic)

	c.Network = c.Network.WithArcs(nil)
	proposal := featuretest.Run(c, structure.Learn{Model: c.Model})
	c.Near("the BIC of the proposal", proposal.After, bic)
	if len(proposal.Undecided) != 1 {
		t.Errorf("the data decides the direction of a lone arc: %+v", proposal)
	}
}
