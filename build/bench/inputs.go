package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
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

func (b bench) pixels(rows, columns int) string {
	return b.made(fmt.Sprint("pixels-", rows, "-", columns, ".csv"), func() (text []byte) {
		for c := range columns {
			text = fmt.Appendf(text, "p%d,", c)
		}
		text = append(text, "digit\n"...)
		random := bayes.NewRandom(uint64(rows))
		for range rows {
			digit := random.Below(10)
			for c := range columns {
				text = append(text, "01"[random.Pick([]float64{0.6 + 0.3*math.Sin(float64(c*digit)), 1})], ',')
			}
			text = fmt.Appendf(text, "%d\n", digit)
		}
		return text
	})
}

func (b bench) messages(rows int) string {
	return b.made("messages.csv", func() []byte {
		text := []byte("kind,message\n")
		random := bayes.NewRandom(1)
		for range rows {
			kind := random.Below(2)
			text = append(text, []string{"ham,", "spam,"}[kind]...)
			for range 5 + random.Below(20) {
				text = fmt.Appendf(text, "w%d ", 20*kind+int(math.Pow(8000, random.Float())))
			}
			text = append(text, '\n')
		}
		return text
	})
}
