package datafile_test

import (
	"fmt"
	"strings"
	"testing"

	"bayespad/app/project/datafile"
	"bayespad/bayes/dataset"
)

func typed(cells string) *datafile.File {
	grid := &datafile.Grid{Names: []string{"x"}}
	for cell := range strings.FieldsSeq(cells) {
		grid.Rows = append(grid.Rows, []string{cell})
	}
	return &datafile.File{Grid: grid}
}

func statesOf(file *datafile.File) []string {
	return dataset.Interpret(file.TypedCells(), []dataset.Hint{{Named: true}}).Columns[0].States
}

func withCells(t *testing.T, file *datafile.File, row int, cells string) *datafile.File {
	t.Helper()
	grid, err := file.Grid.SetCells(row, 0, typed(cells).Grid.Rows)
	if err != nil {
		t.Fatal(err)
	}
	return file.WithGrid(grid)
}

func TestClearingACellLeavesNumbersInBins(t *testing.T) {
	file := withCells(t, typed("1.5 2.5 3.5 4.5 5.5 6.5 7.5 8.5 9.5 10.5 11.5"), 0, "?")
	if states := statesOf(file); len(states) != dataset.DefaultBins {
		t.Errorf("the states are %v", states)
	}
	if states := statesOf(withCells(t, file, 0, strings.Repeat("a b ", 6))); fmt.Sprint(states) != "[a b]" {
		t.Errorf("with words all over, the states are %v", states)
	}
}

func TestAnEditKeepsTheOrderOfTheStates(t *testing.T) {
	file := typed("sun rain fog sun rain")
	for _, want := range []string{"[sun rain fog]", "[sun rain fog]", "[sun rain]"} {
		file = file.WithGrid(file.Grid.RemoveRow(0))
		if got := fmt.Sprint(statesOf(file)); got != want {
			t.Errorf("with the rows %v the states are %s, want %s", file.Grid.Rows, got, want)
		}
	}
	if order := file.Guesses.Columns[0].Order; order != "" {
		t.Errorf("the order %q is stored, although the rows give it", order)
	}
	if got := fmt.Sprint(statesOf(withCells(t, file, 0, "snow rain sun"))); got != "[sun rain snow]" {
		t.Errorf("with a new label first, the states are %s", got)
	}
}
