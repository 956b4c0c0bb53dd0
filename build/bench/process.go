package main

import (
	"fmt"
	"math"
	"path/filepath"
	"time"

	"bayespad/build/wasm"
)

// wholeProcess times the command line under Node from its start to its end, and pyAgrum's process likewise.
func (b bench) wholeProcess() {
	const title = "A million `alarm` rows to tables, the whole process"
	if !b.wanted.MatchString(title) {
		return
	}
	program, rows, network := b.file("bayespad.wasm"), b.sample("alarm", 1_000_000, 0), b.network("alarm")
	check(wasm.Build("./app/cmd/bayespad", program))
	seconds := func(name string, args ...string) float64 {
		start := time.Now()
		run(oneThread, filepath.Join(b.peers, name), args...)
		return time.Since(start).Seconds()
	}
	ours, theirs := math.Inf(1), math.Inf(1)
	for range 3 {
		ours = min(ours, seconds("node", b.runner, program, "fit", "--data", rows, "--net", network))
		theirs = min(theirs, seconds("python", "build/bench/peers_agrum.py", "fit", rows, network))
	}
	fmt.Printf("| %s | %s | | **%.1f×** pyAgrum (%s) |\n", title, duration(ours), theirs/ours, duration(theirs))
}
