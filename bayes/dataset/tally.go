package dataset

import (
	"encoding/binary"
	"slices"
)

// The loops over codes are unrolled, because in wasm each turn of a loop costs as much as its work.

// combine writes low + high × stride for each byte, which must not overflow.
func combine(codes, low, high []uint8, stride int) {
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

// tally counts codes that are below size.
type tally struct {
	size   int
	counts [byteCodes]int
	pairs  *tally // of two codes in a byte, which halves the counting
	paired []uint8
}

func (t *tally) add(codes []uint8) {
	const fewest = 256
	if half := len(codes) / 2; t.size*t.size <= byteCodes && half >= fewest {
		if t.pairs == nil {
			t.pairs = &tally{size: t.size * t.size}
		}
		t.paired = slices.Grow(t.paired[:0], half)[:half]
		combine(t.paired, codes, codes[half:], t.size)
		t.pairs.add(t.paired)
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

func (t *tally) total() []int {
	counts := slices.Clone(t.counts[:t.size])
	if t.pairs != nil {
		for pair, n := range t.pairs.total() {
			counts[pair%t.size] += n
			counts[pair/t.size] += n
		}
	}
	return counts
}
