package netfile_test

import (
	"fmt"
	"strings"
	"testing"

	"bayespad/bayes/netfile"
)

func ExampleParseModelString() {
	s, _ := netfile.ParseModelString("[wet grass|rain:sprinkler] [rain] [sprinkler|Rain]")
	fmt.Println(s.Variables[0].Name, s.Parents)
	// Output: wet grass [[1 2] [] [1]]
}

func TestModelStringFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                "in brackets",
		"A -> B":          "“A -> B”",
		"[A][B|A":         "“[B|A”",
		"[A][A]":          "A twice",
		"[|A]":            "no name",
		"[A][B|C]":        "“C” of B",
		"[A][B|A:A]":      "repeated",
		"[A|A]":           "cycle: A → A",
		"[A|C][B|A][C|B]": "cycle: A → B → C → A",
	} {
		if _, err := netfile.ParseModelString(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParseModelString(f *testing.F) {
	f.Add("[A][B|A][C|A:B]")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := netfile.ParseModelString(text); err == nil && len(s.Variables) != strings.Count(text, "[") {
			t.Errorf("%q gave %d nodes", text, len(s.Variables))
		}
	})
}
