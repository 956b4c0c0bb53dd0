// Package classify predicts a class from attributes. Naïve Bayes takes
//
//	argmax over c of P(c) ∏ P(a_j | c)
//
// and the other models put a richer network in place of that product. It works
// in logarithms, so thousands of attributes do not underflow.
package classify

import (
	"errors"
	"fmt"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/structure"
)

// Options says what is to be trained.
type Options struct {
	Class     int // the column to predict
	Estimator estimate.Estimator
	Priors    map[int]estimate.Prior // by column
	Off       map[int]bool           // columns that are not to be used
	// Gaussian gives numeric columns a bell curve in place of their bins.
	Gaussian bool
	// Presence models which words a text has (Bernoulli), and not how often (multinomial).
	Presence bool
	// Tree lets each attribute depend on one other besides the class (TAN).
	Tree bool
	// Network, if set, is the model. The class must be one of its nodes.
	Network *Network
}

// Trainer trains models on the data, or on parts of it.
type Trainer struct {
	Data *dataset.Data
	Options
	// Progress hears of work that may take long.
	Progress bayes.Progress

	fractional bool
	totals     map[string]bayes.CPT // of the whole data, by family
	words      map[wordsKey]wordCounts
	weights    []float64 // of each row, between the calls of Train
}

// NewTrainer prepares to train on data.
func NewTrainer(data *dataset.Data, options Options) *Trainer {
	return &Trainer{
		Data:       data,
		Options:    options,
		fractional: hasFractions(data),
		totals:     map[string]bayes.CPT{},
		words:      map[wordsKey]wordCounts{},
	}
}

// With is a trainer on the same data and class that shares the counts taken so far.
func (t *Trainer) With(change func(*Options)) *Trainer {
	other := *t
	change(&other.Options)
	return &other
}

// Attributes lists the columns that the model reads, besides the class.
func (t *Trainer) Attributes() (columns []int) {
	for c, column := range t.Data.Columns {
		usable := column.IsVariable() || column.Role == dataset.Text
		if t.Network != nil {
			usable = slices.Contains(t.Network.Columns, c)
		}
		if usable && c != t.Class && !t.Off[c] {
			columns = append(columns, c)
		}
	}
	return columns
}

// part is the training data without some cases, and with the states and bins that are left.
type part struct {
	*Trainer
	data *dataset.Data
	held dataset.Rows
}

// Train learns from all the cases but the held ones, which leave no trace: not
// in the counts, the states, the bins or the vocabulary.
func (t *Trainer) Train(held Fold) (*Model, error) { return t.train(dataset.Listed(held)) }

func (t *Trainer) train(held dataset.Rows) (*Model, error) {
	p := part{Trainer: t, data: t.Data, held: held}
	if held.Count > 0 {
		defer p.holdOut()()
		for _, c := range append(t.Attributes(), t.Class) {
			p.data.Columns[c] = p.relearn(c)
		}
	}
	if len(p.data.Columns[t.Class].States) == 0 {
		return nil, errors.New("the training part has no row with a class. Hold out fewer rows")
	}
	m := &Model{Data: p.data, classes: t.Data.Columns[t.Class].States}
	m.places = bayes.Match(p.data.Columns[t.Class].States, m.classes)
	if t.Network != nil {
		return m, p.learnNetwork(m)
	}
	return m, p.learnAttributes(m)
}

// holdOut takes the held cases' weight away, and returns what puts it back.
func (p *part) holdOut() (restore func()) {
	if p.weights == nil {
		p.weights = make([]float64, p.Data.Rows)
		p.Data.Weights(0, p.weights)
	}
	for _, row := range p.held.Index {
		p.weights[row] -= p.CaseWeight(int(row))
	}
	p.data = p.Data.Reweighed(p.weights)
	return func() {
		for _, row := range p.held.Index {
			p.weights[row] = p.Data.WeightAt(int(row))
		}
	}
}

