package infer

import (
	"math"
	"strings"
	"testing"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// Each link of the chain keeps its state with probability 0.9, so that k links keep it with (1 + 0.8ᵏ) / 2.
func TestAChainOfTheMostNodes(t *testing.T) {
	chain := make(dag.Graph, bayes.MaxVariables)
	for node := 1; node < len(chain); node++ {
		chain[node] = []int{node - 1}
	}
	tree := compiled(binaryNetwork(chain, []float64{0.5, 0.5}, []float64{0.9, 0.1, 0.1, 0.9}))
	e := NoEvidence(len(chain))
	e[2500] = 0
	wantLog(t, "the evidence", tree.Propagate(e), 0.5)
	wantLog(t, "a node ten links before it", tree.LogMarginal(2490)[0], (1+math.Pow(0.8, 10))/2)
	if tree.Cells() != 4*(len(chain)-1) {
		t.Errorf("the tree has %d cells", tree.Cells())
	}
}

// A child of each pair of four roots joins them in one clique, of 99 or 100 million cells, and adds a small one.
func TestTheLimitCountsEveryClique(t *testing.T) {
	for _, c := range []struct {
		lastStates int
		isRefused  bool
	}{{lastStates: 99, isRefused: false}, {lastStates: 100, isRefused: true}} {
		var s bayes.Structure
		for _, states := range []int{100, 100, 100, c.lastStates} {
			s.Variables = append(s.Variables, bayes.Variable{States: make([]string, states)})
			s.Parents = append(s.Parents, nil)
		}
		for root := range 4 {
			for other := range root {
				s.Variables = append(s.Variables, bayes.Variable{States: make([]string, 2)})
				s.Parents = append(s.Parents, []int{root, other})
			}
		}
		_, err := Compile(s)
		if (err != nil) != c.isRefused {
			t.Errorf("with %d states, the error is %v", c.lastStates, err)
		}
	}
}

// With a child for each pair of some binary roots, the tree has one clique of all the roots, and 8 cells for each child.
func TestARefusalGivesTheSize(t *testing.T) {
	for roots, want := range map[int]string{30: "needs 1,073,745,304 cells", 60: "needs over 100,000,000,000,000 cells"} {
		graph := make(dag.Graph, roots)
		for root := range roots {
			for other := range root {
				graph = append(graph, []int{root, other})
			}
		}
		_, err := Compile(binaryNetwork(graph, nil, nil).Structure)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %d roots, the error is %v", roots, err)
		}
	}
}
