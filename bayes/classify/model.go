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
		tables[node], t.logs = t.P, make([]float64, len(t.P.Cells))
		rows := t.P.Rows()
		for cell, p := range t.P.Cells {
			if m.naive { // by state and then class, as prediction reads them
				cell = cell%t.P.States*rows + cell/t.P.States
			}
			t.logs[cell] = math.Log(p)
		}
	}
	if !m.naive {
		if m.tree, err = infer.Compile(m.Structure); err == nil {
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
		buffer := make([]float64, len(dataset.BlockBuffer[struct{}](rows.Count))*classes)
		for block := range rows.Blocks() {
			if m.naive {
				m.scoreNaively(data, block, buffer)
			}
			for i := range block.Count {
				row, scores := block.At(i), buffer[i*classes:][:classes]
				if !m.naive {
					m.scoreByNetwork(m.Evidence(data, row), scores)
				}
				m.addOtherFactors(data, row, scores)
				if classes < len(all) {
					for state, score := range scores {
						all[m.places[state]] = score
					}
					scores = all
				}
				if !yield(row, scores) {
					return
				}
			}
		}
	}
}

func (m *Model) addOtherFactors(data *dataset.Data, row int, scores []float64) {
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

func (m *Model) scoreNaively(data *dataset.Data, block dataset.Rows, scores []float64) {
	classes, states := len(m.places), make([]int16, block.Count)
	for i := range block.Count {
		copy(scores[i*classes:], m.Tables[0].logs)
	}
	for _, table := range m.Tables[1:] {
		if column := data.Columns[table.Column]; column != nil {
			addLogs(scores, table.logs, column.Read(block, states), classes)
		}
	}
}

// addLogs adds each row's logarithms to its scores. It takes two classes a turn, since loops are slow in wasm.
func addLogs(scores, logs []float64, states []int16, classes int) {
	for row, state := range states {
		if state < 0 {
			continue
		}
		to, from, class := row*classes, int(state)*classes, 0
		for ; class+1 < classes; class += 2 {
			scores[to+class] += logs[from+class]
			scores[to+class+1] += logs[from+class+1]
		}
		if class < classes {
			scores[to+class] += logs[from+class]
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
	if e[m.ClassNode] = 0; slices.Contains(e, infer.Unobserved) {
		e[m.ClassNode] = infer.Unobserved
		log := m.tree.Propagate(e)
		if clear(scores); !math.IsInf(log, -1) {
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
