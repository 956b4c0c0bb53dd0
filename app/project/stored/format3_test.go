package stored

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayespad/app/project/drawing"
)

// format3 has each key that the format added, with a value that is not its default.
const format3 = `{"bayespad": 3, "estimator": {"method": "ml", "strength": 1}, "guessedClass": "A",
	"nodes": [
		{"name": "A", "x": 0, "y": 0, "states": ["on", "off"], "set": "off"},
		{"name": "B", "x": 0, "y": 0, "states": ["on", "off"], "table": ["no data: 0.5 0.5"], "fitted": true, "pinned": true},
		{"name": "first", "x": 0, "y": 0, "states": ["on", "off"], "parents": ["A", "B"], "counts": true,
			"table": ["1 2", "3 4", "5 6", "7 8"]},
		{"name": "second", "x": 0, "y": 0, "states": ["on", "off"], "parents": ["B", "A"], "counts": true,
			"table": ["1 0", "2 0", "3 0", "4 0"], "shares": "first", "matches": {"B": "A", "A": "B"}},
		{"name": "effect", "x": 0, "y": 0, "states": ["on", "off"], "parents": ["A"],
			"noisyOr": {"causes": {"A": "0.8"}, "present": {"A": "off", "effect": "off"}}}],
	"choices": {
		"curve": {"column": "B"},
		"samples": {"text": "500"},
		"required": {"about": [[{"name": "A"}, {"name": "B"}]]},
		"chain": {"about": [[{"name": "B", "state": "off"}]]}}}`

func TestFormat3MeansWhatItSays(t *testing.T) {
	_, p, err := Open([]byte(format3))
	if err != nil {
		t.Fatal(err)
	}
	const a, b, second, effect drawing.NodeID = 1, 2, 4, 5
	shared := p.Network.Node(second).Source.(drawing.Shared)
	noisy, _ := p.Network.Node(effect).NoisyOr()
	for key, holds := range map[string]bool{
		"set":          p.Do.Get(a) == "off",
		"guessedClass": p.GuessedClass == "A",
		"fitted":       p.Network.Node(b).Numbers().Fitted,
		"matches":      shared.Matches.Get(b) == a && shared.Matches.Get(a) == b,
		"own counts":   !shared.Counts.IsBlank(),
		"present":      noisy.Present == "off" && noisy.Causes.Get(a).Present == "off",
		"text":         p.Choices.Get("samples").Words() == "500",
		"about":        slices.Equal(p.Choices.Get("required").Arcs(), []drawing.Arc{{From: a, To: b}}),
		"state":        p.Choices.Get("chain").StateOf(b) == "off",
	} {
		if !holds {
			t.Errorf("%s is misread", key)
		}
	}
}

func TestFormat3IsWrittenAsItWasRead(t *testing.T) {
	_, p, err := Open([]byte(format3))
	if err != nil {
		t.Fatal(err)
	}
	var want, got any
	_ = json.Unmarshal([]byte(format3), &want)
	_ = json.Unmarshal(Of(p).Encode(true), &got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAMatchingMustPairEveryParent(t *testing.T) {
	for _, matches := range []string{`{"B": "A"}`, `{"B": "A", "A": "A"}`, `{"B": "A", "effect": "B"}`} {
		_, _, err := Open([]byte(strings.Replace(format3, `{"B": "A", "A": "B"}`, matches, 1)))
		if err == nil || !strings.Contains(err.Error(), "must pair") {
			t.Errorf("%s gives %v", matches, err)
		}
	}
}

func TestAChoiceAboutANodeThatIsNotThereIsPassedOver(t *testing.T) {
	_, p, err := Open([]byte(strings.Replace(format3, `[{"name": "A"}, `, `[{"name": "gone"}, `, 1)))
	if err != nil || p.Choices.Get("required") != nil {
		t.Errorf("the choice is %v, %v", p.Choices.Get("required"), err)
	}
}
