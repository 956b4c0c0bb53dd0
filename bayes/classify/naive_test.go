package classify_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/bayestest"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

var laplace = classify.Options{Estimator: estimate.Estimator{Method: estimate.Bayes, Strength: 1}}

func tableOf(rows [][]string) *dataset.Table {
	names := make([]string, len(rows[0]))
	for c := range names {
		names[c] = "c" + strconv.Itoa(c)
	}
	return dataset.FromRows(names, rows)
}

func train(rows [][]string, options classify.Options) *classify.Model {
	m, _ := classify.NewTrainer(dataset.Interpret(tableOf(rows), nil), options).Train(nil)
	return m
}

func scoresOf(m *classify.Model, row []string) (scores classify.Scores) {
	for _, scores = range m.Score(m.Data.Align(tableOf([][]string{row})), dataset.Rows{Count: 1}) {
		break
	}
	return scores
}

// With add-one smoothing, spam scores 3/5 × 3/4 and ham 2/5 × 1/3.
func Example() {
	table := dataset.FromRows([]string{"kind", "shouts"}, [][]string{{"spam", "yes"}, {"spam", "yes"}, {"ham", "no"}})
	options := classify.Options{Class: 0, Estimator: estimate.Estimator{Method: estimate.Bayes, Strength: 1}}
	model, _ := classify.NewTrainer(dataset.Interpret(table, nil), options).Train(nil)
	for _, scores := range model.Score(model.Data, dataset.Rows{Count: 1}) {
		class, _ := scores.Best()
		fmt.Printf("%s %.3f\n", model.Classes()[class], math.Exp(scores.LogPosterior()[class]))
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

func someRows(t *rapid.T) [][]string {
	rows := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom([]string{"x", "y", "z", ""}), 4, 4), 1, 25).Draw(t, "rows")
	for _, row := range rows {
		row[0] = "class-" + row[0]
	}
	return rows
}

func TestScoresAreTheTextbookProduct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := someRows(t)
		m := train(rows, laplace)
		for row, scores := range m.Score(m.Data, dataset.Rows{Count: len(rows)}) {
			for class, name := range m.Classes() {
				if want := product(rows, m.Data, name, rows[row]); math.Abs(math.Exp(scores[class])/want-1) > 1e-9 {
					t.Fatalf("row %d, %s: got %v, want %v", row, name, math.Exp(scores[class]), want)
				}
			}
		}
	})
}

func TestTANSumsOutWhatIsMissing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, options := someRows(t), laplace
		options.Tree = true
		m := train(rows, options)
		network := bayes.Network{Structure: m.Structure}
		for _, table := range m.Tables {
			network.Tables = append(network.Tables, table.P)
		}
		for row, scores := range m.Score(m.Data, dataset.Rows{Count: len(rows)}) {
			if want := bayestest.Probability(network, m.Evidence(m.Data, row), 0, 0); math.Abs(math.Exp(scores[0])/want-1) > 1e-9 {
				t.Fatalf("row %d: got %v, want %v", row, math.Exp(scores[0]), want)
			}
		}
	})
}

// The class is a XOR b, which no product of single attributes can tell.
func TestTANJoinsTheAttributesThatDependOnEachOther(t *testing.T) {
	var rows [][]string
	for i := range 8 {
		rows = append(rows, []string{strconv.Itoa(i&1 ^ i>>2), strconv.Itoa(i & 1), strconv.Itoa(i >> 1 & 1), strconv.Itoa(i >> 2)})
	}
	m := train(rows, classify.Options{Estimator: estimate.Default, Tree: true})
	posterior := scoresOf(m, []string{"", "1", "0", "0"}).LogPosterior()
	if !slices.Equal(m.Parents[3], []int{0, 1}) || posterior[1] != 0 {
		t.Errorf("the parents are %v, and the log posterior %v", m.Parents, posterior)
	}
}

// Each attribute favours its own class 2 to 1. With 601 for one class and 599
// for the other the odds are 4 to 1, though both products are near 10⁻³⁹².
func TestManyAttributesDoNotUnderflow(t *testing.T) {
	m := train([][]string{slices.Repeat([]string{"p"}, 1201), slices.Repeat([]string{"q"}, 1201)}, laplace)
	got := math.Exp(scoresOf(m, append(slices.Repeat([]string{"p"}, 602), slices.Repeat([]string{"q"}, 599)...)).LogPosterior()[0])
	if math.Abs(got-0.8) > 1e-9 {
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
