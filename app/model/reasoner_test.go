package model_test

import (
	"testing"

	"bayespad/app/feature/canvas"
	ft "bayespad/app/feature/featuretest"
)

func TestAnObservationOfAStateThatIsGoneIsLeftOutWithANote(t *testing.T) {
	c := ft.Example(t, "sprinkler")
	c.Equal("the belief", ft.Rounded(c.Belief("Rain", "Cloudy=partly")...), "0.5 0.5")
	c.Has(c.Beliefs("Cloudy=partly").Notes, "Cloudy has no state partly now, so that observation is left out.")
}

// The grass cannot be wet without the sprinkler or the rain, whatever the clouds do.
func TestImpossibleEvidenceIsRefusedWithJustTheObservationsThatConflict(t *testing.T) {
	c := ft.Example(t, "sprinkler")
	refusal := ft.Refusal(c, canvas.Believe{Observed: c.Given("Cloudy=true", "Sprinkler=false", "Rain=false", "WetGrass=true")})
	c.Has(refusal, "cannot hold together", "Sprinkler = false", "Rain = false", "WetGrass = true")
	c.Lacks(refusal, "Cloudy")
}

func TestAnObservationOfProbabilityZeroIsRefused(t *testing.T) {
	c := ft.Open(t, pet(`"table": ["1 0"]`))
	c.Has(ft.Refusal(c, canvas.Believe{Observed: c.Given("pet=cat")}), "pet = cat has probability 0")
}

// No pet is a big cat or a small dog.
func TestABeliefIsFlaggedOnlyIfTheEvidenceLeavesARowWithoutDataPossible(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet", "size", "fur|pet,size"))
	c.Has(c.Beliefs("pet=cat").Notes, "This rests on a row with no data, in the table of fur.")
	c.Equal("the notes for a small cat", c.Beliefs("pet=cat", "size=small").Notes, "[]")
}

// One engine serves every request of a page, and keeps the last tables and tree.
func TestAnEngineAnswersEachModelAndEvidenceAnew(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet", "fur|pet"))
	c.Near("P(cat)", c.Belief("pet")[1], "0.600")
	c.Near("P(cat | short)", c.Belief("pet", "fur=short")[1], "0.500")
	c.Near("P(cat) once more", c.Belief("pet")[1], "0.600")

	smoothed := ft.Open(t, ft.Pets, ft.Graph("pet", "fur|pet"), ft.Laplace)
	smoothed.Engine = c.Engine
	c.Near("P(cat) with smoothing, which is 4/7,", smoothed.Belief("pet")[1], "0.571")
}
