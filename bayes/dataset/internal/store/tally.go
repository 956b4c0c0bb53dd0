package store

import (
	"encoding/binary"
	"slices"
)

// The loops over codes are unrolled, because in wasm each turn of a loop costs as much as its work.

// Combine writes low + high × stride for each byte, which must not overflow.
func Combine(codes, low, high []uint8, stride int) {
	i := 0
	for ; i+32 <= len(codes); i += 32 {
		to := (*[32]uint8)(codes[i : i+32])
		l := (*[32]uint8)(low[i : i+32])
		h := (*[32]uint8)(high[i : i+32])
		binary.LittleEndian.PutUint64(to[:], binary.LittleEndian.Uint64(l[:])+binary.LittleEndian.Uint64(h[:])*uint64(stride))
		binary.LittleEndian.PutUint64(to[8:], binary.LittleEndian.Uint64(l[8:])+binary.LittleEndian.Uint64(h[8:])*uint64(stride))
		binary.LittleEndian.PutUint64(to[16:], binary.LittleEndian.Uint64(l[16:])+binary.LittleEndian.Uint64(h[16:])*uint64(stride))
		binary.LittleEndian.PutUint64(to[24:], binary.LittleEndian.Uint64(l[24:])+binary.LittleEndian.Uint64(h[24:])*uint64(stride))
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
	counts, i := &t.counts, 0
	for ; i+8 <= len(codes); i += 8 {
		c := (*[8]uint8)(codes[i:])
		counts[c[0]]++
		counts[c[1]]++
		counts[c[2]]++
		counts[c[3]]++
		counts[c[4]]++
		counts[c[5]]++
		counts[c[6]]++
		counts[c[7]]++
	}
	for _, code := range codes[i:] {
		counts[code]++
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
