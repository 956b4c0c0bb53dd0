package hypotheses_test

import (
	"math"
	"testing"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/feature/hypotheses"
)

// coins is the layer with a fair coin of prior 0.9 and one that always shows heads, and some more keys.
func coins(keys string) string {
	return `{"hypotheses": {"outcomes": ["heads", "tails"], ` + keys + `,
		"list": [{"name": "fair", "prior": "0.9", "p": ["", ""]}, {"name": "trick", "prior": "", "p": ["1", ""]}]}}`
}

func weigh(c *ft.Case) *hypotheses.Weighing {
	return ft.Run(c, hypotheses.Weigh{Model: c.Model, Hypotheses: c.Hypotheses})
}

func posteriors(w *hypotheses.Weighing) string {
	return ft.Rounded(w.Hypotheses[0].Posterior.P(), w.Hypotheses[1].Posterior.P())
}

func TestWithoutObservationsThePosteriorIsThePrior(t *testing.T) {
	c := ft.Open(t, coins(`"observed": []`))
	c.Equal("the posteriors", posteriors(weigh(c)), "0.9 0.1")
}

// After two heads the products are 0.9 × ¼ and 0.1. So the trick coin is the likelier, and the fair one the more probable.
func TestEachEstimatorPredictsInItsOwnWay(t *testing.T) {
	c := ft.Open(t, coins(`"observed": [[0, 2]]`))
	w := weigh(c)
	c.Equal("the posteriors", posteriors(w), "0.692 0.308")
	c.Near("the evidence", w.Evidence.P(), "0.325")
	c.Equal("whether the fair coin is ML, and MAP", []bool{w.Hypotheses[0].IsML, w.Hypotheses[0].IsMAP}, "[false true]")
	c.Equal("heads by ML, MAP and Bayes", ft.Rounded(w.Predictions[0][0], w.Predictions[1][0], w.Predictions[2][0]), "1 0.5 0.654")
	c.Has(ft.Plain(w.Working), "0.500 × 0.692 + 1.000 × 0.308 = 0.654")
}

func TestThePosteriorIsChartedAfterEachObservation(t *testing.T) {
	c := ft.Open(t, coins(`"observed": [[0, 2], [1, 1]]`))
	c.Equal("the trick coin", ft.Rounded(weigh(c).Plots[0].Series[1].Y...), "0.1 0.182 0.308 0")
}

func TestVeryManyObservationsDoNotUnderflow(t *testing.T) {
	c := ft.Open(t, coins(`"observed": [[0, 1000000], [1, 1]]`))
	w := weigh(c)
	c.Equal("the posteriors", posteriors(w), "1 0")
	c.Near("the log-likelihood in bits", float64(w.Hypotheses[0].Likelihood)/math.Ln2, "-1000001.00")
}

func TestAColumnGivesTheObservationsByNameAndWeight(t *testing.T) {
	c := ft.Open(t, coins(`"column": "toss"`), ft.CSV("toss,n", "Tails,2", "Heads,3", "?,1"), `{"readings": {"n": {"role": "count"}}}`)
	w := weigh(c)
	c.Equal("the observations", w.Seen(), "3 heads, 2 tails")
	c.Has(w.Notes, "toss is missing in 1 row")
}

func TestAProblemIsToldBesideTheTypedNumbers(t *testing.T) {
	one := func(keys string) string {
		return `{"hypotheses": {"outcomes": ["heads", "tails"], "observed": [[1, 1]], "list": [{"name": "h", ` + keys + `}]}}`
	}
	for problem, layers := range map[string][]string{
		"The row of h adds up to 1.2":    {one(`"p": ["0.6", "0.6"]`)},
		"The prior adds up to 0.5":       {one(`"prior": "0.5", "p": ["", ""]`)},
		"No hypothesis allows this data": {one(`"p": ["1", "0"]`)},
		"Row 2 of toss has":              {coins(`"column": "toss"`), ft.CSV("toss", "heads", "edge")},
	} {
		c := ft.Open(t, layers...)
		w := weigh(c)
		c.Has(w.Problem, problem)
		c.Equal("the number of typed cells", len(w.Hypotheses[0].P), "2")
	}
}

func draw(c *ft.Case, times int, seed uint64) {
	c.Hypotheses = ft.Run(c, hypotheses.Draw{Hypotheses: c.Hypotheses, Times: times, Seed: seed})
}

func TestObservationsAreDrawnFromTheSecretHypothesis(t *testing.T) {
	c := ft.Open(t, coins(`"secret": 2, "observed": [[0, 1]]`))
	draw(c, 40, 1)
	c.Equal("the observations", weigh(c).Seen(), "41 heads, 0 tails")
}

func TestTheSecretIsNeverAHypothesisThatIsRuledOut(t *testing.T) {
	for seed := range uint64(40) {
		c := ft.Open(t, coins(`"observed": [[1, 1]]`))
		draw(c, 1, seed)
		c.Has(c.Saved(), `"secret":1`)
	}
}
