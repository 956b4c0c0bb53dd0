package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/dataset/charset"
	"bayespad/bayes/netfile"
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

// evidence observes up to five random leaves, as symptoms are. The values are those of sampled rows, so every set is possible.
func (b bench) evidence(network string) string {
	rows := cmp.Or(map[string]int{"alarm": 500, "hepar2": 200, "win95pts": 200, "munin": 4, "link": 4, "water": 8}[network], 30)
	return b.made(network+"-evidence.json", func() []byte {
		text, err := os.ReadFile(b.sample(network, rows, 0))
		check(err)
		lines, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
		check(err)
		sets := make([]map[string]string, rows)
		random := bayes.NewRandom(1)
		leaves := b.leaves(network)
		for i, row := range lines[1:] {
			bayes.Shuffle(random, leaves)
			sets[i] = map[string]string{}
			for _, node := range leaves[:min(len(leaves), 5)] {
				sets[i][lines[0][node]] = strings.TrimPrefix(row[node], "'")
			}
		}
		text, err = json.Marshal(sets)
		check(err)
		return text
	})
}

func (b bench) leaves(network string) (leaves []int) {
	text, err := os.ReadFile(b.network(network))
	check(err)
	file, err := netfile.Read(string(text), charset.Decode)
	check(err)
	for node, children := range dag.Children(file.Parents) {
		if len(children) == 0 {
			leaves = append(leaves, node)
		}
	}
	return leaves
}
