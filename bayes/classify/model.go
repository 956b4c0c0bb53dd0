package classify

import (
	"iter"
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/infer"
)

// Model is a trained classifier: a network over the class and the attributes that
// have states, times a factor for each bell curve and each bag of words.
type Model struct {
	bayes.Structure
	ClassNode int
	Tables    []Table // for each node
	Bells     []Bell
	Bags      []Bag
	// Data is the training file with the states and bins that were learned. Its Align reads other rows alike.
	Data *dataset.Data

	classes []string // of the whole file
	places  []int    // of each class of the training part among those
	naive   bool
	tree    *infer.Tree
}

// Table is the table of one node. One that was not learned has no Counts.
type Table struct {
	Column    int // -1 for a node that is never observed
	Rule      estimate.Rule
	Counts, P bayes.CPT
	logs      []float64
}

// Classes names the classes of the whole file, in the order of Scores.
func (m *Model) Classes() []string { return m.classes }

// ClassState is a class's state in the model's tables, or -1 if the training part lacks it.
func (m *Model) ClassState(class int) int { return slices.Index(m.places, class) }

func (m *Model) prepare() (err error) {
	tables := make([]bayes.CPT, len(m.Tables))
	for node := range m.Tables {
		t := &m.Tables[node]
		tables[node] = t.P
		t.logs = make([]float64, len(t.P.Cells))
		for cell, p := range t.P.Cells {
			t.logs[cell] = math.Log(p)
		}
	}
	if !m.naive {
		m.tree, err = infer.Compile(m.Structure)
		if err == nil {
			m.tree.SetTables(tables)
		}
	}
	return err
}

// Score yields ln P(c, attributes) of each class for some rows, each valid until the next. data is
// m.Data, or is aligned with it. A missing or unseen value is summed out, which in Naïve Bayes leaves it out.
func (m *Model) Score(data *dataset.Data, rows dataset.Rows) iter.Seq2[int, Scores] {
	return func(yield func(int, Scores) bool) {
		classes, all := len(m.places), slices.Repeat(Scores{math.Inf(-1)}, len(m.classes))
		sums := make([]float64, len(dataset.BlockBuffer[struct{}](rows.Count))*classes)
		own := make([]float64, classes)
		for block := range rows.Blocks() {
			if m.naive {
				m.scoreNaively(data, block, sums)
			}
			for i := range block.Count {
				m.scoreRow(data, block, i, sums, own)
				if !yield(block.At(i), m.placed(own, all)) {
					return
				}
			}
		}
	}
}

// placed puts the scores of the training part's classes among those of the whole file.
func (m *Model) placed(own, all Scores) Scores {
	if len(own) == len(all) {
		return own
	}
	for state, score := range own {
		all[m.places[state]] = score
	}
	return all
}

func (m *Model) scoreRow(data *dataset.Data, block *dataset.Block, i int, sums, scores []float64) {
	row := block.At(i)
	if m.naive {
		for class, prior := range m.Tables[0].logs {
			scores[class] = prior + sums[class*block.Count+i]
		}
	} else {
		m.scoreByNetwork(m.Evidence(data, row), scores)
	}
	for b := range m.Bells {
		if column := data.Columns[m.Bells[b].Column]; column != nil && !math.IsNaN(column.NumberAt(row)) {
			for class := range scores {
				scores[class] += m.Bells[b].LogDensity(class, column.NumberAt(row))
			}
		}
	}
	for b := range m.Bags {
		if column := data.Columns[m.Bags[b].Column]; column != nil && column.WordsAt(row) != nil {
			words := m.Bags[b].Known(column.WordsAt(row))
			for class := range scores {
				scores[class] += m.Bags[b].LogLikelihood(class, words)
			}
		}
	}
}

// scoreNaively fills sums with the scores of a block's rows, class after class.
func (m *Model) scoreNaively(data *dataset.Data, block *dataset.Block, sums []float64) {
	clear(sums)
	var tables []*Table
	var columns []*dataset.Column
	for node := 1; node < len(m.Tables); node++ {
		if column := data.Columns[m.Tables[node].Column]; column != nil {
			tables = append(tables, &m.Tables[node])
			columns = append(columns, column)
		}
	}
	for first, bundle := range dataset.Bundles(columns, block.Count) {
		for class := range m.places {
			dataset.AddUp(sums[class*block.Count:], block, bundle, func(member, state int) float64 {
				if state < 0 {
					return 0
				}
				table := tables[first+member]
				return table.logs[class*table.P.States+state]
			})
		}
	}
}

// Evidence is the state of each node in one row. The class is unobserved.
func (m *Model) Evidence(data *dataset.Data, row int) infer.Evidence {
	e := infer.NoEvidence(len(m.Tables))
	for node, table := range m.Tables {
		if node != m.ClassNode && table.Column >= 0 && data.Columns[table.Column] != nil {
			e[node] = max(int(data.Columns[table.Column].StateAt(row)), infer.Unobserved)
		}
	}
	return e
}

func (m *Model) scoreByNetwork(e infer.Evidence, scores []float64) {
	e[m.ClassNode] = 0
	if slices.Contains(e, infer.Unobserved) {
		e[m.ClassNode] = infer.Unobserved
		log := m.tree.Propagate(e)
		clear(scores)
		if !math.IsInf(log, -1) {
			copy(scores, m.tree.LogMarginal(m.ClassNode))
		}
		for class := range scores {
			scores[class] += log
		}
		return
	}
	for class := range scores {
		e[m.ClassNode], scores[class] = class, 0
		for node, table := range m.Tables {
			scores[class] += table.logs[m.RowOf(node, e)*table.P.States+e[node]]
		}
	}
}
