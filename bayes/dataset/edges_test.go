package dataset

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
)

func binned(cells []string, reading Reading, guesses *Guesses) *Column {
	var rows [][]string
	for _, cell := range cells {
		rows = append(rows, []string{cell})
	}
	table := FromRows([]string{"x"}, rows)
	table.Assume(guesses)
	reading.Role = Numeric
	return Interpret(table, []Hint{{Reading: reading}}).Columns[0]
}

func TestBinsAreNamedByRoundedEdges(t *testing.T) {
	thirds := Reading{Bins: 3, EqualWidth: true}
	for cells, want := range map[string]string{
		"4.3 8.9":                 "[≤ 5.83 (5.83, 7.36] > 7.36]", // the cuts are 35/6 and 221/30
		"4.3 5.832 8.9":           "[≤ 5.833 (5.833, 7.36] > 7.36]",
		"-8.9 -4.3":               "[≤ -7.37 (-7.37, -5.84] > -5.84]",
		"0 100000":                "[≤ 33333 (33333, 66666] > 66666]",
		"1000 1000.1":             "[≤ 1000.033 (1000.033, 1000.066] > 1000.066]",
		"0 3.375":                 "[≤ 1.125 (1.125, 2.25] > 2.25]",
		"0 0.333333333 0.666 1.0": "[≤ 0.333334 (0.333334, 0.666] > 0.666]",
	} {
		got := fmt.Sprint(binned(strings.Fields(cells), thirds, nil).States)
		if got != want {
			t.Errorf("%s gives %s, want %s", cells, got, want)
		}
	}
	got := binned([]string{"4.3", "8.9"}, thirds, &Guesses{ExactEdges: true}).States[0]
	if got != "≤ 5.83333333333" {
		t.Errorf("with exact edges, the first bin is %s", got)
	}
}

// isInBin reads a bin's name as a person would.
func isInBin(x float64, name string) bool {
	low, high := math.Inf(-1), math.Inf(1)
	for _, form := range []struct {
		format string
		edges  []any
	}{{format: "≤ %g", edges: []any{&high}}, {format: "> %g", edges: []any{&low}}, {format: "(%g, %g]", edges: []any{&low, &high}}} {
		_, _ = fmt.Sscanf(name, form.format, form.edges...) // only one form fits
	}
	return low < x && x <= high
}

func TestEveryRowIsInTheBinThatItsNameSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
		digits := rapid.IntRange(2, 17).Draw(t, "digits")
		scale := math.Pow10(rapid.IntRange(-30, 12).Draw(t, "scale"))
		shift := rapid.SampledFrom([]float64{0, -0.5, 1000}).Draw(t, "shift")
		cells := make([]string, rapid.IntRange(2, 1500).Draw(t, "rows"))
		for row := range cells {
			cells[row] = strconv.FormatFloat((random.Float()+shift)*scale, 'g', digits, 64)
		}
		column := binned(cells, Reading{Bins: rapid.IntRange(2, 30).Draw(t, "bins"), EqualWidth: rapid.Bool().Draw(t, "equal")}, nil)
		for _, cell := range cells {
			x, _ := strconv.ParseFloat(cell, 64)
			bin, _ := slices.BinarySearch(column.Cuts(), x)
			if !isInBin(x, column.States[bin]) {
				t.Fatalf("%s is in the bin %s", cell, column.States[bin])
			}
		}
		edges := column.Cuts()
		if !slices.IsSorted(edges) || len(slices.Compact(slices.Clone(edges))) < len(edges) {
			t.Fatalf("the edges %v do not rise", edges)
		}
	})
}

func TestANewNumberFallsInTheBinThatNamesIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
		draw := func(rows int) (cells [][]string) {
			for range rows {
				cells = append(cells, []string{strconv.FormatFloat(5+random.Float(), 'f', 7, 64)})
			}
			return cells
		}
		data, test := Interpret(FromRows([]string{"x"}, draw(30)), []Hint{{Named: true}}), draw(500)
		aligned := data.Align(FromRows([]string{"x"}, test)).Columns[0]
		for row, cells := range test {
			x, _ := strconv.ParseFloat(cells[0], 64)
			if name := data.Columns[0].States[aligned.StateAt(row)]; !isInBin(x, name) {
				t.Fatalf("%v is in the bin %s", x, name)
			}
		}
	})
}
