package independence_test

import (
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/feature/independence"
)

func TestACommonEffectJoinsItsCausesOnceItIsGiven(t *testing.T) {
	c := featuretest.Example(t, "burglary")
	for given, want := range map[string]bool{"": true, "Alarm": false, "JohnCalls": false} {
		request := independence.Separate{Model: c.Model, X: c.Values("Burglary"), Y: c.Values("Earthquake"), Given: c.Values(given)}
		if got := featuretest.Run(c, request); got.Separated != want {
			t.Errorf("given %q: %s", given, got.Verdict)
		}
	}
}
