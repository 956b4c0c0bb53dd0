package tables_test

import (
	"math"
	"testing"

	"bayespad/app/feature/tables"
	"bayespad/app/model"
	"bayespad/app/pagetest"
	"bayespad/bayes/estimate"
)

func peaksOf(t *testing.T, example string, request tables.FindPeaks) *tables.Peaks {
	t.Helper()
	h := pagetest.Follow("example=" + example)
	h.SetMethod(estimate.Bayes) // which must have no part in it
	request.Model = h.App.Project.Model
	return pagetest.Ask(t, h, request)
}

// Russell and Norvig, section 20.2: 560 cherries with 366 red wrappers, and 440 limes with 179.
func TestEachBracketPeaksAtItsOwnFraction(t *testing.T) {
	peaks := peaksOf(t, "candy-wrapper", tables.FindPeaks{Drags: tables.Drags{1: {Theta: 0.5, Moved: true}}})
	for i, want := range []float64{560.0 / 1000, 366.0 / 560, 179.0 / 440} {
		if peaks.List[i].Top != want {
			t.Errorf("bracket %d peaks at %v, want %v", i, peaks.List[i].Top, want)
		}
	}
	want := 560*math.Log(0.56) + 440*math.Log(0.44) + 560*math.Log(0.5) + 179*math.Log(179.0/440) + 261*math.Log(261.0/440)
	if math.Abs(float64(peaks.Total)-want) > 1e-9 {
		t.Errorf("with θ₁ = 0.5, ln L is %v, want %v", peaks.Total, want)
	}
}

// Of 120 patients, 65 have a cold, 21 flu and 34 an allergy. With P(flu) = 0.3, the other two share 0.7 as 65 to 34.
func TestTheOtherCellsOfARowShareWhatThetaLeaves(t *testing.T) {
	request := tables.FindPeaks{Alone: true, Cell: model.Cell{Node: 1, State: 1}, Drags: tables.Drags{{Theta: 0.3, Moved: true}}}
	peak := peaksOf(t, "diagnosis", request).List[0]
	want := 21*math.Log(0.3) + 65*math.Log(0.7*65/99) + 34*math.Log(0.7*34/99)
	if math.Abs(float64(peak.Now)-want) > 1e-9 || peak.Top != 21.0/120 {
		t.Errorf("the bracket is %v and peaks at %v, want %v and 21/120", peak.Now, peak.Top, want)
	}
}
