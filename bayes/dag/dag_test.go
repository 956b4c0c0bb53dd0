package dag_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes/dag"
)

func anyGraph(t *rapid.T) dag.Graph {
	g := make(dag.Graph, rapid.IntRange(1, 7).Draw(t, "nodes"))
	for node := range g {
		g[node] = rapid.SliceOfNDistinct(rapid.IntRange(0, len(g)-1), 0, min(2, len(g)), rapid.ID).Draw(t, "parents")
	}
	return g
}

// reaches is the transitive closure, by Warshall's algorithm.
func reaches(g dag.Graph) map[[2]int]bool {
	closure := map[[2]int]bool{}
	for child, parents := range g {
		for _, parent := range parents {
			closure[[2]int{parent, child}] = true
		}
	}
	for k := range g {
		for i := range g {
			for j := range g {
				closure[[2]int{i, j}] = closure[[2]int{i, j}] || closure[[2]int{i, k}] && closure[[2]int{k, j}]
			}
		}
	}
	return closure
}

func followsArcs(g dag.Graph, path []int) bool {
	for i := 1; i < len(path); i++ {
		if !slices.Contains(g[path[i]], path[i-1]) {
			return false
		}
	}
	return true
}

func TestOrderPutsParentsFirstOrGivesARealCycle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGraph(t)
		order, err := dag.Order(g)
		if cycle := (*dag.CycleError)(nil); errors.As(err, &cycle) {
			if !followsArcs(g, append(cycle.Nodes, cycle.Nodes[0])) {
				t.Fatalf("%v is no cycle of %v", cycle.Nodes, g)
			}
			return
		}
		for child, parents := range g {
			for _, parent := range parents {
				if len(order) != len(g) || slices.Index(order, parent) >= slices.Index(order, child) {
					t.Fatalf("%v is no order of %v", order, g)
				}
			}
		}
	})
}

func TestPathAgreesWithTheClosure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGraph(t)
		last := len(g) - 1
		path := dag.Path(g, 0, last)
		if want := last == 0 || reaches(g)[[2]int{0, last}]; (path != nil) != want || !followsArcs(g, path) {
			t.Fatalf("path %v in %v", path, g)
		}
	})
}
