package export_test

import (
	"strings"
	"testing"

	"bayespad/app/feature/export"
	"bayespad/app/feature/featuretest"
	"bayespad/app/present/render"
	"bayespad/bayes"
	"bayespad/bayes/netfile"
)

func TestXDSLWarnsOfPyAgrumWhereANodeHasSeveralParents(t *testing.T) {
	for example, want := range map[string]bool{"sprinkler": true, "tennis": false} {
		c := featuretest.Example(t, example)
		written := featuretest.Run(c, export.Export{Project: c.Project, Ending: ".xdsl"})
		if strings.Contains(strings.Join(written.Notes, " "), "pyAgrum") != want {
			t.Errorf("%s has the notes %v", example, written.Notes)
		}
	}
}

func TestOurDOTOpensWithItsNames(t *testing.T) {
	f := &netfile.File{}
	f.Variables = []bayes.Variable{{Name: `a "b" \n`}, {Name: "R&amp;D <b>"}, {Name: "n0"}, {Name: "node"}}
	f.Parents = [][]int{nil, {0}, {0, 1}, nil}
	back, err := netfile.ParseStructure(render.Picture{File: f}.DOT())
	if err != nil || netfile.Arrows(back) != netfile.Arrows(f.Structure) {
		t.Errorf("got %v, %v", back, err)
	}
}
