package netfile

import (
	"strings"
	"testing"

	"bayespad/bayes"
)

func oneNode(name string, states ...string) *File {
	f := &File{Name: name}
	f.Variables = []bayes.Variable{{Name: name, States: states}}
	f.Parents = [][]int{nil}
	f.Tables = []bayes.CPT{{States: len(states), Cells: append(make([]float64, len(states)-1), 1)}}
	return f
}

// pgmpy 1.0, pyAgrum 2.3 and bnlearn 5.1 read names of these forms as they are written.
func TestABinStillSaysItsRange(t *testing.T) {
	bins := oneNode("x", "≤ -1.5", "(-1.5, 1.5]", "(1.5, 5]", "> 5")
	for format, want := range map[Format]string{
		BIF:    "le_minus_1.5|from_minus_1.5_to_1.5|from_1.5_to_5|gt_5",
		NET:    "le_minus_1.5|from_minus_1.5_to_1.5|from_1.5_to_5|gt_5",
		XDSL:   "le_minus_1_5|from_minus_1_5_to_1_5|from_1_5_to_5|gt_5",
		XMLBIF: "≤ -1.5|(-1.5, 1.5]|(1.5, 5]|> 5",
	} {
		text, notes := Write(bins, format)
		got := strings.Join(mustRead(t, text).Variables[0].States, "|")
		if got != want || strings.Contains(strings.Join(notes, ""), "> 5 to gt_5") == (format == XMLBIF) {
			t.Errorf("%s has %s, and the notes %v", format, got, notes)
		}
	}
}

func TestExportsAvoidWhatStopsOtherLibraries(t *testing.T) {
	for _, c := range []struct {
		format            Format
		node, state, stop string
	}{
		{format: BIF, node: "target variable", state: "a", stop: "_variable"},
		{format: BIF, node: "a", state: "low probability", stop: "_probability"},
		{format: BIF, node: "a", state: "5.6", stop: " 5.6"},
		{format: BIF, node: "Sepal.Length", state: "a", stop: "l.L"},
		{format: NET, node: "lymphnode", state: "a", stop: "lymphnode "},
		{format: NET, node: "lymph node size", state: "a", stop: "node size"},
		{format: NET, node: "action potential (mV)", state: "a", stop: "potential (mV"},
		{format: NET, node: "fat %", state: "50%", stop: "%"},
		{format: NET, node: "a // b", state: "c//d", stop: "//"},
		{format: NET, node: "a", state: "very low", stop: "very low"},
		{format: NET, node: "a", state: "été", stop: "é"},
		{format: NET, node: "a", state: "f(x)", stop: "(x)"},
		{format: NET, node: "a", state: "1,5", stop: "1,5"},
		{format: NET, node: "a", state: "data=1", stop: "data=1"},
	} {
		text, _ := Write(oneNode(c.node, c.state), c.format)
		if strings.Contains(text, c.stop) {
			t.Errorf("%q is in\n%s", c.stop, text)
		}
	}
	_, notes := Write(oneNode("a", ">=7.5", "Asy/Patch", "0-3_days", "5.6"), NET)
	if notes != nil {
		t.Errorf("NET can hold these states, but: %v", notes)
	}
}
