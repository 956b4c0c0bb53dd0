package explain_test

import (
	"os"
	"testing"

	"bayespad/app/explain"
	ft "bayespad/app/feature/featuretest"
	"bayespad/app/feature/tables"
)

func explained(c *ft.Case, node string, row, state int, guess string) *explain.Explanation {
	return ft.Run(c, tables.Explain{Model: c.Model, Cell: c.Cell(node, row, state), Guess: guess})
}

// tennis has Quinlan's days. Of the nine with play, two are sunny, four overcast and three rainy.
func tennis(t *testing.T, layers ...string) *ft.Case {
	t.Helper()
	return ft.Open(t, append([]string{ft.Shipped(t, "tennis")}, layers...)...)
}

func TestACellIsWorkedInSymbolsInCountsAndAsADecimal(t *testing.T) {
	for estimator, want := range map[string]string{
		`"method": "ml"`:                   "freq(rain, yes)/freq(yes) = 3/9 = 1/3 = 0.333",
		`"method": "bayes", "strength": 2`: "(freq(rain, yes) + α)/(freq(yes) + Kα) = (3 + 2)/(9 + 6) = 5/15 = 1/3 = 0.333",
		`"method": "map", "strength": 2`: "(freq(rain, yes) + α − 1)/(freq(yes) + Kα − K) = (3 + 2 − 1)/(9 + 6 − 3)" +
			" = 4/12 = 1/3 = 0.333",
	} {
		c := tennis(t, `{"estimator": {`+estimator+`}}`)
		x := explained(c, "outlook", 0, 2, "")
		c.Equal("the title", x.Title, "P(outlook = rain | play = yes)")
		c.Equal("the working", ft.Plain(x.Formula), "P(rain | yes) = "+want)
	}
}

func TestACellOfANodeWithoutParentsDividesByAllRows(t *testing.T) {
	c := tennis(t)
	c.Equal("the working", ft.Plain(explained(c, "play", 0, 0, "").Formula), "P(yes) = freq(yes)/N = 9/14 = 0.643")
}

func TestUnequalPriorsAreAddedUp(t *testing.T) {
	c := tennis(t, ft.Laplace, `{"nodes": [{"name": "play", "alpha": {"yes": 5}}]}`)
	c.Has(ft.Plain(explained(c, "play", 0, 0, "").Formula), "α_yes", "∑", "(9 + 5)/(14 + 6) = 14/20 = 7/10 = 0.700")
}

func estimatesOf(x *explain.Explanation) (fractions []string) {
	for _, estimate := range x.Estimates {
		fractions = append(fractions, string(estimate.Method)+" "+estimate.Exact)
	}
	return fractions
}

func TestTheThreeEstimatorsStandSideBySide(t *testing.T) {
	c := tennis(t, `{"estimator": {"method": "ml", "strength": 3}}`)
	c.Equal("the estimates", estimatesOf(explained(c, "outlook", 0, 0, "")), "[ml 2/9 map 4/15 bayes 5/18]")
}

func TestMAPHasNoEstimateWithAPriorBelowOne(t *testing.T) {
	c := tennis(t, `{"estimator": {"method": "bayes", "strength": 0.5}}`)
	x := explained(c, "outlook", 0, 0, "")
	c.Equal("MAP", x.Estimates[1].Exact, "")
	c.Near("Bayes optimal, which is 2.5 / 10.5,", x.Estimates[2].P, "0.238")
}

func TestZeroOverZeroIsSaidToBeUniform(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet", "size", "fur|pet,size"))
	x := explained(c, "fur", 1, 0, "")
	c.Has(ft.Plain(x.Formula), "= 0/0, so it is set to 1/2")
	c.Has(x.Notes, "No data fell in this row")
}

// One head under a flat prior leaves the density 2θ, whose quantiles are √0.025 and √0.975.
func TestTheBeliefAboutACellIsABetaCurve(t *testing.T) {
	c := ft.Open(t, `{"nodes": [{"name": "coin", "states": ["heads", "tails"], "counts": true, "table": ["1 0"]}]}`)
	belief := explained(c, "coin", 0, 0, "").Belief
	posterior := belief.Series[0]
	c.Equal("the curve", posterior.Name, "posterior Beta(2, 1)")
	for i, theta := range posterior.X {
		c.Equal("the density", ft.Rounded(posterior.Y[i]-2*theta+1), "1")
	}
	c.Equal("the credible interval", ft.Rounded(belief.Band.From, belief.Band.To), "0.158 0.987")
}

