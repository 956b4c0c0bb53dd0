package sampling_test

import (
	"math"
	"strings"
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/feature/sampling"
)

// P(WetGrass) is 0.6471. Over 20,000 rows, 0.01 is three standard errors.
func TestASampleHasTheNetworksMarginal(t *testing.T) {
	c := featuretest.Example(t, "sprinkler")
	const rows = 20_000
	featuretest.Run(c, sampling.Sample{Model: c.Model, Rows: rows, Seed: 1})
	wet := strings.Count(strings.ReplaceAll(c.Output.String(), "\r", ""), "true\n")
	if share := float64(wet) / rows; math.Abs(share-0.6471) > 0.01 {
		t.Errorf("the grass is wet in %v of the rows", share)
	}
}
