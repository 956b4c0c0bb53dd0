// Package projection has the inner loops of inference, which multiply and sum tables over different variables.
package projection

import (
	"math"
)

// Projection maps each cell of a table to its cell in a table over fewer
// variables. The offsets are split in two lists, so that neither is long: cell
// number i·len(inner) + j maps to outer[i] + inner[j].
type Projection struct {
	Outer, Inner []int32
	Cells        int // of the smaller table
}

// blockCells keeps the inner offsets in the processor's nearest cache.
const blockCells = 2048

// New maps a table over the variables from to one over those of to. In both, the first changes slowest.
func New(sizes, from, to []int) Projection {
	strides := make(map[int]int, len(to))
	p := Projection{Outer: []int32{0}, Inner: []int32{0}, Cells: 1}
	for i := len(to) - 1; i >= 0; i-- {
		strides[to[i]], p.Cells = p.Cells, p.Cells*sizes[to[i]]
	}
	offsets := &p.Inner
	for i := len(from) - 1; i >= 0; i-- {
		if len(p.Inner) > 1 && len(p.Inner)*sizes[from[i]] > blockCells {
			offsets = &p.Outer
		}
		faster := *offsets
		*offsets = make([]int32, 0, len(faster)*sizes[from[i]])
		for state := range sizes[from[i]] {
			shift := int32(state * strides[from[i]])
			for _, offset := range faster {
				*offsets = append(*offsets, offset+shift)
			}
		}
	}
	return p
}

// The loops below are unrolled, because in wasm each turn of a loop costs as much as its work.

// Spread fills large with the cells of small.
func (p *Projection) Spread(large, small []float64) {
	for block, base := range p.Outer {
		cells := large[block*len(p.Inner):]
		part := small[base:]
		inner := p.Inner
		for ; len(inner) >= 4 && len(cells) >= 4; cells, inner = cells[4:], inner[4:] {
			cells[0], cells[1], cells[2], cells[3] = part[inner[0]], part[inner[1]], part[inner[2]], part[inner[3]]
		}
		for i, offset := range inner {
			cells[i] = part[offset]
		}
	}
}

// Multiply multiplies each cell of the large table by the cell of the small one that it projects to.
func (p *Projection) Multiply(large, small []float64) {
	for block, base := range p.Outer {
		cells := large[block*len(p.Inner):]
		part := small[base:]
		inner := p.Inner
		for ; len(inner) >= 4 && len(cells) >= 4; cells, inner = cells[4:], inner[4:] {
			cells[0] *= part[inner[0]]
			cells[1] *= part[inner[1]]
			cells[2] *= part[inner[2]]
			cells[3] *= part[inner[3]]
		}
		for i, offset := range inner {
			cells[i] *= part[offset]
		}
	}
}

// Sum fills small with the sums of large.
func (p *Projection) Sum(large, small []float64) {
	clear(small)
	for block, base := range p.Outer {
		cells := large[block*len(p.Inner):]
		part := small[base:]
		inner := p.Inner
		for ; len(inner) >= 4 && len(cells) >= 4; cells, inner = cells[4:], inner[4:] {
			part[inner[0]] += cells[0]
			part[inner[1]] += cells[1]
			part[inner[2]] += cells[2]
			part[inner[3]] += cells[3]
		}
		for i, offset := range inner {
			part[offset] += cells[i]
		}
	}
}

// AddLogs is multiply for tables of logarithms.
func (p *Projection) AddLogs(large, small []float64) {
	for block, base := range p.Outer {
		cells, part := large[block*len(p.Inner):], small[base:]
		for i, offset := range p.Inner {
			cells[i] += part[offset]
		}
	}
}

// MaxLogs fills small with the maxima of large.
func (p *Projection) MaxLogs(large, small []float64) {
	for i := range small {
		small[i] = math.Inf(-1)
	}
	for block, base := range p.Outer {
		cells, part := large[block*len(p.Inner):], small[base:]
		for i, offset := range p.Inner {
			if cells[i] > part[offset] {
				part[offset] = cells[i]
			}
		}
	}
}

// SumLogs is sum for tables of logarithms.
func (p *Projection) SumLogs(large, small []float64) {
	p.MaxLogs(large, small)
	sums := make([]float64, len(small))
	for block, base := range p.Outer {
		for i, log := range large[block*len(p.Inner):][:len(p.Inner)] {
			if cell := base + p.Inner[i]; !math.IsInf(log, -1) {
				sums[cell] += math.Exp(log - small[cell])
			}
		}
	}
	for cell, sum := range sums {
		small[cell] += math.Log(sum)
	}
}
