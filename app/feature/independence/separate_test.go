package independence_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/feature/independence"
	"bayespad/bayes"
	"bayespad/bayes/bayestest"
)

// separate takes three sets of nodes, each with spaces between the names.
func separate(c *ft.Case, x, y, given string) independence.Separate {
	set := strings.Fields
	return independence.Separate{Model: c.Model, X: c.Values(set(x)...), Y: c.Values(set(y)...), Given: c.Values(set(given)...)}
}

func TestEachKindOfPathIsBlockedByItsOwnRule(t *testing.T) {
	chain, fork, collider := ft.Graph("x", "m|x", "y|m"), ft.Graph("m", "x|m", "y|m"), ft.Graph("x", "y", "m|x,y", "d|m")
	for _, test := range []struct{ graph, given, want string }{
		{chain, "", "x → m → y. Active: nothing blocks it."},
		{chain, "m", "x → m → y. Blocked at m, which is given."},
		{fork, "", "x ← m → y. Active: nothing blocks it."},
		{fork, "m", "x ← m → y. Blocked at m, which is given."},
		{collider, "", "x → m ← y. Blocked at m: the arcs meet there"},
		{collider, "m", "x → m ← y. Active: the arcs meet at m"},
		{collider, "d", "x → m ← y. Active: the arcs meet at m"},
	} {
		c := ft.Open(t, test.graph)
		s := ft.Run(c, separate(c, "x", "y", test.given))
		c.Has(s.Paths[0].Text+". "+s.Paths[0].Why, test.want)
		if s.Separated != strings.Contains(test.want, "Blocked") {
			t.Errorf("the verdict on %s is: %s", test.want, s.Verdict)
		}
	}
}

func TestOneActivePathIsEnoughAndComesFirst(t *testing.T) {
	c := ft.Example(t, "sprinkler")
	s := ft.Run(c, separate(c, "Sprinkler", "Rain", "Cloudy WetGrass"))
	c.Has(s.Verdict, "Sprinkler and Rain are not d-separated given Cloudy and WetGrass")
	c.Equal("the paths", []string{s.Paths[0].Text, s.Paths[1].Text}, "[Sprinkler → WetGrass ← Rain Sprinkler ← Cloudy → Rain]")
}

func TestSetsAreSeparatedOnlyIfEveryPairIs(t *testing.T) {
	c := ft.Example(t, "burglary")
	c.Has(ft.Run(c, separate(c, "Burglary Earthquake", "MaryCalls", "Alarm")).Verdict,
		"{Burglary, Earthquake} and MaryCalls are d-separated given Alarm")
	c.Has(ft.Run(c, separate(c, "Burglary", "Earthquake MaryCalls", "Alarm")).Verdict, "are not d-separated")
}

// Thirteen common causes are given, and the last is not.
func TestAListThatIsCutShortStillHasAnActivePath(t *testing.T) {
	const given = "a b c d e f g h i j k l m"
	causes := append(strings.Fields(given), "open")
	parents := strings.Join(causes, ",")
	c := ft.Open(t, ft.Graph(causes...), ft.Graph("x|"+parents, "y|"+parents))
	s := ft.Run(c, separate(c, "x", "y", given))
	c.Equal("whether they are separated, and all paths listed", []bool{s.Separated, s.All}, "[false false]")
	c.Equal("the first path", s.Paths[0].Text, "x ← open → y")
}

func TestEachSideNeedsANodeOfItsOwn(t *testing.T) {
	c := ft.Open(t, ft.Graph("x", "y"))
	c.Has(ft.Refusal(c, separate(c, "x", "x y", "")), "choose different nodes")
	blank := ft.Open(t, ft.Graph())
	c.Has(ft.Refusal(blank, separate(blank, "", "", "")), "choose a node for each side")
}

// dependence is the gap between P(x, y | evidence) and the product of its marginals, for the first states of nodes 0 and 1.
func dependence(n bayes.Network, evidence []int) float64 {
	p := func(more ...int) float64 {
		return bayestest.Probability(n, evidence, more...) / bayestest.Probability(n, evidence)
	}
	return math.Abs(p(0, 0, 1, 0) - p(0, 0)*p(1, 0))
}

// Random tables leave two nodes that are not d-separated dependent, though perhaps only slightly.
func TestNodesAreSeparatedJustWhereBruteForceFindsThemIndependent(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		n := bayestest.Network(rt, false)
		if len(n.Variables) < 2 {
			rt.Skip("there is no pair")
		}
		evidence, given := slices.Repeat([]int{-1}, len(n.Variables)), ""
		for node := 2; node < len(evidence); node++ {
			if rapid.Bool().Draw(rt, "given") {
				evidence[node] = 0
				given += " " + n.Variables[node].Name
			}
		}
		c := ft.Open(t, ft.Holding(n))
		s := ft.Run(c, separate(c, "n0", "n1", given))
		if gap := dependence(n, evidence); s.Separated != (gap < 1e-13) {
			rt.Errorf("the dependence is %v, but: %s", gap, s.Verdict)
		}
	})
}
