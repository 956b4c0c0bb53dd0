package model_test

import (
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/model"
	"bayespad/bayes/estimate"
)

func TestATableIsCountedUnlessItsNodeLacksAColumn(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	outlook := c.Node("outlook")
	table := func() *model.Excerpt { return featuretest.Run(c, model.Fit{Model: c.Model, First: outlook}).Tables[0] }
	c.Has([]any{table().Origin.Name, table().Rows[1].Exact}, "learned [3/5 0/5 2/5]")

	// The first three days are no, no and yes.
	c.FirstRows = 3
	c.Has(table().Rows[1].Exact, "[2/2 0/2 0/2]")

	c.Network = c.Network.Unbind(c.Node("play"))
	c.Has([]any{table().Origin.Name, table().Lacking}, "typed play")
}

func TestOnlyAnUnsmoothedRowWithoutDataIsUndefined(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	c.FirstRows = 2
	for method, want := range map[estimate.Method]bool{estimate.ML: true, estimate.MAP: true, estimate.Bayes: false} {
		c.Estimator = estimate.Estimator{Method: method, Strength: 1}
		givenPlay := featuretest.Run(c, model.Fit{Model: c.Model, First: c.Node("outlook")}).Tables[0].Rows[0]
		if !givenPlay.NoData || givenPlay.Undefined != want {
			t.Errorf("by %s, the row is %+v", method, givenPlay)
		}
	}
}
