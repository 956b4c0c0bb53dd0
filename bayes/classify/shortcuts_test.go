package classify_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// roughData has gaps, ties, an outlier, rare states and classes, and perhaps counts.
func roughData(t *rapid.T) *dataset.Data {
	rows := mixedRows(t)
	for r, row := range rows {
		row = append(row, strconv.Itoa(rapid.IntRange(0, 3).Draw(t, "count")))
		row[2] = rapid.SampledFrom([]string{row[2], row[2], "5", "0.1", "1e12"}).Draw(t, "number")
		if gap := rapid.IntRange(0, 15).Draw(t, "gap"); gap < 4 && r > 1 {
			row[gap] = ""
		}
		rows[r] = row
	}
	rows[0][4], rows[1][4] = "1", "2"
	hints := append(slices.Clone(mixedHints), dataset.Hint{})
	hints[1].Declared = rapid.SampledFrom([][]string{nil, {"e", "z"}}).Draw(t, "declared")
	hints[2].EqualWidth = rapid.Bool().Draw(t, "equal width")
	hints[4].Role = rapid.SampledFrom([]dataset.Role{dataset.Ignored, dataset.Count}).Draw(t, "last column")
	return dataset.Interpret(tableOf(rows), hints)
}

func anyOptions(t *rapid.T) classify.Options {
	return classify.Options{
		Gaussian: rapid.Bool().Draw(t, "gaussian"),
		Presence: rapid.Bool().Draw(t, "presence"),
		Estimator: estimate.Estimator{
			Method:     rapid.SampledFrom([]estimate.Method{estimate.ML, estimate.Bayes}).Draw(t, "method"),
			Strength:   rapid.SampledFrom([]float64{0.01, 1, 3}).Draw(t, "α"),
			BDeu:       rapid.Bool().Draw(t, "bdeu"),
			PlainPrior: rapid.Bool().Draw(t, "plain prior"),
		},
	}
}

// holdAgainstTraining compares each outcome with the scores of a model that a new trainer makes for its trial.
func holdAgainstTraining(t *rapid.T, trainer *classify.Trainer, k int) {
	folds, _ := trainer.Folds(k, 1, false)
	var trials []classify.Trial
	for _, fold := range folds {
		trials = append(trials, classify.Trial{Held: fold, Rows: fold})
	}
	outcomes := 0
	err := trainer.Try(trials, nil, func(o *classify.Outcome) {
		outcomes++
		m, _ := classify.NewTrainer(trainer.Data, trainer.Options).Train(folds[o.Trial])
		for _, want := range m.Score(m.Data, dataset.Rows{From: o.Row, Count: 1}) {
			if !slices.EqualFunc(o.Scores, want, isNear) {
				t.Fatalf("row %d scores %v, want %v", o.Row, o.Scores, want)
			}
		}
	})
	if cases := len(slices.Concat(folds...)); err == nil && outcomes != cases {
		t.Fatalf("there are %d outcomes of %d cases", outcomes, cases)
	}
}

func isNear(a, b float64) bool {
	return a == b || math.Abs(a-b) <= 1e-9*max(1, min(math.Abs(a), math.Abs(b)))
}

func TestLeavingOneOutGivesWhatAModelForEachCaseGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { holdAgainstTraining(t, classify.NewTrainer(roughData(t), anyOptions(t)), 0) })
}

func TestWhatIsKeptOfTheFoldsHoldsForOtherOptions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trainer := classify.NewTrainer(roughData(t), laplace)
		for range 3 {
			options := anyOptions(t)
			options.Tree = rapid.Bool().Draw(t, "tree")
			holdAgainstTraining(t, trainer.With(func(o *classify.Options) { *o = options }), 3)
		}
	})
}

// manyMeasures has enough different numbers for its columns to hold them as such, with a gap here and there.
func manyMeasures(t *rapid.T) (rows [][]string) {
	random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
	for row := range rapid.IntRange(40, 150).Draw(t, "rows") {
		class := random.Below(3)
		far, tied := 1e9+float64(class)+random.Float(), 3*random.Float()
		if row > 32 {
			tied = math.Floor(tied)
		}
		rows = append(rows, []string{"c" + strconv.Itoa(class), strconv.FormatFloat(far, 'f', 4, 64), strconv.FormatFloat(tied, 'f', 6, 64)})
		if row > 32 && random.Below(8) == 0 {
			rows[row][2] = "NA"
		}
	}
	return rows
}

func TestLeavingOneOutOfManyMeasures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := anyOptions(t)
		options.Off = map[int]bool{1: options.Gaussian} // its mean is known to fewer digits than the comparison asks
		holdAgainstTraining(t, classify.NewTrainer(dataset.Interpret(tableOf(manyMeasures(t)), nil), options), 0)
	})
}

func TestBellsAreTheMeanAndTheVarianceOfTheRowsLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, options := manyMeasures(t), laplace
		options.Gaussian = true
		const held = 7
		m, _ := classify.NewTrainer(dataset.Interpret(tableOf(rows), nil), options).Train(classify.Fold{0, 1, 2, 3, 4, 5, 6})
		for _, bell := range m.Bells {
			for class, name := range m.Variables[0].States {
				var numbers []float64
				for _, row := range rows[held:] {
					if x, err := strconv.ParseFloat(row[bell.Column], 64); err == nil && row[0] == name {
						numbers = append(numbers, x)
					}
				}
				mean, variance := estimate.Sum(numbers)/float64(len(numbers)), 0.0
				for _, x := range numbers {
					variance += (x - mean) * (x - mean) / float64(len(numbers))
				}
				if !isNear(bell.Mean[class], mean) || math.Abs(bell.Variance[class]-variance) > 1e-5 {
					t.Fatalf("%s has N(%v, %v), want N(%v, %v)", name, bell.Mean[class], bell.Variance[class], mean, variance)
				}
			}
		}
	})
}

// A count of 1 on every row makes TAN count rows, where it would else cross sets of cases.
func TestTANFindsTheSameTreeHoweverItCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
		sizes := rapid.SliceOfN(rapid.IntRange(1, 10), 4, 7).Draw(t, "states")
		rows := make([][]string, rapid.IntRange(20, 900).Draw(t, "rows"))
		for r := range rows {
			for _, size := range sizes {
				rows[r] = append(rows[r], []string{"a", "b", "", "c", "d", "e", "f", "g", "h", "i"}[random.Below(size)])
			}
			rows[r] = append(rows[r], "1")
		}
		held := rapid.SampledFrom([]classify.Fold{nil, {1, 2, 3, 5, 8, 13, 14, 15, 16, 17, 18, 19}}).Draw(t, "held")
		treeWith := func(last dataset.Role) [][]int {
			hints, options := make([]dataset.Hint, len(sizes)+1), laplace
			hints[len(sizes)].Role, options.Tree = last, true
			m, err := classify.NewTrainer(dataset.Interpret(tableOf(rows), hints), options).Train(held)
			if err != nil {
				t.Skip(err)
			}
			return m.Parents
		}
		if got, want := treeWith(dataset.Ignored), treeWith(dataset.Count); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
