package format_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayespad/app/present/format"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// Counts of 3, 1 and 0 under each estimator.
func ExampleFractions() {
	for _, rule := range []estimate.Rule{
		{Method: estimate.ML},
		{Method: estimate.MAP, Alpha: []float64{2, 2, 2}},
		{Method: estimate.Bayes, Alpha: []float64{2, 2, 2}},
		{Method: estimate.Bayes, Alpha: []float64{0.5, 0.5, 0.5}},
	} {
		fmt.Println(format.Fractions(rule, []float64{3, 1, 0}))
	}
	// Output:
	// [3/4 1/4 0/4]
	// [4/7 2/7 1/7]
	// [5/10 3/10 2/10]
	// [7/11 3/11 1/11]
}

func TestFractionsEqualTheProbabilities(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts := rapid.SliceOfN(rapid.Map(rapid.IntRange(0, 50), func(n int) float64 { return float64(n) }), 1, 5).Draw(t, "counts")
		alpha := 1 + float64(rapid.IntRange(0, 20).Draw(t, "sevenths"))/7
		rule := estimate.Rule{
			Method: rapid.SampledFrom(estimate.Methods).Draw(t, "method"),
			Alpha:  slices.Repeat([]float64{alpha}, len(counts)),
		}
		row := rule.Table(bayes.CPT{States: len(counts), Cells: counts}).Cells
		for state, fraction := range format.Fractions(rule, counts) {
			want := 1 / float64(len(counts))
			if exact, ok := new(big.Rat).SetString(fraction); ok {
				want, _ = exact.Float64()
			} else if fraction != "0/0" {
				t.Fatalf("%q is no fraction", fraction)
			}
			if math.Abs(row[state]-want) > 1e-12 {
				t.Fatalf("%s is shown beside %v", fraction, row[state])
			}
		}
	})
}

func TestAnExpectedCountIsNeverAHugeFraction(t *testing.T) {
	rule := estimate.Rule{Method: estimate.ML, Alpha: []float64{1, 1}}
	for want, counts := range map[string][]float64{
		"[1/5 4/5]":             {0.9999999999999999, 4.000000000000001},
		"[1.00/5.00 4.00/5.00]": {1 - 1e-11, 4},
		"[0.00/4.00 4.00/4.00]": {1e-14, 4},
	} {
		if got := fmt.Sprint(format.Fractions(rule, counts)); got != want {
			t.Errorf("%v is written as %s, want %s", counts, got, want)
		}
	}
}
