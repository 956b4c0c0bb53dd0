package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"bayespad/bayes"
)

func (b bench) sequences() {
	long := func(job string) func() []string {
		return func() []string { return []string{job, b.symbols(10, 1, 100_000), b.hmm(10, 10)} }
	}
	b.compare("Forward–backward, 10 states, 100,000 steps", long("smooth"), "hmmlearn")
	b.compare("Viterbi on the same", long("viterbi"), "hmmlearn")
	sentences := func(job string, more ...string) func() []string {
		return func() []string { return append([]string{job, b.symbols(1000, 5000, 20), b.hmm(45, 1000)}, more...) }
	}
	b.compare("Five Baum–Welch steps from the file, 5,000 sentences of 20, 45 tags, 1,000 words", sentences("steps", "5"), "hmmlearn")
	b.compareNatively("The same Baum–Welch steps, natively", sentences("steps", "5"), "hmmlearn")
	b.compare("Viterbi on those sentences", sentences("viterbi"), "hmmlearn")
}

// hmm is a project with random tables.
func (b bench) hmm(states, symbols int) string {
	return b.made(fmt.Sprintf("hmm-%d-%d.json", states, symbols), func() []byte {
		random := bayes.NewRandom(1)
		names := func(count int) (names []string) {
			for i := range count {
				names = append(names, "s"+strconv.Itoa(i))
			}
			return names
		}
		text, err := json.Marshal(map[string]any{"bayespad": 2, "nodes": []map[string]any{
			{
				"name": "state", "states": names(states), "previous": []string{"state"},
				"initial": randomRows(random, 1, states), "table": randomRows(random, states, states),
			},
			{"name": "symbol", "states": names(symbols), "parents": []string{"state"}, "table": randomRows(random, states, symbols)},
		}})
		check(err)
		return text
	})
}

// randomRows deals out ten shares for each cell of a row, of which every cell gets at least one.
func randomRows(random *bayes.Random, rows, width int) (lines []string) {
	for range rows {
		shares := make([]int, width)
		for range 9 * width {
			shares[int(float64(width)*random.Float())]++
		}
		var cells []string
		for _, n := range shares {
			cells = append(cells, fmt.Sprint(float64(n+1)/float64(10*width)))
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	return lines
}

// symbols is a file of sequences, with a blank line after each.
func (b bench) symbols(kinds, sequences, steps int) string {
	return b.made(fmt.Sprintf("symbols-%d-%d-%d.csv", kinds, sequences, steps), func() []byte {
		random, text := bayes.NewRandom(2), []byte("step,symbol\n")
		for range sequences {
			for step := range steps {
				text = fmt.Appendf(text, "%d,s%d\n", step, int(float64(kinds)*random.Float()))
			}
			text = append(text, '\n')
		}
		return text
	})
}
