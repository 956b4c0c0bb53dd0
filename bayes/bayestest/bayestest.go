// Package bayestest draws small random networks, and answers questions about
// them by brute force, for property tests.
package bayestest

import (
	"iter"
	"slices"
	"strconv"

	"pgregory.net/rapid"

	"bayespad/bayes"
)

// Network draws up to seven nodes in any order, often disconnected. Its tables have zeros only if zeros is set.
func Network(t *rapid.T, zeros bool) bayes.Network {
	size := rapid.IntRange(1, 7).Draw(t, "nodes")
	random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
	n := bayes.Network{Structure: bayes.Structure{Parents: make([][]int, size)}}
	order, density := make([]int, size), random.Float()
	for node := range size {
		order[node] = node
		n.Variables = append(
			n.Variables,
			bayes.Variable{Name: "n" + strconv.Itoa(node), States: []string{"a", "b", "c"}[:2+random.Below(2)]},
		)
	}
	bayes.Shuffle(random, order)
	for i, node := range order {
		for _, parent := range order[:i] {
			if random.Float() < density && len(n.Parents[node]) < 3 {
				n.Parents[node] = append(n.Parents[node], parent)
			}
		}
	}
	for node, variable := range n.Variables {
		table := bayes.CPT{States: len(variable.States)}
		for range n.Rows(node) {
			table.Cells = append(table.Cells, distribution(random, table.States, zeros)...)
		}
		n.Tables = append(n.Tables, table)
	}
	return n
}

func distribution(random *bayes.Random, states int, zeros bool) []float64 {
	row := make([]float64, states)
	sum := 0.0
	kept := random.Below(states)
	for state := range row {
		if !zeros || state == kept || random.Below(3) > 0 {
			row[state] = 0.05 + random.Float()
			sum += row[state]
		}
	}
	for state := range row {
		row[state] /= sum
	}
	return row
}

// Worlds yields each state of all nodes that agrees with the evidence, where −1
// is no observation, and its probability by the chain rule.
func Worlds(n bayes.Network, evidence []int) iter.Seq2[[]int, float64] {
	return func(yield func([]int, float64) bool) {
		choices, count := make([][]int, len(evidence)), 1
		for node, variable := range n.Variables {
			for state := range variable.States {
				if evidence[node] < 0 || evidence[node] == state {
					choices[node] = append(choices[node], state)
				}
			}
			count *= len(choices[node])
		}
		for world := range count {
			states, p := bayes.Combination(choices, world), 1.0
			for node, table := range n.Tables {
				p *= table.Row(n.RowOf(node, states))[states[node]]
			}
			if !yield(states, p) {
				return
			}
		}
	}
}

// Probability adds up the worlds that agree with the evidence, and with more pairs of node and state.
func Probability(n bayes.Network, evidence []int, more ...int) (sum float64) {
	evidence = slices.Clone(evidence)
	for pair := range slices.Chunk(more, 2) {
		if evidence[pair[0]] >= 0 && evidence[pair[0]] != pair[1] {
			return 0
		}
		evidence[pair[0]] = pair[1]
	}
	for _, p := range Worlds(n, evidence) {
		sum += p
	}
	return sum
}
