package tabletext

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"bayespad/bayes"
)

func TestALineIsTakenApartAtItsMarks(t *testing.T) {
	for text, want := range map[string]Line{
		"0.5 0.5":                {Rows: 1, Cells: "0.5 0.5"},
		"no data: 1 0":           {Rows: 1, NoData: true, Cells: "1 0"},
		"20 rows: no data: 1 0":  {Rows: 20, NoData: true, Cells: "1 0"},
		"0 rows: 1 0":            {Rows: 1, Cells: "0 rows: 1 0"},
		"99999999999 rows: 1 0":  {Rows: 1, Cells: "99999999999 rows: 1 0"},
		"no data: 20 rows: 1 0":  {Rows: 1, NoData: true, Cells: "20 rows: 1 0"},
		"several rows: no data:": {Rows: 1, Cells: "several rows: no data:"},
	} {
		if got := ParseLine(text); got != want {
			t.Errorf("%q is %+v, want %+v", text, got, want)
		}
	}
}

func TestOnlyALongRunOfLikeRowsBecomesOneLine(t *testing.T) {
	table := bayes.CPT{States: 2, Cells: slices.Concat(slices.Repeat([]float64{1, 0}, 16), slices.Repeat([]float64{0.5, 0.5}, 3))}
	lines := WriteLines(table, []int{17}, func(row []float64) string { return fmt.Sprint(row[0], row[1]) })
	if want := "16 rows: 1 0\n0.5 0.5\nno data: 0.5 0.5\n0.5 0.5"; lines.Text != want {
		t.Fatalf("the text is %q, want %q", lines.Text, want)
	}
	index := IndexLines(lines.Text)
	for row, want := range map[int]int{0: 0, 15: 0, 16: 1, 17: 2, 18: 3} {
		for near := range 4 {
			if got := index.LineOf(row, near); got != want {
				t.Errorf("from line %d, row %d is found on line %d, want %d", near, row, got, want)
			}
		}
	}
}

func TestTheCellsThatALineLacksAreBlank(t *testing.T) {
	index := IndexLines("1/4\n0.1 0.9")
	first, second := index.NumbersOf(0, 2, Probabilities), index.NumbersOf(1, 2, Probabilities)
	if first[0] != 0.25 || !math.IsNaN(first[1]) || !slices.Equal(second, []float64{0.1, 0.9}) {
		t.Errorf("the rows are %v and %v", first, second)
	}
}

func TestEachUnitHasItsRange(t *testing.T) {
	for text, want := range map[string][2]bool{"1/3": {true, true}, "7": {false, true}, "-1": {}, "1e16": {}, "x": {}} {
		for _, unit := range []Unit{Probabilities, Counts} {
			if _, err := unit.Parse(text); (err == nil) != want[unit] {
				t.Errorf("in unit %d, %q gives %v", unit, text, err)
			}
		}
	}
}

func TestOfTwoCellsTheOtherGivesWay(t *testing.T) {
	for _, c := range []struct{ row, typed, want string }{
		{"0.3,0.7", "0.4", "0.4,"},
		{",0.7", "3/10", "3/10,0.7"},
		{"0.3,0.7", "", ",0.7"},
		{"0.2,0.3,0.5", "0.4", "0.4,0.3,0.5"},
	} {
		texts := strings.Split(c.row, ",")
		SetProbability(texts, 0, c.typed)
		if got := strings.Join(texts, ","); got != c.want {
			t.Errorf("typing %q into %s gives %s, want %s", c.typed, c.row, got, c.want)
		}
	}
}

func TestBlankCellsAreGivenTheirShares(t *testing.T) {
	for row, want := range map[string]string{"0.5,,": "0.5,0.25,0.25", "0.999,": "0.999,0.001", "0.7,0.7,": "0.7,0.7,0", ",": ","} {
		texts := strings.Split(row, ",")
		TypeShares(texts)
		if got := strings.Join(texts, ","); got != want {
			t.Errorf("%s becomes %s, want %s", row, got, want)
		}
	}
}

// Whatever the text, the index finds each line's first and last row, and a line that is written again means the same.
func FuzzLines(f *testing.F) {
	f.Add("16 rows: no data: 0.5 0.5\n1/3\n\n0 rows: x")
	f.Fuzz(func(t *testing.T, text string) {
		index, row := IndexLines(text), 0
		for number, written := range strings.Split(text, "\n") {
			line := ParseLine(written)
			if line.Rows < 1 || line.Rows > bayes.MaxTableCells || index.Line(number) != line {
				t.Fatalf("%q is %+v, and in the index %+v", written, line, index.Line(number))
			}
			if index.LineOf(row, 0) != number || index.LineOf(row+line.Rows-1, number) != number {
				t.Fatalf("the rows from %d are not found on line %d", row, number)
			}
			// Cells that have a mark in them are refused, and so are never written again.
			if again := ParseLine(line.String()); again != line && !strings.Contains(line.Cells, runMark) {
				t.Fatalf("%+v comes back as %+v", line, again)
			}
			row += line.Rows
		}
	})
}
