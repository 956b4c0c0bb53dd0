// Package bundle has the loops with which counting and Naïve Bayes go over the rows of several columns at once.
package bundle

import (
	"iter"
	"slices"

	"bayespad/bayes/dataset"
)

// Bundle is columns that are read as one. Their codes are the digits of one byte a row, the first column's
// the lowest, so that eight rows are worked on in a step. A column with many values stands alone.
type Bundle []*dataset.Column

// Cut parts columns into the bundles that pay for so many rows, and yields each with the place of its first.
func Cut(columns []*dataset.Column, rows int) iter.Seq2[int, Bundle] {
	return func(yield func(int, Bundle) bool) {
		for from, to := 0, 0; from < len(columns); from = to {
			for to++; to < len(columns) && Bundle(columns[from:to+1]).IsWorthPacking(rows); {
				to++
			}
			if !yield(from, columns[from:to]) {
				return
			}
		}
	}
}

// IsWorthPacking reports whether the bundle's codes fit in a byte, and are no more than the rows to be read.
func (u Bundle) IsWorthPacking(rows int) bool { return u.size() <= min(rows, byteCodes) }

const byteCodes = 256

// size is the number of codes, or anything past byteCodes.
func (u Bundle) size() int {
	size := 1
	for _, c := range u {
		size = min(size*len(c.StateOfCode()), byteCodes+1)
	}
	return size
}

// Worths says what each state of a column adds to a sum, and what a Missing or an Unseen one does.
type Worths[T int | float64] struct {
	OfState []T
	OfGap   T
}

// Steps is what moves a row's cell in a table, where each state of a column moves it on by a stride.
func Steps(c *dataset.Column, stride, ofGap int) Worths[int] {
	steps := Worths[int]{OfState: make([]int, len(c.States)), OfGap: ofGap}
	for state := range steps.OfState {
		steps.OfState[state] = state * stride
	}
	return steps
}

func (w Worths[T]) of(state int32) T {
	if state < 0 {
		return w.OfGap
	}
	return w.OfState[state]
}

// FillLookup adds up, for each code of a bundle, what the states of its columns are worth. The bundle must be worth packing.
func FillLookup[T int | float64](table *[byteCodes]T, u Bundle, worthsOf func(member int) Worths[T]) {
	worths, size := worthsOf(0), len(u[0].StateOfCode())
	for code, state := range u[0].StateOfCode() {
		table[uint8(code)] = worths.of(state)
	}
	for member := 1; member < len(u); member++ {
		worths = worthsOf(member)
		for code, state := range slices.Backward(u[member].StateOfCode()) {
			own, higher := worths.of(state), table[code*size:]
			for lower, sum := range table[:size] {
				higher[lower] = sum + own
			}
		}
		size *= len(u[member].StateOfCode())
	}
}

// AddUp adds to each row's sum what its states in a bundle are worth. Naïve Bayes spends its time here.
func AddUp[T int | float64](sums []T, b *dataset.Block, u Bundle, worthsOf func(member int) Worths[T]) {
	if !u.IsWorthPacking(b.Count) {
		for member, c := range u {
			addUpAlone(sums, b, c, worthsOf(member))
		}
		return
	}
	var table [byteCodes]T
	FillLookup(&table, u, worthsOf)
	codes := b.PackedCodes(u)
	sums = sums[:len(codes)]
	for i, code := range codes {
		sums[i] += table[code]
	}
}

// addUpAlone is AddUp for a column that has more codes than fit in a byte, or than the block has rows.
func addUpAlone[T int | float64](sums []T, b *dataset.Block, c *dataset.Column, worths Worths[T]) {
	codes, state := b.Codes(c), c.StateOfCode()
	sums = sums[:len(codes)]
	for i, code := range codes {
		sums[i] += worths.of(state[code])
	}
}
