package estimate

import (
	"math"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// Count tallies a node's table over the rows that are complete for the node
// and its parents. family lists their columns: the parents in order, then the
// node. The table must be within bayes.MaxTableCells.
func Count(data *dataset.Data, family []*dataset.Column) bayes.CPT {
	size := 1
	for _, column := range family {
		size *= len(column.States)
	}
	counts := bayes.CPT{States: len(family[len(family)-1].States), Cells: make([]float64, size)}
	cells, weights := dataset.BlockBuffer[int32](data.Rows), dataset.BlockBuffer[float64](data.Rows)
	for from, n := range dataset.Blocks(0, data.Rows) {
		data.Weights(from, weights[:n])
		for i, cell := range Locate(family, dataset.Rows{From: from, Count: n}, cells) {
			if cell >= 0 {
				counts.Cells[cell] += weights[i]
			}
		}
	}
	return counts
}

// Locate returns, in cells, the table cell that each row of one block falls in,
// or -1 where the row is not complete for the family.
func Locate(family []*dataset.Column, block dataset.Rows, cells []int32) []int32 {
	cells = cells[:block.Count]
	clear(cells)
	states := make([]int16, len(cells))
	for _, column := range family {
		column.Read(block, states)
		k := int32(len(column.States))
		for i, state := range states {
			if state < 0 || cells[i] < 0 {
				cells[i] = -1
			} else {
				cells[i] = cells[i]*k + int32(state)
			}
		}
	}
	return cells
}

// LogLikelihood is Σ n ln p over the cells of one table.
func LogLikelihood(counts, probabilities bayes.CPT) float64 {
	sum := 0.0
	for cell, n := range counts.Cells {
		if n > 0 {
			sum += n * math.Log(probabilities.Cells[cell])
		}
	}
	return sum
}

// EmptyRows counts the rows of a table that no data fell in.
func EmptyRows(counts bayes.CPT) int {
	empty := 0
	for row := range counts.Rows() {
		if Sum(counts.Row(row)) == 0 {
			empty++
		}
	}
	return empty
}

// Sum adds up counts.
func Sum(counts []float64) float64 {
	total := 0.0
	for _, n := range counts {
		total += n
	}
	return total
}
