package classify

import (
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
	Tables    []Factor // for each node
	Bells     []Bell
	Bags      []Bag
	// Data is the training file with the states and bins that were learned. Its Align reads other rows alike.
	Data *dataset.Data

	classes []string // of the whole file
	places  []int    // of each class of the training part among those
	naive   bool
	tree    *infer.Tree
}

// Factor is the table of one node. One that was not learned has no Counts.
type Factor struct {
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
		t.logs = logsOf(t.P.Cells)
	}
	if !m.naive {
		m.tree, err = infer.Compile(m.Structure)
		if err == nil {
			m.tree.SetTables(tables)
		}
	}
	return err
}

func logsOf(probabilities []float64) []float64 {
	logs := make([]float64, len(probabilities))
	for i, p := range probabilities {
		if i > 0 && p == probabilities[i-1] { // as are most cells of a large table, which have no case
			logs[i] = logs[i-1]
		} else {
			logs[i] = bayes.Log(p)
		}
	}
	return logs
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
