package store

import (
	"bayespad/bayes/dataset/internal/cell"
)

// plainColumn reads one column of a batch of lines.
type plainColumn struct {
	*Column
	end                        byte // of its cell
	allowsComma, doubtsNumbers bool

	known  knownCells
	narrow [maxBatch]uint8
	wide   *[maxBatch]uint32 // takes the place of narrow for a column that has wide codes

	// These are of a column that holds numbers. values is its spare room, so numbers are scanned straight into place.
	values []float64
	forms  *[maxBatch]cell.Form
	texts  []keptText // of the numbers that must keep theirs
}

type keptText struct{ row, from, to int }

// prepare follows a column that has changed how it holds its cells, and makes room for some rows.
func (c *plainColumn) prepare(rows, expectedRows int) {
	const manySmall = 16
	if c.wide == nil && c.Wide != nil {
		c.wide = new([maxBatch]uint32)
	}
	switch {
	case c.HoldsNumbers() && c.forms == nil: // the codes that it knew are no longer its own
		c.known, c.forms = knownCells{}, new([maxBatch]cell.Form)
	case c.HoldsNumbers():
	case c.known.slots == nil && (c.known.small == nil || c.Wide != nil):
		c.known = newKnownCells(c.end)
	case c.Wide == nil && c.known.smallCells >= manySmall && 8*c.known.smallCells > 7*len(c.known.cells):
		c.known = knownCells{small: new([cell.SmallLimit]uint16)}
	}
	if c.HoldsNumbers() {
		c.values, c.texts = c.numbers.room(rows, expectedRows), c.texts[:0]
	}
}

// codeQuickly goes down the column from a row until it meets a cell that needs more thought, and returns that row.
func (c *plainColumn) codeQuickly(text []byte, next *[maxBatch]uint32, row, rows int) int {
	switch {
	case c.HoldsNumbers() && c.doubtsNumbers:
		return row
	case c.HoldsNumbers():
		return c.scanNumbers(text, next, row, rows)
	case c.Wide != nil:
		return codeKnown(&c.known, c.wide, text, next, row, rows)
	case c.known.small != nil:
		return cell.CodeSmall(c.known.small, &c.narrow, text, next, row, rows, c.end)
	case c.known.isLong:
		return codeKnown(&c.known, &c.narrow, text, next, row, rows)
	}
	return codeShort(&c.known, &c.narrow, text, next, row, rows)
}

func (c *plainColumn) scanNumbers(text []byte, next *[maxBatch]uint32, row, rows int) int {
	for row = cell.ScanShort(c.values[:rows], c.forms, text, next, row, c.end); row < rows; row++ {
		from := int(next[uint8(row)])
		from += int(oneIf(text[from] == ' '))
		value, form, length := cell.Scan((*[cell.Window]byte)(text[from:]), c.allowsComma)
		to := from + length
		end := to + int(oneIf(text[to] == '\r')&oneIf(c.end == '\n'))
		if form == cell.NoForm || text[end] != c.end {
			break
		}
		if form.NeedsText() {
			c.texts = append(c.texts, keptText{row: row, from: from, to: to})
		}
		c.values[row], c.forms[uint8(row)] = value, form
		next[uint8(row)] = uint32(end + 1)
	}
	return row
}

// keep adds the first rows of the batch to the column. novel lists its cells that have no code yet, by row.
func (c *plainColumn) keep(text []byte, rows, expectedRows int, novel []novelCell) {
	first := c.Rows()
	if c.Wide != nil {
		c.Wide = append(withRoom(c.Wide, rows, expectedRows), c.wide[:rows]...)
	} else {
		c.Narrow = append(withRoom(c.Narrow, rows, expectedRows), c.narrow[:rows]...)
	}
	if c.HoldsNumbers() {
		c.numbers.extend(rows)
		c.keepTexts(text, first, rows)
	}
	coded := 0
	for _, n := range novel {
		if n.row >= rows {
			break
		}
		// Codes go by first appearance, so the numbers above a novel cell get theirs before it.
		c.codeForms(first, coded, n.row)
		coded = n.row + 1
		code := c.set(first+n.row, n.value)
		if n.written != nil && !c.IsShape(int(code)) {
			c.known.remember(n.written, code)
		}
	}
	c.codeForms(first, coded, rows)
	c.considerNumbers()
}

func (c *plainColumn) keepTexts(text []byte, first, rows int) {
	for _, kept := range c.texts {
		if kept.row < rows {
			c.numbers.keepText(first+kept.row, text[kept.from:kept.to])
		}
	}
}

// codeForms gives codes to the numbers that were scanned in some rows of the batch, which starts at the column's row first.
func (c *plainColumn) codeForms(first, from, to int) {
	if !c.HoldsNumbers() {
		return
	}
	codeOfForm := &c.numbers.codeOfForm
	for row := from; row < to; row++ {
		for codes, forms := c.Narrow, c.forms; codes != nil && row < to && codeOfForm[forms[uint8(row)]] > 0; row++ {
			codes[first+row] = uint8(codeOfForm[forms[uint8(row)]] - 1)
		}
		if row < to && c.forms[row] != cell.NoForm {
			c.setCode(first+row, c.codeOfScanned(first+row, c.forms[row]))
		}
	}
}
