package bayes_test

import (
	"math"
	"strings"
	"testing"

	"bayespad/bayes"
)

func rainAndGrass() bayes.Network {
	states := []string{"yes", "no"}
	return bayes.Network{
		Structure: bayes.Structure{
			Variables: []bayes.Variable{{Name: "rain", States: states}, {Name: "wet", States: states}},
			Parents:   [][]int{nil, {0}},
		},
		Tables: []bayes.CPT{{States: 2, Cells: []float64{0.2, 0.8}}, {States: 2, Cells: []float64{0.9, 0.1, 0.3, 0.7}}},
	}
}

func TestValidateNamesWhatIsWrongWithANetwork(t *testing.T) {
	if err := rainAndGrass().Validate(); err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*bayes.Network){
		"1 table for 2 nodes":            func(n *bayes.Network) { n.Tables = n.Tables[:1] },
		"wet, there must be 2 rows of 2": func(n *bayes.Network) { n.Tables[1].Cells = n.Tables[1].Cells[:2] },
		"row 2 adds up to 1.8":           func(n *bayes.Network) { n.Tables[1].Cells = []float64{0.9, 0.1, 0.9, 0.9} },
		"-0.5, which is not":             func(n *bayes.Network) { n.Tables[0].Cells = []float64{1.5, -0.5} },
		"NaN, which is not":              func(n *bayes.Network) { n.Tables[0].Cells[0] = math.NaN() },
		"a parent of wet":                func(n *bayes.Network) { n.Parents[1] = []int{7} },
		"parents for 0 nodes":            func(n *bayes.Network) { n.Parents = nil },
		"rain → wet":                     func(n *bayes.Network) { n.Parents[0] = []int{1} },
	} {
		n := rainAndGrass()
		spoil(&n)
		if err := n.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestDependsOnComparesTheRows(t *testing.T) {
	n := rainAndGrass()
	if !n.DependsOn(1, 0) {
		t.Error("0.9 and 0.3 are taken for the same")
	}
	n.Tables[1].Cells = []float64{1, 0, 1, 0}
	if never := n.ImpossibleStates(1); n.DependsOn(1, 0) || len(never) != 1 || never[0] != "no" {
		t.Errorf("grass that is always wet depends on the rain, or is never %v", never)
	}
}
