package structure

import (
	"math"
	"slices"
	"testing"

	"bayespad/bayes"
)

// sampled has a → b → c, and d alone. blank says whether the cell of a column goes missing in a row.
func sampled(seed uint64, blank func(random *bayes.Random, row []string, column int) bool) (rows [][]string) {
	random := bayes.NewRandom(seed)
	toss := func() string { return []string{"x", "y"}[random.Below(2)] }
	follow := func(parent string) string {
		if random.Below(10) < 7 {
			return parent
		}
		return toss()
	}
	for range 1500 {
		a := toss()
		b := follow(a)
		whole := []string{a, b, follow(b), toss()}
		row := slices.Clone(whole)
		for column := range row {
			if blank(random, whole, column) {
				row[column] = "?"
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func TestGapsMakeNoArcAndHideNone(t *testing.T) {
	together := false
	for name, blank := range map[string]func(*bayes.Random, []string, int) bool{
		"at random":              func(random *bayes.Random, _ []string, _ int) bool { return random.Below(10) < 3 },
		"nearly all of a column": func(random *bayes.Random, _ []string, column int) bool { return column == 3 && random.Below(20) > 0 },
		"by another's value":     func(_ *bayes.Random, row []string, column int) bool { return column == 3 && row[0] == "x" },
		"in the same rows": func(random *bayes.Random, _ []string, column int) bool {
			if column == 0 {
				together = random.Below(2) == 0
			}
			return together && (column == 0 || column == 3)
		},
	} {
		for seed := range uint64(5) {
			for _, ess := range []float64{0, 1} {
				g, _, _ := (&Search{Scorer: scorerOf(sampled(seed, blank), ess)}).Best(nil)
				joins := func(a, b int) bool { return slices.Contains(g[a], b) || slices.Contains(g[b], a) }
				if !joins(0, 1) || !joins(1, 2) || joins(3, 0) || joins(3, 1) || joins(3, 2) {
					t.Errorf("with gaps %s, seed %d and size %v, the graph is %v", name, seed, ess, g)
				}
			}
		}
	}
}

// The second column has 3 x and 2 y. In the four rows that have both, the first tells it for certain, where a guess has ½.
func TestAnArcGainsOnTheRowsThatHaveBothItsEnds(t *testing.T) {
	rows := [][]string{{"u", "x"}, {"u", "x"}, {"v", "y"}, {"v", "y"}, {"?", "x"}, {"u", "?"}}
	want := 3*math.Log(0.6) + 2*math.Log(0.4) + 4*math.Log(2) - math.Log(6)
	if got := scorerOf(rows, 0).Family(1, []int{0}); math.Abs(got-want) > 1e-12 {
		t.Errorf("the score is %v, want %v", got, want)
	}
}

func TestTheOrderOfParentsWithGapsChangesNoScore(t *testing.T) {
	rows := sampled(1, func(random *bayes.Random, _ []string, column int) bool { return column != 2 && random.Below(4) == 0 })
	for i, row := range rows {
		row[3] = []string{"k", "l", "m", "?"}[i%4] // so that the parents differ in size
	}
	want := scorerOf(rows, 0).Family(1, []int{0, 2, 3})
	for _, parents := range [][]int{{3, 0, 2}, {2, 3, 0}, {3, 2, 0}} {
		if got := scorerOf(rows, 0).Family(1, parents); math.Abs(got-want) > 1e-9 {
			t.Errorf("with the parents %v the score is %v, and otherwise %v", parents, got, want)
		}
	}
}
