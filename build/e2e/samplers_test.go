package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// The figures in these tests are Russell and Norvig's.
func wetGrassObserved(t *testing.T) *page {
	t.Helper()
	p := open(t, "#example=sprinkler")
	p.click(button("Sprinkler = true"), button("WetGrass = true"), tab("Query"), button("Estimate"))
	p.choose("Ask about a node", "Rain")
	return p
}

func TestStepThroughLikelihoodWeighting(t *testing.T) {
	p := wetGrassObserved(t)
	p.click(control("Step through"))
	p.choose("Sampler", "Likelihood weighting")
	p.fill("Your own random numbers", "0.2 0.3 0.7 0.9")
	p.want(group("This draw"), "picks Cloudy = true")
	p.want(node("Cloudy"), "in turn")
	p.click(button("Next draw"))
	p.want(group("This draw"), "Sprinkler is observed")
	p.click(button("Finish the sample"))
	p.want(panel, "1 true true true true 0.099")
	p.click(button("Finish the sample"))
	p.want(panel, "2 false true false true 0.45", "0.180", "used up")
	p.audit("a draw")
	p.click(control("Given samples"))
	p.fill("The samples", "true, true, false, true; false, true, true, true")
	p.want(panel, "0.09", "0.495", "0.846")
}

func TestASeedGivesTheSameEstimatesHereAndOnTheCommandLine(t *testing.T) {
	p := wetGrassObserved(t)
	p.want(panel, "Exact 0.320")
	for method, title := range map[string]string{"rejection": "Rejection", "weighting": "Likelihood weighting", "gibbs": "Gibbs"} {
		printed := command(t, "query", "--net", example("sprinkler.json"), "--given", "Sprinkler=true", "--given", "WetGrass=true",
			"--method", method)
		p.want(panel, title+" "+regexp.MustCompile(`Rain +true (\S+)`).FindStringSubmatch(printed)[1])
	}
	p.audit("the estimates")
}

func TestATrappedChainGivesNoBelief(t *testing.T) {
	p := open(t, "#example=asia")
	p.click(tab("Query"), button("Estimate"))
	p.want(panel, "Gibbs none", "trapped")
}

func TestSeeingAgainstDoing(t *testing.T) {
	p := open(t, "#example=sprinkler")
	p.click(tab("Query"), button("Do"))
	p.choose("Set a node", "Sprinkler")
	p.want(panel, "WetGrass = true 0.927 0.945", "reads each arc as a cause")
	p.want(node("WetGrass"), "0.945")
	p.wantCount(css(".arc.blocked"), 1)
	p.audit("an intervention")
}

// In a grid, each node depends on the ones above it and to its left. Every row says the same here, so every belief is 0.3.
func TestANetworkTooLargeForExactInferenceOffersAnEstimate(t *testing.T) {
	const side = 28
	var bif strings.Builder
	bif.WriteString("network grid {}\n")
	for i := range side * side {
		fmt.Fprintf(&bif, "variable n%d { type discrete [ 2 ] { yes, no }; }\n", i)
	}
	for i := range side * side {
		if i < side || i%side == 0 {
			fmt.Fprintf(&bif, "probability ( n%d ) { table 0.3, 0.7; }\n", i)
			continue
		}
		fmt.Fprintf(&bif, "probability ( n%d | n%d, n%d ) { default 0.3, 0.7; }\n", i, i-1, i-side)
	}
	p := open(t, "")
	p.drop(writeFile(t, "grid.bif", bif.String()))
	p.want(css(".app"), "n0")
	p.click(tab("Query"))
	p.want(panel, "Exact inference on this network")
	p.click(button("Estimate by sampling"))
	p.want(css(".app"), "Estimates by likelihood weighting, from 10,000 samples, each with a standard error of about 0.004")
	p.want(panel, "There is no exact answer")
	estimate := regexp.MustCompile(`Likelihood weighting (\S+)`).FindStringSubmatch(p.text(panel))[1]
	if estimate < "0.285" || estimate > "0.315" {
		t.Errorf("the estimate is %s, want about 0.3", estimate)
	}
}

func TestAGibbsChainSaysWhereItStarts(t *testing.T) {
	p := wetGrassObserved(t)
	p.click(control("Step through"))
	p.choose("Sampler", "Gibbs")
	p.fill("Your own start", "true, true, false, true")
	p.want(group("This draw"), "starts at Cloudy = true, Sprinkler = true, Rain = false, WetGrass = true", "0.0476")
}
