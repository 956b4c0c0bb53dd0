package hypothesis_test

import (
	"fmt"
	"math"
	"testing"

	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/hypothesis"
)

// Russell and Norvig's five bags of cherry and lime candies.
var bags = hypothesis.Set{
	Prior:    []float64{0.1, 0.2, 0.4, 0.2, 0.1},
	Outcomes: bayes.CPT{States: 2, Cells: []float64{1, 0, 0.75, 0.25, 0.5, 0.5, 0.25, 0.75, 0, 1}},
}

func Example() {
	threeLimes := bags.Observe([]float64{0, 3})
	fmt.Printf("%.3f %.3f\n", threeLimes.Predict(estimate.MAP)[1], threeLimes.Predict(estimate.Bayes)[1])
	// Output: 1.000 0.796
}

func TestThousandsOfObservationsDoNotUnderflow(t *testing.T) {
	belief := bags.Observe([]float64{5000, 15000})
	// Against the bag of three quarters, the even bag has odds 2 · 2^5000 · (2/3)^15000.
	if want := 5001*math.Ln2 + 15000*math.Log(2.0/3); math.Abs(belief.Posterior[2]-want) > 1e-6 || belief.Posterior[3] != 0 {
		t.Errorf("the log posterior is %v, want %v for the even bag", belief.Posterior, want)
	}
}

func TestDataThatNoHypothesisAllows(t *testing.T) {
	pure := hypothesis.Set{Prior: []float64{0.5, 0.5}, Outcomes: bayes.CPT{States: 2, Cells: []float64{1, 0, 0, 1}}}
	if posterior := pure.Observe([]float64{1, 1}).Posterior; posterior != nil {
		t.Errorf("the posterior is %v", posterior)
	}
}
