package hypotheses_test

import (
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/feature/hypotheses"
	"bayespad/app/project/workspace"
)

// After three limes, Russell and Norvig's section 20.1 has h5 as the MAP hypothesis, and 0.8 for the next lime.
func TestThreeLimesWeighTheFiveBags(t *testing.T) {
	c := featuretest.Example(t, "candy-bags")
	const lime = 1
	list, _ := c.Hypotheses.Edit(func(h *workspace.Hypotheses) { h.Observed = []workspace.Run{{lime, 3}} })
	weighing := featuretest.Run(c, hypotheses.Weigh{Model: c.Model, Hypotheses: list})
	c.Near("P(h5 | D), which is 0.1 / 0.2375,", weighing.Hypotheses[4].Posterior.P(), "0.421")
	for method, want := range []string{"1.000", "1.000", "0.796"} {
		c.Near("the prediction", weighing.Predictions[method][lime], want)
	}
}
