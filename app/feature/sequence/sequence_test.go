package sequence_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/feature/sequence"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/bayestest"
)

// The figures are those of Russell and Norvig's umbrella world, in the chapter on reasoning over time.

func umbrellas(t *testing.T, days ...string) *ft.Case {
	t.Helper()
	return ft.Open(t, ft.Shipped(t, "umbrella"), ft.CSV(append([]string{"umbrella"}, days...)...))
}

func follow(c *ft.Case) sequence.Follow {
	return sequence.Follow{Model: c.Model, Shown: worker.Everything}
}

func TestTwoUmbrellasAreFilteredAndSmoothed(t *testing.T) {
	c := umbrellas(t, "yes", "yes")
	timeline := ft.Run(c, follow(c))
	c.Equal("the node that is followed", timeline.Name, "rain")
	c.Equal("the filtered beliefs", timeline.Filtered[0].Texts, "[0.818 0.883]")
	c.Equal("the smoothed beliefs", timeline.Smoothed[0].Texts, "[0.883 0.883]")
	c.Near("the evidence, which is 0.45 × 0.69 + 0.1 × 0.41,", timeline.LogEvidence.P(), "0.3515")
}

// Each step keeps 0.7 − 0.3 of the distance from one half.
func TestPredictionsFadeToTheStationaryDistribution(t *testing.T) {
	c := umbrellas(t, "yes")
	request := follow(c)
	request.Ahead = 3
	timeline := ft.Run(c, request)
	c.Equal("the beliefs", timeline.Filtered[0].Texts, "[0.818 0.627 0.551 0.520]")
	c.Equal("the long run", timeline.Stationary, "[yes 0.500 no 0.500]")
}

func TestAStepWithoutAnObservationIsOnlyPredicted(t *testing.T) {
	c := umbrellas(t, "yes", "?")
	timeline := ft.Run(c, follow(c))
	c.Equal("the observations", timeline.Observed[0].Texts, "[yes ?]")
	c.Equal("the beliefs", timeline.Filtered[0].Texts, "[0.818 0.627]")
}

// The book's trellis has 0.8182, 0.5155, 0.0361, 0.0334 and 0.0210 for rain. It divides by P(umbrella) = 0.55.
func TestTheLikeliestPathIsViterbis(t *testing.T) {
	c := umbrellas(t, "yes", "yes", "no", "yes", "yes")
	timeline := ft.Run(c, follow(c))
	c.Equal("the path", timeline.Path[0].Texts, "[yes yes no yes yes]")
	for step, want := range []string{"0.8182", "0.5155", "0.0361", "0.0334", "0.0210"} {
		c.Near("the best path into rain", timeline.Trellis.Best[step][0].P()/0.55, want)
	}
}

func TestAStepIsWorkedAsPredictWeighAndNormalise(t *testing.T) {
	c := umbrellas(t, "yes", "yes")
	request := follow(c)
	request.Worked = 2
	c.Has(ft.Worked(ft.Run(c, request).Working),
		"0.700 × 0.818 + 0.300 × 0.182 = 0.627",
		"yes | 0.627 | 0.900 | 0.565 | 0.883")

	// The backward message is 0.69 and 0.41, which is scaled by their sum.
	request.Worked = 1
	c.Has(ft.Worked(ft.Run(c, request).Working), "yes | 0.818 | 0.627 | 0.883")
}

func TestEachSequenceStartsAfresh(t *testing.T) {
	c := ft.Open(t, ft.Shipped(t, "umbrella"), `{"sequence": "week"}`, ft.CSV("week,umbrella", "a,no", "a,no", "b,yes"))
	request := follow(c)
	request.Sequence = 1
	timeline := ft.Run(c, request)
	c.Equal("the number of sequences", timeline.Sequences, "2")
	c.Equal("the beliefs", timeline.Filtered[0].Texts, "[0.818]")
}

func TestAPageOfTheTimelineStillKnowsTheStepsBeforeIt(t *testing.T) {
	c := umbrellas(t, "yes", "yes", "no")
	request := follow(c)
	request.Shown = worker.Span{From: 1, Count: 1}
	c.Equal("the beliefs", ft.Run(c, request).Filtered[0].Texts, "[0.883]")
}

func TestWhatCannotBeFollowedIsRefused(t *testing.T) {
	plain := ft.Example(t, "sprinkler")
	plain.Has(ft.Refusal(plain, follow(plain)), "the network is no sequence")

	always := ft.Open(t, ft.Shipped(t, "umbrella"), `{"nodes": [{"name": "umbrella", "table": ["1 0", "1 0"]}]}`)
	always.Has(ft.Refusal(always, follow(always)), "step 3")
}

// The book's smoothed belief for the first of the five days is 0.867.
func TestTheUnrolledNetworkGivesTheSmoothedBeliefs(t *testing.T) {
	c := umbrellas(t, "yes", "yes", "no", "yes", "yes")
	c.Workspace = *ft.Run(c, sequence.Unroll{Model: c.Model})
	unrolled := ft.Open(t, c.Saved())
	c.Equal("the parents of the third day", unrolled.Table("rain[3]").Parents, "[rain[2]]")
	days := []string{"umbrella[1]=yes", "umbrella[2]=yes", "umbrella[3]=no", "umbrella[4]=yes", "umbrella[5]=yes"}
	c.Near("P(rain on the first day)", unrolled.Belief("rain[1]", days...)[0], "0.867")
	c.Equal("the number of observations", strings.Count(c.Saved(), `"observed"`), "5")
}

// world is some days of the umbrella world as a plain network. Each day has its rain and then its umbrella.
func world(days int) (n bayes.Network) {
	add := func(parents []int, cells ...float64) {
		n.Variables = append(n.Variables, bayes.Variable{States: []string{"yes", "no"}})
		n.Parents = append(n.Parents, parents)
		n.Tables = append(n.Tables, bayes.CPT{States: 2, Cells: cells})
	}
	for day := range days {
		if day == 0 {
			add(nil, 0.5, 0.5)
		} else {
			add([]int{2*day - 2}, 0.7, 0.3, 0.3, 0.7)
		}
		add([]int{2 * day}, 0.9, 0.1, 0.2, 0.8)
	}
	return n
}

func TestSmoothedBeliefsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		days := append(rapid.SliceOfN(rapid.SampledFrom([]string{"yes", "no", "?"}), 0, 4).Draw(rt, "days"), "yes")
		var evidence []int
		for _, day := range days {
			evidence = append(evidence, -1, slices.Index([]string{"yes", "no"}, day))
		}
		n, c := world(len(days)), umbrellas(t, days...)
		smoothed := ft.Run(c, follow(c)).Smoothed[0].P
		for day := range days {
			want := bayestest.Probability(n, evidence, 2*day, 0) / bayestest.Probability(n, evidence)
			if !(math.Abs(smoothed[day]-want) < 1e-9) {
				rt.Errorf("on day %d the belief is %v, want %v", day+1, smoothed[day], want)
			}
		}
	})
}