func TestWithThreeStatesMAPIsSaidToLieOffThePeak(t *testing.T) {
	c := tennis(t)
	x := explained(c, "outlook", 0, 0, "")
	c.Equal("the curve", x.Belief.Series[0].Name, "posterior Beta(3, 9)") // 2 + 1 against 7 + 2
	c.Has(x.Notes, "With 3 states, MAP is the mode of the whole row")
	c.Lacks(explained(c, "wind", 0, 0, "").Notes, "mode")
}

// The rows are a dog, three cats and a dog.
func TestTheEstimatesAreFollowedRowByRow(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet"))
	series := explained(c, "pet", 0, 0, "").Learning.Series
	c.Equal("maximum likelihood", ft.Rounded(series[0].Y...), "1 0.5 0.333 0.25 0.4")
	c.Equal("Bayes optimal", ft.Rounded(series[2].Y...), "0.667 0.5 0.4 0.333 0.429")
}

func TestACellNamesTheColumnsThatItCounted(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet", "coat|pet"), `{"nodes": [{"name": "coat", "column": "fur"}]}`)
	c.Equal("the conditions", explained(c, "coat", 1, 0, "").Counted.Pairs(), "[pet = cat fur = long]")
}

func TestAGuessIsConfirmedOrPutDownToACause(t *testing.T) {
	c := tennis(t)
	c.Equal("whether 0.222 is the same", explained(c, "outlook", 0, 0, "0.222").Diagnosis.Same, "true")

	finding := explained(c, "outlook", 0, 0, "3/12").Diagnosis.Findings[0]
	c.Has(finding.Cause, "add-one smoothing")
	c.Equal("its working", ft.Plain(finding.Working), "(2 + 1)/(9 + 3) = 0.250")

	if diagnosis := explained(c, "outlook", 0, 0, "no idea").Diagnosis; diagnosis != nil {
		t.Errorf("a guess that is no number has the diagnosis %+v", diagnosis)
	}
}

// One critic gives two of the three dramas a 4, and the other one of them.
func TestASharedCellShowsEachNodesPart(t *testing.T) {
	c := ft.Example(t, "ratings")
	c.Has(ft.Lines(*explained(c, "R1", 0, 3, "").Shares),
		"P(R1 = 4 | G = drama) | 2 | 3",
		"P(R2 = 4 | G = drama) | 1 | 3",
		"together | 3 | 6")
}

// The second row has a cold and the flu, but no malaria.
func TestANoisyORCellMultipliesTheFailuresOfThePresentCauses(t *testing.T) {
	c := ft.Example(t, "fever")
	c.Has(ft.Plain(explained(c, "fever", 1, 0, "").Formula), "= 1 − (1 − 0.4)(1 − 0.8)(1 − 0) = 0.880")
	c.Has(ft.Plain(explained(c, "fever", 1, 1, "").Formula), "= (1 − cold)(1 − flu)(1 − leak) = (1 − 0.4)(1 − 0.8)(1 − 0) = 0.120")
}

// In section 20.3.2 of Russell and Norvig, each of the 273 red cherry candies with holes adds 0.6⁴ / (0.6⁴ + 0.4⁴) to the first bag.
func TestAnExpectedCountShowsWhatEachKindOfRowAdds(t *testing.T) {
	afterOneStep, err := os.ReadFile("../project/stored/testdata/format2-em.json")
	if err != nil {
		t.Fatal(err)
	}
	c := ft.Open(t, string(afterOneStep))
	x := explained(c, "bag", 0, 0, "")
	c.Near("P(bag = one)", x.P, "0.6124")
	c.Has(ft.Lines(*x.Shares), "| 273 | 0.835 | 227.969")
}

func TestATypedCellHasNoCountsToExplain(t *testing.T) {
	c := ft.Example(t, "burglary")
	c.Has(ft.Refusal(c, tables.Explain{Model: c.Model, Cell: c.Cell("Alarm", 0, 0)}), "is typed")
	c.Has(ft.Refusal(c, tables.Explain{Model: c.Model, Cell: c.Cell("Alarm", 4, 0)}), "no longer in the table")
}
