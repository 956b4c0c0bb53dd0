package stored_test

import (
	"encoding/json"
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/pagetest"
)

// A hand-in names its edition by a hash. If a later release hashes the same copy otherwise, it rejects that hand-in.
// Each entry of the fixture is a copy that format 2 wrote, with the hash that it gave. Never rewrite them.
func TestFormat2CopiesKeepTheirVersionsForEver(t *testing.T) {
	var copies []struct {
		Covers, Version string
		Project         json.RawMessage
	}
	pagetest.Must(t, json.Unmarshal(fixture(t, "format2-versions.json"), &copies))
	if len(copies) == 0 {
		t.Fatal("the fixture has no copies")
	}
	for _, pinned := range copies {
		t.Run(pinned.Covers, func(t *testing.T) {
			c := featuretest.Open(t, string(pinned.Project))
			c.Equal("the version", c.Version(), pinned.Version)
			c.Equal("the version once it is saved and opened again", c.Reopened().Version(), pinned.Version)
		})
	}
}
