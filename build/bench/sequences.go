package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"bayespad/bayes"
)

const hmmStates, hmmSteps = 10, 100_000

func (b bench) sequences() {
	b.compare("Forward–backward, 10 states, 100,000 steps", func() []string { return []string{"smooth", b.symbols(), b.hmm()} }, "hmmlearn")
	b.compare("Viterbi on the same", func() []string { return []string{"viterbi", b.symbols(), b.hmm()} }, "hmmlearn")
}

// hmm is a project with random tables, and as many symbols as states.
func (b bench) hmm() string {
	return b.made("hmm.json", func() []byte {
		random := bayes.NewRandom(1)
		table := func(rows int) (lines []string) {
			for range rows {
				// Each row is a hundred hundredths, of which every cell has at least one.
				hundredths := make([]int, hmmStates)
				for range 100 - hmmStates {
					hundredths[int(hmmStates*random.Float())]++
				}
				var cells []string
				for _, n := range hundredths {
					cells = append(cells, fmt.Sprint(float64(n+1)/100))
				}
				lines = append(lines, strings.Join(cells, " "))
			}
			return lines
		}
		var states []string
		for i := range hmmStates {
			states = append(states, "s"+strconv.Itoa(i))
		}
		text, err := json.Marshal(map[string]any{"bayespad": 2, "nodes": []map[string]any{
			{"name": "state", "states": states, "previous": []string{"state"}, "initial": table(1), "table": table(hmmStates)},
			{"name": "symbol", "states": states, "parents": []string{"state"}, "table": table(hmmStates)},
		}})
		check(err)
		return text
	})
}

func (b bench) symbols() string {
	return b.made("symbols.csv", func() []byte {
		random, text := bayes.NewRandom(2), []byte("symbol\n")
		for range hmmSteps {
			text = fmt.Appendf(text, "s%d\n", int(hmmStates*random.Float()))
		}
		return text
	})
}
