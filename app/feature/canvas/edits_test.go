package canvas_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"bayespad/app/feature/canvas"
	ft "bayespad/app/feature/featuretest"
	"bayespad/bayes/bayestest"
)

// reverse turns an arc of the project round, and gives the note.
func reverse(c *ft.Case, parent, child string) string {
	reversed := ft.Run(c, canvas.Reverse{Model: c.Model, Arc: c.Arc(parent, child)})
	c.Network = reversed.Network
	return reversed.Note
}

// The joint has 0.18 and 0.02 with rain, and 0.08 and 0.72 without.
const wetByRain = `{"nodes": [{"name": "rain", "states": ["yes", "no"], "table": ["0.2 0.8"]},
	{"name": "wet", "states": ["yes", "no"], "parents": ["rain"], "table": ["0.9 0.1", "0.1 0.9"]}]}`

func TestTypedTablesAreReversedByBayesRule(t *testing.T) {
	c := ft.Open(t, wetByRain)
	c.Has(reverse(c, "rain", "wet"), "Bayes' rule")
	c.Equal("P(wet)", c.Probabilities("wet"), "0.26 0.74")
	c.Equal("P(rain | wet)", c.Probabilities("rain"), "yes: 0.692 0.308; no: 0.027 0.973")
}

func TestLearnedTablesAreCountedAgainAfterAReversal(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet", "fur|pet"))
	c.Equal("the note", reverse(c, "pet", "fur"), "")
	c.Equal("the counts", c.Counts("pet"), "long: 1 2; short: 1 1")
}

func TestTheEndsOfAReversedArcTakeEachOthersParents(t *testing.T) {
	c := ft.Example(t, "sprinkler")
	c.Has(reverse(c, "Rain", "WetGrass"), "That also takes", "Sprinkler → Rain", "Cloudy → WetGrass")
	c.Equal("the arcs", c.Arcs(), "[Cloudy>Rain Cloudy>Sprinkler Cloudy>WetGrass Sprinkler>Rain Sprinkler>WetGrass WetGrass>Rain]")
}

func TestAReversalThatMakesACycleIsRefused(t *testing.T) {
	c := ft.Open(t, ft.Graph("a", "b|a", "c|a,b"))
	c.Has(ft.Refusal(c, canvas.Reverse{Model: c.Model, Arc: c.Arc("a", "c")}), "cycle")
}

func TestAReversalKeepsTheJointDistribution(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		n := bayestest.Network(rt, false)
		c := ft.Open(t, ft.Holding(n))
		if len(c.Arcs()) == 0 {
			rt.Skip("there is no arc")
		}
		arc := rapid.SampledFrom(c.Network.Arcs()).Draw(rt, "arc")
		reversed, err := ft.Try(c, canvas.Reverse{Model: c.Model, Arc: arc})
		if err != nil {
			c.Has(err, "cycle")
			return
		}
		c.Network = reversed.Network
		states := rapid.SliceOfN(rapid.IntRange(0, 1), len(n.Variables), len(n.Variables)).Draw(rt, "states")
		var world []string
		for node, variable := range n.Variables {
			world = append(world, variable.Name+"="+variable.States[states[node]])
		}
		if got, want := c.Beliefs(world...).LogEvidence.P(), bayestest.Probability(n, states); !(math.Abs(got-want) < 1e-9*want) {
			rt.Errorf("%v has the probability %v, want %v", world, got, want)
		}
	})
}

func copied(c *ft.Case, names ...string) string {
	return ft.Run(c, canvas.Copy{Model: c.Model, Nodes: c.Nodes(names...)}).Text
}

// paste adds some copied nodes to the project, and gives the notes.
func paste(c *ft.Case, text string) []string {
	pasted := ft.Run(c, canvas.Paste{Model: c.Model, Text: text})
	c.Network = c.Network.WithNodes(pasted.Nodes)
	c.Estimator = pasted.Estimator
	return pasted.Notes
}

