package dataset

import (
	"iter"
	"slices"
)

// Rows picks rows of a table: those that Index lists, or else Count of them starting at From.
type Rows struct {
	From, Count int
	Index       []int32
	gathered    map[*cells][]uint8 // the codes of the listed rows
}

// maxGathered bounds the bytes that a list of rows keeps.
const maxGathered = 16 << 20

// Listed picks these rows. One may stand several times. The result keeps what it has
// fetched of each column, so a second pass over it is quicker than the first.
func Listed(index []int32) Rows {
	return Rows{Count: len(index), Index: index, gathered: map[*cells][]uint8{}}
}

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
		block := &Block{whole: r}
		for start, n := range Blocks(0, r.Count) {
			block.Rows = Rows{From: r.From + start, Count: n}
			block.bundle = block.bundle[:0]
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
	whole           Rows   // of which it is a part
	bundle          Bundle // the last that was read
	codes           []uint8
	combined, spare []uint8
}

// codesOf gives the codes of the block's rows in a bundle that pays. They are valid until the next call.
func (b *Block) codesOf(u Bundle) []uint8 {
	if !slices.Equal(b.bundle, u) {
		b.combined = slices.Grow(b.combined[:0], b.Count)[:b.Count]
		b.bundle, b.codes = append(b.bundle[:0], u...), b.narrowCodes(u[0].cells, &b.combined)
		for i := 1; i < len(u); i++ {
			combine(b.combined, b.codes, b.narrowCodes(u[i].cells, &b.spare), u[:i].size())
			b.codes = b.combined
		}
	}
	return b.codes
}

// narrowCodes are those of the block's rows, which are gathered in room if they lie apart.
func (b *Block) narrowCodes(c *cells, room *[]uint8) []uint8 {
	if b.Index == nil {
		return c.narrow[b.From:][:b.Count]
	}
	whole := &b.whole
	if whole.gathered != nil && whole.gathered[c] == nil && (len(whole.gathered)+1)*whole.Count <= maxGathered {
		whole.gathered[c] = gather(nil, c.narrow, whole.Index)
	}
	if codes := whole.gathered[c]; codes != nil {
		return codes[b.From-whole.From:][:b.Count]
	}
	*room = gather(*room, c.narrow, b.Index)
	return *room
}

func gather(room, narrow []uint8, index []int32) []uint8 {
	codes := slices.Grow(room[:0], len(index))[:len(index)]
	i := 0
	for ; i+8 <= len(index); i += 8 {
		rows := (*[8]int32)(index[i : i+8])
		out := (*[8]uint8)(codes[i : i+8])
		out[0], out[1], out[2], out[3] = narrow[rows[0]], narrow[rows[1]], narrow[rows[2]], narrow[rows[3]]
		out[4], out[5], out[6], out[7] = narrow[rows[4]], narrow[rows[5]], narrow[rows[6]], narrow[rows[7]]
	}
	for ; i < len(index); i++ {
		codes[i] = narrow[index[i]]
	}
	return codes
}

// StateAt is the state of one row.
func (c *Column) StateAt(row int) int16 { return c.state[c.cells.code(row)] }

// NumberAt is one row's number in a Measured column, or NaN.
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
	part.reweighed = weights
	part.Columns = slices.Clone(d.Columns)
	return &part
}

// Only is the column with just some of its states. Cells of the others are Unseen.
func (c *Column) Only(keep []bool) *Column {
	fewer, renumbered := *c, make([]int16, len(keep))
	fewer.States = nil
	fewer.state = slices.Clone(c.state)
	fewer.renumbered = renumbered
	for state, kept := range keep {
		renumbered[state] = Unseen
		if kept {
			renumbered[state] = int16(len(fewer.States))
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
