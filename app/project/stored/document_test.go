package stored

import (
	"strings"
	"testing"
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
	f.Fuzz(func(t *testing.T, text string) {
		_, p, err := Open([]byte(text))
		if err != nil {
			return
		}
		if _, _, err := Open(Of(p).Encode(false)); err != nil {
			t.Errorf("what was opened cannot be opened again: %v", err)
		}
	})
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
