package question_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/question"
)

// number poses a question whose answer is the author's own number.
func number(t *testing.T, answer, tolerance string) *ft.Case {
	t.Helper()
	return ft.Open(t, ft.Posing(ft.Question{Kind: "number", More: fmt.Sprintf(`"answer": %q, "tolerance": %q`, answer, tolerance)}))
}

func TestAToleranceIsADistanceOrAShareOfTheAnswer(t *testing.T) {
	for _, rule := range []struct {
		answer, tolerance string
		within, beyond    []string
	}{
		{answer: "200", tolerance: "1%", within: []string{"198", "202"}, beyond: []string{"197.99", "202.01"}},
		{answer: "-200", tolerance: "1%", within: []string{"-198", "-202"}, beyond: []string{"-197.99", "200"}},
		{answer: "200", tolerance: "0.01", within: []string{"199.99", "200.01"}, beyond: []string{"199.98", "202"}},
		{answer: "0", tolerance: "1%", within: []string{"0"}, beyond: []string{"0.000001"}},
		{answer: "0.3", tolerance: "", within: []string{"0.1 + 0.2"}, beyond: []string{"0.300001"}},
	} {
		c := number(t, rule.answer, rule.tolerance)
		for _, text := range rule.within {
			c.Earns(1, ft.Typed(text))
		}
		for _, text := range rule.beyond {
			c.Earns(0, ft.Typed(text))
		}
	}
}

func TestAnAnswerIsRightJustWhereItLiesWithinTheTolerance(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		right := rapid.IntRange(-500, 500).Draw(rt, "right")
		slack := rapid.IntRange(0, 20).Draw(rt, "slack")
		gap := rapid.IntRange(-25, 25).Draw(rt, "gap")
		hundredths := func(n int) string { return fmt.Sprintf("%.2f", float64(n)/100) }
		feedback := number(t, hundredths(right), hundredths(slack)).Mark(ft.Typed(hundredths(right + gap)))
		if isWithin := -slack <= gap && gap <= slack; feedback.Right != isWithin {
			rt.Errorf("the answer is marked %+v", feedback.Judgement)
		}
	})
}

func TestANumberMayBeWrittenInAnyUsualWay(t *testing.T) {
	c := number(t, "0.25", "")
	for _, text := range []string{"0.25", "0,25", ".25", " 1/4 ", "25%", "2.5e-1", "2.5×10⁻¹", "1 - 3/4", "2/8 = 0.25", "≈ 0.25", "０.２５"} {
		c.Earns(1, ft.Typed(text))
	}
}

func TestAnAmbiguousNumberIsRightIfEitherReadingIs(t *testing.T) {
	number(t, "1250", "").Earns(1, ft.Typed("1,250"))
	number(t, "1.25", "").Earns(1, ft.Typed("1,250"))
	number(t, "125", "").Earns(0, ft.Typed("1,250"))
}

func TestAWrongNumberIsGivenItsCause(t *testing.T) {
	c := number(t, "2/3", "0.1%")
	for text, cause := range map[string]string{
		"  ":         question.Blank,
		"two thirds": question.NotANumber,
		"0.67":       question.TooRound,
		"0.66":       question.TooRound,
		"66.7":       "giving a percentage without its % sign",
		"0.123":      question.Unknown,
	} {
		c.Equal("the cause of "+text, c.Earns(0, ft.Typed(text)).Slip, cause)
	}
}

func TestPointsAreTheShareOfTheQuestionsWorth(t *testing.T) {
	c := ft.Open(t, ft.Shipped(t, "burglary"), ft.Posing(ft.Question{Kind: "ancestors", About: "JohnCalls", More: `"points": 6`}))
	c.Earns(6, ft.Chosen("Alarm", "Burglary", "Earthquake"))
	c.Earns(2, ft.Chosen("Alarm"))
}

