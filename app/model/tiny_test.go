package model_test

import (
	"math"
	"strconv"
	"testing"

	ft "bayespad/app/feature/featuretest"
)

// The observation is 3 times as likely under x as under y, however small the two numbers are.
func TestTheSmallestProbabilitiesGiveRightBeliefs(t *testing.T) {
	for _, power := range []string{"e-300", "e-308", "e-310", "e-318"} {
		c := ft.Open(t, `{"nodes": [{"name": "a", "states": ["x", "y"], "table": ["0.5 0.5"]},
			{"name": "b", "states": ["seen", "unseen"], "parents": ["a"], "table": ["3`+power+` 1", "1`+power+` 1"]}]}`)
		c.Near("with "+power+", P(x | seen)", c.Belief("a", "b=seen")[0], "0.7500")
		want, _ := strconv.ParseFloat(power[1:], 64)
		c.Near("with "+power+", log₁₀ P(seen) less its power", float64(c.Beliefs("b=seen").LogEvidence)/math.Ln10-want, "0.3010")
	}
}
