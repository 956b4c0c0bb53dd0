package dataset

import (
	"iter"
	"slices"

	"bayespad/bayes/dataset/internal/store"
)

// Bundle is columns that are read as one. Their codes are the digits of one byte a row, the first column's
// the lowest, so that eight rows are worked on in a step. A column with many values stands alone.
type Bundle []*Column

// Bundles cuts columns into the bundles that pay for so many rows, and yields each with the place of its first.
func Bundles(columns []*Column, rows int) iter.Seq2[int, Bundle] {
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

const byteCodes = store.ByteCodes

// size is the number of codes, or anything past byteCodes.
func (u Bundle) size() int {
	size := 1
	for _, c := range u {
		size = min(size*len(c.state), byteCodes+1)
	}
	return size
}

// FillLookup adds up, for each code of a bundle, what the states of its columns are worth.
// The bundle must be worth packing. A state may be Missing or Unseen.
func FillLookup[T int | float64](worths *[byteCodes]T, u Bundle, worth func(member, state int) T) {
	size := 1
	worths[0] = 0
	for member, c := range u {
		for code, state := range slices.Backward(c.state) {
			own := worth(member, int(state))
			higher := worths[code*size:]
			for lower, sum := range worths[:size] {
				higher[lower] = sum + own
			}
		}
		size *= len(c.state)
	}
}

// AddUp adds to each row's sum what its states in a bundle are worth. Naïve Bayes spends its time here.
func AddUp[T int | float64](sums []T, b *Block, u Bundle, worth func(member, state int) T) {
	if !u.IsWorthPacking(b.Count) {
		for member, c := range u {
			addUpAlone(sums, b, c, func(state int) T { return worth(member, state) })
		}
		return
	}
	var table [byteCodes]T
	FillLookup(&table, u, worth)
	codes, i := b.codesOf(u), 0
	for ; i+8 <= len(codes); i += 8 {
		in, out := (*[8]uint8)(codes[i:]), (*[8]T)(sums[i:])
		out[0] += table[in[0]]
		out[1] += table[in[1]]
		out[2] += table[in[2]]
		out[3] += table[in[3]]
		out[4] += table[in[4]]
		out[5] += table[in[5]]
		out[6] += table[in[6]]
		out[7] += table[in[7]]
	}
	for ; i < len(codes); i++ {
		sums[i] += table[codes[i]]
	}
}

// addUpAlone is AddUp for a column that has more codes than fit in a byte, or than the block has rows.
func addUpAlone[T int | float64](sums []T, b *Block, c *Column, worth func(state int) T) {
	if len(c.state) > b.Count {
		for i := range b.Count {
			sums[i] += worth(int(c.StateAt(b.At(i))))
		}
		return
	}
	table := make([]T, len(c.state))
	for code, state := range c.state {
		table[code] = worth(int(state))
	}
	for i, code := range b.wideCodes(c.codes) {
		sums[i] += table[code]
	}
}

// Tally counts the rows with each code of a bundle that pays.
func (u Bundle) Tally(rows Rows) []int {
	t := store.Tally{Size: u.size()}
	for block := range rows.Blocks() {
		t.Add(block.codesOf(u))
	}
	return t.Total()
}
