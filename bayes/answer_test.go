package bayes_test

import (
	"math"
	"testing"

	"bayespad/bayes"
)

func TestParseAnswer(t *testing.T) {
	for text, want := range map[string]bayes.Answer{
		"0.720": {Value: 0.72, Slack: 0.0005}, " 0,25 ": {Value: 0.25, Slack: 0.005}, "79.5 %": {Value: 0.795, Slack: 0.0005}, "22%": {Value: 0.22, Slack: 0.005},
		"2/9": {Value: 2.0 / 9}, "1": {Value: 1}, "2.06e-2": {Value: 0.0206, Slack: 0.00005}, "−3.5": {Value: -3.5, Slack: 0.05},
		"=(2+1)/(9+3)": {Value: 0.25}, "1 - 0.5 × 0,5": {Value: 0.75}, "(1/2)(1/4)": {Value: 0.125}, "-2^2": {Value: -4}, "2 ln(0.5)": {Value: -2 * math.Ln2},
	} {
		if got, err := bayes.ParseAnswer(text); err != nil || math.Abs(got.Value-want.Value)+math.Abs(got.Slack-want.Slack) > 1e-12 {
			t.Errorf("%s is %v, %v, want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "abc", "1/0", "(1", "1 2", "1.2.3", "1+", "?^0"} {
		if got, err := bayes.ParseAnswer(text); err == nil {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func FuzzParseAnswer(f *testing.F) {
	f.Add("(2+1)/(9+3)^2 ln 5e-1%")
	f.Fuzz(func(t *testing.T, text string) {
		if answer, err := bayes.ParseAnswer(text); err == nil && !answer.Fits(answer.Value) {
			t.Errorf("%q is %v", text, answer)
		}
	})
}
