package junction

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTheFillThatIsKeptAgreesWithCountingIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.IntRange(1, 5), 1, 12).Draw(t, "weights")
		someNodes := rapid.SliceOfDistinct(rapid.IntRange(0, len(weights)-1), rapid.ID)
		cliques := rapid.SliceOf(someNodes).Draw(t, "families")
		g := newMoralGraph(weights, cliques)
		areJoined := func(a, b int) bool {
			return a != b && slices.ContainsFunc(cliques, func(c []int) bool { return slices.Contains(c, a) && slices.Contains(c, b) })
		}
		left := make([]int, len(weights))
		for node := range left {
			left[node] = node
		}
		around := func(node int) []int {
			return slices.DeleteFunc(slices.Clone(left), func(other int) bool { return !areJoined(node, other) })
		}
		for _, gone := range rapid.Permutation(slices.Clone(left)).Draw(t, "order") {
			for _, node := range left {
				want := missingEdges(around(node), weights, areJoined)
				if g.nodes[node].fill != want {
					t.Fatalf("node %d has fill %d, want %d", node, g.nodes[node].fill, want)
				}
			}
			g.eliminate(gone)
			cliques = append(cliques, around(gone))
			left = slices.DeleteFunc(left, func(node int) bool { return node == gone })
		}
	})
}

func missingEdges(nodes, weights []int, areJoined func(a, b int) bool) (fill int) {
	for i, a := range nodes {
		for _, b := range nodes[:i] {
			if !areJoined(a, b) {
				fill += weights[a] * weights[b]
			}
		}
	}
	return fill
}