// relearn gives a column as the training part alone would have it.
func (p *part) relearn(c int) *dataset.Column {
	column := p.Data.Columns[c]
	switch {
	case !column.IsVariable() || p.isFixed(c):
		return column
	case column.Role == dataset.Numeric:
		return column.Rebinned(p.data)
	}
	before := p.total([]int{c}).Cells
	keep := make([]bool, len(column.States))
	if !p.Data.Weighted() && slices.Min(before) > float64(p.held.Count) {
		return column // too few are held out to take a state away
	}
	for state, n := range p.count([]int{c}).Cells {
		keep[state] = n > 0 || before[state] == 0 || state < column.Declared
	}
	if slices.Contains(keep, false) {
		return column.Only(keep)
	}
	return column
}

func (t *Trainer) total(family []int) bayes.CPT {
	const maxKept = 20_000 // TAN counts every pair
	key := fmt.Sprint(family)
	counts, known := t.totals[key]
	if !known {
		counts = estimate.Count(t.Data, t.Data.Pick(family))
		if len(t.totals) < maxKept && len(counts.Cells) < maxKept {
			t.totals[key] = counts
		}
	}
	return counts
}

// count tallies a family of columns. Where it can, it takes the held cases from the total, which is far quicker.
func (p *part) count(family []int) bayes.CPT {
	columns := p.data.Pick(family)
	if p.held.Count == 0 {
		return p.total(family)
	}
	if p.fractional || !slices.Equal(columns, p.Data.Pick(family)) {
		return estimate.Count(p.data, columns)
	}
	counts := p.total(family)
	counts.Cells = slices.Clone(counts.Cells)
	var weigh func(int) float64
	if p.Data.Weighted() {
		weigh = p.CaseWeight
	}
	estimate.AddCounts(counts.Cells, columns, p.held, -1, weigh)
	return counts
}

// learnAttributes makes Naïve Bayes, or TAN.
func (p *part) learnAttributes(m *Model) error {
	columns := []int{p.Class}
	for _, c := range p.Attributes() {
		switch column := p.data.Columns[c]; {
		case column.Role == dataset.Text:
			bag, err := p.learnBag(c)
			m.Bags = append(m.Bags, bag)
			if err != nil {
				return err
			}
		case column.Measured && p.Gaussian:
			m.Bells = append(m.Bells, p.learnBell(c)...)
		case len(column.States) > 0:
			columns = append(columns, c)
		}
	}
	m.Parents = append([][]int{nil}, slices.Repeat([][]int{{0}}, len(columns)-1)...)
	m.naive = !p.Tree
	if p.Tree {
		p.growTree(m.Parents, columns)
	}
	for _, c := range columns {
		m.Variables = append(m.Variables, p.data.Columns[c].Variable)
	}
	return p.learnTables(m, columns, make([]Table, len(columns)))
}

// growTree adds the arcs of the tree with the most mutual information given the class.
func (p *part) growTree(parents [][]int, columns []int) {
	attributes, pairs := columns[1:], 0
	tree := structure.SpanningTree(len(attributes), func(a, b int) float64 {
		pairs++
		p.Progress.Report(float64(2*pairs) / float64(len(attributes)*len(attributes)))
		family := []int{p.Class, attributes[a], attributes[b]}
		first := len(p.data.Columns[family[1]].States)
		second := len(p.data.Columns[family[2]].States)
		if len(p.data.Columns[p.Class].States)*first*second > bayes.MaxTableCells {
			return -1
		}
		return structure.Information(p.count(family), first)
	})
	for child, parent := range tree {
		if parent >= 0 {
			parents[child+1] = []int{0, parent + 1}
		}
	}
}

// learnTables counts each table that is not given yet.
func (p *part) learnTables(m *Model, columns []int, given []Table) (err error) {
	if err := m.Validate(); err != nil {
		return err
	}
	for node, c := range columns {
		table := given[node]
		table.Column = c
		if table.P.Cells == nil {
			table.Rule, err = p.Estimator.Rule(m.Structure, node, p.Priors[c])
			if err != nil {
				return err
			}
			table.Counts = p.count(familyColumns(m, columns, node))
			table.P = table.Rule.Table(table.Counts)
		}
		if p.Off[c] && c != p.Class {
			table.Column = -1
		}
		m.Tables = append(m.Tables, table)
	}
	return m.prepare()
}

// familyColumns lists the columns of a node's parents, and then its own.
func familyColumns(m *Model, columns []int, node int) (family []int) {
	for _, member := range m.Family(node) {
		family = append(family, columns[member])
	}
	return family
}
