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

// cells is the node's own numbers, laid out for its present states.
func (t *NodeTable) cells() *project.Cells {
	if t.typed == nil {
		_, states := t.Bound.Axes(t.Index)
		t.typed = t.Bound.tables.cells(t.Node, states)
	}
	return t.typed
}

// TypedCells gives a row's numbers, and their text, which is empty for a blank.
func (t *NodeTable) TypedCells(row int) ([]float64, []string) {
	if t.Node.NoisyOr != nil {
		numbers := t.noisyOr()(row)
		return numbers, []string{format.Computed(numbers[0]), format.Computed(numbers[1])}
	}
	texts := t.cells().Texts(row)
	numbers := make([]float64, len(texts))
	for state, text := range texts {
		numbers[state] = t.Node.CellNumber(text)
	}
	zeroBlanks(numbers)
	return numbers, texts
}

// typedNumbers is all the node's own numbers, with NaN for a blank.
func (t *NodeTable) typedNumbers() bayes.CPT {
	if t.Node.NoisyOr != nil {
		return t.Collect(t.noisyOr())
	}
	table := bayes.CPT{States: len(t.States), Cells: make([]float64, t.RowCount*len(t.States))}
	cells := t.cells()
	for row := range t.RowCount {
		cells.ReadNumbers(row, table.Row(row))
	}
	return table
}

// noisyOr gives each row of a table that is one.
func (t *NodeTable) noisyOr() func(row int) []float64 {
	numbers, sizes, parents := t.Node.NoisyOr.Numbers(t.Node), t.Bound.Sizes(), t.Bound.Parents[t.Index]
	given := make([]int, len(parents))
	return func(row int) []float64 {
		for i, parent := range slices.Backward(parents) {
			given[i], row = row%sizes[parent], row/sizes[parent]
		}
		return numbers.Row(given)
	}
}

func zeroBlanks(numbers []float64) {
	for i, x := range numbers {
		if math.IsNaN(x) {
			numbers[i] = 0
		}
	}
}

// TypedRow makes a distribution of typed cells. Blank cells share what the
// others leave, and a full row is rescaled to sum to 1.
func TypedRow(numbers []float64, texts []string) Row {
	for i, text := range texts {
		if text == "" {
			numbers[i] = math.NaN()
		}
	}
	row := Row{P: numbers, Exact: texts}
	row.NoData, row.Problem = distribute(numbers)
	return row
}

// distribute does the work of TypedRow in place, on numbers in which a blank is NaN.
func distribute(numbers []float64) (noData bool, problem string) {
	sum, blanks := 0.0, 0
	for _, x := range numbers {
		if math.IsNaN(x) {
			blanks++
		} else {
			sum += x
		}
	}
	rest := 0.0
	if blanks > 0 && sum < 1-1e-12 {
		rest, sum = (1-sum)/float64(blanks), 1
	}
	if math.Abs(sum-1) > bayes.SumTolerance {
		problem = "adds up to " + format.Significant(math.Log(sum), max(format.Digits(), format.DefaultDigits)) + ", not 1"
		sum = 1
	}
	for i, x := range numbers {
		if math.IsNaN(x) {
			x = rest
		}
		numbers[i] = x / sum
	}
	return blanks == len(numbers), problem
}

// MaxTypedCells keeps a table that was computed small enough to edit, save and share as text.
const MaxTypedCells = 100_000

// TypedRows writes a computed table as the node's own. A row of zeros is undefined, and stays blank.
func TypedRows(s bayes.Structure, index int, node *project.Node, table bayes.CPT) (*project.Listing, error) {
	if len(table.Cells) > MaxTypedCells {
		return nil, ErrTooLargeToType(node.Name)
	}
	lines := project.WriteLines(table, func(row []float64) string {
		if estimate.Sum(row) == 0 {
			return ""
		}
		return lineOf(row, func(p float64) string { return format.Computed(min(p, 1)) })
	})
	return node.NewListing(familyStates(s, index), lines), nil
}

// ErrTooLargeToType refuses a typed table of more than MaxTypedCells.
func ErrTooLargeToType(name string) error {
	return fmt.Errorf("the table of %s would have more than the %s that can be typed", name, phrase.Count(MaxTypedCells, "cell"))
}

// idleStates lists the states that typed numbers name, but that the data no longer gives the node or a parent.
func (t *NodeTable) idleStates() (idle []string) {
	family, states := t.Bound.Axes(t.Index)
	present := map[project.NodeID]map[string]bool{}
	for member, id := range family {
		present[id] = map[string]bool{}
		for _, state := range states[member] {
			present[id][state] = true
		}
	}
	for id, state := range t.Node.NamedStates() {
		if !present[id][state] && !slices.Contains(idle, state) {
			idle = append(idle, state)
		}
	}
	slices.Sort(idle)
	return idle
}

// ExactListing writes the numbers of the node at an index as its own, with all their digits.
func ExactListing(s bayes.Structure, index int, node *project.Node, table bayes.CPT) *project.Listing {
	return node.NewListing(familyStates(s, index), ExactLines(table))
}

// ExactLines is the text of ExactTable.
func ExactLines(table bayes.CPT) project.Lines {
	return project.WriteLines(table, func(row []float64) string { return lineOf(row, bayes.FormatExact) })
}

func lineOf(row []float64, write func(float64) string) string {
	cells := make([]string, len(row))
	for state, x := range row {
		cells[state] = write(x)
	}
	return strings.Join(cells, " ")
}

// familyStates has the states of each of a node's parents, and then its own.
func familyStates(s bayes.Structure, node int) (states [][]string) {
	for _, member := range s.Family(node) {
		states = append(states, s.Variables[member].States)
	}
	return states
}
