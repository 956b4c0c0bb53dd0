package stored

import (
	"strings"
	"testing"

	"bayespad/app/project/drawing"
	"bayespad/app/project/tabletext"
	"bayespad/bayes"
)

func TestBadDocumentsAreRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"name": "package"}`:                                         "not a Bayespad project",
		"{\n\"bayespad\": 1,\n,}":                                     "line 3",
		`{"bayespad": 1, "nodes":`:                                    "cut short",
		`{"bayespad": 1, "nodes": [{"name": "a", "parent": []}]}`:     `unknown field "parent"`,
		`{"bayespad": 1, "nodes": [{"name": "a"}, {"name": "a"}]}`:    "node 2 needs a name",
		`{"bayespad": 1, "nodes": [{"name": "a", "parents": ["b"]}]}`: "is not a node",
		`{"bayespad": 1, "nodes": [{"name": "a", "parents": ["b"]}, {"name": "b", "parents": ["a"]}]}`: "cycle",
		`{"bayespad": 1, "nodes": [{"name": "a", "states": ["x"], "table": ["1", "1"]}]}`:              "2 rows, and needs 1",
		`{"bayespad": 1, "nodes": [{"name": "a", "states": ["x"], "table": ["2"]}]}`:                   "not a probability",
		`{"bayespad": 1, "data": {"name": "d", "columns": ["a"], "rows": [["1", "2"]]}}`:               "row 1",
		`{"bayespad": 2, "nodes": [{"name": "a", "states": ["x"], "table": ["3 rows: 1"]}]}`:           "3 rows, and needs 1",
		`{"bayespad": 2, "nodes": [{"name": "a", "table": ["1"], "layout": {"states": []}}]}`:          "layout",
		`{"bayespad": 1, "estimator": {"method": "guess"}}`:                                            "no estimator",
	} {
		if _, _, err := Open([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(`{"bayespad":1,"nodes":[{"name":"a","states":["x","y"],"table":["1/3 ` +
		`2/3"]},{"name":"b","parents":["a"],"typed":[{"given":{"a":"x"},"cells":{"true":"1"}}]}]}`)
	f.Add(`{"bayespad":2,"nodes":[{"name":"a"},{"name":"b","parents":["a"],"table":["2 rows: 0.5","1 0"],` +
		`"layout":{"parents":["a"],"states":[["false","","true"],["true","false"]]},"spareTable":{"table":["3"],"layout":{"states":[["x"]]}}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		_, p, err := Open([]byte(text))
		if err != nil {
			return
		}
		for _, node := range p.Network.Nodes {
			readFirstRows(p.Network, node)
		}
		if _, _, err := Open(Of(p).Encode(false)); err != nil {
			t.Errorf("what was opened cannot be opened again: %v", err)
		}
	})
}

// readFirstRows must not panic, whatever the layout of the node's table.
func readFirstRows(network *drawing.Network, node *drawing.Node) {
	var states [][]string
	for _, parent := range node.Parents {
		states = append(states, network.Node(parent).OwnStates())
	}
	rows := drawing.CellsOf(states)
	listing := node.Numbers().Listing
	if listing == nil || listing.IsApart() || rows > bayes.MaxTableCells {
		return
	}
	cells := node.Cells(append(states, node.OwnStates()), tabletext.IndexLines(listing.Text))
	for row := range min(rows, 100) {
		cells.ReadNumbers(row, make([]float64, len(cells.Texts(row))))
	}
}

func FuzzLink(f *testing.F) {
	f.Add("1.12.eJwDAAAAAAE")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = UnpackLink(text)
		if got, err := UnpackLink(PackLink([]byte(text))); err != nil || string(got) != text {
			t.Errorf("%q comes back as %q, %v", text, got, err)
		}
	})
}
