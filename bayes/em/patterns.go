package em

import (
	"bayespad/bayes/dataset"
	"bayespad/bayes/infer"
)

// Pattern is the rows of the data that are alike in every node.
type Pattern struct {
	Evidence infer.Evidence
	Weight   float64
	First    int // row
}

// Patterns groups identical rows, so that each is propagated once. columns has
// the column of each node, or nil for a hidden one.
func Patterns(data *dataset.Data, columns []*dataset.Column) []Pattern {
	var patterns []Pattern
	places := map[string]int{}
	key := make([]byte, 2*len(columns))
	for row := range data.Rows {
		if data.WeightAt(row) == 0 {
			continue
		}
		for node, column := range columns {
			if column != nil {
				state := column.StateAt(row)
				key[2*node], key[2*node+1] = byte(state), byte(state>>8)
			}
		}
		place, known := places[string(key)]
		if !known {
			place = len(patterns)
			patterns = append(patterns, Pattern{Evidence: RowEvidence(columns, row), Weight: 0, First: row})
			places[string(key)] = place
		}
		patterns[place].Weight += data.WeightAt(row)
	}
	return patterns
}

// RowEvidence is what one row says of each node.
func RowEvidence(columns []*dataset.Column, row int) infer.Evidence {
	e := infer.NoEvidence(len(columns))
	for node, column := range columns {
		if column != nil {
			e[node] = max(int(column.StateAt(row)), infer.Unobserved)
		}
	}
	return e
}

func (p Pattern) observesAll(nodes []int) bool {
	for _, node := range nodes {
		if p.Evidence[node] == infer.Unobserved {
			return false
		}
	}
	return true
}
