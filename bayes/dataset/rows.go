package dataset

import (
	"iter"
	"slices"
)

// Rows picks rows of a table: those that Index lists, or else Count of them starting at From.
type Rows struct {
	From, Count int
	Index       []int32
}

// Listed picks these rows. One may stand several times.
func Listed(index []int32) Rows { return Rows{Count: len(index), Index: index} }

// At is the table's number for the i-th of the rows.
func (r Rows) At(i int) int {
	if r.Index != nil {
		return int(r.Index[i])
	}
	return r.From + i
}

// Blocks cuts the rows into parts that a BlockBuffer has room for. Each is valid until the next.
func (r Rows) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		block := &Block{}
		for start, n := range Blocks(0, r.Count) {
			block.Rows, block.column = Rows{From: r.From + start, Count: n}, nil
			if r.Index != nil {
				block.Index = r.Index[start:][:n]
			}
			if !yield(block) {
				return
			}
		}
	}
}

// Block is some rows that are read column after column, with the room that this needs.
type Block struct {
	Rows
	column *cells
	codes  []uint8
}

// narrowCodes are those of the block's rows. The column must not be wide.
func (b *Block) narrowCodes(c *cells) []uint8 {
	if b.Index == nil {
		return c.narrow[b.From:][:b.Count]
	}
	if b.column == c {
		return b.codes
	}
	b.column, b.codes = c, slices.Grow(b.codes[:0], b.Count)[:b.Count]
	narrow, index, codes, i := c.narrow, b.Index, b.codes, 0
	for ; i+4 <= len(index); i += 4 {
		rows, out := (*[4]int32)(index[i:]), (*[4]uint8)(codes[i:])
		out[0], out[1], out[2], out[3] = narrow[rows[0]], narrow[rows[1]], narrow[rows[2]], narrow[rows[3]]
	}
	for ; i < len(index); i++ {
		codes[i] = narrow[index[i]]
	}
	return codes
}

// AddUp adds to each row's sum what its state is worth, or otherwise where it has none.
// Counting and Naïve Bayes spend their time here.
func AddUp[T int | float64](sums []T, b *Block, c *Column, worth func(state int) T, otherwise T) {
	of := func(state int16) T {
		if state < 0 {
			return otherwise
		}
		return worth(int(state))
	}
	if c.cells.wide != nil || b.Count < len(c.state) {
		for i := range b.Count {
			sums[i] += of(c.StateAt(b.At(i)))
		}
		return
	}
	var table [256]T
	for code, state := range c.state {
		table[code] = of(state)
	}
	codes, i := b.narrowCodes(c.cells), 0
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

// StateAt is the state of one row.
func (c *Column) StateAt(row int) int16 { return c.state[c.cells.code(row)] }

// NumberAt is one row's number in a Numeric column, or NaN.
func (c *Column) NumberAt(row int) float64 { return c.numbers[c.cells.code(row)] }

// WeightAt is how often one row occurs.
func (d *Data) WeightAt(row int) float64 {
	switch {
	case d.reweighed != nil:
		return d.reweighed[row]
	case d.counts != nil:
		return d.weight[d.counts.cells.code(row)]
	}
	return 1
}

// Weigher is WeightAt, or nil where every row occurs once.
func (d *Data) Weigher() func(row int) float64 {
	if d.reweighed == nil && d.counts == nil {
		return nil
	}
	return d.WeightAt
}

// Reweighed is the data with a weight for each row, as a part of it for training is.
func (d *Data) Reweighed(weights []float64) *Data {
	part := *d
	part.reweighed, part.Columns = weights, slices.Clone(d.Columns)
	return &part
}

// Only is the column with just some of its states. Cells of the others are Unseen.
func (c *Column) Only(keep []bool) *Column {
	fewer, renumbered := *c, make([]int16, len(keep))
	fewer.States, fewer.state, fewer.renumbered = nil, slices.Clone(c.state), renumbered
	for state, kept := range keep {
		if renumbered[state] = Unseen; kept {
			renumbered[state], fewer.States = int16(len(fewer.States)), append(fewer.States, c.States[state])
		}
	}
	for code, state := range c.state {
		if state >= 0 {
			fewer.state[code] = renumbered[state]
		}
	}
	return &fewer
}
