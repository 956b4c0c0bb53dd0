package em_test

import (
	"math"
	"testing"

	"bayespad/app/feature/em"
	"bayespad/app/feature/featuretest"
	"bayespad/app/model"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
)

// The figures are those of Russell and Norvig, section 20.3.2.
func TestOneStepOnTheTwoBags(t *testing.T) {
	c := featuretest.Example(t, "candy-em")
	c.Near("P(bag one | cherry, red, holes)", featuretest.Run(c, em.Impute{Model: c.Model, Row: 1}).Logs[0][0].P(), "0.835")
	c.EM = featuretest.Run(c, em.Iterate{Model: c.Model, Iterations: 1})
	c.Near("the log-likelihood before", c.EM.LogLikelihoods[0], "-2044")
	c.Near("the log-likelihood after", c.EM.LogLikelihoods[1], "-2021")
	tables := featuretest.Run(c, model.Fit{Model: c.Model, Tables: worker.Everything}).Tables
	c.Near("P(bag one)", tables[0].Rows[0].P[0], "0.6124")
	c.Near("P(cherry | bag one)", tables[1].Rows[0].P[0], "0.6684")
}

func TestASymmetricStartIsExplainedAndARandomOneMoves(t *testing.T) {
	c := featuretest.Example(t, "candy-em")
	c.Network, _ = c.Network.Redrawn(c.Network.NamedArcs())
	stuck := c.Model
	stuck.EM = featuretest.Run(c, em.Iterate{Model: c.Model})
	c.Has(featuretest.Run(c, em.GetStatus{Model: stuck}).Notes, "The start is symmetric")

	// Seven parameters can say all that the eight counts do, which gives Σ n ln(n / 1000).
	best := 0.0
	for _, n := range []float64{273, 93, 104, 90, 79, 100, 94, 167} {
		best += n * math.Log(n/1000)
	}
	moved := featuretest.Run(c, em.Iterate{Model: c.Model, Start: workspace.DefaultRandomStart})
	c.Near("the gap to the best log-likelihood", best-moved.LogLikelihoods[moved.Steps()], "0.00")
}

// Without arcs, one step gives each node its own shares: of 1,000 candies, 560 are cherry, 545 red and 550 have holes.
func TestAStepAfterAnEditIsPlannedAnew(t *testing.T) {
	c := featuretest.Example(t, "candy-em")
	featuretest.Run(c, em.Iterate{Model: c.Model, Iterations: 1})
	c.Network, _ = c.Network.Redrawn(nil)
	want := 0.0
	for _, n := range []float64{560, 440, 545, 455, 550, 450} {
		want += n * math.Log(n/1000)
	}
	step := featuretest.Run(c, em.Iterate{Model: c.Model, Iterations: 1})
	c.Near("the gap to the log-likelihood of the shares", want-step.LogLikelihoods[1], "0.000000")
}
