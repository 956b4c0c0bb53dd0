package dataset

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// column interprets one column, whose cells are parted by spaces.
func column(name, cells string, hint Hint) *Column {
	var rows [][]string
	for cell := range strings.SplitSeq(cells, " ") {
		rows = append(rows, []string{strings.ReplaceAll(cell, "_", " ")})
	}
	return Interpret(FromRows([]string{name}, rows), []Hint{hint}).Columns[0]
}

func series(format string, from, to int) string {
	var cells []string
	for i := from; i <= to; i++ {
		cells = append(cells, fmt.Sprintf(format, i))
	}
	return strings.Join(cells, " ")
}

func TestDecisionsAndTheirReversal(t *testing.T) {
	for _, c := range []struct {
		name, cells    string
		hint           Hint
		want, reversed string
	}{
		{"first appearance", "b a b", Hint{}, "categories [b a]", ""},
		{"numeric order", "10 2 1.0 1 -0 0.0", Hint{}, "categories [0 1 2 10]", ""},
		{"leading zeros", "7 007 7", Hint{}, "categories [7 007]", ""},
		{"long codes", "12345678901234567 12345678901234568", Hint{}, "categories [12345678901234567 12345678901234568]", ""},
		{"declared order", "B c", Hint{Declared: []string{"a", "b"}}, "categories [a b c]", ""},
		{"None", "None ?  x", Hint{}, "categories [None x]", ""},
		{"NA", "NA EU NaN", Hint{}, "categories [EU]", "categories [NA EU NaN]"},
		{"declared NA", "NA EU", Hint{Declared: []string{"EU", "NA"}}, "categories [EU NA]", ""},
		{"case", "Yes yes No NO", Hint{}, "categories [Yes No]", "categories [Yes yes No NO]"},
		{"y and Y", "y Y n", Hint{}, "categories [y n]", "categories [y Y n]"},
		{"genotype", "AA Aa aa other Other", Hint{}, "categories [AA Aa aa other Other]", "categories [AA other]"},
		{"declared apart", "Red red", Hint{Declared: []string{"red", "Red"}}, "categories [red Red]", ""},
		{"run", "3 1 2 4 5 6 8 7", Hint{}, "identifier []", "categories [1 2 3 4 5 6 7 8]"},
		{"short run", "3 1 2", Hint{}, "categories [1 2 3]", ""},
		{"ticket", series("T%d", 1, 8), Hint{}, "identifier []", "categories [T1 T2 T3 T4 T5 T6 T7 T8]"},
		{"named ticket", series("T%d", 1, 8), Hint{Named: true}, "categories [T1 T2 T3 T4 T5 T6 T7 T8]", ""},
		{"userId", "5 5 9 12 40 41 50 77 80", Hint{}, "identifier []", "categories [5 9 12 40 41 50 77 80]"},
		{"humid", "5 5 9 12 40 41 50 77 80", Hint{}, "categories [5 9 12 40 41 50 77 80]", ""},
		{"sentences", "I_like_it it_is_bad not_for_me so_very_good", Hint{},
			"text []", "categories [I like it it is bad not for me so very good]"},
		{"rating", series("%d", 1, 10) + " 1", Hint{}, "categories [1 2 3 4 5 6 7 8 9 10]", ""},
		// The quantiles of 1, 1, 2, …, 11 by R's quantile() are 2.2, 4.4, 6.6 and 8.8.
		{"size", series("%d", 1, 11) + " 1", Hint{},
			"numeric [≤ 2.2 (2.2, 4.4] (4.4, 6.6] (6.6, 8.8] > 8.8]", "categories [1 2 3 4 5 6 7 8 9 10 11]"},
		{"class", series("%d", 1, 11), Hint{Class: true}, "categories [1 2 3 4 5 6 7 8 9 10 11]", ""},
		{"mostly zero", strings.Repeat("0 ", 99) + series("%d", 1, 11), Hint{}, "numeric [≤ 0 > 0]", "categories [0 1 2 3 4 5 6 7 8 9 10 11]"},
		{"mostly the largest", strings.Repeat("12 ", 99) + series("%d", 1, 11), Hint{},
			"numeric [≤ 11 > 11]", "categories [1 2 3 4 5 6 7 8 9 10 11 12]"},
		{"stray word", series("%d", 1, 11) + " 1 oops", Hint{},
			"categories [1 2 3 4 5 6 7 8 9 10 11 oops]", "numeric [≤ 2.2 (2.2, 4.4] (4.4, 6.6] (6.6, 8.8] > 8.8]"},
		{"thousands", "1,234.5 999 2,000", Hint{}, "categories [999 1234.5 2000]", ""},
		{"too many", series("s%d", 0, 1000) + " s0", Hint{}, "ignored []", ""},
		{"empty", " ?", Hint{}, "ignored []", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := column(c.name, c.cells, c.hint)
			if text := fmt.Sprint(got.Role, " ", got.States); text != c.want {
				t.Fatalf("got %s, want %s", text, c.want)
			}
			reversed := ""
			if len(got.Notes) > 0 && got.Notes[0].Remedy != "" {
				got = column(c.name, c.cells, Hint{Reading: got.Notes[0].Instead})
				reversed = fmt.Sprint(got.Role, " ", got.States)
			}
			if reversed != c.reversed {
				t.Errorf("reversed, got %q, want %q", reversed, c.reversed)
			}
		})
	}
}

