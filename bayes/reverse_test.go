package bayes_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes/bayestest"
)

func TestReversingAnArcKeepsTheJoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := bayestest.Network(t, true)
		unobserved := slices.Repeat([]int{-1}, len(n.Variables))
		for child, parents := range n.Parents {
			for _, parent := range parents {
				if n.WithArcReversed(parent, child).Validate() != nil {
					continue // another path joins the two
				}
				reversed := n.ReverseArc(parent, child)
				for world, want := range bayestest.Worlds(n, unobserved) {
					if got := bayestest.Probability(reversed, world); math.Abs(got-want) > 1e-12 {
						t.Fatalf("with %d → %d reversed, %v has %v, want %v", parent, child, world, got, want)
					}
				}
			}
		}
	})
}
