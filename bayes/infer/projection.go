package infer

import "math"

// projection maps each cell of a table to its cell in a table over fewer
// variables. The offsets are split in two lists, so that neither is long: cell
// number i·len(inner) + j maps to outer[i] + inner[j].
type projection struct {
	outer, inner []int32
	cells        int // of the smaller table
}

// blockCells keeps the inner offsets in the processor's nearest cache.
const blockCells = 2048

// project maps a table over the variables from to one over those of to. In both, the first changes slowest.
func project(sizes, from, to []int) projection {
	strides, p := make(map[int]int, len(to)), projection{outer: []int32{0}, inner: []int32{0}, cells: 1}
	for i := len(to) - 1; i >= 0; i-- {
		strides[to[i]], p.cells = p.cells, p.cells*sizes[to[i]]
	}
	offsets := &p.inner
	for i := len(from) - 1; i >= 0; i-- {
		if len(p.inner) > 1 && len(p.inner)*sizes[from[i]] > blockCells {
			offsets = &p.outer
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

// spread fills large with the cells of small.
func (p *projection) spread(large, small []float64) {
	for block, base := range p.outer {
		cells, part, inner := large[block*len(p.inner):], small[base:], p.inner
		for ; len(inner) >= 4 && len(cells) >= 4; cells, inner = cells[4:], inner[4:] {
			cells[0], cells[1], cells[2], cells[3] = part[inner[0]], part[inner[1]], part[inner[2]], part[inner[3]]
		}
		for i, offset := range inner {
			cells[i] = part[offset]
		}
	}
}

func (p *projection) multiply(large, small []float64) {
	for block, base := range p.outer {
		cells, part, inner := large[block*len(p.inner):], small[base:], p.inner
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

// sum fills small with the sums of large.
func (p *projection) sum(large, small []float64) {
	clear(small)
	for block, base := range p.outer {
		cells, part, inner := large[block*len(p.inner):], small[base:], p.inner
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

// addLogs is multiply for tables of logarithms.
func (p *projection) addLogs(large, small []float64) {
	for block, base := range p.outer {
		cells, part := large[block*len(p.inner):], small[base:]
		for i, offset := range p.inner {
			cells[i] += part[offset]
		}
	}
}

// maxLogs fills small with the maxima of large.
func (p *projection) maxLogs(large, small []float64) {
	for i := range small {
		small[i] = math.Inf(-1)
	}
	for block, base := range p.outer {
		cells, part := large[block*len(p.inner):], small[base:]
		for i, offset := range p.inner {
			if cells[i] > part[offset] {
				part[offset] = cells[i]
			}
		}
	}
}

// sumLogs is sum for tables of logarithms.
func (p *projection) sumLogs(large, small []float64) {
	p.maxLogs(large, small)
	sums := make([]float64, len(small))
	for block, base := range p.outer {
		for i, log := range large[block*len(p.inner):][:len(p.inner)] {
			if cell := base + p.inner[i]; !math.IsInf(log, -1) {
				sums[cell] += math.Exp(log - small[cell])
			}
		}
	}
	for cell, sum := range sums {
		small[cell] += math.Log(sum)
	}
}
