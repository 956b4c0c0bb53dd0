package infer

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/bayestest"
	"bayespad/bayes/dag"
)

func compiled(n bayes.Network) *Tree {
	tree, _ := Compile(n.Structure)
	tree.SetTables(n.Tables)
	return tree
}

func someEvidence(t *rapid.T, n bayes.Network) Evidence {
	e := NoEvidence(len(n.Variables))
	for node, size := range n.Sizes() {
		e[node] = max(Unobserved, rapid.IntRange(-3, size-1).Draw(t, "state"))
	}
	return e
}

func wantLog(t interface{ Fatalf(string, ...any) }, what string, got, p float64) {
	if want := math.Log(p); got != want && !(math.Abs(got-want) < 1e-9) {
		t.Fatalf("%s has ln P = %v, want %v", what, got, want)
	}
}

// A test for a disease that 1 in 100 has finds 90% of the ill, and 5% of the healthy.
func Example() {
	yesNo := []string{"yes", "no"}
	tree, _ := Compile(bayes.Structure{
		Variables: []bayes.Variable{{Name: "ill", States: yesNo}, {Name: "positive", States: yesNo}},
		Parents:   dag.Graph{nil, {0}},
	})
	tree.SetTables([]bayes.CPT{{States: 2, Cells: []float64{0.01, 0.99}}, {States: 2, Cells: []float64{0.9, 0.1, 0.05, 0.95}}})
	tree.Propagate(Evidence{Unobserved, 0})
	fmt.Printf("%.3f\n", math.Exp(tree.LogMarginal(0)[0]))
	// Output: 0.154
}

func TestJointExplanationAndConflictAgreeWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := bayestest.Network(t, true)
		tree, e := eitherLayout(t, n), someEvidence(t, n)
		total := bayestest.Probability(n, e)
		if total == 0 {
			conflict := tree.Conflict(e)
			wantLog(t, "the conflict", math.Inf(-1), bayestest.Probability(n, conflict))
			for _, node := range conflict.Observed() {
				if fewer := slices.Replace(slices.Clone(conflict), node, node+1, Unobserved); bayestest.Probability(n, fewer) == 0 {
					t.Fatalf("the conflict %v can spare node %d", conflict, node)
				}
			}
			return
		}
		asked := Factor{Variables: rapid.SliceOfNDistinct(rapid.IntRange(0, len(e)-1), 1, 3, rapid.ID).Draw(t, "asked")}
		states := make([]int, len(e))
		for cell, log := range tree.LogJoint(asked.Variables, e, nil) {
			var pairs []int
			bayes.Assign(n.Sizes(), asked.Variables, cell, states)
			for _, node := range asked.Variables {
				pairs = append(pairs, node, states[node])
			}
			wantLog(t, "a joint cell", log, bayestest.Probability(n, e, pairs...)/total)
		}
		best := 0.0
		for _, p := range bayestest.Worlds(n, e) {
			best = max(best, p)
		}
		states, log := tree.MostProbable(e)
		wantLog(t, "the explanation", log, best)
		wantLog(t, "its states", log, bayestest.Probability(n, states))
	})
}

func TestEliminationAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := bayestest.Network(t, true)
		e, factors := someEvidence(t, n), []Factor{}
		for node := range e {
			factors = append(factors, FactorOf(n, node, e))
		}
		product := Product(n.Sizes(), Scope(factors), factors)
		for _, node := range rapid.Permutation(Scope(factors)).Draw(t, "order") {
			product = product.SumOut(n.Sizes(), node)
		}
		wantLog(t, "the evidence", math.Log(product.Cells[0]), bayestest.Probability(n, e))
	})
}

