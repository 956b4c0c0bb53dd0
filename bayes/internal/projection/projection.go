// Package projection has the inner loops of inference, which multiply and sum tables over different variables.
package projection

import (
	"encoding/binary"
	"math"
	"slices"
)

// Projection maps each cell of a table to its cell in a table over fewer
// variables. The offsets are split in two lists, so that neither is long: cell
// number i·len(inner) + j maps to outer[i] + inner[j].
type Projection struct {
	Outer, Inner []int32
}

// blockCells keeps the inner offsets in the processor's nearest cache.
const blockCells = 2048

// New maps a table over the variables from to one over those of to. In both, the first changes slowest.
// A variable that only to has stays in its first state. For another state, start that table further on.
func New(sizes, from, to []int) *Projection {
	outer, inner := splitOffsets(sizes, from, to)
	return &Projection{Outer: outer, Inner: inner}
}

// oneBlock is the outer offsets of every small table.
var oneBlock = []int32{0}

// splitOffsets is apart from New, so that New is inlined and a passing Projection needs no allocation.
func splitOffsets(sizes, from, to []int) (outer, inner []int32) {
	split, cells := len(from), 1
	for split > 0 && (cells == 1 || cells*sizes[from[split-1]] <= blockCells) {
		split--
		cells *= sizes[from[split]]
	}
	if split == 0 {
		return oneBlock, offsets(sizes, from, to)
	}
	return offsets(sizes, from[:split], to), offsets(sizes, from[split:], to)
}

// offsets has the place in the table over to of each combination of some variables.
func offsets(sizes, variables, to []int) []int32 {
	cells := 1
	for _, variable := range variables {
		cells *= sizes[variable]
	}
	all, faster := make([]int32, cells), 1
	for _, variable := range slices.Backward(variables) {
		step := int32(stride(sizes, to, variable))
		for i := faster; i < faster*sizes[variable]; i++ {
			all[i] = all[i-faster] + step
		}
		faster *= sizes[variable]
	}
	return all
}

// stride is how far apart a variable's states are in a table, or 0 if the table lacks it.
func stride(sizes, variables []int, variable int) int {
	cells := 1
	for i := len(variables) - 1; i >= 0; i-- {
		if variables[i] == variable {
			return cells
		}
		cells *= sizes[variables[i]]
	}
	return 0
}

// Pool makes each distinct projection once. Most cliques are shaped like many others. The zero Pool is ready for use.
type Pool struct {
	// Bytes is about the memory that its projections take.
	Bytes int
	made  map[string]*Projection
	key   []byte
}

// Get is New, but for a result that is shared.
func (pool *Pool) Get(sizes, from, to []int) *Projection {
	pool.key = pool.key[:0]
	for _, variable := range from {
		pool.key = binary.LittleEndian.AppendUint32(pool.key, uint32(sizes[variable]))
		pool.key = binary.LittleEndian.AppendUint32(pool.key, uint32(stride(sizes, to, variable)))
	}
	p := pool.made[string(pool.key)]
	if p != nil {
		return p
	}
	if pool.made == nil {
		pool.made = map[string]*Projection{}
	}
	const overhead = 100 // bytes, for the struct and its entry in the map
	p = New(sizes, from, to)
	pool.made[string(pool.key)] = p
	pool.Bytes += overhead + len(pool.key) + 4*(len(p.Outer)+len(p.Inner))
	return p
}

// Spread fills large with the cells of small.
func (p *Projection) Spread(large, small []float64) {
	for block, base := range p.Outer {
		cells, part := large[block*len(p.Inner):][:len(p.Inner)], small[base:]
		for i, offset := range p.Inner {
			cells[i] = part[offset]
		}
	}
}

// Multiply multiplies each cell of the large table by the cell of the small one that it projects to.
func (p *Projection) Multiply(large, small []float64) {
	for block, base := range p.Outer {
		cells, part := large[block*len(p.Inner):][:len(p.Inner)], small[base:]
		for i, offset := range p.Inner {
			cells[i] *= part[offset]
		}
	}
}

// Sum fills small with the sums of large.
func (p *Projection) Sum(large, small []float64) {
	// Most sums have a few cells, and clear calls out of the wasm module, which takes longer than this loop.
	for i := len(small) - 1; i >= 0; i-- {
		small[i] = 0
	}
	p.Add(large, small)
}

// Add adds each cell of the large table to the cell of the small one that it projects to.
func (p *Projection) Add(large, small []float64) {
	for block, base := range p.Outer {
		cells, part := large[block*len(p.Inner):][:len(p.Inner)], small[base:]
		for i, offset := range p.Inner {
			part[offset] += cells[i]
		}
	}
}

// AddLogs is multiply for tables of logarithms.
func (p *Projection) AddLogs(large, small []float64) {
	for block, base := range p.Outer {
		cells, part := large[block*len(p.Inner):][:len(p.Inner)], small[base:]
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
