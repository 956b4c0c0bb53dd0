package question_test

import (
	"testing"

	ft "bayespad/app/feature/featuretest"
)

func promptOf(c *ft.Case) string {
	prompt, _ := c.Wording(1)
	return prompt
}

func TestTheAuthorsPromptStandsUnlessItIsBlank(t *testing.T) {
	own := onPets(t, catGivenLong(`"prompt": "Is it a *cat*?"`))
	own.Equal("the prompt", promptOf(own), "Is it a *cat*?")

	blank := onPets(t, catGivenLong(`"prompt": " "`))
	blank.Has(promptOf(blank), "pet = cat", "fur = long")
}

func TestANameIsNotTakenForMarkdown(t *testing.T) {
	c := ft.Open(t, ft.Graph("*a*", "b"), ft.Posing(ft.Question{Kind: "blanket", About: "*a*"}))
	c.Has(promptOf(c), `\*a\*`)
}

func TestAPromptNamesTheEstimatorOnlyWhereATableIsEstimated(t *testing.T) {
	learned := onPets(t, catGivenLong(""))
	learned.Has(promptOf(learned), "Fill the tables by maximum likelihood.")

	const mood = `{"nodes": [{"name": "mood", "states": ["up", "down"], "table": ["0.9 0.1"]}]}`
	mixed := ft.Open(t, ft.Pets, ft.Graph("pet", "fur|pet"), mood, ft.Posing(catGivenLong("")))
	mixed.Has(promptOf(mixed), "Where a table is not given, fill it by maximum likelihood.")

	typed := ft.Open(t, mood, ft.Posing(ft.Question{Kind: "probability", About: "mood=up"}))
	typed.Lacks(promptOf(typed), "likelihood")
}

func TestAPromptTellsOfTheTiesThatChangeItsAnswer(t *testing.T) {
	for example, tie := range map[string]string{"ratings": "R1 and R2 share one table.", "fever": "The table of fever is a noisy-OR."} {
		c := ft.Open(t, ft.Shipped(t, example), ft.Posing(ft.Question{Kind: "parameters"}))
		c.Has(promptOf(c), tie)
	}
}

func TestTheTermsTellTheWorthTheToleranceAndTheCarriedShare(t *testing.T) {
	for more, want := range map[string]string{
		`"tolerance": ""`:                   "1 point",
		`"points": 2, "tolerance": "0.005"`: "2 points, within 0.005",
		`"carried": 0.5`:                    "1 point, within 1% · 50% for following an earlier slip rightly",
		`"carried": 1`:                      "1 point, within 1% · an earlier slip is not charged again",
	} {
		c := onPets(t, catGivenLong(more))
		_, terms := c.Wording(1)
		c.Equal("the terms", terms, want)
	}
}
