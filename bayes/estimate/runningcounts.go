package estimate

import (
	"slices"

	"bayespad/bayes/dataset"
)

// RunningCounts gives the counts of one table row after each number of data rows. sizes must rise.
func RunningCounts(data *dataset.Data, family []*dataset.Column, row int, sizes []int) [][]float64 {
	states := len(family[len(family)-1].States)
	counts := make([]float64, states)
	rows := make([][]float64, len(sizes))
	done := 0
	buffer := dataset.BlockBuffer[int](data.Rows)
	for i, size := range sizes {
		for block := range (dataset.Rows{From: done, Count: size - done}).Blocks() {
			for r, cell := range Locate(family, block, buffer) {
				if state := cell - row*states; cell >= 0 && state >= 0 && state < states {
					counts[state] += data.WeightAt(block.At(r))
				}
			}
		}
		rows[i], done = slices.Clone(counts), size
	}
	return rows
}
