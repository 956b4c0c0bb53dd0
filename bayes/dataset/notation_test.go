package dataset

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"pgregory.net/rapid"
)

func numbersOf(column *Column, rows int) (numbers []float64) {
	for row := range rows {
		numbers = append(numbers, column.NumberAt(row))
	}
	return numbers
}

// The locales of x/text write the numbers, so this does not rest on our own idea of them.
func TestNumbersAreReadAsTheirLocaleWritesThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		locale := rapid.SampledFrom([]string{"en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE"}).Draw(t, "locale")
		pattern := rapid.SampledFrom([]string{"%.2f", "$%.2f", "%.2f €", "R$ %.2f", "%.2f%%", "%.2f %%"}).Draw(t, "pattern")
		cents := rapid.SliceOfN(rapid.IntRange(-1e9, 1e9), 2, 9).Draw(t, "cents")
		printer := message.NewPrinter(language.MustParse(locale))
		var rows [][]string
		for _, n := range cents {
			rows = append(rows, []string{printer.Sprintf(pattern, float64(n)/100)})
		}
		column := Interpret(FromRows([]string{"x"}, rows), []Hint{{Reading: Reading{Role: Numeric}}}).Columns[0]
		for row, got := range numbersOf(column, len(rows)) {
			if math.Round(100*got) != float64(cents[row]) {
				t.Fatalf("%s is read as %v", rows[row], got)
			}
		}
	})
}

