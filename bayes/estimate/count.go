package estimate

import (
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/internal/bundle"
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
	AddCounts(counts.Cells, family, dataset.Rows{Count: data.Rows}, 1, data.Weigher())
	return counts
}

// AddCounts adds sign × weight, for each of the rows, to the count of the table cell that the row falls in. If weigh is nil, every row
// weighs 1.
func AddCounts(counts []float64, family []*dataset.Column, rows dataset.Rows, sign float64, weigh func(row int) float64) {
	if whole := bundle.Bundle(family); weigh == nil && whole.IsWorthPacking(rows.Count) {
		var cells [256]int
		bundle.FillLookup(&cells, whole, offsets(family, 0))
		for code, n := range rows.Tally(whole) {
			if cells[code] >= 0 {
				counts[cells[code]] += sign * float64(n)
			}
		}
		return
	}
	cells := dataset.BlockBuffer[int](rows.Count)
	for block := range rows.Blocks() {
		Tally(counts, Locate(family, block, cells), block, sign, weigh)
	}
}

// Tally is AddCounts for a block whose cells are known.
func Tally(counts []float64, cells []int, block *dataset.Block, sign float64, weigh func(row int) float64) {
	for i, cell := range cells {
		if cell >= 0 && weigh == nil {
			counts[cell] += sign
		} else if cell >= 0 {
			counts[cell] += sign * weigh(block.At(i))
		}
	}
}

// Locate returns, in cells, the table cell that each row of a block falls in. It is
// negative where the row is not complete for the family.
func Locate(family []*dataset.Column, block *dataset.Block, cells []int) []int {
	cells = cells[:block.Count]
	clear(cells)
	for first, members := range bundle.Cut(family, block.Count) {
		bundle.AddUp(cells, block, members, offsets(family, first))
	}
	return cells
}

// offsets gives how far each state moves a row's cell, for the members of a family from first on.
func offsets(family []*dataset.Column, first int) func(member int) bundle.Worths[int] {
	return func(member int) bundle.Worths[int] {
		stride := 1
		for _, later := range family[first+member+1:] {
			stride *= len(later.States)
		}
		return bundle.Steps(family[first+member], stride, Outside)
	}
}

// Outside is added to a row's cell index for each missing value. It is so negative that the index stays below zero, whatever the states
// of the other columns add.
const Outside = -2 * bayes.MaxTableCells

// LogLikelihood is Σ n ln p over the cells of one table.
func LogLikelihood(counts, probabilities bayes.CPT) float64 {
	sum := 0.0
	for cell, n := range counts.Cells {
		if n > 0 {
			sum += n * bayes.Log(probabilities.Cells[cell])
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
