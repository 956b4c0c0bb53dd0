package site

import (
	"encoding/binary"
	"slices"
)

// WasmFlags are those of go build for the page's module. Inlining makes the download
// a sixth larger, so only the packages with the hot loops get it.
var WasmFlags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l",
	"-gcflags=runtime=", "-gcflags=internal/runtime/...=", "-gcflags=math/bits=", "-gcflags=math=", "-gcflags=encoding/binary=",
	"-gcflags=bayespad/bayes/dataset=", "-gcflags=bayespad/bayes/estimate=", "-gcflags=bayespad/bayes/classify=",
	"-gcflags=bayespad/bayes/infer=", "-gcflags=bayespad/bayes/structure=",
}

// joinData rewrites a module's data as one segment. Go's linker leaves the runs of zeros
// out, in 100,000 segments, whose headers compress far worse than the zeros would.
func joinData(module []byte) []byte {
	const header, dataSection, i32Const, end = 8, 11, 0x41, 0x0b
	rest := module[header:]
	number := func() int { // an address is signed, but positive, and so reads the same
		n, length := binary.Uvarint(rest)
		rest = rest[length:]
		return int(n)
	}
	take := func(n int) (taken []byte) {
		taken, rest = rest[:n], rest[n:]
		return taken
	}
	for rest[0] != dataSection {
		take(1)
		take(number())
	}
	before := module[:len(module)-len(rest)]
	take(1)
	number()
	var memory []byte
	for range number() {
		take(2) // the memory's index, and i32Const
		address := number()
		take(1) // end
		content := take(number())
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	data := append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
	return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(data))), data, rest)
}

// Effort is Brotli's quality.
type Effort int

// Smallest takes most of a minute, and Quick a second.
const (
	Quick    Effort = 4
	Smallest Effort = 11
)
