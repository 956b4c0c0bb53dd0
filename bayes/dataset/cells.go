package dataset

import (
	"math"
	"slices"
)

// cells is one column of text, held as its distinct values and a code a row.
type cells struct {
	unnamed bool
	values  []string // in order of first appearance
	tally   []int    // rows with each value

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
	if c.tally[code]++; c.wide != nil {
		c.wide = append(c.wide, code)
	} else {
		c.narrow = append(c.narrow, uint8(code))
	}
	return isNew
}

// The loops over codes are unrolled, because in wasm each turn of a loop costs as much as its work.

// addCodes appends rows.
func (c *cells) addCodes(codes []uint32) {
	tally, i := c.tally, 0
	if c.wide != nil {
		c.wide = append(c.wide, codes...)
	} else {
		c.narrow = slices.Grow(c.narrow, len(codes))[:len(c.narrow)+len(codes)]
		narrow := c.narrow[len(c.narrow)-len(codes):]
		for ; i+4 <= len(codes); i += 4 {
			from, to := (*[4]uint32)(codes[i:]), (*[4]uint8)(narrow[i:])
			to[0], to[1], to[2], to[3] = uint8(from[0]), uint8(from[1]), uint8(from[2]), uint8(from[3])
			tally[from[0]]++
			tally[from[1]]++
			tally[from[2]]++
			tally[from[3]]++
		}
		for rest, code := range codes[i:] {
			narrow[i+rest] = uint8(code)
		}
	}
	for _, code := range codes[i:] {
		tally[code]++
	}
}

func (c *cells) define(value string) uint32 {
	code := uint32(len(c.values))
	c.index[value] = code
	c.values, c.tally = append(c.values, value), append(c.tally, 0)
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
