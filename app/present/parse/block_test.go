package parse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bayespad/app/present/parse"
)

func describe(readings []parse.Block) string {
	var texts []string
	for _, block := range readings {
		texts = append(texts, fmt.Sprintf("%q", block))
	}
	return strings.Join(texts, " or ")
}

func TestSheet(t *testing.T) {
	for text, want := range map[string]string{
		"":                             `[[""]]`,
		"\"a\nb\"\t1\r\n\r\nc\t\r\n":   `[["a\nb" "1"] [""] ["c" ""]]`,
		"\"a\tb\"\t\"say \"\"hi\"\"\"": `[["a\tb" "say \"hi\""]]`,
		"5\" nail\t\"a\n\nb\"\nc\td":   `[["5\" nail" "a\n\nb"] ["c" "d"]]`,
		"\"Hi\" she said\t1\nb\t2":     `[["\"Hi\" she said" "1"] ["b" "2"]]`,
		"\"open\nb":                    `[["\"open"] ["b"]]`,
	} {
		if got := fmt.Sprintf("%q", parse.Sheet(text)); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestTypedCuts(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "30, 50": "30, 50", "30,50,70": "30 50 70", "2.5,4": "2.5 4", "2,5 4": "2,5 4", "2,5; 4,5": "2,5; 4,5", "0,05": "0,05",
	} {
		if got, err := parse.TypedCuts(text); got != want || err != nil {
			t.Errorf("%q is %q and %v, want %q", text, got, err, want)
		}
	}
	for _, text := range []string{"30,50", "-1,5", "1,000", "10,200,300", "30,50;"} {
		if _, err := parse.TypedCuts(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
	if stored, err := parse.Cuts("30,50"); !slices.Equal(stored, []float64{30.5}) || err != nil {
		t.Errorf("a stored cut point is now %v and %v", stored, err)
	}
}

func TestBlock(t *testing.T) {
	for text, want := range map[string]string{
		"0.9\t0.1\r\n0.2\t0.8\r\n": `[["0.9" "0.1"] ["0.2" "0.8"]]`,
		"\t0.1\n0.2\t":             `[["" "0.1"] ["0.2" ""]]`,
		"0.9 0.1\n\n0.2  0.8":      `[["0.9" "0.1"] ["0.2" "0.8"]]`,
		"0.9,0.1":                  `[["0.9,0.1"]] or [["0.9" "0.1"]]`,
		"0.9, 0.1;":                `[["0.9" "0.1"]]`,
		"0,9;0,1":                  `[["0,9" "0,1"]]`,
		"0,9 0,1":                  `[["0,9" "0,1"]]`,
		"1/3,2/3":                  `[["1/3" "2/3"]]`,
		"| yes | 0.9 | 0.1 |":      `[["yes" "0.9" "0.1"]]`,
		"0,25\n":                   `[["0,25"]] or [["0" "25"]]`,
		"1 / 3":                    `[["1 / 3"]]`,
		"25 %":                     `[["25 %"]]`,
		"2/6 = 0.333":              `[["2/6 = 0.333"]]`,
		"1,234.5":                  `[["1,234.5"]] or [["1" "234.5"]]`,
		"1,000":                    `[["1,000"]]`,
		"0.1\n\n0.9\n":             `[["0.1"] [""] ["0.9"]]`,
		"\r\n0.9\r\n\r\n":          `[[""] ["0.9"] [""]]`,
		"very high\n\n0.9":         `[["very high"] [""] ["0.9"]]`,
		"0.2;;0.8":                 `[["0.2" "" "0.8"]]`,
		"| | 0.8 |":                `[["" "0.8"]]`,
		"P(a | b) = 0.3":           `[["P(a | b) = 0.3"]]`,
		"1 - 0.3":                  `[["1 - 0.3"]]`,
	} {
		if got := describe(parse.Blocks(text, []string{"very high"})); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

// FuzzBlock holds that no digit is lost, and no line is without cells.
func FuzzBlock(f *testing.F) {
	f.Add("0.9\t0.1\r\n0.2 0.8")
	f.Add("1, 2;3|4\n;")
	f.Fuzz(func(t *testing.T, text string) {
		kept := 0
		readings := parse.Blocks(text, nil)
		for _, line := range slices.Concat(readings...) {
			if len(line) == 0 {
				t.Fatal("a line has no cells")
			}
			kept += strings.Count(strings.Join(line, ""), "1")
		}
		if kept != len(readings)*strings.Count(text, "1") {
			t.Fatalf("%q loses digits", text)
		}
	})
}
