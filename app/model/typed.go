package model

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// TypedCells gives a row's numbers, and their text, which is empty for a blank.
func (t *Table) TypedCells(row int) ([]float64, []string) {
	if t.typed == nil {
		t.typed = t.Bound.Model.Network.TypedTable(t.Node).Cells()
	}
	return readCells(t.Node, t.typed(t.Bound.Given(t.Index, row)), t.States)
}

func readCells(node *project.Node, cells map[string]string, states []string) ([]float64, []string) {
	numbers := make([]float64, len(states))
	texts := make([]string, len(states))
	for i, state := range states {
		if text := cells[state]; text != "" {
			numbers[i], _ = node.ParseCell(text) // the project holds no other text
			texts[i] = text
		}
	}
	return numbers, texts
}

// TypedRow makes a distribution of typed cells. Blank cells share what the
// others leave, and a full row is rescaled to sum to 1.
func TypedRow(numbers []float64, texts []string) Row {
	row := Row{P: numbers, Exact: texts}
	sum, blanks := estimate.Sum(numbers), 0
	for _, text := range texts {
		if text == "" {
			blanks++
		}
	}
	row.NoData = blanks == len(texts)
	rest := 0.0
	if blanks > 0 && sum < 1-1e-12 {
		rest, sum = (1-sum)/float64(blanks), 1
	}
	if math.Abs(sum-1) > bayes.SumTolerance {
		row.Problem = fmt.Sprintf("adds up to %s, not 1", format.Probability(sum))
		sum = 1
	}
	for i := range row.P {
		if texts[i] == "" {
			row.P[i] = rest
		}
		row.P[i] /= sum
	}
	return row
}

// MaxTypedCells keeps a table that was computed small enough to edit, save and share as text.
const MaxTypedCells = 100_000

// TypedRows writes a computed table as the node's own. A row of zeros is undefined, and stays blank.
func TypedRows(s bayes.Structure, index int, node *project.Node, table bayes.CPT) (rows []project.TypedRow, err error) {
	if len(table.Cells) > MaxTypedCells {
		return nil, ErrTooLargeToType(node.Name)
	}
	for row := range table.Rows() {
		if estimate.Sum(table.Row(row)) == 0 {
			continue
		}
		cells := map[string]string{}
		for state, p := range table.Row(row) {
			cells[s.Variables[index].States[state]] = format.Computed(min(p, 1))
		}
		rows = append(rows, node.NewTypedRow(s.Given(index, row), cells))
	}
	return rows, nil
}

// ErrTooLargeToType refuses a typed table of more than MaxTypedCells.
func ErrTooLargeToType(name string) error {
	return fmt.Errorf("the table of %s would have more than the %s that can be typed", name, phrase.Count(MaxTypedCells, "cell"))
}

// idleStates lists the states that typed numbers name, but that the data no longer gives the node or a parent.
func (t *Table) idleStates() (idle []string) {
	family, states := t.Bound.Axes(t.Index)
	check := func(id project.NodeID, state string) {
		at := slices.Index(family, id)
		if at >= 0 && !slices.Contains(states[at], state) && !slices.Contains(idle, state) {
			idle = append(idle, state)
		}
	}
	for _, row := range t.Node.RowsInForce() {
		for parent, state := range row.Given {
			check(parent, state)
		}
		for state := range row.P {
			check(t.Node.ID, state)
		}
	}
	slices.Sort(idle)
	return idle
}

// Lines writes a table as project.Node holds it.
func Lines(table bayes.CPT) []string {
	rows := make([]string, table.Rows())
	cells := make([]string, table.States)
	for row := range rows {
		for state, x := range table.Row(row) {
			cells[state] = bayes.FormatExact(x)
		}
		rows[row] = strings.Join(cells, " ")
	}
	return rows
}
