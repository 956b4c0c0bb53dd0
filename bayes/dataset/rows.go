package dataset

import (
	"iter"
	"slices"

	"bayespad/bayes/dataset/internal/store"
)

// Rows picks rows of a table: those that Index lists, or else Count of them starting at From.
type Rows struct {
	From, Count int
	Index       []int32
	gathered    map[*store.Codes][]uint8 // the codes of the listed rows
}

// maxGathered bounds the bytes that a list of rows keeps.
const maxGathered = 16 << 20

// Listed picks these rows. One may stand several times. The result keeps what it has
// fetched of each column, so a second pass over it is quicker than the first.
func Listed(index []int32) Rows {
	return Rows{Count: len(index), Index: index, gathered: map[*store.Codes][]uint8{}}
}

// At is the table's number for the i-th of the rows.
func (r Rows) At(i int) int {
	if r.Index != nil {
		return int(r.Index[i])
	}
	return r.From + i
}

// Blocks cuts the rows into parts that a BlockBuffer has room for. Each is valid until the next.
func (r Rows) Blocks() iter.Seq[*Block] { return r.BlocksIn(&Block{}) }

// BlocksIn is Blocks with the room of an earlier block.
func (r Rows) BlocksIn(block *Block) iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		block.whole = r
		for start, n := range Blocks(0, r.Count) {
			block.Rows = Rows{From: r.From + start, Count: n}
			block.packed, block.wideOf = block.packed[:0], nil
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
	whole           Rows      // of which it is a part
	packed          []*Column // the last that were
	codes           []uint8
	combined, spare []uint8
	wide            []uint32
	wideOf          *store.Codes // whose codes wide has
	numbers         []float64
}

// PackedCodes gives each row's codes in some columns as the digits of one byte, the first column's the lowest.
// They must fit, and are valid until the next call.
func (b *Block) PackedCodes(columns []*Column) []uint8 {
	if !slices.Equal(b.packed, columns) {
		b.combined = slices.Grow(b.combined[:0], b.Count)[:b.Count]
		b.packed, b.codes = append(b.packed[:0], columns...), b.narrowCodes(columns[0].codes, &b.combined)
		size := len(columns[0].state)
		for _, c := range columns[1:] {
			store.Combine(b.combined, b.codes, b.narrowCodes(c.codes, &b.spare), size)
			b.codes, size = b.combined, size*len(c.state)
		}
	}
	return b.codes
}

// Tally counts the rows with each of the PackedCodes of some columns.
func (r Rows) Tally(columns []*Column) []int {
	t := store.Tally{Size: 1}
	for _, c := range columns {
		t.Size *= len(c.state)
	}
	for block := range r.Blocks() {
		t.Add(block.PackedCodes(columns))
	}
	return t.Total()
}

// narrowCodes are those of the block's rows, which are gathered in room if they lie apart.
func (b *Block) narrowCodes(c *store.Codes, room *[]uint8) []uint8 {
	if b.Index == nil {
		return c.Narrow[b.From:][:b.Count]
	}
	whole := &b.whole
	if whole.gathered != nil && whole.gathered[c] == nil && (len(whole.gathered)+1)*whole.Count <= maxGathered {
		whole.gathered[c] = gather(nil, c.Narrow, whole.Index)
	}
	if codes := whole.gathered[c]; codes != nil {
		return codes[b.From-whole.From:][:b.Count]
	}
	*room = gather(*room, c.Narrow, b.Index)
	return *room
}

// Codes are those of the block's rows in one column. They are valid until the next call.
func (b *Block) Codes(column *Column) []uint32 {
	c := column.codes
	if b.Index == nil && c.Wide != nil {
		return c.Wide[b.From:][:b.Count]
	}
	if b.wideOf != c {
		b.wide, b.wideOf = slices.Grow(b.wide[:0], b.Count)[:b.Count], c
		for i := range b.wide {
			b.wide[i] = uint32(c.At(b.At(i)))
		}
	}
	return b.wide
}

// Numbers are those of the block's rows in a Measured column. The caller may change them, until the next call.
func (b *Block) Numbers(c *Column) []float64 {
	b.numbers = slices.Grow(b.numbers[:0], b.Count)[:b.Count]
	if b.Index == nil {
		c.measure.Fill(b.numbers, b.From)
	} else {
		c.measure.Gather(b.numbers, b.Index)
	}
	return b.numbers
}

func gather(room, narrow []uint8, index []int32) []uint8 {
	codes := slices.Grow(room[:0], len(index))[:len(index)]
	for i, row := range index {
		codes[i] = narrow[row]
	}
	return codes
}

// StateOfCode has the state that each of the column's codes stands for. It must not be changed.
func (c *Column) StateOfCode() []int32 { return c.state }

// StateAt is the state of one row.
func (c *Column) StateAt(row int) int32 { return c.state[c.codes.At(row)] }

// NumberAt is one row's number in a Measured column, or NaN.
func (c *Column) NumberAt(row int) float64 { return c.measure.At(row) }

// HasGaps reports whether NumberAt is NaN for any row.
func (c *Column) HasGaps() bool { return c.measure.HasGaps }

// WeightAt is how often one row occurs.
func (d *Data) WeightAt(row int) float64 {
	switch {
	case d.reweighed != nil:
		return d.reweighed[row]
	case d.counts != nil:
		return d.weight[d.counts.cells.At(row)]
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

// Reweighed is a part of the data, for training. It lacks a case of each held row, which leaves these weights.
func (d *Data) Reweighed(weights []float64, held []int32) *Data {
	part := *d
	part.reweighed, part.held = weights, held
	return &part
}

// Only is the column with just some of its states. Cells of the others are Unseen.
func (c *Column) Only(keep []bool) *Column {
	fewer, renumbered := *c, make([]int32, len(keep))
	fewer.States = nil
	fewer.state = slices.Clone(c.state)
	fewer.renumbered = renumbered
	for state, kept := range keep {
		renumbered[state] = Unseen
		if kept {
			renumbered[state] = int32(len(fewer.States))
			fewer.States = append(fewer.States, c.States[state])
		}
	}
	for code, state := range c.state {
		if state >= 0 {
			fewer.state[code] = renumbered[state]
		}
	}
	return &fewer
}
