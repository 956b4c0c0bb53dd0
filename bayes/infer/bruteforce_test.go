package infer

import (
	"math"
	"slices"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/bayestest"
)

// awkwardNetwork has zeros, or cells so small that two of them underflow, and may have a node with one state.
func awkwardNetwork(t *rapid.T) bayes.Network {
	n := bayestest.Network(t, true)
	least := rapid.SampledFrom([]float64{0, 1e-200, 1e-305}).Draw(t, "least")
	for _, table := range n.Tables {
		for cell, p := range table.Cells {
			table.Cells[cell] = max(p, least)
		}
	}
	if rapid.Bool().Draw(t, "constant") {
		n.Parents[0] = append(n.Parents[0], len(n.Variables))
		n.Parents = append(n.Parents, nil)
		n.Variables = append(n.Variables, bayes.Variable{Name: "constant", States: []string{"a"}})
		n.Tables = append(n.Tables, bayes.CPT{States: 1, Cells: []float64{1}})
	}
	return n
}

// eitherLayout may slice by the evidence, as only a large tree otherwise does.
func eitherLayout(t *rapid.T, n bayes.Network) *Tree {
	tree := compiled(n)
	tree.slicingCost = rapid.SampledFrom([]float64{-1, 10, tree.slicingCost}).Draw(t, "slicing cost")
	return tree
}

func addLogs(a, b float64) float64 {
	if math.IsInf(min(a, b), -1) {
		return max(a, b)
	}
	return max(a, b) + math.Log1p(math.Exp(-math.Abs(a-b)))
}

// logJoints has ln P(evidence), and ln P(nodes, evidence) for each combination of some nodes, by brute force in logarithms.
func logJoints(n bayes.Network, e Evidence, nodes []int) (total float64, joints []float64) {
	sizes := n.Sizes()
	total = math.Inf(-1)
	joints = slices.Repeat([]float64{total}, Size(sizes, nodes))
	for states := range bayestest.Worlds(n, e) {
		log := 0.0
		for node := range states {
			log += math.Log(n.P(node, states))
		}
		cell := bayes.Index(sizes, nodes, states)
		joints[cell] = addLogs(joints[cell], log)
		total = addLogs(total, log)
	}
	return total, joints
}

func wantClose(t interface{ Fatalf(string, ...any) }, what string, got, want float64) {
	if got != want && (math.IsInf(want, 0) || !(math.Abs(got-want) <= 1e-9*max(1, math.Abs(want)))) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}