func TestAnAmbiguousCommaIsNamed(t *testing.T) {
	got := column("price", series("1,%03d", 100, 120), Hint{})
	if got.Role != Categories || len(got.Notes) != 1 || !strings.Contains(got.Notes[0].Text, "“1,100” could mark decimals or thousands") {
		t.Errorf("got %s with %v", got.Role, got.Notes)
	}
}

func TestCountColumns(t *testing.T) {
	for text, cases := range map[string]float64{
		"a,Freq\nx,3\ny,0\nz,4\n":                           7,
		"a,count\nx,3\nx,4\n":                               2, // a row repeats
		"a,count\nx,3\ny,-1\n":                              2,
		"a,weight\nx,3.5\ny,1\n":                            2,
		"a,size\nx,3\ny,4\n":                                2,
		",a,Freq\n1,x,3\n2,y,4\n":                           7,
		"a,count\na,1\nb,2\nc,3\nd,4\ne,5\nf,6\ng,7\nh,8\n": 36,
		"height,weight\n" + series("1%d.5,70\n", 10, 29):    20,
	} {
		if got := Interpret(read(t, text), nil).Total; got != cases {
			t.Errorf("%q has %v cases, want %v", text, got, cases)
		}
	}
	bad := Interpret(read(t, "a,n\nx,1\ny,many\n"), []Hint{{}, {Reading: Reading{Role: Count}}})
	if bad.Err == nil || !strings.Contains(bad.Err.Error(), "row 2 has “many”") {
		t.Errorf("got %v", bad.Err)
	}
}

func TestTestRowsTakeTheTrainingStatesAndBins(t *testing.T) {
	train := "size,colour\n" + strings.ReplaceAll(series("%d,Red", 1, 11), " ", "\n") + "\n1,Blue\n"
	test := Interpret(read(t, train), nil).Align(read(t, "extra,COLOUR,size\na,blue,-50\nb,green,4.4\nc,,99\n"))
	want := map[string][]string{"size": {"≤ 2.2", "(2.2, 4.4]", "> 8.8"}, "colour": {"Blue", "unseen", "missing"}}
	if diff := cmp.Diff(want, states(test)); diff != "" {
		t.Error(diff)
	}
}

func TestAMissingTestCellDoesNotMatchAStateWithAFullStop(t *testing.T) {
	trained := Interpret(read(t, "kind,size\n.,big\nNA.,big\nlime,small\nlime,big\n"), nil)
	got := states(trained.Align(read(t, "kind,size\n,big\nNA,big\n.,small\nlime.,big\n")))["kind"]
	if fmt.Sprint(got) != "[missing missing . lime]" {
		t.Errorf("got %v", got)
	}
}
