package bayes_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// The burglary network needs 10 numbers, where its joint table needs 31.
func ExampleStructure_FreeParameters() {
	s := bayes.Structure{Parents: dag.Graph{{}, {}, {0, 1}, {2}, {2}}}
	for _, name := range []string{"burglary", "earthquake", "alarm", "John", "Mary"} {
		s.Variables = append(s.Variables, bayes.Variable{Name: name, States: []string{"true", "false"}})
	}
	fmt.Println(s.FreeParameters(), s.JointParameters(), s.Given(2, 1))
	// Output: 10 31 [true false]
}

func TestRationalRecoversSmallFractions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.Int64Range(0, 1e6).Draw(t, "p")
		q := rapid.Int64Range(1, 1e6).Draw(t, "q")
		if got := bayes.Rational(float64(p) / float64(q)); got.Cmp(big.NewRat(p, q)) != 0 {
			t.Fatalf("%d/%d became %v", p, q, got)
		}
	})
}

func TestMatchPrefersTheExactSpelling(t *testing.T) {
	got := bayes.Match([]string{"A", "a", " QUALITÉ ", "b", "B"}, []string{"a", "A", "qualite\u0301", "B"})
	if want := []int{1, 0, 2, -1, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
