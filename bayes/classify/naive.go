// Package classify predicts a class from attributes with Naïve Bayes:
//
//	argmax over c of P(c) ∏ P(a_j | c)
//
// It works in logarithms, so thousands of attributes do not underflow.
package classify

import (
	"iter"
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// NaiveBayes is a trained classifier. Node 0 of its structure is the class,
// and the only parent of every other node.
type NaiveBayes struct {
	bayes.Structure
	Nodes []Node
}

// Node is the table of the class or of one attribute.
type Node struct {
	Column int // of the training data
	Rule   estimate.Rule
	Counts bayes.CPT
	Table  bayes.CPT
	logs   []float64 // by state, then class, the order that prediction reads
}

// Train learns to predict one column from all other variables of the data.
func Train(data *dataset.Data, class int, estimator estimate.Estimator, priors map[int]estimate.Prior) (*NaiveBayes, error) {
	nb := &NaiveBayes{}
	add := func(column int, parents []int) {
		nb.Variables = append(nb.Variables, data.Columns[column].Variable)
		nb.Parents = append(nb.Parents, parents)
		nb.Nodes = append(nb.Nodes, Node{Column: column})
	}
	add(class, nil)
	for c, column := range data.Columns {
		if c != class && column.IsVariable() {
			add(c, []int{0})
		}
	}
	for i := range nb.Nodes {
		node := &nb.Nodes[i]
		var err error
		if node.Rule, err = estimator.Rule(nb.Structure, i, priors[node.Column]); err != nil {
			return nil, err
		}
		family := []*dataset.Column{data.Columns[class]}
		if i > 0 {
			family = append(family, data.Columns[node.Column])
		}
		node.Counts = estimate.Count(data, family)
		node.Table = node.Rule.Table(node.Counts)
		node.logs = transposedLogs(node.Table)
	}
	return nb, nil
}

func transposedLogs(table bayes.CPT) []float64 {
	logs, rows := make([]float64, len(table.Cells)), table.Rows()
	for cell, p := range table.Cells {
		logs[cell%table.States*rows+cell/table.States] = math.Log(p)
	}
	return logs
}

// Classes names the classes, in state order.
func (nb *NaiveBayes) Classes() []string { return nb.Variables[0].States }

// Score gives ln P(c) ∏ P(a_j | c) for each class. states has a state for each
// node; the class's entry is not read, and a negative one is left out.
func (nb *NaiveBayes) Score(states []int16) Scores {
	scores := slices.Clone(nb.Nodes[0].logs)
	for i := 1; i < len(nb.Nodes); i++ {
		nb.Nodes[i].addFactors(states[i:i+1], scores)
	}
	return scores
}

// addFactors adds this attribute's logarithm to the scores of each row.
func (n *Node) addFactors(states []int16, scores []float64) {
	classes := n.Table.Rows()
	for row, state := range states {
		if state >= 0 {
			sums := scores[row*classes:][:classes]
			for class, log := range n.logs[int(state)*classes:][:classes] {
				sums[class] += log
			}
		}
	}
}

// ScoreRows yields the scores of the rows in [from, to), each valid until the
// next. data is the training data, or test data aligned with it.
func (nb *NaiveBayes) ScoreRows(data *dataset.Data, from, to int) iter.Seq2[int, Scores] {
	return func(yield func(int, Scores) bool) {
		classes := len(nb.Classes())
		states := dataset.BlockBuffer[int16](to - from)
		scores := make([]float64, len(states)*classes)
		for start, n := range dataset.Blocks(from, to) {
			for row := range n {
				copy(scores[row*classes:], nb.Nodes[0].logs)
			}
			for i := 1; i < len(nb.Nodes); i++ {
				if column := data.Columns[nb.Nodes[i].Column]; column != nil {
					column.Decode(start, states[:n])
					nb.Nodes[i].addFactors(states[:n], scores)
				}
			}
			for row := range n {
				if !yield(start+row, scores[row*classes:][:classes]) {
					return
				}
			}
		}
	}
}
