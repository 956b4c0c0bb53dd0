package model_test

import (
	"testing"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/model"
)

const twoDice = `{"nodes": [{"name": "first"}, {"name": "second", "shares": "first"}]}`

func TestSharingNodesPoolTheirCountsOverTheUnionOfTheirStates(t *testing.T) {
	c := ft.Open(t, twoDice, ft.CSV("first,second", "6,2", "6,6", "1,6"))
	for _, node := range []string{"first", "second"} {
		c.Equal("the states of "+node, c.Binding(node).States, "[1 2 6]")
		c.Equal("the counts of "+node, c.Counts(node), "1 1 4")
	}
	c.Equal("the others that have the table", c.Table("first").SharedWith, "[second]")
	c.Near("2 ln 1/6 + 4 ln 4/6", float64(c.Fit().LogLikelihood), "-5.2054")
}

func TestThePriorOfASharedTableIsAddedOnce(t *testing.T) {
	c := ft.Open(t, twoDice, ft.Laplace, ft.CSV("first,second", "6,2", "6,6", "1,6"))
	c.Equal("the row", c.Table("second").Rows[0].Exact, "[2/9 2/9 5/9]")
}

func TestANodeWithoutAColumnLearnsThroughTheTableThatItShares(t *testing.T) {
	c := ft.Open(t, twoDice, ft.CSV("second,other", "odd,x", "even,x", "odd,x", "odd,x"))
	c.Equal("the states", c.Binding("first").States, "[odd even]")
	c.Equal("the table", c.Probabilities("first"), "0.75 0.25")
}

// The two parents meet their states in opposite orders.
func TestTheRowsOfASharedTableMatchByTheNamesOfTheParentsStates(t *testing.T) {
	c := ft.Open(t,
		ft.CSV("mother,daughter,father,son", "tall,tall,short,short", "short,short,tall,tall", "tall,short,tall,tall"),
		ft.Graph("mother", "father", "daughter|mother", "son|father"), `{"nodes": [{"name": "son", "shares": "daughter"}]}`)
	c.Equal("the counts", c.Counts("son"), "tall: 3 1; short: 0 2")
}

func TestASharedTableThatIsTypedServesEachNode(t *testing.T) {
	c := ft.Open(t, twoDice, `{"nodes": [{"name": "first", "states": ["odd", "even"], "table": ["0.3 0.7"]}]}`)
	c.Equal("the belief", ft.Rounded(c.Belief("second")...), "0.3 0.7")
}

func TestNodesWhoseParentsHaveOtherStatesCannotShare(t *testing.T) {
	c := ft.Open(t, ft.CSV("pet,size,a,b", "dog,big,x,x", "cat,small,y,y"),
		ft.Graph("pet", "size", "a|pet", "b|size"), `{"nodes": [{"name": "b", "shares": "a"}]}`)
	c.Has(ft.Refusal(c, model.Fit{Model: c.Model}), "a and b cannot share a table", "pet and size")
}

// Russell and Norvig's table of fever, for cold, flu and malaria from all present to all absent.
func TestANoisyORFailsOnlyIfEachPresentCauseFails(t *testing.T) {
	c := ft.Example(t, "fever")
	var fever []float64
	for _, row := range c.Table("fever").Rows {
		fever = append(fever, row.P[0])
	}
	c.Equal("P(fever)", ft.Rounded(fever...), "0.988 0.88 0.94 0.4 0.98 0.8 0.9 0")
}

const noisyFur = `{"nodes": [{"name": "pet", "states": ["cat", "dog"]},
	{"name": "fur", "parents": ["pet"], "noisyOr": {"causes": {"pet": "0.5"}, "leak": "0.2"}}]}`

// A cat has 1 − 0.5 × 0.8, and a dog the leak alone. The rows add 3 ln 0.6 + 2 ln 0.4 for pet,
// and 2 ln 0.6 + ln 0.4 + ln 0.2 + ln 0.8 for fur.
func TestANoisyORIsNotLearnedButCountsInTheLikelihood(t *testing.T) {
	c := ft.Open(t, ft.Pets, noisyFur)
	c.Equal("the table", c.Probabilities("fur"), "cat: 0.6 0.4; dog: 0.2 0.8")
	c.Near("the log-likelihood", float64(c.Fit().LogLikelihood), "-7.136")
}

func TestANoisyORNeedsTwoStates(t *testing.T) {
	c := ft.Open(t, ft.CSV("pet,fur", "cat,long", "dog,short", "dog,curly"), noisyFur)
	c.Has(ft.Refusal(c, model.Fit{Model: c.Model}), "a noisy-OR needs two states")
}