func TestACommaBeforeThreeDigits(t *testing.T) {
	for text, want := range map[string]string{
		"x,k\n\"1,250\",a\n\"2,500\",b\n": "[1250 2500] with a note",
		"x;k\n1,250;a\n2,500;b\n":         "[1.25 2.5] with a note",
		"x,k\n\"1,250\",a\n\"2,5\",b\n":   "[1.25 2.5]",
		"x;k\n1,250;a\n1,002,500;b\n":     "[1250 1.0025e+06]",
		"x;k\n1,250;a\n0,500;b\n":         "[1.25 0.5]",
		"x;k\n1,250;0.5\n950;1.5\n":       "[1250 950] with a note",
		"x;k\n1.250;0,5\n950;1,5\n":       "[1250 950] with a note",
		"x;k\n1.250;a\n950;b\n":           "[1.25 950] with a note",
		"x,k\n1.250,\"1,2\"\n2.125,3\n":   "[1.25 2.125]",
	} {
		column := Interpret(read(t, text), nil).Columns[0]
		got := fmt.Sprint(numbersOf(column, 2))
		for _, note := range column.Notes {
			if note.Topic == OnNumbers && note.Reading.Decimal != "" {
				got += " with a note"
			}
		}
		if got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestATypedCaseHasDecimalPointsWhateverTheFileHas(t *testing.T) {
	data := Interpret(read(t, "x;k\n1,250;a\n2,500;b\n"), nil)
	if got := data.AlignCase([]string{"x"}, []string{"1.250"}).Columns[0]; got.NumberAt(0) != 1.25 || got.StateAt(0) != 0 {
		t.Errorf("got %v", got.NumberAt(0))
	}
}

func TestWhichColumnsGetBellCurves(t *testing.T) {
	for cells, want := range map[string]bool{
		"3 4 3": true, "0 1 1.0": false, "0 1 2": true, "1 NULL 5": true, "1 x 5": false, "007 7": false,
	} {
		if got := column("x", cells, Hint{}).Measured; got != want {
			t.Errorf("%s: got %v", cells, got)
		}
	}
	if column("x", "3 4", Hint{Reading: Reading{Role: Categories}}).Measured {
		t.Error("the user's choice of categories was overruled")
	}
	arff := Interpret(read(t, "@relation r\n@attribute a {2,3}\n@attribute b numeric\n@data\n2,007\n3,7\n2,8\n"), nil)
	if arff.Columns[0].Measured || fmt.Sprint(arff.Columns[1].States) != "[7 8]" {
		t.Errorf("the declared types were not followed: %+v", arff.Columns)
	}
}

func TestTimestampsAreLeftOut(t *testing.T) {
	for _, layout := range []string{
		"2024-03-%02d", "3/%d/2024_9:15:00", "2024-03-%02dT09:15:00Z", "2024/03/%02d_9:15:00_AM_GMT+1", "%d_March_2024",
		"Mar_%d,_2024", "Mon_Apr_%02d_22:19:45_PDT_2009", "%02d.03.2024_09:15",
	} {
		cells := series(layout, 1, 7) + strings.Repeat(" "+fmt.Sprintf(layout, 7), 3)
		if got := column("when", cells, Hint{}); got.Role != Identifier {
			t.Errorf("%s is %s", layout, got.Role)
		}
	}
}

func TestTheOnlyAttributeIsNoIdentifier(t *testing.T) {
	rows := strings.ReplaceAll(series("%[1]d,%[1]d,yes", 1, 12), " ", "\n")
	data := Interpret(read(t, "hours,id,passed\n"+rows), nil)
	if data.Columns[0].Role != Numeric || data.Columns[1].Role != Identifier {
		t.Errorf("got %s and %s", data.Columns[0].Role, data.Columns[1].Role)
	}
}

func TestStoredGuessesStand(t *testing.T) {
	table := read(t, "kind,weight\nYes,3\nyes,4\n")
	table.Assume(&Guesses{Columns: []Guess{{Role: Categories, Case: KeepCase}, {Role: Count}}})
	if data := Interpret(table, nil); data.Total != 7 || len(data.Columns[0].States) != 2 {
		t.Errorf("got %v cases and %v", data.Total, data.Columns[0].States)
	}
}

func TestAPointBeforeThreeDigitsAmongSemicolons(t *testing.T) {
	for text, want := range map[string]float64{"21.137;a\n800;b\n1.500;a\n2.000;b\n": 21137, "21.137;a\n1.500;b\n": 21.137} {
		column := Interpret(read(t, "pay;k\n"+text), nil).Columns[0]
		if got := column.NumberAt(0); got != want || !slices.ContainsFunc(column.Notes, func(n Note) bool { return n.Reading.Decimal != "" }) {
			t.Errorf("%q is read as %v with the notes %v, want %v and a reversal", text, got, column.Notes, want)
		}
	}
}

func TestATestFileOfAnotherLocaleHasItsOwnDecimalMark(t *testing.T) {
	data := Interpret(read(t, "pay;k\n1,100;a\n2,137;b\n"), nil)
	for _, text := range []string{"pay,k\n2.500,a\n", "pay;k\n2,500;a\n"} {
		if got := data.Align(read(t, text)).Columns[0].NumberAt(0); got != 2.5 {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestAccountantsNegatives(t *testing.T) {
	for cells, want := range map[string]string{
		"(1.5) 2 (1,200)": "[-1200 -1.5 2]",
		"1.5- 2 3,25-":    "[-3.25 -1.5 2]",
		"(2) (1) (1,2)":   "[(2) (1) (1,2)]",
		"65- 18- 0-17":    "[65- 18- 0-17]",
	} {
		if got := fmt.Sprint(column("x", cells, Hint{}).States); got != want {
			t.Errorf("%s has the states %s, want %s", cells, got, want)
		}
	}
}

func TestAUnitIsDroppedOnlyWhereTheWholeColumnHasIt(t *testing.T) {
	for want, cells := range map[string][][]string{
		"[5 NaN 2 NaN]": {{"5"}, {"30 min"}, {"2"}, {"1.2k"}},
		"[NaN 5]":       {{"30 min"}, {"5"}},
		"[30 NaN 45]":   {{"30 min"}, {"?"}, {"45min"}},
		"[NaN NaN]":     {{"30 min"}, {"2 h"}},
	} {
		data := Interpret(FromRows([]string{"time"}, cells), []Hint{{Reading: Reading{Role: Numeric}}})
		if got := fmt.Sprint(numbersOf(data.Columns[0], len(cells))); got != want {
			t.Errorf("%v is read as %s, want %s", cells, got, want)
		}
	}
}