// With tables drawn at random, nodes are independent exactly where they are d-separated.
func TestSeparationAgreesWithTheNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := bayestest.Network(t, false)
		e, x, y := someEvidence(t, n), 0, len(n.Variables)-1
		e[x], e[y] = Unobserved, Unobserved
		if x == y {
			return
		}
		p := func(pairs ...int) float64 { return bayestest.Probability(n, e, pairs...) / bayestest.Probability(n, e) }
		independent := math.Abs(p(x, 0, y, 0)-p(x, 0)*p(y, 0))+math.Abs(p(x, 1, y, 1)-p(x, 1)*p(y, 1)) < 1e-14
		given := dag.Given(n.Parents, e.Observed())
		active := given.ActivePath(x, y)
		paths, _ := given.Paths(x, y, 1000)
		if independent != (active == nil) ||
			independent == slices.ContainsFunc(paths, func(path []int) bool { return given.Blocker(path) < 0 }) ||
			(active != nil && !slices.ContainsFunc(paths, func(path []int) bool { return slices.Equal(path, active) })) {
			t.Fatalf("%v given %v: independent is %v, and the active path %v", n.Parents, e.Observed(), independent, active)
		}
	})
}

func binaryNetwork(parents dag.Graph, root, child []float64) bayes.Network {
	n := bayes.Network{Structure: bayes.Structure{Parents: parents}}
	for _, own := range parents {
		n.Variables = append(n.Variables, bayes.Variable{States: []string{"a", "b"}})
		cells := child
		if own == nil {
			cells = root
		}
		n.Tables = append(n.Tables, bayes.CPT{States: 2, Cells: cells})
	}
	return n
}

// The first 601 children favour one class 9 to 1 and the other 599 the other, so the odds pass 10⁵⁰⁰ on their way to 81.
func TestEvidenceOn1200NodesDoesNotUnderflow(t *testing.T) {
	tree := compiled(
		binaryNetwork(append(dag.Graph{nil}, slices.Repeat(dag.Graph{{0}}, 1200)...), []float64{0.5, 0.5}, []float64{0.9, 0.1, 0.1, 0.9}),
	)
	log := tree.Propagate(slices.Concat([]int{Unobserved}, make([]int, 601), slices.Repeat([]int{1}, 599)))
	wantLog(t, "the evidence", log-599*math.Log(0.09), 0.41)
	wantLog(t, "the class", tree.LogMarginal(0)[0], 81.0/82)
}

func TestATreePastTheLimitIsRefused(t *testing.T) {
	const side = 40 // a grid needs a clique as wide as itself
	grid := make(dag.Graph, side*side)
	for node := side; node < len(grid); node++ {
		grid[node] = []int{node - side, node - 1}
	}
	if _, err := Compile(binaryNetwork(grid, nil, nil).Structure); err == nil || !strings.Contains(err.Error(), "the limit is 100,000,000") {
		t.Errorf("got %v", err)
	}
}

// SplitMix64 from seed 0 is published to start e220a839…, 6e789e6a…, 06c45d18…, f88bb8a8…: 0.883, 0.432, 0.026, 0.971.
func TestASeedGivesTheSameRowsForEver(t *testing.T) {
	n := binaryNetwork(dag.Graph{{1}, nil}, []float64{0.5, 0.5}, []float64{0.98, 0.02, 0.4, 0.6})
	var rows []string
	for row := range Sample(n, 2, 0, 0) {
		rows = append(rows, fmt.Sprint(row))
	}
	if got := fmt.Sprint(rows); got != "[[1 1] [0 0]]" {
		t.Errorf("got %s", got)
	}
}

func TestSamplesFollowTheNetwork(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const rows = 4000
		n, hits := bayestest.Network(t, true), 0.0
		for row := range Sample(n, rows, 1, 0.25) {
			if row[0] == 0 {
				hits++
			}
		}
		if want := 0.75 * bayestest.Probability(n, NoEvidence(len(n.Tables)), 0, 0); math.Abs(hits/rows-want) > 0.04 {
			t.Fatalf("the share is %v, want %v", hits/rows, want)
		}
	})
}
