package classify_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/classify"
)

func plainLogTotal(scores classify.Scores) float64 {
	sum := 0.0
	for _, score := range scores {
		sum += math.Exp(score)
	}
	return math.Log(sum)
}

func TestLogTotalIsThatOfTheStandardLibrary(t *testing.T) {
	score := rapid.OneOf(rapid.Float64Range(-45, 0), rapid.SampledFrom([]float64{-37, math.Nextafter(-37, 0), math.Inf(-1)}))
	rapid.Check(t, func(t *rapid.T) {
		scores := append(classify.Scores{0}, rapid.SliceOfN(score, 0, 4).Draw(t, "scores")...)
		if got, want := scores.LogTotal(), plainLogTotal(scores); !(math.Abs(got-want) <= 1e-15) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
	if got := (classify.Scores{math.Inf(-1), math.Inf(-1)}).LogTotal(); !math.IsInf(got, -1) {
		t.Errorf("two zeros sum to e^%v", got)
	}
}

// There are enough cases to overflow a product of their totals.
func TestLogLossIsTheWeightedMeanOfTheCases(t *testing.T) {
	e := classify.NewEvaluation(3)
	random := bayes.NewRandom(1)
	loss, cases := 0.0, 0.0
	for range 10_000 {
		o := &classify.Outcome{
			Weight: []float64{1, 1, 1, 0.5, 7}[random.Below(5)], Actual: random.Below(3),
			Scores: classify.Scores{-3 * random.Float(), -3 * random.Float(), -50 * random.Float()},
		}
		e.Add(o)
		loss += o.Weight * (plainLogTotal(o.Scores) - o.Scores[o.Actual])
		cases += o.Weight
	}
	if got, want := e.LogLoss(), loss/cases; !(math.Abs(got-want) <= 1e-12) {
		t.Errorf("got %v, want %v", got, want)
	}
}
