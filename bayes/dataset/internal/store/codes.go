// Package store holds the cells of a table in little room, and gives them back exactly as they were written.
//
// A Column is its distinct texts and a code for each row. One of many different numbers holds each row's
// number instead. PlainRows fills columns straight from a file's bytes, and a Measure finds their quantiles.
package store

import "slices"

// ByteCodes is how many codes fit in a byte.
const ByteCodes = 256

// Codes has a whole number below Size for each row.
type Codes struct {
	Size int
	// A byte a row serves up to ByteCodes. Wide then takes over.
	Narrow []uint8
	Wide   []uint32

	tallied []int
}

// Rows is how many there are.
func (c *Codes) Rows() int { return len(c.Narrow) + len(c.Wide) }

// At is the code of one row.
func (c *Codes) At(row int) int {
	if c.Wide != nil {
		return int(c.Wide[row])
	}
	return int(c.Narrow[row])
}

func (c *Codes) newCode() uint32 {
	if c.Size == ByteCodes {
		c.Wide = make([]uint32, len(c.Narrow), cap(c.Narrow))
		for row, narrow := range c.Narrow {
			c.Wide[row] = uint32(narrow)
		}
		c.Narrow = nil
	}
	c.Size++
	return uint32(c.Size - 1)
}

func (c *Codes) addCode(code uint32) {
	if c.Wide != nil {
		c.Wide = append(c.Wide, code)
	} else {
		c.Narrow = append(c.Narrow, uint8(code))
	}
}

func (c *Codes) setCode(row int, code uint32) {
	if c.Wide != nil {
		c.Wide[row] = code
	} else {
		c.Narrow[row] = uint8(code)
	}
}

// withRoom makes a full slice longer. The small steps of append would copy a long column five times over.
// It grows towards the expected length, if that is ahead, but in steps, since the expectation may be far out.
func withRoom[T any](items []T, more, expected int) []T {
	const longestStep = 16
	needed := len(items) + more
	if needed <= cap(items) {
		return items
	}
	room := max(needed, 2*len(items))
	if expected >= needed {
		room = max(expected, needed+needed/8)
	}
	for room/longestStep > needed {
		room /= longestStep
	}
	return append(make([]T, 0, room), items...)
}

// Tally counts the rows with each code. No row may be added afterwards.
func (c *Codes) Tally() []int {
	const rowsAtOnce = 4096
	switch {
	case c.tallied != nil:
	case c.Size == 1:
		c.tallied = []int{c.Rows()}
	case c.Wide == nil:
		t := Tally{Size: c.Size}
		for codes := range slices.Chunk(c.Narrow, rowsAtOnce) {
			t.Add(codes)
		}
		c.tallied = t.Total()
	default:
		c.tallied = make([]int, c.Size)
		for _, code := range c.Wide {
			c.tallied[code]++
		}
	}
	return c.tallied
}

// TallyOf counts the listed rows with each code.
func (c *Codes) TallyOf(index []int32) []int {
	counts := make([]int, c.Size)
	for _, row := range index {
		counts[c.At(int(row))]++
	}
	return counts
}

// Translate fills dst with meaning[code] for the rows that start at from.
func Translate[T any](c *Codes, meaning []T, from int, dst []T) {
	if c.Wide != nil {
		for i, code := range c.Wide[from : from+len(dst)] {
			dst[i] = meaning[code]
		}
		return
	}
	for i, code := range c.Narrow[from : from+len(dst)] {
		dst[i] = meaning[code]
	}
}
