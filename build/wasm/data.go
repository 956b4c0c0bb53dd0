package wasm

import (
	"errors"
	"slices"
)

// A segment starts by saying that it goes in memory 0, at an address that is an i32.const.
const segmentOpening = "\x00\x41"

// inOneSegment rewrites a data section. The linker cuts it at runs of zeros into 100,000 segments, whose addresses compress far
// worse than the zeros do.
func inOneSegment(section cursor, kept Traces) ([]byte, error) {
	memory, err := memoryOf(section)
	if err != nil {
		return nil, err
	}
	if err := blankTraces(memory, kept); err != nil {
		return nil, err
	}
	const count, address = 1, 0
	return appendVector(slices.Concat([]byte{count}, []byte(segmentOpening), []byte{address, opEnd}), memory), nil
}

// memoryOf lays out the segments of a data section, as a browser does when the module starts.
func memoryOf(section cursor) ([]byte, error) {
	var memory []byte
	for range section.number() {
		opening := section.take(len(segmentOpening))
		address := section.number()
		if string(opening) != segmentOpening || section.byte() != opEnd {
			return nil, errors.New("the module's data is not laid out as Go 1.26 does it")
		}
		content := section.vector()
		missing := max(address+len(content)-len(memory), 0) // the segments are not in the order of their addresses
		memory = append(memory, make([]byte, missing)...)
		copy(memory[address:], content)
	}
	return memory, nil
}
