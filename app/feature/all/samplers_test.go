package all_test

import (
	"testing"

	"bayespad/app/project"
)

// The figures are Russell and Norvig's, or are worked from their tables.
func TestQuestionsOnSampling(t *testing.T) {
	evidence := values("Sprinkler=true,WetGrass=true")
	p := pose(t, "sprinkler", project.Ask{Kind: "draw", Numbers: "0.3 0.1 0.79 0.95"})
	p.want(t, p.filled("true false true false"), 1, "") // 0.1 is on the border

	p = pose(t, "sprinkler", project.Ask{Kind: "weight", About: values("Cloudy=true,Rain=true"), Given: evidence})
	p.want(t, typed("0.099"), 1, "")
	p.want(t, typed("0.0396"), 0, "drawn nodes")

	samples := values("Cloudy=true,Sprinkler=true,Rain=true,WetGrass=true,Cloudy=false,Sprinkler=true,Rain=false,WetGrass=true")
	p = pose(t, "sprinkler", project.Ask{Kind: "weighting", About: values("Rain=true"), Given: evidence, Others: samples})
	p.want(t, typed("0.099/0.549"), 1, "")
	p.want(t, typed("1/2"), 0, "ignoring the weights")

	samples = append(samples, values("Cloudy=true,Sprinkler=false,Rain=true,WetGrass=true")...)
	p = pose(t, "sprinkler", project.Ask{Kind: "rejection", About: values("Rain=true"), Given: evidence, Others: samples})
	p.want(t, typed("1/2"), 1, "")
	p.want(t, typed("2/3"), 0, "counting the rejected")

	// 0.5 × 0.1 × 0.2 against 0.5 × 0.5 × 0.8.
	p = pose(t, "sprinkler", project.Ask{Kind: "gibbs", About: values("Cloudy"), Given: values("Sprinkler=true,Rain=false")})
	p.want(t, p.filled("1/21 20/21"), 1, "")
	p.want(t, p.filled("0.5 0.5"), 0, "leaving the children out")

	p = pose(t, "sprinkler", project.Ask{Kind: "do", About: values("WetGrass=true"), Others: values("Sprinkler=true")})
	p.want(t, typed("0.945"), 1, "")
	p.want(t, typed("0.927"), 0, "without cutting")
}
