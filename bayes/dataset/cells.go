package dataset

import (
	"math"
	"slices"
)

// cells is one column of text, held as its distinct values and a code a row.
type cells struct {
	unnamed bool
	values  []string  // in order of first appearance
	tallied []int     // what tally gives, once it is known
	spelled []spelled // and what spellings gives

	// A byte a row serves until the 257th value; wide then takes over.
	narrow []uint8
	wide   []uint32

	index map[string]uint32
}

func newCells(unnamed bool) *cells {
	return &cells{unnamed: unnamed, index: map[string]uint32{}}
}

// codeOf also reports whether the value is new to the column.
func (c *cells) codeOf(text []byte) (code uint32, isNew bool) {
	if code, known := c.index[string(text)]; known {
		return code, false
	}
	return c.define(string(text)), true
}

// add appends a row, and reports whether its value is new to the column.
func (c *cells) add(text []byte) (isNew bool) {
	code, isNew := c.codeOf(text)
	c.addCode(code)
	return isNew
}

func (c *cells) addCode(code uint32) {
	if c.wide != nil {
		c.wide = append(c.wide, code)
	} else {
		c.narrow = append(c.narrow, uint8(code))
	}
}

// selectRows is the column with only some of its rows, and only the values that those have.
func (c *cells) selectRows(keep []bool) *cells {
	kept := newCells(c.unnamed)
	recoded := slices.Repeat([]int{-1}, len(c.values))
	for row, isKept := range keep {
		code := c.code(row)
		if isKept && recoded[code] < 0 {
			recoded[code] = int(kept.define(c.values[code]))
		}
		if isKept {
			kept.addCode(uint32(recoded[code]))
		}
	}
	kept.index = nil
	return kept
}

// addCodes appends rows.
func (c *cells) addCodes(codes []uint8) {
	if c.wide == nil {
		c.narrow = append(c.narrow, codes...)
		return
	}
	for _, code := range codes {
		c.wide = append(c.wide, uint32(code))
	}
}

func (c *cells) setCode(row int, code uint32) {
	if c.wide != nil {
		c.wide[row] = code
	} else {
		c.narrow[row] = uint8(code)
	}
}

// tally counts the rows with each value. The column must have all its rows.
func (c *cells) tally() []int {
	switch {
	case c.tallied != nil:
	case c.wide == nil:
		c.tallied = Bundle{{cells: c}}.Tally(Rows{Count: len(c.narrow)})
	default:
		c.tallied = make([]int, len(c.values))
		for _, code := range c.wide {
			c.tallied[code]++
		}
	}
	return c.tallied
}

func (c *cells) define(value string) uint32 {
	code := uint32(len(c.values))
	c.index[value] = code
	c.values = append(c.values, value)
	if code == math.MaxUint8+1 {
		c.wide = make([]uint32, len(c.narrow), cap(c.narrow))
		for row, narrow := range c.narrow {
			c.wide[row] = uint32(narrow)
		}
		c.narrow = nil
	}
	return code
}

func (c *cells) code(row int) int {
	if c.wide != nil {
		return int(c.wide[row])
	}
	return int(c.narrow[row])
}

// translate fills dst with meaning[code] for the rows that start at from.
func translate[T any](c *cells, meaning []T, from int, dst []T) {
	if c.wide != nil {
		for i, code := range c.wide[from : from+len(dst)] {
			dst[i] = meaning[code]
		}
		return
	}
	codes, i := c.narrow[from:from+len(dst)], 0
	for ; i+8 <= len(dst); i += 8 {
		in, out := (*[8]uint8)(codes[i:]), (*[8]T)(dst[i:])
		out[0], out[1], out[2], out[3] = meaning[in[0]], meaning[in[1]], meaning[in[2]], meaning[in[3]]
		out[4], out[5], out[6], out[7] = meaning[in[4]], meaning[in[5]], meaning[in[6]], meaning[in[7]]
	}
	for ; i < len(dst); i++ {
		dst[i] = meaning[codes[i]]
	}
}
