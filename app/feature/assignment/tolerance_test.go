package assignment_test

import (
	"math"
	"slices"
	"testing"

	"bayespad/app/feature/assignment"
	ft "bayespad/app/feature/featuretest"
	"bayespad/app/question"
)

func tosses(heads, tails int) string {
	return ft.CSV(slices.Concat([]string{"coin"}, slices.Repeat([]string{"heads"}, heads), slices.Repeat([]string{"tails"}, tails))...)
}

const laplace = `"estimator": {"method": "bayes", "strength": 1}`

// 13/30 lies within 1% of 14/32.
func TestTheDefaultToleranceTellsTheKeyFromASlip(t *testing.T) {
	c := ft.Open(t, tosses(13, 17), ft.Graph("coin"), ft.Posing(ft.Question{Kind: "cell", About: "coin=heads", More: laplace}))
	for answer, points := range map[string]float64{"14/32": 1, "0.4375": 1, "0.44": 1, "0.437": 1, "0.436": 1, "13/30": 0, "0.433": 0} {
		c.Earns(points, ft.Typed(answer))
	}
	wide := ft.Question{Kind: "cell", About: "coin=heads", More: laplace + `, "tolerance": "0.02"`}
	ft.Open(t, tosses(13, 17), ft.Graph("coin"), ft.Posing(wide)).Earns(1, ft.Typed("13/30"))
}

func TestTheAuthorIsToldWhereASlipGivesTheKey(t *testing.T) {
	for heads, want := range map[int]string{15: "[leaving out the prior]", 13: "[]"} {
		c := ft.Open(t, tosses(heads, 30-heads), ft.Graph("coin"), ft.Posing(ft.Question{Kind: "table", About: "coin", More: laplace}))
		sheet := ft.Run(c, assignment.SetQuestions{Deal: assignment.Deal{Coursework: assignment.CourseworkOf(c.Project)}})
		c.Equal("the slips that give the key", sheet.Twins[1], want)
	}
}

// Russell and Norvig have P(Burglary | both call) = 0.284, so its odds are 0.397.
func TestAKeyCanBeAFormula(t *testing.T) {
	key := func(formula string) question.Key {
		c := ft.Open(t, ft.Shipped(t, "burglary"), ft.Posing(ft.Question{Kind: "number", More: `"answer": "` + formula + `"`}))
		return c.Mark(ft.Typed("1")).Key
	}
	for formula, want := range map[string]float64{
		"P(Burglary | JohnCalls, MaryCalls) / P(not Burglary | JohnCalls and MaryCalls)": 0.397,
		"1000 × P(Burglary = true) + P((Alarm or not Alarm))":                            2,
		"ln P(Earthquake) − 2 P(Burglary)":                                               -6.2166,
	} {
		if got := key(formula); math.Abs(got.Value-want) > 5e-4 {
			t.Errorf("%s is %v %s, want %v", formula, got.Value, got.Problem, want)
		}
	}
	for _, formula := range []string{"P(Thief)", "P(Alarm", "P(Alarm) apples", "P(Alarm) +", "P(Alarm) apples P(Alarm)"} {
		if got := key(formula); got.Problem == "" {
			t.Errorf("%s is %v", formula, got.Value)
		}
	}
	if got := key("1 / P(Alarm and not Alarm)"); got.Undefined == "" {
		t.Errorf("a division by 0 gives %+v", got)
	}
}

// c is outside the blanket of a, and is never x when b is.
func TestAGibbsQuestionNeedsAPossibleState(t *testing.T) {
	const chain = `{"nodes": [{"name": "a", "states": ["x", "y"], "table": ["0.5 0.5"]},
		{"name": "b", "states": ["x", "y"], "parents": ["a"], "table": ["0.9 0.1", "0.2 0.8"]},
		{"name": "c", "states": ["x", "y"], "parents": ["b"], "table": ["0 1", "0.5 0.5"]}]}`
	for given, isPossible := range map[string]bool{"b=x,c=x": false, "b=x,c=y": true} {
		c := ft.Open(t, chain, ft.Posing(ft.Question{Kind: "gibbs", About: "a", Given: given}))
		if key := c.Mark(ft.Blank).Key; key.Exists() != isPossible {
			t.Errorf("given %s the key is %q %s", given, key.Answer, key.Undefined)
		}
	}
}
