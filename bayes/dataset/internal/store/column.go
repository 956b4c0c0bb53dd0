package store

import (
	"math"
	"slices"
)

// Column is one column of text. The zero value has no rows.
type Column struct {
	Codes
	// Texts has the text of each code, in order of first appearance. A code that IsShape has that of its first row.
	Texts []string

	index   map[string]uint32
	numbers *numbers // nil unless the column holds numbers
	checks  int      // how often it has been looked at for that
}

// HoldsNumbers reports whether some codes stand for many different numbers.
func (c *Column) HoldsNumbers() bool { return c.numbers != nil }

// IsShape holds for a code that stands for all the numbers that are written in one way.
func (c *Column) IsShape(code int) bool { return c.numbers != nil && c.numbers.shapes[code].isNumber }

// Text is one row's cell as it was written.
func (c *Column) Text(row int) string {
	code := c.At(row)
	if c.IsShape(code) {
		return c.numbers.text(row, c.numbers.shapes[code].form)
	}
	return c.Texts[code]
}

// Add appends a row, and reports whether its text is new to the column.
func (c *Column) Add(text []byte) (isNew bool) {
	before := c.Size
	c.set(c.addRow(0), text)
	isNew = c.Size > before
	if isNew {
		c.considerNumbers()
	}
	return isNew
}

// addRow appends a row whose number, if it has one, is still to be set.
func (c *Column) addRow(code uint32) (row int) {
	c.addCode(code)
	if c.numbers != nil {
		c.numbers.addRow(0)
	}
	return c.Rows() - 1
}

// set gives a new row its text, and returns the code for that.
func (c *Column) set(row int, text []byte) uint32 {
	code, isNumber := uint32(0), false
	if c.numbers != nil {
		code, isNumber = c.setNumber(row, text)
	}
	if !isNumber {
		code = c.codeOf(text)
	}
	c.setCode(row, code)
	return code
}

func (c *Column) codeOf(text []byte) uint32 {
	if c.numbers == nil && c.Size < FewTexts { // too few to be worth an index
		if code := slices.Index(c.Texts, string(text)); code >= 0 {
			return uint32(code)
		}
		return c.define(string(text), shape{})
	}
	if c.index == nil {
		c.index = map[string]uint32{}
		for code, known := range c.Texts {
			if !c.IsShape(code) {
				c.index[known] = uint32(code)
			}
		}
	}
	if code, known := c.index[string(text)]; known {
		return code
	}
	code := c.define(string(text), shape{})
	c.index[c.Texts[code]] = code
	return code
}

func (c *Column) define(text string, s shape) uint32 {
	c.Texts = append(withRoom(c.Texts, 1, FewTexts), text)
	if c.numbers != nil {
		c.numbers.shapes = append(c.numbers.shapes, s)
	}
	return c.newCode()
}

// Close frees what only adding rows needs.
func (c *Column) Close() { c.index = nil }

// Select is the column with only some of its rows, and only the texts that those have.
func (c *Column) Select(keep []bool) *Column {
	kept := &Column{}
	if c.numbers != nil {
		kept.numbers = &numbers{}
	}
	recoded := slices.Repeat([]int{-1}, c.Size)
	for row, isKept := range keep {
		if !isKept {
			continue
		}
		code := c.At(row)
		if recoded[code] < 0 {
			recoded[code] = int(kept.define(c.Text(row), c.shapeOfCode(code)))
		}
		place := kept.addRow(uint32(recoded[code]))
		if c.IsShape(code) {
			kept.numbers.set(place, c.numbers.values.at(row), c.numbers.keptText(row, c.numbers.shapes[code].form))
		}
	}
	return kept
}

// SpelledOut is the column with a code for each different text.
func (c *Column) SpelledOut() *Column {
	type number struct {
		code int
		bits uint64
	}
	spelled := &Column{}
	// Writing a number is slow, so each is written once.
	written := map[number]uint32{}
	for row := range c.Rows() {
		code := c.At(row)
		if c.IsShape(code) && c.numbers.shapes[code].form.NeedsText() {
			spelled.addCode(spelled.codeOf(c.numbers.keptText(row, c.numbers.shapes[code].form)))
			continue
		}
		key := number{code: code, bits: math.Float64bits(c.numbers.values.at(row))}
		own, known := written[key]
		if !known {
			own = spelled.codeOf([]byte(c.Text(row)))
			written[key] = own
		}
		spelled.addCode(own)
	}
	spelled.Close()
	return spelled
}
