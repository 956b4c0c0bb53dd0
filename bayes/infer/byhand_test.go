package infer_test

import (
	"errors"
	"math"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/bayestest"
	"bayespad/bayes/infer"
)

func TestEnumerationAndEliminationInAnyOrderAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := bayestest.Network(t, true)
		evidence := infer.NoEvidence(len(n.Variables))
		for node := 1; node < len(evidence); node++ {
			evidence[node] = rapid.IntRange(infer.Unobserved, 1).Draw(t, "state")
		}
		sum := infer.NewSum(n, []int{0}, evidence)
		sum.Hidden = rapid.Permutation(sum.Hidden).Draw(t, "order")
		enumeration, enumerationErr := sum.Enumerate()
		elimination, eliminationErr := sum.Eliminate()
		if err := errors.Join(enumerationErr, eliminationErr); err != nil {
			t.Fatal(err)
		}
		for state := range n.Variables[0].States {
			want := bayestest.Probability(n, evidence, 0, state)
			for _, got := range []float64{enumeration.Joint.Cells[state], elimination.Joint.Cells[state]} {
				if math.Abs(got-want) > 1e-12 {
					t.Fatalf("P(state %d, evidence) is %v, want %v", state, got, want)
				}
			}
		}
	})
}

func TestATreeCanBeAskedInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := bayestest.Network(t, false)
		tree, err := infer.NewTree(n)
		if err != nil {
			t.Fatal(err)
		}
		evidence := infer.NoEvidence(len(n.Variables))
		wantMarginal := func(when string) {
			want := bayestest.Probability(n, evidence, 0, 0) / bayestest.Probability(n, evidence)
			if got := math.Exp(tree.LogMarginal(0)[0]); math.Abs(got-want) > 1e-12 {
				t.Fatalf("%s, the marginal is %v, want %v", when, got, want)
			}
		}
		wantMarginal("before Propagate")
		evidence[len(evidence)-1] = 1
		tree.MostProbable(evidence)
		wantMarginal("after MostProbable")
		if joint := tree.LogJoint([]int{0}, evidence, nil); len(joint) != len(n.Variables[0].States) {
			t.Fatalf("without progress, the joint is %v", joint)
		}
	})
}

func TestImpossibleEvidenceHasNoPosterior(t *testing.T) {
	n := bayes.Network{
		Structure: bayes.Structure{Variables: []bayes.Variable{{Name: "coin", States: []string{"heads", "edge"}}}, Parents: [][]int{nil}},
		Tables:    []bayes.CPT{{States: 2, Cells: []float64{1, 0}}},
	}
	if _, err := infer.Posterior(n, "coin", map[string]string{"coin": "edge"}); !errors.Is(err, infer.ErrImpossible) {
		t.Errorf("the error is %v", err)
	}
}
