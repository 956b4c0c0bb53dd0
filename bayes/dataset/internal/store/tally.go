package store

import (
	"encoding/binary"
	"slices"
)

// Combine writes low + high × stride for each byte, which must not overflow.
func Combine(codes, low, high []uint8, stride int) {
	i := 0
	for ; i+8 <= len(codes); i += 8 {
		eight := binary.LittleEndian.Uint64(low[i:i+8]) + binary.LittleEndian.Uint64(high[i:i+8])*uint64(stride)
		binary.LittleEndian.PutUint64(codes[i:i+8], eight)
	}
	for ; i < len(codes); i++ {
		codes[i] = low[i] + high[i]*uint8(stride)
	}
}

// Tally counts codes that are below Size.
type Tally struct {
	Size   int
	counts [ByteCodes]int
	pairs  *Tally // of two codes in a byte, which halves the counting
	paired []uint8
}

// Add counts more codes.
func (t *Tally) Add(codes []uint8) {
	const fewest = 256
	if half := len(codes) / 2; t.Size*t.Size <= ByteCodes && half >= fewest {
		if t.pairs == nil {
			t.pairs = &Tally{Size: t.Size * t.Size}
		}
		t.paired = slices.Grow(t.paired[:0], half)[:half]
		Combine(t.paired, codes, codes[half:], t.Size)
		t.pairs.Add(t.paired)
		codes = codes[2*half:]
	}
	for _, code := range codes {
		t.counts[code]++
	}
}

// Total has the count of each code.
func (t *Tally) Total() []int {
	counts := slices.Clone(t.counts[:t.Size])
	if t.pairs != nil {
		for pair, n := range t.pairs.Total() {
			counts[pair%t.Size] += n
			counts[pair/t.Size] += n
		}
	}
	return counts
}
