package all_test

import (
	"testing"

	"bayespad/app/project"
)

// The figures are Russell and Norvig's, in the chapter on reasoning over time.
func TestQuestionsOnTheUmbrellaWorld(t *testing.T) {
	p := pose(t, "umbrella", project.Ask{Kind: "filtered", About: values("rain=yes"), Step: 2})
	p.want(t, typed("0.883"), 1, "")
	p.want(t, typed("0.627"), 0, "without weighing")
	p.want(t, typed("0.565"), 0, "not normalising")

	p = pose(t, "umbrella", project.Ask{Kind: "smoothed", About: values("rain=yes"), Step: 1})
	p.want(t, typed("0.867"), 1, "")
	p.want(t, typed("0.818"), 0, "filtering")

	p = pose(t, "umbrella", project.Ask{Kind: "path"})
	p.want(t, p.filled("yes yes no yes yes"), 1, "")
	p.want(t, p.filled("yes yes no yes"), 0, "without a state")
}

// Three of the six ratings of dramas are 4.
func TestAQuestionOnAPooledCell(t *testing.T) {
	p := pose(t, "ratings", project.Ask{Kind: "cell", About: values("R1=4"), Given: values("G=drama")})
	p.want(t, typed("3/6"), 1, "")
}
