package classify_test

import (
	"testing"

	"bayespad/app/feature/classify"
	"bayespad/app/feature/featuretest"
	"bayespad/app/project/frozen"
	"bayespad/app/worker"
)

// The products are those of Mitchell's Machine Learning, section 6.9.1.
func TestTheTennisCaseIsWorkedFactorByFactor(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	values := &frozen.Map[string, string]{"outlook": "sunny", "temperature": "cool", "humidity": "high", "wind": "strong"}
	working := featuretest.Run(
		c,
		classify.WorkCase{Experiment: classify.Experiment{Model: c.Model}, Values: values, Terms: worker.Everything},
	)
	best := working.Classes[working.Best]
	other := working.Classes[1-working.Best]
	c.Has(best.Name, "no")
	c.Near("the product for no", best.Product.P(), "0.0206")
	c.Near("the product for yes", other.Product.P(), "0.0053")
	c.Near("the posterior of no", best.Posterior.P(), "0.795")
}

// With no smoothing, only the sixth day is taken for the other class.
func TestTheTrainingDaysGiveAConfusionMatrix(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	result := featuretest.Run(c, classify.Classify{Experiment: classify.Experiment{Model: c.Model}})
	c.Has(result.Confusion, "[yes no] [yes no] [[9 0] [1 4]]")
	c.Near("the baseline", result.Baseline, "0.643")
}
