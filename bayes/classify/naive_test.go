package classify_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

var laplace = estimate.Estimator{Method: estimate.Bayes, Strength: 1}

func train(rows [][]string) (*classify.NaiveBayes, *dataset.Data) {
	names := make([]string, len(rows[0]))
	for c := range names {
		names[c] = "c" + strconv.Itoa(c)
	}
	data := dataset.Interpret(dataset.FromRows(names, rows), nil)
	nb, _ := classify.Train(data, 0, laplace, nil)
	return nb, data
}

// With add-one smoothing, spam scores 3/5 × 3/4 and ham 2/5 × 1/3.
func ExampleTrain() {
	table := dataset.FromRows([]string{"kind", "shouts"}, [][]string{{"spam", "yes"}, {"spam", "yes"}, {"ham", "no"}})
	data := dataset.Interpret(table, nil)
	nb, _ := classify.Train(data, 0, estimate.Estimator{Method: estimate.Bayes, Strength: 1}, nil)
	for _, scores := range nb.ScoreRows(data, 0, 1) {
		class, _ := scores.Best()
		fmt.Printf("%s %.3f\n", nb.Classes()[class], math.Exp(scores.LogPosterior()[class]))
	}
	// Output: spam 0.771
}

// product is the textbook's score, with each count taken anew from the rows.
func product(rows [][]string, data *dataset.Data, class string, query []string) float64 {
	count := func(keep func([]string) bool) (n float64) {
		for _, row := range rows {
			if row[0] == class && keep(row) {
				n++
			}
		}
		return n
	}
	score := (count(func([]string) bool { return true }) + 1) / float64(len(rows)+len(data.Columns[0].States))
	for c := 1; c < len(query); c++ {
		if query[c] != "" {
			score *= (count(func(row []string) bool { return row[c] == query[c] }) + 1) /
				(count(func(row []string) bool { return row[c] != "" }) + float64(len(data.Columns[c].States)))
		}
	}
	return score
}

func TestScoresAreTheTextbookProduct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom([]string{"x", "y", "z", ""}), 4, 4), 1, 25).Draw(t, "rows")
		for _, row := range rows {
			row[0] = "class-" + row[0]
		}
		nb, data := train(rows)
		for row, scores := range nb.ScoreRows(data, 0, len(rows)) {
			for class, name := range nb.Classes() {
				if want := product(rows, data, name, rows[row]); math.Abs(math.Exp(scores[class])/want-1) > 1e-9 {
					t.Fatalf("row %d, %s: got %v, want %v", row, name, math.Exp(scores[class]), want)
				}
			}
		}
	})
}

// Each attribute favours its own class 2 to 1. With 601 for one class and 599
// for the other the odds are 4 to 1, though both products are near 10⁻³⁹².
func TestManyAttributesDoNotUnderflow(t *testing.T) {
	nb, _ := train([][]string{slices.Repeat([]string{"p"}, 1201), slices.Repeat([]string{"q"}, 1201)})
	states := make([]int16, 1201)
	for i := range 599 {
		states[1+i] = 1
	}
	if got := math.Exp(nb.Score(states).LogPosterior()[0]); math.Abs(got-0.8) > 1e-9 {
		t.Errorf("got %v, want 0.8", got)
	}
}

func TestBest(t *testing.T) {
	zero := math.Inf(-1)
	for want, scores := range map[string]classify.Scores{
		"1 false":  {-2, -1, zero},
		"0 true":   {-1 - 1e-12, -1},
		"2 false":  {zero, -1 - 1e-8, -1},
		"-1 false": {zero, zero},
	} {
		if got := fmt.Sprint(scores.Best()); got != want {
			t.Errorf("%v: got %s, want %s", scores, got, want)
		}
	}
}
