package store

import (
	"bayespad/bayes/dataset/internal/cell"
)

// plainColumn reads one column of a batch of lines.
type plainColumn struct {
	*Column
	end                        byte // of its cell
	allowsComma, doubtsNumbers bool

	known       knownCells
	knowsShapes bool // the codes in known are those of a column that holds numbers
	narrow      [maxBatch]uint8
	batch       *wideBatch // takes the place of narrow for a column that holds numbers or has wide codes
}

type wideBatch struct {
	codes  [maxBatch]uint32
	values [maxBatch]float64
	texts  [maxBatch]span // of the numbers that must keep theirs
}

type span struct{ from, to uint32 }

// prepare follows a column that has changed how it holds its cells.
func (c *plainColumn) prepare() {
	if c.known.cells == nil || c.knowsShapes != c.HoldsNumbers() {
		c.known, c.knowsShapes = newKnownCells(c.end), c.HoldsNumbers()
	}
	if c.batch == nil && (c.Wide != nil || c.HoldsNumbers()) {
		c.batch = &wideBatch{}
	}
}

// codeQuickly goes down the column from a row until it meets a cell that needs more thought, and returns that row.
func (c *plainColumn) codeQuickly(text []byte, next *[maxBatch]uint32, row, rows int) int {
	switch {
	case c.HoldsNumbers() && c.doubtsNumbers:
		return row
	case c.HoldsNumbers():
		return c.scanNumbers(text, next, row, rows)
	case c.batch != nil:
		return codeKnown(&c.known, &c.batch.codes, text, next, row, rows)
	case c.known.isLong:
		return codeKnown(&c.known, &c.narrow, text, next, row, rows)
	}
	return codeShort(&c.known, &c.narrow, text, next, row, rows)
}

func (c *plainColumn) scanNumbers(text []byte, next *[maxBatch]uint32, row, rows int) int {
	batch, codeOfForm := c.batch, &c.numbers.codeOfForm
	for ; row < rows; row++ {
		from := next[uint8(row)]
		from += uint32(oneIf(text[from] == ' '))
		value, form, length := cell.Scan((*[cell.Window]byte)(text[from:]), c.allowsComma)
		to := from + uint32(length)
		end := to + uint32(oneIf(text[to] == '\r')&oneIf(c.end == '\n'))
		code := codeOfForm[form]
		if code == 0 || text[end] != c.end {
			break
		}
		batch.codes[uint8(row)] = code - 1
		batch.values[uint8(row)] = value
		batch.texts[uint8(row)] = span{from: from, to: to * uint32(oneIf(form.NeedsText()))}
		next[uint8(row)] = end + 1
	}
	return row
}

// keep adds the first rows of the batch to the column.
func (c *plainColumn) keep(text []byte, rows int) {
	if c.batch == nil {
		c.Narrow = append(withRoom(c.Narrow, rows), c.narrow[:rows]...)
		return
	}
	first := c.Rows()
	if c.Wide != nil {
		c.Wide = append(withRoom(c.Wide, rows), c.batch.codes[:rows]...)
	} else {
		for row, code := range c.batch.codes[:rows] {
			c.narrow[uint8(row)] = uint8(code)
		}
		c.Narrow = append(withRoom(c.Narrow, rows), c.narrow[:rows]...)
	}
	if !c.HoldsNumbers() {
		return
	}
	c.numbers.add(c.batch.values[:rows])
	for row, s := range c.batch.texts[:rows] {
		if s.to > 0 {
			c.numbers.keepText(first+row, text[s.from:s.to])
		}
	}
}
