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

// Blocks cuts the rows into parts that a BlockBuffer has room for.
func (r Rows) Blocks() iter.Seq[Rows] {
	return func(yield func(Rows) bool) {
		for start, n := range Blocks(0, r.Count) {
			block := Rows{From: r.From + start, Count: n}
			if r.Index != nil {
				block.Index = r.Index[start:][:n]
			}
			if !yield(block) {
				return
			}
		}
	}
}

func gather[T any](c *cells, meaning []T, rows Rows, dst []T) []T {
	dst = dst[:rows.Count]
	switch {
	case rows.Index == nil:
		translate(c, meaning, rows.From, dst)
	case c.wide != nil:
		for i, row := range rows.Index {
			dst[i] = meaning[c.wide[row]]
		}
	default:
		for i, row := range rows.Index {
			dst[i] = meaning[c.narrow[row]]
		}
	}
	return dst
}

// Read returns the states of some rows, in dst.
func (c *Column) Read(rows Rows, dst []int16) []int16 { return gather(c.cells, c.state, rows, dst) }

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
