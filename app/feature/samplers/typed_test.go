package samplers

import (
	"slices"
	"testing"

	"bayespad/bayes"
)

var twoNodes = []bayes.Variable{{Name: "sky", States: []string{"clear", "partly cloudy"}}, {Name: "wet", States: []string{"yes", "no"}}}

func TestSamplesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"clear, no; partly cloudy, yes", " Clear no ;partly cloudy,YES; ", "clear\tno\r\npartly cloudy, yes\r\n"} {
		got, err := ReadSamples(text, twoNodes)
		if err != nil || !slices.EqualFunc(got, [][]int{{0, 1}, {1, 0}}, slices.Equal) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"0.25 0.5", "0.25, 0.5", "0,25; 0,5", "1/4 .5", "0.25,0.5"} {
		if got, err := ReadNumbers(text); err != nil || !slices.Equal(got, []float64{0.25, 0.5}) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

// Whatever is read is in range, and samples are read again from the text that a question shows.
func FuzzTyped(f *testing.F) {
	f.Add("clear, no; partly cloudy, yes")
	f.Add("0.3 1/2, 0")
	f.Fuzz(func(t *testing.T, text string) {
		numbers, _ := ReadNumbers(text)
		if slices.ContainsFunc(numbers, func(u float64) bool { return !(u >= 0 && u < 1) }) {
			t.Errorf("%q gives %v", text, numbers)
		}
		samples, _ := ReadSamples(text, twoNodes)
		again, err := ReadSamples(samplesText(valuesOf(samples, twoNodes)), twoNodes)
		if err != nil || !slices.EqualFunc(samples, again, slices.Equal) {
			t.Errorf("%q gives %v, and then %v", text, samples, again)
		}
	})
}
