package question_test

import (
	"testing"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/question"
)

// Of the pets, P(cat) is 3/5, P(long | cat) is 2/3, and P(long | dog) is 1/2. So P(cat | long) is 2/3.
var (
	catPrior   = ft.Question{Kind: "cell", About: "pet=cat"}
	longForCat = ft.Question{Kind: "cell", About: "fur=long", Given: "pet=cat"}
)

func catGivenLong(more string) ft.Question {
	return ft.Question{Kind: "probability", About: "pet=cat", Given: "fur=long", More: more}
}

func onPets(t *testing.T, questions ...ft.Question) *ft.Case {
	t.Helper()
	return ft.Open(t, ft.Pets, ft.Graph("pet", "fur|pet"), ft.Posing(questions...))
}

// With P(cat) = 1/2, and so P(dog) = 1/2, the posterior is (2/3) / (2/3 + 1/2) = 4/7.
func TestAnAnswerThatFollowsFromAnEarlierSlipEarnsTheAuthorsShare(t *testing.T) {
	for carried, points := range map[string]float64{"0": 0, "0.25": 0.25, "1": 1} {
		c := onPets(t, catPrior, catGivenLong(`"carried": `+carried))
		feedback := c.Earns(points, ft.Typed("1/2"), ft.Typed("4/7"))
		if feedback.Right || feedback.Carried != (points > 0) || (feedback.Slip == question.FollowsOn) != (points > 0) {
			t.Errorf("with the share %s, the answer is marked %+v", carried, feedback.Judgement)
		}
	}
}

func TestOnlyWhatFollowsFromTheStudentsOwnSlipIsCarried(t *testing.T) {
	c := onPets(t, catPrior, catGivenLong(`"carried": 0.5`))
	c.Earns(1, ft.Typed("1/2"), ft.Typed("2/3"))
	c.Earns(0, ft.Typed("1/2"), ft.Typed("0.9"))
	c.Earns(0, ft.Typed("1/2"), ft.Blank)
	c.Earns(0, ft.Typed("3/5"), ft.Typed("4/7"))
	c.Earns(0, ft.Blank, ft.Typed("4/7"))
	c.Earns(0, ft.Typed("50"), ft.Typed("4/7")) // which is no probability
}

// With P(long | cat) = 1/4 alone the posterior is 0.15 / 0.35. With P(cat) = 1/2 too, it is 0.125 / 0.375.
func TestSlipsAreCarriedOneByOneAndAllTogether(t *testing.T) {
	c := onPets(t, catPrior, longForCat, catGivenLong(`"carried": 1`))
	for _, posterior := range []string{"4/7", "3/7", "1/3"} {
		c.Earns(1, ft.Typed("1/2"), ft.Typed("1/4"), ft.Typed(posterior))
	}
	c.Earns(0, ft.Typed("1/2"), ft.Typed("1/4"), ft.Typed("1/2"))
}

func TestASlipUnderAnotherEstimatorIsNotCarried(t *testing.T) {
	smoothed := ft.Question{Kind: "cell", About: "pet=cat", More: `"estimator": {"method": "bayes", "strength": 1}`}
	onPets(t, smoothed, catGivenLong(`"carried": 1`)).Earns(0, ft.Typed("1/2"), ft.Typed("4/7"))
}

func TestALooseToleranceOnTheEarlierQuestionCostsNoPoints(t *testing.T) {
	loose := ft.Question{Kind: "cell", About: "pet=cat", More: `"tolerance": "0.2"`}
	c := onPets(t, loose, catGivenLong(`"carried": 1`))
	c.Earns(1, ft.Typed("1/2"))
	c.Earns(1, ft.Typed("1/2"), ft.Typed("4/7"))
}

// The joint has 1/5 for each fur of a dog. With P(long | cat) = 1/4, the cats' 3/5 is split into 0.15 and 0.45.
func TestTheAuthorsShareAppliesOnlyToTheCellsThatTheSlipSpoiled(t *testing.T) {
	c := onPets(t, longForCat, ft.Question{Kind: "distribution", About: "pet,fur", More: `"carried": 0.5`})
	joint := ft.Grid{
		"P(pet = dog, fur = long)", "P(pet = dog, fur = short)",
		"P(pet = cat, fur = long)", "P(pet = cat, fur = short)",
	}
	c.Earns(0.5+0.5*0.5, ft.Typed("1/4"), joint.Filled("0.2 0.2 0.15 0.45"))
}

// The true graph has 1 + 2 parameters. Without its arc it has 1 + 1.
func TestAWrongGraphIsCarriedOnlyIfItAnswersForTheNetwork(t *testing.T) {
	parameters := ft.Question{Kind: "parameters", More: `"carried": 1`}
	c := onPets(t, ft.Question{Kind: "graph", More: `"arcs": [["pet", "fur"]]`}, parameters)
	c.Earns(1, ft.Typed(question.NoArcs), ft.Typed("2"))
	c.Earns(0, ft.Drawn("pet>fur"), ft.Typed("2"))

	aboutAnotherGraph := onPets(t, ft.Question{Kind: "graph"}, parameters)
	aboutAnotherGraph.Earns(0, ft.Typed(question.NoArcs), ft.Typed("2"))
}