func TestACopyGetsANewNameAndKeepsItsParents(t *testing.T) {
	c := ft.Open(t, wetByRain)
	text := copied(c, "wet")
	paste(c, text)
	paste(c, text)
	c.Equal("the arcs", c.Arcs(), "[rain>wet rain>wet2 rain>wet3]")
	c.Equal("the table", c.Probabilities("wet3"), "yes: 0.9 0.1; no: 0.1 0.9")
}

func TestNodesThatAreCopiedTogetherAreJoinedToEachOther(t *testing.T) {
	c := ft.Open(t, wetByRain)
	paste(c, copied(c, "rain", "wet"))
	c.Equal("the arcs", c.Arcs(), "[rain2>wet2 rain>wet]")
}

func TestAParentWithOtherStatesIsNotTakenForTheCopiedOne(t *testing.T) {
	c := ft.Open(t, `{"nodes": [{"name": "rain", "states": ["light", "heavy"]}]}`)
	c.Has(paste(c, copied(ft.Open(t, wetByRain), "wet")), "The arcs from rain are left out", "the table of wet blank")
	c.Equal("the arcs", c.Arcs(), "[]")
}

func TestALearnedTableTravelsAsCountsWithItsEstimatorAndNoRows(t *testing.T) {
	text := copied(ft.Open(t, ft.Pets, ft.Laplace, ft.Graph("pet", "fur|pet")), "pet", "fur")
	c := ft.Open(t)
	c.Lacks(text, "small", "data.csv")
	c.Has(paste(c, text), "The estimator came along")
	c.Equal("the counts", c.Counts("fur"), "dog: 1 1; cat: 2 1")
	c.Equal("the table", c.Probabilities("fur"), "dog: 0.5 0.5; cat: 0.6 0.4")
}

func TestAPastedNodeLearnsFromTheProjectsOwnData(t *testing.T) {
	c := ft.Open(t, ft.CSV("pet", "fish", "cat", "fish"))
	c.Has(paste(c, copied(ft.Open(t, ft.Pets, ft.Graph("pet")), "pet")), "This project's data fills the table of pet.")
	c.Equal("the states", c.Binding("pet").States, "[fish cat]")
	c.Equal("the counts", c.Counts("pet"), "2 1")
}

func TestACopyOfASharingNodeHasThePooledTableAsItsOwn(t *testing.T) {
	c := ft.Open(t)
	paste(c, copied(ft.Example(t, "ratings"), "G", "R2"))
	c.Equal("the counts", c.Counts("R2"), "drama: 0 0 1 3 2; comedy: 1 1 0 1 1")
}

func TestACopyOfANoisyORKeepsItsStrengths(t *testing.T) {
	c := ft.Example(t, "fever")
	paste(c, copied(c, "fever"))
	c.Near("P(fever2) given all causes", c.Table("fever2").Rows[0].P[0], "0.988")
}

func TestOtherTextIsNotPasted(t *testing.T) {
	c := ft.Open(t)
	c.Has(ft.Refusal(c, canvas.Paste{Model: c.Model, Text: `{"bayespadNodes": ["a"]`}), "cannot paste the nodes")
}

func TestAnOutlineReadsBackAsTheSameGraph(t *testing.T) {
	c := ft.Open(t, ft.Graph("wet grass|rain,hose", "rain", "hose", "alone"))
	read := ft.Run(c, canvas.ParseOutline{Text: *ft.Run(c, canvas.Outline{Model: c.Model})})
	parents := map[string][]string{}
	for node, variable := range read.Variables {
		parents[variable.Name] = read.Names(read.Parents[node])
	}
	c.Equal("the parents", parents, "map[alone:[] hose:[] rain:[] wet grass:[rain hose]]")
	c.Has(ft.Refusal(c, canvas.ParseOutline{Text: "a -> b\nb -> a"}), "cycle")
}
