package worker

import "runtime/debug"

// Go lets garbage grow to the size of all that is in use. A wasm module has only 4 GB, so near that it must collect sooner.
func init() { debug.SetMemoryLimit(3 << 30) }
