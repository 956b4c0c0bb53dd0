package tables_test

import (
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/feature/tables"
	"bayespad/app/model"
	"bayespad/app/worker"
)

// Of Quinlan's nine days of play, two are sunny.
func sunnyGivenPlay(c *featuretest.Case) model.Cell { return model.Cell{Node: c.Node("outlook")} }

func TestACellIsWorkedUnderEachEstimator(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	c.Estimator.Strength = 2
	explanation := featuretest.Run(c, tables.Explain{Model: c.Model, Cell: sunnyGivenPlay(c)})
	for i, want := range []string{"2/9", "3/12", "4/15"} {
		c.Has(explanation.Estimates[i].Exact, want)
	}
}

// 560 ln 0.56 + 440 ln 0.44 = −685.930, and 1000 ln 0.5 = −693.147.
func TestTheLikelihoodFallsAwayFromTheEstimate(t *testing.T) {
	c := featuretest.Example(t, "candy")
	probe := featuretest.Run(c, tables.Likelihood{Model: c.Model, Brackets: worker.Everything, Theta: 0.5, Moved: true}).Probe
	c.Near("ln L at the estimate", float64(probe.AtEstimate), "-685.930")
	c.Near("ln L at one half", float64(probe.Now), "-693.147")
}

func TestEachPageOfBracketsIsCopiedAsTheWholeLikelihood(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	whole := featuretest.Run(c, tables.Likelihood{Model: c.Model, Brackets: worker.Everything})
	page := featuretest.Run(c, tables.Likelihood{Model: c.Model, Brackets: worker.Span{From: 2, Count: 2}})
	c.Has(page.Sum.MathML(), "⋯")
	c.Has(page.Sum.LaTeX(), whole.Sum.LaTeX())
	c.Has(page.Product.LaTeX(), whole.Product.LaTeX())
}
