package classify_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
)

var mixedHints = []dataset.Hint{
	{Class: true},
	{Named: true},
	{Reading: dataset.Reading{Role: dataset.Numeric}},
	{Reading: dataset.Reading{Role: dataset.Text}},
}

func mixedRows(t *rapid.T) [][]string {
	letter := rapid.SampledFrom([]string{"a", "a", "a", "b", "b", "c", "d", "e"})
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) []string {
		return []string{letter.Draw(t, "class"), letter.Draw(t, "state"), strconv.Itoa(rapid.IntRange(0, 40).Draw(t, "number")),
			strings.Join(rapid.SliceOfN(letter, 1, 4).Draw(t, "words"), " ")}
	}), 4, 30).Draw(t, "rows")
}

// A fold's model must be the one that a file of only the training rows gives.
func TestNothingFromTheTestRowsReachesTraining(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, options := mixedRows(t), laplace
		options.Gaussian = rapid.Bool().Draw(t, "gaussian")
		options.Presence = rapid.Bool().Draw(t, "presence")
		options.Tree = rapid.Bool().Draw(t, "tree")
		options.Estimator.BDeu = rapid.Bool().Draw(t, "bdeu")
		trainer := classify.NewTrainer(dataset.Interpret(tableOf(rows), mixedHints), options)
		folds, _ := trainer.Folds(rapid.IntRange(2, len(rows)).Draw(t, "folds"), 1, rapid.Bool().Draw(t, "in order"))
		if all := slices.Sorted(slices.Values(slices.Concat(folds...))); len(all) != len(rows) || len(slices.Compact(all)) != len(rows) {
			t.Fatalf("the folds are %v", folds)
		}
		for _, fold := range folds {
			var rest [][]string
			for r, row := range rows {
				if !slices.Contains(fold, int32(r)) {
					rest = append(rest, row)
				}
			}
			apart, _ := classify.NewTrainer(dataset.Interpret(tableOf(rest), mixedHints), options).Train(nil)
			m, _ := trainer.Train(fold)
			for row, scores := range m.Score(m.Data, dataset.Listed(fold)) {
				for class, want := range scoresOf(apart, rows[row]) {
					if got := scores[slices.Index(m.Classes(), apart.Classes()[class])]; math.Abs(got-want) > 1e-9*max(1, -want) {
						t.Fatalf("row %d scores %v, want %v", row, got, want)
					}
				}
			}
		}
	})
}

func leaveOneOut(data *dataset.Data) *classify.Evaluation {
	trainer := classify.NewTrainer(data, laplace)
	e := classify.NewEvaluation(len(data.Columns[0].States))
	folds, _ := trainer.Folds(0, 0, false)
	var trials []classify.Trial
	for _, fold := range folds {
		trials = append(trials, classify.Trial{Held: fold, Rows: fold})
	}
	_ = trainer.Try(trials, func(float64) {}, func(o *classify.Outcome) { e.Add(o) })
	return e
}

func TestCountsGiveWhatTheRowsWrittenOutGive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var counted, written [][]string
		for _, row := range mixedRows(t) {
			times := rapid.IntRange(1, 4).Draw(t, "times")
			counted = append(counted, append(row, strconv.Itoa(times)))
			written = append(written, slices.Repeat([][]string{row}, times)...)
		}
		got := leaveOneOut(
			dataset.Interpret(tableOf(counted), append(slices.Clip(mixedHints), dataset.Hint{Reading: dataset.Reading{Role: dataset.Count}})),
		)
		if want := leaveOneOut(dataset.Interpret(tableOf(written), mixedHints)); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestFoldsAndSplitsAreStratified(t *testing.T) {
	trainer := classify.NewTrainer(
		dataset.Interpret(tableOf(append(slices.Repeat([][]string{{"a"}}, 30), slices.Repeat([][]string{{"b"}}, 10)...)), nil),
		laplace,
	)
	folds, _ := trainer.Folds(5, 7, false)
	split, _ := trainer.Split(0.2, 7, false)
	for _, fold := range append(folds, split) {
		if rare := slices.DeleteFunc(slices.Clone(fold), func(row int32) bool { return row < 30 }); len(fold) != 8 || len(rare) != 2 {
			t.Errorf("a part is %v", fold)
		}
	}
}

// scikit-learn's manual gives an area of 0.75 for these four scores.
func TestMeasures(t *testing.T) {
	e := classify.NewEvaluation(2)
	ranking := classify.Ranking{Class: 1}
	for i, p := range []float64{0.1, 0.4, 0.35, 0.8} {
		o := &classify.Outcome{Weight: 1, Actual: i / 2, Scores: classify.Scores{math.Log(1 - p), math.Log(p)}}
		e.Add(o)
		ranking.Add(o)
	}
	precision, recall, f1 := e.Measures(1)
	_, _, area := ranking.ROC()
	if got := fmt.Sprintf("%.3f",
		[]float64{precision, recall, f1, area, math.Exp(-4 * e.LogLoss())},
	); got != "[1.000 0.500 0.667 0.750 0.151]" { // 0.9 × 0.6 × 0.35 × 0.8
		t.Errorf("got %s", got)
	}
}

func TestAVarianceIsFlooredOnlyWhereItIsZero(t *testing.T) {
	options := laplace
	options.Gaussian = true
	data := dataset.Interpret(
		tableOf([][]string{{"a", "", "0.1"}, {"a", "", "0.1"}, {"a", "", "0.1"}, {"b", "", "1"}, {"b", "", "3"}}),
		mixedHints[:3],
	)
	m, _ := classify.NewTrainer(data, options).Train(nil)
	if bell := m.Bells[0]; !bell.Floored || bell.Variance[1] != 1 || math.Abs(bell.Variance[0]/classify.VarianceFloor-1.2664) > 1e-9 {
		t.Errorf("got %+v", bell)
	}
}

func TestWordsInAnyScript(t *testing.T) {
	got := strings.Join(dataset.Words("Don’t CLICK: Привет, мир! 免费iPhone हिन्दी 'café'"), "|")
	if got != "don't|click|привет|мир|免|费|iphone|हिन्दी|café" {
		t.Errorf("got %s", got)
	}
}
