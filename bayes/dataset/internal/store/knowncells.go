package store

import (
	"encoding/binary"

	"bayespad/bayes/dataset/internal/cell"
)

// knownCells finds the code of a cell that a column has had, by how it was written, with the byte that ends it.
// A cell of up to 15 bytes is read as two words, and has a slot.
type knownCells struct {
	ends   uint64      // the byte that ends a cell, eight times
	slots  []uint16    // places in cells
	shift  uint        // leaves as many bits of a hash as number the slots
	cells  []knownCell // the first matches none
	isLong bool        // one of them needs the second word
	// small takes the place of the slots for a column of many small whole numbers. It has one more than the code of each.
	small      *[cell.SmallLimit]uint16
	smallCells int // how many of the cells could be in small
	// others are too long for a slot, or found theirs taken.
	others map[string]uint32
}

type knownCell struct {
	first, second uint64
	length, code  uint32
}

const eachByte = 0x0101010101010101

// These bound what is remembered of a column whose cells seldom repeat.
const maxKnownCells, maxKnownBytes = 2048, 64

func newKnownCells(end byte) knownCells {
	const slotBits = 10
	ends := eachByte * uint64(end)
	return knownCells{ends: ends, slots: make([]uint16, 1<<slotBits), shift: 64 - slotBits, cells: []knownCell{{first: ends}}}
}

func (k *knownCells) findOther(written []byte) (code uint32, isKnown bool) {
	if len(written) <= maxKnownBytes {
		code, isKnown = k.others[string(written)]
	}
	return code, isKnown
}

func (k *knownCells) remember(written []byte, code uint32) {
	if len(written) > maxKnownBytes || len(k.cells)+len(k.others) > maxKnownCells {
		return
	}
	number := smallNumber(written)
	if k.small != nil && number >= 0 && code < ByteCodes {
		k.small[number] = uint16(code + 1)
		return
	}
	var words [16]byte
	if k.slots != nil && copy(words[:], written) == len(written) {
		first, second := binary.LittleEndian.Uint64(words[:8]), binary.LittleEndian.Uint64(words[8:])
		before := len(k.cells)
		hasSlot := k.place(knownCell{first: first, second: second, length: uint32(len(written)), code: code})
		if len(k.cells) > before && number >= 0 {
			k.smallCells++
		}
		if hasSlot {
			return
		}
	}
	if k.others == nil {
		k.others = map[string]uint32{}
	}
	k.others[string(written)] = code
}

// smallNumber is what cell.CodeSmall reads a cell as, or -1.
func smallNumber(written []byte) (number int) {
	digits := written[:len(written)-1]
	if len(digits) == 0 || len(digits) > 3 || (digits[0] == '0' && len(digits) > 1) {
		return -1
	}
	for _, digit := range digits {
		if digit-'0' > 9 {
			return -1
		}
		number = 10*number + int(digit-'0')
	}
	return number
}

// place reports whether the cell has a slot now.
func (k *knownCells) place(known knownCell) bool {
	const slotsPerCell = 32 // so that few cells find theirs taken
	slot := &k.slots[hashOf(known.first, known.second)>>k.shift]
	switch {
	case *slot == 0:
		*slot = uint16(len(k.cells))
		k.cells = append(k.cells, known)
		k.isLong = k.isLong || known.length > 8
		return true
	case k.cells[*slot] == known:
		return true
	case len(k.slots) >= slotsPerCell*len(k.cells):
		return false
	}
	// With one more bit of the hash, cells that had slots of their own still do.
	k.slots, k.shift = make([]uint16, 2*len(k.slots)), k.shift-1
	for i, other := range k.cells[1:] {
		k.slots[hashOf(other.first, other.second)>>k.shift] = uint16(i + 1)
	}
	return k.place(known)
}

func hashOf(first, second uint64) uint64 { return (first + second*31) * fibonacciHash }

// codeKnown goes down a column until it meets a cell that has no slot. Its loop makes no call, which in Go's wasm would cost as much
// as the whole step, and has no branch that depends on the length of a cell.
func codeKnown[T uint8 | uint32](k *knownCells, codes *[maxBatch]T, text []byte, next *[maxBatch]uint32, row, rows int) int {
	ends, slots, shift, cells := k.ends, k.slots, k.shift&63, k.cells
	for ; row < rows; row++ {
		at := int(next[uint8(row)])
		words := (*[16]byte)(text[at : at+16])
		first := binary.LittleEndian.Uint64(words[:8])
		second := binary.LittleEndian.Uint64(words[8:])
		inFirst := matches(first, ends)
		inSecond := matches(second, ends)
		long := uint64(int64((inFirst-1)&^inFirst) >> 63) // all ones if the first word has no end
		first &= inFirst ^ (inFirst - 1)
		second = second & (inSecond ^ (inSecond - 1)) & long
		known := &cells[slots[hashOf(first, second)>>shift]]
		if (known.first^first)|(known.second^second) != 0 {
			break
		}
		codes[uint8(row)] = T(known.code)
		next[uint8(row)] = uint32(at) + known.length
	}
	return row
}

// codeShort is codeKnown where each known cell fits in the first word. It takes four rows in a turn, and leaves the last few to
// codeKnown. That saves a quarter of the time from a file of labels to its tables.
func codeShort(k *knownCells, codes *[maxBatch]uint8, text []byte, next *[maxBatch]uint32, row, rows int) int {
	ends, slots, shift, cells := k.ends, k.slots, k.shift&63, k.cells
	find := func(at uint32) (known *knownCell, difference uint64) {
		word := binary.LittleEndian.Uint64(text[int(at) : int(at)+8])
		end := matches(word, ends)
		word &= end ^ (end - 1)
		known = &cells[slots[word*fibonacciHash>>shift]]
		return known, known.first ^ word
	}
	for ; row+4 <= rows; row += 4 {
		at, out := (*[4]uint32)(next[row:row+4]), (*[4]uint8)(codes[row:row+4])
		a, inA := find(at[0])
		b, inB := find(at[1])
		c, inC := find(at[2])
		d, inD := find(at[3])
		if inA|inB|inC|inD != 0 {
			break
		}
		out[0], out[1], out[2], out[3] = uint8(a.code), uint8(b.code), uint8(c.code), uint8(d.code)
		at[0], at[1], at[2], at[3] = at[0]+a.length, at[1]+b.length, at[2]+c.length, at[3]+d.length
	}
	return codeKnown(k, codes, text, next, row, rows)
}

// matches sets the top bit of the first byte in which two words agree, and none below it.
func matches(word, pattern uint64) uint64 {
	same := word ^ pattern
	return (same - eachByte) &^ same & (eachByte << 7)
}
