package slips_test

import (
	"strings"
	"testing"

	"bayespad/app/explain/slips"
	"bayespad/app/present/parse"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// The cell is P(sunny | yes) = 2/9 in Quinlan's days. Five days are sunny, and there are fourteen.
func TestEachSlipInACellIsNamed(t *testing.T) {
	counts := bayes.CPT{States: 3, Cells: []float64{2, 4, 3, 3, 0, 2}}
	cell := slips.CellOf(counts, estimate.Rule{Method: estimate.ML, Alpha: []float64{1, 1, 1}}, false, 0, 0)
	question := slips.Question{Products: [][]slips.Factor{{cell}}, Alpha: 1}
	for typed, want := range map[string]string{
		"3/12": "add-one smoothing",
		"2/5":  "reversed conditioning",
		"2/14": "the joint probability",
		"7/9":  "the complement",
		"22.2": "without its % sign",
		"0.23": "rounding",
	} {
		readings, _ := parse.Readings(typed)
		if found := question.Diagnose(readings[0]).Findings; len(found) == 0 || !strings.Contains(found[0].Cause, want) {
			t.Errorf("%s is put down to %+v, want %s", typed, found, want)
		}
	}
}
