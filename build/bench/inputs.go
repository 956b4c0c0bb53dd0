package main

import (
	"fmt"
	"os"
	"path/filepath"
)

func (b bench) file(name string) string    { return filepath.Join(b.scratch, name) }
func (b bench) network(name string) string { return filepath.Join(b.networks, name+".bif") }

// made writes a file unless an earlier run has.
func (b bench) made(name string, content func() []byte) string {
	if _, err := os.Stat(b.file(name)); err != nil {
		check(os.WriteFile(b.file(name), content(), 0o644))
	}
	return b.file(name)
}

func (b bench) sample(network string, rows int, missing float64) string {
	return b.made(fmt.Sprint(network, "-", rows, "-", missing, ".csv"), func() []byte {
		return run(
			nil,
			"go",
			"run",
			"./app/cmd/bayespad",
			"sample",
			"--net",
			b.network(network),
			"--rows",
			fmt.Sprint(rows),
			"--seed",
			"1",
			"--missing",
			fmt.Sprint(missing),
		)
	})
}
