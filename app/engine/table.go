package engine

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

// Origin is where a table's numbers come from.
type Origin string

// The origins. An estimator turns the counts of all but Typed into probabilities.
const (
	Learned  Origin = "learned"  // counted in the data
	Expected Origin = "expected" // counts that EM expects
	Tallied  Origin = "tallied"  // counts that the project holds
	Typed    Origin = "typed"    // probabilities that the project holds
)

// nodeTable is one node's whole table.
type nodeTable struct {
	bayes.Variable
	b       *binding
	node    *project.Node
	index   int
	rows    int
	origin  Origin
	lacking int // the node or parent without a column, or -1
	rule    estimate.Rule
	counts  bayes.CPT
	typed   func(given []string) map[string]string
	trueRow func(row int) []float64
}

func (b *binding) tableOf(node int) (t *nodeTable, err error) {
	t = &nodeTable{Variable: b.Variables[node], b: b, node: b.model.Network.Nodes[node], index: node, rows: b.Rows(node)}
	family, lacking := b.family(node)
	t.lacking = lacking
	expected, isExpected := b.em[node]
	switch {
	case isExpected && !t.node.Pinned:
		t.origin, t.lacking = Expected, -1
		t.counts = bayes.CPT{States: len(t.States), Cells: expected.Counts}
	case lacking < 0 && !t.node.Pinned:
		t.origin, t.counts = Learned, b.count(family)
	case t.node.Tallied:
		t.origin = Tallied
		t.counts = t.fill(func(row int) []float64 {
			counts, _ := t.typedCells(row)
			return counts
		})
	default:
		t.origin = Typed
		return t, nil
	}
	t.rule, err = b.model.Estimator.Rule(b.Structure, node, t.node.Prior)
	return t, err
}

func (t *nodeTable) fill(cells func(row int) []float64) bayes.CPT {
	table := bayes.CPT{States: len(t.States), Cells: make([]float64, 0, t.rows*len(t.States))}
	for row := range t.rows {
		table.Cells = append(table.Cells, cells(row)...)
	}
	return table
}

// probabilities is the table of a node that has counts.
func (t *nodeTable) probabilities() bayes.CPT { return t.rule.Table(t.counts) }

func (t *nodeTable) row(r int) (row Row) {
	if t.origin == Typed {
		row = typedRow(t.typedCells(r))
	} else {
		counts := slices.Clone(t.counts.Row(r))
		total := estimate.Sum(counts)
		row = Row{P: t.rule.Row(counts), Exact: format.Fractions(t.rule, counts), Counts: counts, Total: total, NoData: total == 0}
	}
	if truth := t.truth(); truth != nil {
		row.True = truth(r)
	}
	row.Given = t.b.Given(t.index, r)
	return row
}

func (t *nodeTable) rowError(row Row) error {
	return fmt.Errorf("in the table of %s, the row %s %s. Change or clear a cell", t.Name, strings.Join(row.Given, ", "), row.Problem)
}

// typedCells gives a row's numbers, and their text, which is empty for a blank.
func (t *nodeTable) typedCells(row int) ([]float64, []string) {
	if t.typed == nil {
		t.typed = t.b.model.Network.TypedCells(t.node)
	}
	return readCells(t.node, t.typed(t.b.Given(t.index, row)), t.States)
}

func readCells(node *project.Node, cells map[string]string, states []string) ([]float64, []string) {
	numbers, texts := make([]float64, len(states)), make([]string, len(states))
	for i, state := range states {
		if text := cells[state]; text != "" {
			numbers[i], _ = node.ParseCell(text) // the project holds no other text
			texts[i] = text
		}
	}
	return numbers, texts
}

// typedRow makes a distribution of typed cells. Blank cells share what the
// others leave, and a full row is rescaled to sum to 1.
func typedRow(numbers []float64, texts []string) Row {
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

// maxTypedCells keeps a table that was computed small enough to edit, save and share as text.
const maxTypedCells = 100_000

// typedRows writes a computed table as the node's own. A row of zeros is undefined, and stays blank.
func typedRows(s bayes.Structure, index int, node *project.Node, table bayes.CPT) (rows []project.TypedRow, err error) {
	if len(table.Cells) > maxTypedCells {
		return nil, errTooLargeToType(node.Name)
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

func errTooLargeToType(name string) error {
	return fmt.Errorf("the table of %s would have more than the %s that can be typed", name, phrase.Count(maxTypedCells, "cell"))
}

// idleStates lists the states that typed numbers name, but that the data no longer gives the node or a parent.
func (t *nodeTable) idleStates() (idle []string) {
	family, states := t.b.axes(t.index)
	check := func(id project.NodeID, state string) {
		at := slices.Index(family, id)
		if at >= 0 && !slices.Contains(states[at], state) && !slices.Contains(idle, state) {
			idle = append(idle, state)
		}
	}
	for _, row := range t.node.RowsInForce() {
		for parent, state := range row.Given {
			check(parent, state)
		}
		for state := range row.P {
			check(t.node.ID, state)
		}
	}
	slices.Sort(idle)
	return idle
}
