package site

import "bayespad/build/wasm"

// Effort says how small the modules are made.
type Effort struct {
	level      int // of xz
	core, full wasm.Traces
}

// Smallest takes about ten seconds for each module, and the others one.
var (
	Debug    = Effort{level: 1, core: wasm.WithLines, full: wasm.WithLines}
	Quick    = Effort{level: 1, core: wasm.WithNames, full: wasm.WithNames}
	Smallest = Effort{level: 9, core: wasm.WithoutNames, full: wasm.WithNames}
)
