package export_test

import (
	"testing"

	"bayespad/app/feature/export"
	"bayespad/app/feature/featuretest"
	"bayespad/app/project/workspace"
)

func TestEveryFormatHasTheNodes(t *testing.T) {
	for _, ending := range export.Endings {
		c := featuretest.Example(t, "sprinkler")
		featuretest.Run(c, export.Export{Project: c.Project, Ending: ending})
		c.Has(c.Output, "Cloudy", "WetGrass")
	}
}

func TestTheReportHasAPartFromEachFeature(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	c.Evidence = c.Given("outlook=sunny").Evidence
	c.Hypotheses = workspace.StarterHypotheses()
	featuretest.Run(c, export.Export{Project: c.Project, Ending: ".html"})
	c.Has(c.Output, "outlook = sunny, with probability 0.357", "Accuracy: 92.9%", "Hypotheses")
}
