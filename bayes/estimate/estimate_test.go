package estimate_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// The posterior of a coin is integrated on a grid, for its mode and its mean.
func TestMAPIsTheModeAndBayesTheMeanOfThePosterior(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heads := float64(rapid.IntRange(1, 20).Draw(t, "heads"))
		tails := float64(rapid.IntRange(1, 20).Draw(t, "tails"))
		alpha := []float64{rapid.Float64Range(1, 5).Draw(t, "a"), rapid.Float64Range(1, 5).Draw(t, "b")}
		var mode, peak, mass, moment float64
		for theta := 0.00025; theta < 1; theta += 0.0005 {
			density := math.Pow(theta, heads+alpha[0]-1) * math.Pow(1-theta, tails+alpha[1]-1)
			if density > peak {
				mode, peak = theta, density
			}
			mass, moment = mass+density, moment+theta*density
		}
		for method, want := range map[estimate.Method]float64{estimate.MAP: mode, estimate.Bayes: moment / mass} {
			got := estimate.Rule{Method: method, Alpha: alpha}.Table(bayes.CPT{States: 2, Cells: []float64{heads, tails}}).Cells[0]
			if math.Abs(got-want) > 0.0005 {
				t.Fatalf("%s gives %v, the grid %v", method, got, want)
			}
		}
	})
}

func TestCountAgreesWithARowByRowTally(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom([]string{"x", "y", "z", ""}), 3, 3), 1, 30).Draw(t, "rows")
		rows = slices.Repeat(rows, rapid.SampledFrom([]int{1, 300}).Draw(t, "copies")) // past one block
		hint := dataset.Hint{Declared: []string{"x", "y", "z"}}
		data := dataset.Interpret(dataset.FromRows([]string{"a", "b", "c"}, rows), []dataset.Hint{hint, hint, hint})
		want := make([]float64, 27)
		for _, row := range rows {
			if !slices.Contains(row, "") {
				want[9*(row[0][0]-'x')+3*(row[1][0]-'x')+row[2][0]-'x']++
			}
		}
		if got := estimate.Count(data, data.Columns).Cells; !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
