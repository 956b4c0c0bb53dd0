package dataset

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bayespad/bayes"
)

// writtenNumbers draws a column of many different numbers, in one of the ways that files have them, with some other cells.
func writtenNumbers(t *rapid.T, label string) []string {
	ways := []func(x float64) string{
		func(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) },
		func(x float64) string { return strconv.FormatFloat(x/7, 'g', -1, 64) },
		func(x float64) string { return strconv.FormatFloat(x, 'e', 18, 64) },
		func(x float64) string { return strconv.Itoa(int(x * 40)) },
		func(x float64) string { return fmt.Sprintf("%.17f", x/50) },
		func(x float64) string { return strconv.Itoa(max(int(x*400), 0)) },
		func(x float64) string { return strings.Replace(strconv.FormatFloat(x, 'f', 3, 64), ".", ",", 1) },
		func(x float64) string { return fmt.Sprintf("$%.2f", math.Abs(x)) },
		func(x float64) string { return fmt.Sprintf("%.1f%% ", x*9) },
	}
	way := ways[rapid.IntRange(0, len(ways)-1).Draw(t, label+" way")]
	odd := rapid.SliceOfN(rapid.SampledFrom([]string{
		"", "?", "NA", "NULL", "many", "007", "-0.0", "+5", ".5", "1e20", "1,5", "0.25", "€3", "12345678901234567890",
	}), 0, 2).Draw(t, label+" odd cells")
	random := bayes.NewRandom(rapid.Uint64().Draw(t, label+" seed"))
	cells := make([]string, rapid.SampledFrom([]int{40, 700, 700, blockRows + 100}).Draw(t, label+" rows"))
	for row := range cells {
		cells[row] = way(60*random.Float() - 20)
		if len(odd) > 0 && row > 32 && random.Below(10) == 0 {
			cells[row] = odd[random.Below(len(odd))]
		}
	}
	return cells
}

// bothWays is a table as it is read, and the same with a code for each different text.
func bothWays(cells []string) (held, spelled *Table) {
	var rows [][]string
	for row, text := range cells {
		rows = append(rows, []string{text, strconv.Itoa(row % 3)})
	}
	held, spelled = FromRows([]string{"x", "n"}, rows), FromRows([]string{"x", "n"}, rows)
	spelled.columns[0] = spelled.columns[0].spelledOut()
	return held, spelled
}

// meaningOf is all that a first column says.
func meaningOf(d *Data) (all []string) {
	c := d.Columns[0]
	if c == nil {
		return nil
	}
	all = []string{fmt.Sprint(c.Role, c.States, c.Missing, c.Measured, c.Binnable, c.Notes, d.Total, d.Err)}
	for row := 0; row < d.Rows && c.IsVariable(); row++ {
		all = append(all, fmt.Sprint(c.Text(row), " ", c.StateAt(row), " ", c.NumberAt(row)))
	}
	if c.IsVariable() {
		all = append(all, fmt.Sprint(c.Occurring()))
	}
	return all
}

func TestAColumnThatHoldsNumbersGivesBackItsCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cells := writtenNumbers(t, "data")
		held, _ := bothWays(cells)
		if len(cells) > 40 && !held.columns[0].HoldsNumbers() {
			t.Fatal("the column keeps a text for each number")
		}
		for row, want := range cells {
			if got := held.Cell(row, 0); got != want {
				t.Fatalf("row %d is %q, want %q", row, got, want)
			}
		}
	})
}

func TestAColumnMeansTheSameHoweverItIsHeld(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		held, spelled := bothWays(writtenNumbers(t, "data"))
		heldTest, spelledTest := bothWays(writtenNumbers(t, "test"))
		hints := make([]Hint, 2)
		hints[0].Reading = rapid.SampledFrom([]Reading{
			{}, {}, {Role: Numeric}, {Role: Numeric, Bins: 100}, {Role: Numeric, EqualWidth: true}, {Role: Categories}, {Role: Count},
			{Role: Numeric, Decimal: Comma}, {Complete: true}, {Where: "> 3"}, {Where: "!= 0\n<= 1"}, {Where: "= 0\n= 0.25\n= many"},
		}).Draw(t, "reading")
		hints[1].Role = rapid.SampledFrom([]Role{Categories, Count}).Draw(t, "second role")
		got, want := Interpret(held, hints), Interpret(spelled, hints)
		if !slices.Equal(meaningOf(got), meaningOf(want)) {
			t.Fatal(cmp.Diff(meaningOf(want), meaningOf(got)))
		}
		got, want = got.Align(heldTest), want.Align(spelledTest)
		if !slices.Equal(meaningOf(got), meaningOf(want)) {
			t.Fatal("test rows: ", cmp.Diff(meaningOf(want), meaningOf(got)))
		}
	})
}

// The expected cuts are those of R's quantile, worked out from the sorted numbers.
func TestCutsAreTheQuantilesOfTheRowsThatAreLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
		rows := rapid.IntRange(50, 6000).Draw(t, "rows")
		weights, cells := make([]float64, rows), make([]string, rows)
		var held []int32
		var left []float64
		for row := range cells {
			x := math.Exp(20 * random.Float())
			cells[row] = strconv.FormatFloat(x, 'g', -1, 64)
			if random.Below(4) == 0 {
				held = append(held, int32(row))
			} else {
				weights[row], left = 1, append(left, x)
			}
		}
		slices.Sort(left)
		table, _ := bothWays(cells)
		data := Interpret(table, []Hint{{}, {Class: true}})
		cuts := data.Columns[0].Rebinned(data.Reweighed(weights, held)).Cuts()
		for k := range DefaultBins - 1 {
			rank, part := math.Modf(float64((len(left)-1)*(k+1)) / DefaultBins)
			// A cut is rounded, but never past a number.
			want := left[int(rank)]*(1-part) + left[int(rank)+1]*part
			if math.Abs(cuts[k]-want) > 0.01*want || cuts[k] < left[int(rank)] || cuts[k] >= left[int(rank)+1] {
				t.Fatalf("cut %d is %v, want %v", k, cuts[k], want)
			}
		}
	})
}

