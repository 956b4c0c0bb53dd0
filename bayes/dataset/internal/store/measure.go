package store

import (
	"math"
	"math/bits"
	"slices"

	"bayespad/bayes/dataset/internal/cell"
)

// Measure is the number that each row of a column stands for, or NaN.
type Measure struct {
	// HasGaps marks a column in which some row has no number.
	HasGaps bool

	codes   *Codes
	ofCode  []float64
	ofRow   pages // overrules ofCode where the column holds numbers
	ranking *Ranking
}

// Measure takes what each of the column's Texts stands for. Each shape must stand for a number.
func (c *Column) Measure(ofCode []float64, commaIsDecimal bool) *Measure {
	m := &Measure{HasGaps: slices.ContainsFunc(ofCode, math.IsNaN), codes: &c.Codes, ofCode: ofCode}
	if c.numbers == nil {
		return m
	}
	m.ofRow = c.numbers.values
	isAsHeld := true
	for code, s := range c.numbers.shapes {
		isDoubtful := s.mark == cell.LikelyPoint || s.mark == cell.EitherMark
		if (isDoubtful && commaIsDecimal) || (!s.isNumber && !math.IsNaN(ofCode[code])) {
			isAsHeld = false
		}
	}
	if !isAsHeld {
		m.ofRow = c.reread(ofCode, commaIsDecimal)
	}
	return m
}

func (c *Column) reread(ofCode []float64, commaIsDecimal bool) (read pages) {
	for page, held := range c.numbers.values {
		values := slices.Clone(held)
		for i := range values {
			code := c.At(page*pageRows + i)
			if s := &c.numbers.shapes[code]; !s.isNumber {
				values[i] = ofCode[code]
			} else if commaIsDecimal {
				values[i] = cell.Number{Value: values[i], Mark: s.mark}.WithDecimalComma()
			}
		}
		read = append(read, values)
	}
	return read
}

// At is the number of one row.
func (m *Measure) At(row int) float64 {
	if m.ofRow != nil {
		return m.ofRow.at(row)
	}
	return m.ofCode[m.codes.At(row)]
}

// Fill gives dst the numbers of the rows that start at from.
func (m *Measure) Fill(dst []float64, from int) {
	if m.ofRow == nil {
		Translate(m.codes, m.ofCode, from, dst)
		return
	}
	for done := 0; done < len(dst); {
		row := from + done
		done += copy(dst[done:], m.ofRow[row/pageRows][row%pageRows:])
	}
}

// Gather gives dst the numbers of the listed rows.
func (m *Measure) Gather(dst []float64, index []int32) {
	for i, row := range index {
		dst[i] = m.At(int(row))
	}
}

// WholeRange sums up a column that holds numbers, if they are all whole.
func (m *Measure) WholeRange() (least, most float64, areWhole bool) {
	least, most = math.Inf(1), math.Inf(-1)
	for _, page := range m.ofRow {
		for _, x := range page {
			if math.Abs(x-math.Trunc(x)) > 0 { // false of NaN
				return 0, 0, false
			}
			if x < least {
				least = x
			}
			if x > most {
				most = x
			}
		}
	}
	return least, most, true
}

// Distinct counts the different numbers of a column that holds numbers, but stops at enough.
func (m *Measure) Distinct(enough int) (count int) {
	// A map would take longer than all the rest of reading the column. No number has the bits of an empty slot.
	size := bits.Len(uint(2 * min(enough, m.codes.Rows())))
	slots := make([]uint64, 1<<size)
	for _, page := range m.ofRow {
		for _, x := range page {
			key := ^math.Float64bits(x)
			slot := (key ^ key>>32) * fibonacciHash >> (64 - size)
			for slots[slot] != key && slots[slot] != 0 {
				slot = (slot + 1) & (1<<size - 1)
			}
			if slots[slot] == 0 && !math.IsNaN(x) {
				slots[slot] = key
				count++
			}
			if count == enough {
				return count
			}
		}
	}
	return count
}

// fibonacciHash is 2⁶⁴ over the golden ratio. The top bits of a product with it depend on all the bits of the other factor.
const fibonacciHash = 0x9E3779B97F4A7C15
