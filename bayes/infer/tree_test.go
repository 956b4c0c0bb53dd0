package infer

import (
	"math"
	"slices"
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

func TestMarginalsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := awkwardNetwork(t)
		tree := eitherLayout(t, n)
		e := someEvidence(t, n)
		for range 3 { // one tree serves them all
			total, _ := logJoints(n, e, nil)
			wantClose(t, "ln P(evidence)", tree.Propagate(e), total)
			for node := 0; !math.IsInf(total, -1) && node < len(e); node++ {
				wantMarginals(t, tree, n, e, node)
			}
			e = nextEvidence(t, n, e)
		}
	})
}

// nextEvidence may observe the same nodes in other states, which reuses a sliced tree.
func nextEvidence(t *rapid.T, n bayes.Network, e Evidence) Evidence {
	if rapid.Bool().Draw(t, "other nodes") {
		return someEvidence(t, n)
	}
	for _, node := range e.Observed() {
		e[node] = (e[node] + 1) % len(n.Variables[node].States)
	}
	return e
}

func wantMarginals(t *rapid.T, tree *Tree, n bayes.Network, e Evidence, node int) {
	total, joints := logJoints(n, e, []int{node})
	for state, log := range tree.LogMarginal(node) {
		wantClose(t, "a log marginal", log, joints[state]-total)
	}
	_, joints = logJoints(n, e, n.Family(node))
	family := slices.Repeat([]float64{7}, len(joints))
	tree.FamilyMarginal(node, family)
	for cell, p := range family {
		wantClose(t, "a family's marginal", p, math.Exp(joints[cell]-total))
	}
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