func TestPlainRowsReadNumbersAsTheScannerDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, last := writtenNumbers(t, "first"), writtenNumbers(t, "last")
		lines := []string{rapid.SampledFrom([]string{"a,b", "0,1"}).Draw(t, "header")}
		between := rapid.SampledFrom([]string{",", ", "}).Draw(t, "between")
		for row := range min(len(first), len(last)) {
			lines = append(lines, Quoted(first[row])+between+Quoted(last[row]))
		}
		odd := rapid.SampledFrom([]string{lines[0], "1.5", "1.5,2.5,3.5", "1.5,2.5x", ",", "1.5\r,2"}).Draw(t, "odd line")
		lines = slices.Insert(lines, rapid.IntRange(1, len(lines)).Draw(t, "its place"), odd)
		holdAgainstTheScanner(t, strings.Join(lines, rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end")))
	})
}

func TestPlainRowsReadManyLabels(t *testing.T) {
	var text strings.Builder
	text.WriteString("short,long,both\n")
	for row := range 30_000 {
		fmt.Fprintf(&text, "t%d,a label that is long %d,%s%d\n", row*7%900, row*11%3000, strings.Repeat("x", row%20), row%50)
	}
	holdAgainstTheScanner(t, text.String())
}

func TestPlainRowsReadSmallWholeNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
		limit := rapid.SampledFrom([]int{30, 250, 256, 300, 2000}).Draw(t, "limit")
		odd := []string{"", "07", "1.0", "NA", "1234", " 5", "-1", "00", "5x"}
		text := []byte("a,b\n")
		for cell := range 4000 {
			if cell > 300 && random.Below(100) == 0 {
				text = append(text, odd[random.Below(len(odd))]...)
			} else {
				text = strconv.AppendInt(text, int64(random.Below(min(limit, 20+cell/4))), 10)
			}
			text = append(text, ",\n"[cell%2])
		}
		holdAgainstTheScanner(t, string(text))
	})
}

func FuzzBagOfWords(f *testing.F) {
	f.Add("It's 'ÉTÉ' again, don’t ＧＯ 東京x antidisestablishment A1 a1 e\u0301")
	f.Fuzz(func(t *testing.T, text string) {
		text = bayes.Clean(text)
		bag, recent := &bagOfWords{places: map[string]int32{}}, make([]recentWord, 2)
		var got []string
		for _, place := range bag.appendPlaces(nil, text, recent) {
			got = append(got, bag.vocabulary[place])
		}
		if want := Words(text); !slices.Equal(got, want) {
			t.Errorf("%q has the words %q, want %q", text, got, want)
		}
	})
}

func FuzzPlainARFF(f *testing.F) {
	f.Add("x,1.5\n'x y', ?\n% a note\n{1 2}\n\"?\",\nx y,3 % more\n'a,b',1e3\r\n")
	f.Fuzz(func(t *testing.T, rows string) {
		text := "@attribute a {x,'x y','?'}\n@attribute b real\n@data\n"
		for row := range 40 {
			text += fmt.Sprintf("x,%d.125\n", row)
		}
		text += strings.Repeat(rows, 3) + strings.Repeat("x,1\n", 20)
		want, got := contentsOf(readARFF(strings.NewReader(text), MaxRows+1)), contentsOf(readARFF(strings.NewReader(text), 1))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", rows, diff)
		}
	})
}

func TestTooManyVariedCellsAreRefused(t *testing.T) {
	table, _ := bothWays(nil)
	for value := range 300 {
		table.columns[0].Add([]byte(strconv.Itoa(value)))
	}
	table.Rows = MaxVariedCells
	if err := new(cellLimit).check(table, 7, true); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	table.Rows++
	if err := new(cellLimit).check(table, 7, true); err == nil || !strings.Contains(err.Error(), "100,000,000 cells") {
		t.Errorf("past the limit: %v", err)
	}
}

func TestARepeatedHeaderLeavesMeasuresAsNumbers(t *testing.T) {
	table := read(t, manyNumbers+manyNumbers)
	if column := table.columns[0]; table.Rows != 80 || !column.HoldsNumbers() {
		t.Errorf("got %d rows, held as numbers: %v", table.Rows, column.HoldsNumbers())
	}
}

// Ten rows of weight 0.1 are one case, though their sum is 0.9999999999999999.
func TestWeightsWithDecimalsCutAsWholeOnesDo(t *testing.T) {
	var tenths, whole [][]string
	for value := range 12 {
		tenths = append(tenths, slices.Repeat([][]string{{strconv.Itoa(value), "0.1"}}, 10)...)
		whole = append(whole, []string{strconv.Itoa(value), "1"})
	}
	cutsOf := func(rows [][]string) []float64 {
		hints := []Hint{{Reading: Reading{Role: Numeric}}, {Reading: Reading{Role: Count}}}
		return Interpret(FromRows([]string{"x", "w"}, rows), hints).Columns[0].Cuts()
	}
	want := []float64{2.2, 4.4, 6.6, 8.8} // by R's quantile(0:11)
	if !slices.Equal(cutsOf(tenths), want) || !slices.Equal(cutsOf(whole), want) {
		t.Errorf("got %v and %v, want %v", cutsOf(tenths), cutsOf(whole), want)
	}
}
