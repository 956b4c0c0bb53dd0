package dataset

import "math"

// cells is one column of text, held as its distinct values and a code a row.
type cells struct {
	unnamed bool
	values  []string // in order of first appearance
	tally   []int    // rows with each value

	// A byte a row serves until the 257th value; wide then takes over.
	narrow []uint8
	wide   []uint32

	recent [64]packedValue // spares the map, which is slow in wasm
	index  map[string]uint32
}

// packedValue is a value of up to seven bytes, with its length, in one word.
type packedValue struct {
	key  uint64
	code uint32
}

func newCells(unnamed bool) *cells {
	return &cells{unnamed: unnamed, index: map[string]uint32{}}
}

// add appends a row, and reports whether its value is new to the column.
func (c *cells) add(text []byte) (isNew bool) {
	var key uint64
	if len(text) < 8 {
		key = 1
		for _, b := range text {
			key = key<<8 | uint64(b)
		}
	}
	slot := &c.recent[key*0x9E3779B97F4A7C15>>58]
	if key == 0 || slot.key != key {
		code, known := c.index[string(text)]
		if !known {
			code, isNew = c.define(string(text)), true
		}
		*slot = packedValue{key, code}
	}
	c.tally[slot.code]++
	if c.wide != nil {
		c.wide = append(c.wide, slot.code)
	} else {
		c.narrow = append(c.narrow, uint8(slot.code))
	}
	return isNew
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
	for i, code := range c.narrow[from : from+len(dst)] {
		dst[i] = meaning[code]
	}
}
