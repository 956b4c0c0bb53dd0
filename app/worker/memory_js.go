package worker

import (
	"runtime"
	"runtime/debug"
)

// Go lets garbage grow to the size of all that is in use. A wasm module has only 4 GB, so near that it must collect sooner.
func init() { debug.SetMemoryLimit(3 << 30) }

// ExpectData puts off the next collection of garbage, before a data file of some size is read. Nearly all that reading allocates is
// kept, so the collections at 4, 8 and 16 MB would free little, and they would take a sixth of the time.
func ExpectData(size int64) {
	const usualPercent, roomPerByte, mostRoom = 100, 8, 48 << 20
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	percent := usualPercent * min(roomPerByte*size, mostRoom) / int64(memory.NextGC)
	if percent > usualPercent {
		debug.SetGCPercent(int(percent))
		garbage := new(*byte) // whose cleanup runs after the next collection
		runtime.AddCleanup(garbage, func(percent int) { debug.SetGCPercent(percent) }, usualPercent)
	}
}