// The first two of the four options are right.
func TestEachWrongMemberOfASetCancelsARightOne(t *testing.T) {
	const options = `"options": [{"id": "a", "text": "A", "right": true}, {"id": "b", "text": "B", "right": true},
		{"id": "c", "text": "C"}, {"id": "d", "text": "D"}]`
	c := ft.Open(t, ft.Posing(ft.Question{Kind: "select-all", More: options}))
	c.Equal("the cause", c.Earns(0.5, ft.Chosen("a")).Slip, "leaving some out")
	c.Equal("the cause", c.Earns(0.5, ft.Chosen("a", "b", "c")).Slip, "choosing too many")
	c.Equal("the cause", c.Earns(0, ft.Chosen("a", "c")).Slip, "leaving some out, and choosing some too many")
	c.Earns(0, ft.Chosen("a", "b", "c", "d"))
	c.Earns(0, ft.Chosen("c", "d")) // and never less
	c.Earns(0.5, ft.Chosen("a", "a"))
	c.Earns(1, ft.Chosen("a", "b", "an option that was removed"))
}

func TestAWrongChoiceIsNamedByItsText(t *testing.T) {
	const options = `"options": [{"id": "1", "text": "MAP", "right": true}, {"id": "2", "text": "Gibbs"}]`
	c := ft.Open(t, ft.Posing(ft.Question{Kind: "choice", More: options}))
	c.Has(c.Earns(0, ft.Typed("2")).Slip, "choosing", "Gibbs")
}

func TestEitherClassOfATieIsRight(t *testing.T) {
	c := ft.Open(t, ft.CSV("a,c", "x,p", "x,q", "y,r"), ft.Posing(ft.Question{Kind: "class", About: "c", Given: "a=x"}))
	c.Earns(1, ft.Typed("p"))
	c.Earns(1, ft.Typed("q"))
	c.Earns(0, ft.Typed("r"))
}

// After a head and a tail, both coins have the likelihood 3/16.
func TestThePredictionOfEitherHypothesisOfATieIsRight(t *testing.T) {
	c := ft.Open(t, ft.Posing(ft.Question{Kind: "prediction", About: "heads"}), `{"hypotheses": {"outcomes": ["heads", "tails"],
		"list": [{"name": "a", "p": ["1/4", ""]}, {"name": "b", "p": ["3/4", ""]}], "observed": [[0, 1], [1, 1]]}}`)
	c.Earns(1, ft.Typed("1/4"))
	c.Earns(1, ft.Typed("3/4"))
	c.Earns(0, ft.Typed("1/2"))
}

// No pet is a big cat.
func TestEveryoneGetsThePointsWhereTheAnswerIsZeroOverZero(t *testing.T) {
	cell := ft.Question{Kind: "cell", About: "fur=long", Given: "pet=cat,size=big"}
	c := ft.Open(t, ft.Pets, ft.Graph("pet", "size", "fur|pet,size"), ft.Posing(cell))
	c.Has(c.Earns(1, ft.Blank).Key.Undefined, "0/0")
	c.Earns(1, ft.Typed("0.9"))
}

func TestNobodyGetsThePointsOfABrokenQuestion(t *testing.T) {
	for problem, q := range map[string]ft.Question{
		"no node":     {Kind: "probability", About: "Rain=true"},
		"no state":    {Kind: "probability", About: "Alarm=loud"},
		"Alarm twice": {Kind: "probability", About: "Alarm=true", Given: "Alarm=false"},
		"no answer":   {Kind: "number", More: `"answer": "soon"`},
	} {
		c := ft.Open(t, ft.Shipped(t, "burglary"), ft.Posing(q))
		c.Has(c.Earns(0, ft.Typed("0")).Key.Problem, problem)
	}
}

func TestAQuestionHasItsOwnEstimatorWhateverTheProjectsIs(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet"), ft.Laplace, ft.Posing(ft.Question{Kind: "cell", About: "pet=cat"}))
	c.Earns(1, ft.Typed("3/5"))
	c.Has(c.Earns(0, ft.Typed("4/7")).Slip, "add-one smoothing")
}

func TestAQuestionThatDoesNotFitItsKindIsRefusedWhenItIsOpened(t *testing.T) {
	for cause, q := range map[string]ft.Question{
		"does not say what it is about": {Kind: "cell"},
		"there is no estimator":         {Kind: "cell", About: "pet=cat", More: `"estimator": {"method": "guess"}`},
		"the tolerance must be":         {Kind: "cell", About: "pet=cat", More: `"tolerance": "-1"`},
		"from 0 to 100%":                {Kind: "cell", About: "pet=cat", More: `"carried": 2`},
	} {
		_, err := ft.TryOpen(t, ft.Graph("pet"), ft.Posing(q))
		ft.WantText(t, fmt.Sprint(err), "in question 1", cause)
	}
}
