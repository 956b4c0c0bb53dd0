// Package netfile reads and writes networks: BIF, XMLBIF, Hugin NET, GeNIe XDSL,
// and structures as text.
package netfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// MaxBytes has room for a table of bayes.MaxTableCells.
const MaxBytes = 256 << 20

// File is a network, and what a file says besides. Tables is nil for a bare structure.
type File struct {
	bayes.Network
	Name   string
	Labels []string // for each node; may be empty
	// Positions has each node's top left corner, with y growing downwards, or is nil.
	Positions [][2]float64
	Notes     []string
}

// Error is a fault in a file.
type Error struct {
	Line    int
	Node    string // may be empty
	Problem string
}

func (e *Error) Error() string {
	if e.Node == "" {
		return fmt.Sprintf("line %d: %s", e.Line, e.Problem)
	}
	return fmt.Sprintf("line %d, node %s: %s", e.Line, phrase.Shorten(e.Node, 80), e.Problem)
}

// draft is a node as a parser found it. Files may name a node before they declare it.
type draft struct {
	bayes.Variable
	label    string
	line     int
	position *[2]float64
}

// definition is a table as a parser found it.
type definition struct {
	node    string
	parents []string
	line    int
	// fill writes the cells. Rows that it leaves NaN were not given.
	fill func(t *tableDraft) error
}

// builder checks what the parsers find, the same way for every format.
type builder struct {
	name        string
	drafts      []*draft
	definitions []definition
	// weights says that rows need not sum to 1.
	weights bool
}

func (b *builder) build() (*File, error) {
	if len(b.drafts) == 0 {
		return nil, errors.New("it declares no nodes")
	}
	if len(b.drafts) > bayes.MaxVariables {
		return nil, fmt.Errorf("it has %s, and the limit is %s", phrase.Count(len(b.drafts), "node"), phrase.Number(bayes.MaxVariables))
	}
	f, index := &File{Name: b.name}, map[string]int{}
	for node, d := range b.drafts {
		if err := d.check(index); err != nil {
			return nil, err
		}
		index[d.Name] = node
		f.Variables = append(f.Variables, d.Variable)
		f.Labels = append(f.Labels, d.label)
		if d.position != nil {
			f.Positions = append(f.Positions, *d.position)
		}
	}
	if len(f.Positions) < len(b.drafts) {
		f.Positions = nil
	}
	definitions, err := b.link(f, index)
	if err != nil {
		return nil, err
	}
	return f, b.fillTables(f, definitions)
}

func (d *draft) check(index map[string]int) error {
	d.Name = bayes.Clean(d.Name)
	d.label = bayes.Clean(d.label)
	seen := map[string]bool{}
	for i, state := range d.States {
		d.States[i] = stateName(state)
		if d.States[i] == "" || seen[d.States[i]] {
			return &Error{Line: d.line, Node: d.Name, Problem: fmt.Sprintf("state %d needs a name that no other has", i+1)}
		}
		seen[d.States[i]] = true
	}
	if _, repeated := index[d.Name]; repeated || d.Name == "" {
		return &Error{Line: d.line, Node: d.Name, Problem: "a node needs a name that no other has"}
	}
	if len(d.States) == 0 || len(d.States) > bayes.MaxStates {
		return &Error{
			Line: d.line,
			Node: d.Name,
			Problem: fmt.Sprintf(
				"it has %s, and a node can have 1 to %s",
				phrase.Count(len(d.States), "state"),
				phrase.Number(bayes.MaxStates),
			),
		}
	}
	if d.label == d.Name {
		d.label = ""
	}
	return nil
}

// stateName keeps the spaces within a name as the file has them.
func stateName(text string) string {
	return strings.Join(strings.FieldsFunc(strings.TrimSpace(text), unicode.IsControl), " ")
}

// link gives each node its parents, and returns its definition.
func (b *builder) link(f *File, index map[string]int) ([]*definition, error) {
	definitions := make([]*definition, len(b.drafts))
	f.Parents = make([][]int, len(b.drafts))
	for i, d := range b.definitions {
		node, declared := index[bayes.Clean(d.node)]
		if !declared || definitions[node] != nil {
			return nil, &Error{Line: d.line, Node: d.node, Problem: "this table is for a node that is not declared, or that has one already"}
		}
		definitions[node] = &b.definitions[i]
		for _, name := range d.parents {
			parent, declared := index[bayes.Clean(name)]
			if !declared || slices.Contains(f.Parents[node], parent) {
				return nil, &Error{Line: d.line, Node: d.node, Problem: "the parent " + phrase.Quote(name) + " is repeated or is not declared"}
			}
			f.Parents[node] = append(f.Parents[node], parent)
		}
	}
	if node := slices.Index(definitions, nil); node >= 0 {
		return nil, &Error{Line: b.drafts[node].line, Node: b.drafts[node].Name, Problem: "it has no table. The file may be cut short"}
	}
	if err := f.Structure.Validate(); err != nil {
		return nil, err
	}
	return definitions, f.CheckCells()
}

