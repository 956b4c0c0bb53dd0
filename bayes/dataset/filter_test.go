package dataset

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestAFilterGivesWhatTheRowsAloneWould(t *testing.T) {
	names := []string{"colour", "size"}
	rapid.Check(t, func(t *rapid.T) {
		row := rapid.Custom(func(t *rapid.T) []string {
			return []string{
				rapid.SampledFrom([]string{"red", "green", "blue", "?"}).Draw(t, "colour"),
				rapid.SampledFrom([]string{"1", "2", "2.0", "3", "NULL"}).Draw(t, "size"),
			}
		})
		rows := append(rapid.SliceOfN(row, 0, 20).Draw(t, "rows"), []string{"red", "3"})
		complete := rapid.Bool().Draw(t, "complete")
		least := rapid.IntRange(0, 3).Draw(t, "least")
		hints := []Hint{{Reading: Reading{Where: ListOf("!= Blue"), Complete: complete}}, {Reading: Reading{Complete: complete}}}
		if least > 0 {
			hints[1].Where = ListOf(fmt.Sprint(">=", least))
		}
		kept := slices.DeleteFunc(slices.Clone(rows), func(row []string) bool {
			size, _ := strconv.ParseFloat(row[1], 64)
			return row[0] == "blue" || size < float64(least) || (complete && (row[0] == "?" || row[1] == "NULL"))
		})
		got, want := Interpret(FromRows(names, rows), hints), Interpret(FromRows(names, kept), nil)
		if diff := cmp.Diff(states(want), states(got)) + cmp.Diff(want.Columns[0].States, got.Columns[0].States); diff != "" {
			t.Error(diff)
		}
	})
}

func TestConditions(t *testing.T) {
	const text = "k,n1\na,1\nb,2\nc,\n,4\n"
	for where, want := range map[[2]List]int{
		{ListOf("=a", "= B"), ""}: 2, {"!=?", ""}: 3, {"=?", ""}: 1, {"", ListOf(">1", "<4")}: 1, {"!=a", "<=2"}: 1, {"=z", ""}: 0,
	} {
		data := Interpret(read(t, text), []Hint{{Reading: Reading{Where: where[0]}}, {Reading: Reading{Where: where[1]}}})
		if data.Rows != want || (data.Err != nil) != (want == 0) {
			t.Errorf("%q keeps %d rows, want %d: %v", where, data.Rows, want, data.Err)
		}
	}
	for _, bad := range []string{"", "a", "=", "> many"} {
		if _, err := ParseCondition(bad); err == nil {
			t.Errorf("%q was taken", bad)
		}
	}
}

func TestAFilterTellsWhatItHides(t *testing.T) {
	table := read(t, "region,play\nNA,yes\nEU,no\nEU,yes\n")
	data := Interpret(table, []Hint{{Reading: Reading{Complete: true}}, {Reading: Reading{Complete: true, Where: "!= yse"}}})
	got := fmt.Sprint(data.Columns[0].Notes, data.Columns[1].Notes)
	if !strings.Contains(got, "“NA” in 1 cell") || !strings.Contains(got, "“yse”") {
		t.Error(got)
	}
	if kept := data.Filter(read(t, "region,play\nEU,?\nNA,?\n"), "play"); kept.Rows != 1 {
		t.Errorf("%d rows are left to predict, want 1", kept.Rows)
	}
}
