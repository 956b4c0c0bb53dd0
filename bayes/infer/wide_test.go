package infer

import (
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// wideNetwork has a clique of hundreds of cells with small ones around it, which bayestest's networks are too small for.
func wideNetwork(t *rapid.T) (n bayes.Network) {
	random := bayes.NewRandom(rapid.Uint64().Draw(t, "seed"))
	for node, states := range []int{4, 4, 4, 4, 2, 2, 2, 2, 2} {
		parents := []int{0, 1, 2}[:min(node, 3)]
		if node > 3 {
			parents = rapid.SliceOfNDistinct(rapid.IntRange(0, node-1), 1, 3, rapid.ID).Draw(t, "parents")
		}
		n.Variables = append(n.Variables, bayes.Variable{States: make([]string, states)})
		n.Parents = append(n.Parents, parents)
		weights := bayes.CPT{States: states, Cells: make([]float64, n.Rows(node)*states)}
		for cell := range weights.Cells {
			weights.Cells[cell] = random.Float()
		}
		n.Tables = append(n.Tables, estimate.Rule{Method: estimate.ML}.Table(weights))
	}
	return n
}

func TestALargeCliqueWithManyNeighboursAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := wideNetwork(t)
		tree, e := eitherLayout(t, n), someEvidence(t, n)
		tree.Propagate(e)
		for node := range e {
			wantMarginals(t, tree, n, e, node)
		}
	})
}