func (b *builder) fillTables(f *File, definitions []*definition) error {
	var rescaled []string
	for node, d := range definitions {
		states := len(f.Variables[node].States)
		rows := f.Rows(node)
		t := &tableDraft{
			Structure: f.Structure,
			node:      node,
			table:     bayes.CPT{States: states, Cells: slices.Repeat([]float64{math.NaN()}, rows*states)},
			line:      d.line,
			rowLines:  map[int]int{},
		}
		if err := d.fill(t); err != nil {
			return err
		}
		changed, err := t.normalise(b.weights)
		if err != nil {
			return err
		}
		f.Tables = append(f.Tables, t.table)
		if changed {
			rescaled = append(rescaled, f.Variables[node].Name)
		}
	}
	if len(rescaled) > 0 {
		f.Notes = append(f.Notes, "Rows that did not add up to 1 were rescaled in "+phrase.List(rescaled)+".")
	}
	return nil
}

// tableDraft is a table that is being filled.
type tableDraft struct {
	bayes.Structure
	node     int
	table    bayes.CPT
	line     int
	rowLines map[int]int // of the rows that have a line of their own
}

func (t *tableDraft) fault(line int, format string, args ...any) error {
	return &Error{Line: line, Node: t.Variables[t.node].Name, Problem: fmt.Sprintf(format, args...)}
}

func (t *tableDraft) numbers(texts []string, count, line int) ([]float64, error) {
	if len(texts) != count {
		return nil, t.fault(line, "there are %s, where %s are needed", phrase.Count(len(texts), "number"), phrase.Number(count))
	}
	numbers := make([]float64, count)
	for i, text := range texts {
		x, err := strconv.ParseFloat(text, 64)
		numbers[i] = x
		if err != nil || !(x >= 0 && x <= 1e300) {
			return nil, t.fault(line, "%s is not a probability", phrase.Quote(text))
		}
	}
	return numbers, nil
}

// setFlat fills the whole table. With childSlowest, all rows' cells of the first state come first.
func (t *tableDraft) setFlat(texts []string, line int, childSlowest bool) error {
	numbers, err := t.numbers(texts, len(t.table.Cells), line)
	t.line = line
	rows := t.table.Rows()
	for i, x := range numbers {
		if childSlowest {
			i = i%rows*t.table.States + i/rows
		}
		t.table.Cells[i] = x
	}
	return err
}

// setRow fills the row that the parents' states name.
func (t *tableDraft) setRow(given, texts []string, line int) error {
	parents, row := t.Parents[t.node], 0
	if len(given) != len(parents) {
		return t.fault(
			line,
			"the row names %s, and the node has %s",
			phrase.Count(len(given), "state"),
			phrase.Count(len(parents), "parent"),
		)
	}
	for p, parent := range parents {
		states := t.Variables[parent].States
		state := slices.Index(states, stateName(given[p]))
		if state < 0 {
			return t.fault(line, "%s is not a state of %s", phrase.Quote(given[p]), t.Variables[parent].Name)
		}
		row = row*len(states) + state
	}
	if earlier := t.rowLines[row]; earlier > 0 {
		return t.fault(line, "this row was given on line %d already", earlier)
	}
	numbers, err := t.numbers(texts, t.table.States, line)
	copy(t.table.Row(row), numbers)
	t.rowLines[row] = line
	return err
}

// setDefault fills the rows that have not been given.
func (t *tableDraft) setDefault(texts []string, line int) error {
	numbers, err := t.numbers(texts, t.table.States, line)
	t.line = line
	for row := range t.table.Rows() {
		if math.IsNaN(t.table.Row(row)[0]) {
			copy(t.table.Row(row), numbers)
		}
	}
	return err
}

func (t *tableDraft) normalise(weights bool) (changed bool, err error) {
	for row := range t.table.Rows() {
		cells, sum := t.table.Row(row), 0.0
		for _, x := range cells {
			sum += x
		}
		if math.Abs(sum-1) < 1e-12 {
			continue
		}
		if math.IsNaN(sum) || sum == 0 || (!weights && math.Abs(sum-1) > bayes.SumTolerance) {
			return false, t.rowFault(row, sum)
		}
		for state := range cells {
			cells[state] /= sum
		}
		changed = changed || math.Abs(sum-1) > 1e-5
	}
	return changed, nil
}

func (t *tableDraft) rowFault(row int, sum float64) error {
	line, name := t.line, "the row"
	if own := t.rowLines[row]; own > 0 {
		line = own
	}
	if given := t.Given(t.node, row); len(given) > 0 {
		name += " for " + phrase.List(given)
	}
	if math.IsNaN(sum) {
		return t.fault(line, "%s is missing. Add it, or a default row", name)
	}
	return t.fault(line, "%s adds up to %.4g, not 1", name, sum)
}
